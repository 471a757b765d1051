"""The program's exit statuses, as exceptions."""


class Error(Exception):
    """What the program would have complained of. `status` is its exit status."""

    status = 1


class InputError(Error, ValueError):
    """A scenario, a name, a value or a file was refused."""

    status = 2


class ModelError(Error):
    """A model failed. The game is as it was before that turn."""

    status = 3


def failure(status: int, message: str) -> BaseException:
    """The exception for an exit status."""
    kinds: dict[int, type[BaseException]] = {2: InputError, 3: ModelError, 130: KeyboardInterrupt}
    return kinds.get(status, Error)(message)
