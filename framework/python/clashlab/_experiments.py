"""The program's experiments. Each keyword is the flag of that name; `clashlab COMMAND --help` lists them.

A dict or a list gives a flag several times, True gives a flag that has no value, and a word of Python's own takes
an underscore: `from_="final.save"`, `try_=["edit civ Rome treasury 500"]`.
"""

import os
import tempfile
from collections.abc import Iterable, Mapping
from numbers import Real
from pathlib import Path
from typing import Any, Literal

from clashlab import _program
from clashlab._results import Results
from clashlab._text import PathLike, Settings, as_yaml, items_of, listed, setting


def _variation(key: str, values: Any, takes_ranges: bool) -> str:
    if isinstance(values, str):
        return f"{key}={values}"
    is_pair = isinstance(values, tuple) and len(values) == 2 and all(isinstance(end, Real) for end in values)
    return f"{key}=" + (".." if is_pair and takes_ranges else ",").join(map(as_yaml, listed(values)))


def _values(name: str, given: Any, takes_ranges: bool) -> list[str]:
    if name in ("vary", "by"):
        return [_variation(key, values, takes_ranges) for key, values in items_of(given)]
    if name in ("set", "target"):
        return [setting(key, value) for key, value in items_of(given)]
    return [os.fspath(each) if isinstance(each, str | os.PathLike) else as_yaml(each) for each in listed(given)]


def _experiment(command: str, scenario: PathLike | None, flags: Mapping[str, Any]) -> Results:
    words = [] if scenario is None else [_program.operand(scenario)]
    takes_ranges = command == "tune" or flags.get("samples") is not None
    with tempfile.TemporaryDirectory(prefix="clashlab-") as scratch:
        folder = Path(flags.get("out") or scratch)
        for name, given in {**flags, "out": folder}.items():
            flag = "--" + name.rstrip("_").replace("_", "-")
            if isinstance(given, bool):
                words += [flag] if given else []
            else:
                words += [f"{flag}={value}" for value in _values(name, given, takes_ranges)]
        return Results(folder, _program.run(command, words))


def compare(
    scenario: PathLike | None = None,
    vary: Settings | None = None,
    *,
    seeds: int | Literal["auto"] | None = None,
    set: Settings | None = None,
    out: PathLike | None = None,
    **flags: Any,
) -> Results:
    """Plays each arm on the same seeds. `effects` says what differs from the first.

    `vary` is as {"research.cost": [1, 0.5]}. Any other keyword is a flag of `clashlab compare`.
    """
    return _experiment("compare", scenario, dict(flags, vary=vary, seeds=seeds, set=set, out=out))


def sweep(
    scenario: PathLike | None = None,
    vary: Settings | None = None,
    *,
    seeds: int | None = None,
    samples: int | None = None,
    set: Settings | None = None,
    out: PathLike | None = None,
    **flags: Any,
) -> Results:
    """Plays a grid, or samples. `arms` has the means, and `sensitivity` ranks the keys.

    With `samples`, a tuple (low, high) is a range. Any other keyword is a flag of `clashlab sweep`.
    """
    return _experiment("sweep", scenario, dict(flags, vary=vary, seeds=seeds, samples=samples, set=set, out=out))


def tune(
    scenario: PathLike | None = None,
    vary: Settings | None = None,
    *,
    target: Mapping[str, float] | None = None,
    set: Settings | None = None,
    out: PathLike | None = None,
    **flags: Any,
) -> Results:
    """Searches ranges, each a tuple (low, high), for the `best` setting. `targets` and `met` say how near it came.

    Any other keyword is a flag of `clashlab tune`.
    """
    return _experiment("tune", scenario, dict(flags, vary=vary, target=target, set=set, out=out))


def explain(
    scenario: PathLike,
    vary: Settings | None = None,
    *,
    metric: str,
    through: str | Iterable[str] | None = None,
    set: Settings | None = None,
    out: PathLike | None = None,
    **flags: Any,
) -> Results:
    """Finds the `paths` by which one change moves a metric. `links` has the share of each.

    Any other keyword is a flag of `clashlab explain`.
    """
    return _experiment("explain", scenario, dict(flags, vary=vary, metric=metric, through=through, set=set, out=out))


def tournament(
    scenario: PathLike,
    players: Iterable[Any] = (),
    *,
    seeds: int | None = None,
    set: Settings | None = None,
    out: PathLike | None = None,
    **flags: Any,
) -> Results:
    """Seats each player in turn. `players` has their win rates.

    A player is a model's name, a path, or a dict as in a scenario.
    Any other keyword is a flag of `clashlab tournament`.
    """
    seated = listed(players) + listed(flags.pop("player", None))
    return _experiment("tournament", scenario, dict(flags, player=seated, seeds=seeds, set=set, out=out))


def exploit(
    scenario: PathLike,
    *,
    budget: int | None = None,
    set: Settings | None = None,
    out: PathLike | None = None,
    **flags: Any,
) -> Results:
    """Searches for a strategy that beats the game. `found` says whether there is one, and `levers` what it rests on.

    With `out`, it is written there as strategy.lua. Any other keyword is a flag of `clashlab exploit`.
    """
    return _experiment("exploit", scenario, dict(flags, budget=budget, set=set, out=out))
