"""What an experiment found."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clashlab import _program
from clashlab._errors import InputError
from clashlab._text import PathLike

if TYPE_CHECKING:
    import pandas as pd

# Lists of records, which are DataFrames even when they are empty.
_RECORDS = ("effects", "crossings", "arms", "sensitivity", "targets", "links", "players", "levers")
# The commands that leave their findings in their folder.
_FINDINGS = ("explanation.json", "tournament.json", "exploit.json")


class Results:
    """The findings of an experiment, as the program gave them.

    Each CSV file of its folder and each list of records in its JSON is a DataFrame, and an attribute.
    So is every other key of the JSON, as it is.
    """

    json: dict[str, Any]
    """All that the command prints with --json."""
    tables: dict[str, pd.DataFrame]
    """Every DataFrame, by name."""

    runs: pd.DataFrame
    """Of compare, sweep and tune: a row for each run. The other commands only count theirs."""
    series: pd.DataFrame
    """The metrics of each run, turn by turn."""
    effects: pd.DataFrame
    """Of compare."""
    arms: pd.DataFrame
    """Of sweep."""
    sensitivity: pd.DataFrame
    """Of sweep."""
    targets: pd.DataFrame
    """Of tune."""
    links: pd.DataFrame
    """Of explain."""
    players: pd.DataFrame
    """Of tournament."""
    matrix: pd.DataFrame
    """Of tournament: how often the row's player wins when the column's is in the game too."""
    levers: pd.DataFrame
    """Of exploit."""

    def __init__(self, folder: Path, findings: dict[str, Any], why_none: str = "") -> None:
        from clashlab import _frames

        self.json = findings
        self._why_none = why_none
        found = {name: _frames.from_records(value) for name, value in findings.items() if _is_records(name, value)}
        for name in filter(lambda name: name.startswith("matrix"), findings):
            found[name] = _frames.square(findings[name], found["players"]["player"])
        files = [path for path in sorted(folder.glob("*.csv")) if path.stem not in found]
        self.tables = found | {path.stem: _frames.from_csv(path) for path in files}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name in ("json", "tables"):  # as when it is being unpickled
            raise AttributeError(name)
        known = self.json | self.tables
        if name not in known:
            raise AttributeError(f"these results have no {name!r}, but {', '.join(known)}{self._why_none}")
        return known[name]

    def __dir__(self) -> list[str]:
        return sorted({"json", "tables", *self.json, *self.tables})

    def __repr__(self) -> str:
        heading = f"<clashlab.Results with {', '.join(self.json | self.tables)}>"
        return "\n".join([heading, *[repr(frame) for frame in self.tables.values() if len(frame) > 0][:1]])


def _is_records(name: str, value: Any) -> bool:
    return isinstance(value, list) and (all(isinstance(each, dict) for each in value) if value else name in _RECORDS)


def results(folder: PathLike) -> Results:
    """Opens the folder that an experiment or a run wrote with --out. It plays nothing, and changes nothing there."""
    path = Path(folder)
    if not path.is_dir():
        raise InputError(f"{path} is not a folder")
    for name in _FINDINGS:
        if (path / name).exists():
            return Results(path, json.loads((path / name).read_bytes()))
    why_none = ""
    if (path / "results.db").exists() or any(path.glob("shard-*/results.db")):
        with tempfile.TemporaryDirectory(prefix="clashlab-") as scratch:
            try:  # one whole experiment is its own only shard
                return Results(Path(scratch), _program.run("merge", [_program.operand(path), "--out", scratch]))
            except InputError as error:
                if not (path / "runs.csv").exists() or "damaged" in str(error):
                    raise
                why_none = f"; there are no findings, as {error}"
    if not any(path.glob("*.csv")):
        raise InputError(f"{path} holds no results")
    return Results(path, {}, why_none)
