"""Python's values as the program reads them. Text stays text, whatever it holds."""

import json
import operator
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import numpy as np

from clashlab._errors import InputError

PathLike = str | os.PathLike[str]
Row = str | SupportsIndex | tuple[Any, ...]
Settings = Mapping[str, Any]

_PLAIN = re.compile(r"[\w./][\w./-]*")
_DEEPEST = 100


def encoded(text: PathLike) -> bytes:
    """For C, where a NUL would silently cut it short."""
    raw = text.encode(errors="surrogateescape") if isinstance(text, str) else os.fsencode(text)
    if b"\0" in raw:
        raise InputError(f"{text!r} holds a NUL")
    return raw


def decoded(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected text, not {type(value).__name__}")
    return value


def as_whole(value: SupportsIndex, what: str, least: int = 0, most: int = 10**9) -> int:
    """ctypes would wrap a large one round."""
    whole = operator.index(value)
    if not least <= whole <= most:
        raise InputError(f"{what} must be from {least} to {most}, not {whole}")
    return whole


def listed(value: Any) -> list[Any]:
    """One thing, or several."""
    if value is None:
        return []
    is_several = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
    return list(value) if is_several else [value]


def items_of(settings: Settings | None) -> Iterable[tuple[str, Any]]:
    if settings is not None and not isinstance(settings, Mapping):
        raise TypeError(f"expected a dict, as {{'research.cost': ...}}, not {type(settings).__name__}")
    for key, value in (settings or {}).items():
        if "=" in as_text(key):
            raise InputError(f"the key {key!r} holds an =")
        yield key, value


def quoted(text: str) -> str:
    """In YAML, with nothing left in it that --vary could take for the end of a value."""
    return '"' + re.sub(r'["\\\[\]{}\x00-\x1f\x7f-\x9f]', lambda found: f"\\u{ord(found[0]):04x}", text) + '"'


def as_yaml(value: Any, depth: int = 0) -> str:
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, os.PathLike):
        value = os.path.abspath(value)  # a bare name could be taken for a model's
    if value is None:
        return "none"
    if isinstance(value, int | float):
        return json.dumps(value)
    if isinstance(value, str):
        return value if _PLAIN.fullmatch(value) and value.lower() != "null" else quoted(value)
    if depth > _DEEPEST:
        raise InputError(f"a value is nested more than {_DEEPEST} deep")
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(each, depth + 1)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple | range):
        return "[" + ", ".join(as_yaml(each, depth + 1) for each in value) + "]"
    raise TypeError(f"a {type(value).__name__} cannot be a value in a scenario")


def setting(key: str, value: Any) -> str:
    """As for --set. Text is quoted only if it must be, so that an error shows it as it was written."""
    reads_back = isinstance(value, str) and value == value.strip() and value[:1] not in "[{\"'"
    return f"{key}={value if reads_back else as_yaml(value)}"


def settings(given: Settings | None, **more: SupportsIndex | None) -> list[str]:
    """`more` are keys of the scenario that have arguments of their own, and win."""
    own = {key: operator.index(value) for key, value in more.items() if value is not None}
    return [setting(key, value) for key, value in (dict(items_of(given)) | own).items()]


def row_name(row: Row) -> str:
    """A name, an id, or a tuple for X,Y or the parts of a key."""
    if isinstance(row, tuple):
        return ",".join(map(row_name, row))
    return row if isinstance(row, str) else str(operator.index(row))


def word(text: str) -> str:
    """One word of the console."""
    if re.search(r"[\r\n]", as_text(text)):
        raise InputError(f"{text!r} holds a line break")
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'
