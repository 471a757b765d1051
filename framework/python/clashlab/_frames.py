"""Tables as DataFrames. This alone imports pandas, and only when a table is first asked for."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from clashlab._cells import cells_of
from clashlab._session import Field, Session


def _column(session: Session, name: str, field: Field) -> Any:
    if field.type == "text":
        return pd.Series(session.texts("clash_texts", name), dtype="string")
    cells = cells_of(session, name, field)
    if field.type == "ref":
        return pd.arrays.IntegerArray(cells, mask=cells == 0)
    if field.type in ("enum", "word"):
        labelled = pd.Categorical.from_codes(cells, pd.Index(field.labels, dtype=object))
        return labelled.remove_categories([""]) if "" in field.labels else labelled
    return cells


def table(session: Session, name: str, fields: Iterable[str]) -> pd.DataFrame:
    columns: dict[str, Any] = {"id": session.ids(name)}
    every = [full.partition(".")[2] for full in session.texts("clash_fields", name)]
    asked = list(fields)
    for short in asked or every:
        if short == "id":
            continue
        field = session.describe(f"{name}.{short}")
        if field.type == "list" and not asked:
            continue
        is_whole_array = field.elements and "." not in short
        for part in [f"{short}.{element}" for element in field.elements] if is_whole_array else [short]:
            columns[part] = _column(session, f"{name}.{part}", field)
    return pd.DataFrame(columns)


def events(logged: list[dict[str, Any]]) -> pd.DataFrame:
    kinds = {"turn": "int32", "slot": "category", "kind": "category", "civ": "string", "other_civ": "string"}
    kinds |= {"x": "Int32", "y": "Int32", "size": "float64", "text": "string"}
    frame = pd.DataFrame(logged, columns=list(kinds)).astype(kinds)
    for name, nothing in (("civ", ""), ("other_civ", ""), ("x", -1), ("y", -1)):
        frame[name] = frame[name].mask(frame[name] == nothing)
    return frame


def from_records(records: list[dict[str, Any]]) -> pd.DataFrame:
    """A list in the program's JSON, where null is a number that is not there."""
    frame = pd.json_normalize(records)
    return frame.astype({name: np.float64 for name in frame.columns if frame[name].isna().all()})


def square(cells: list[list[float | None]], names: Iterable[str]) -> pd.DataFrame:
    return pd.DataFrame(cells, list(names), list(names), dtype=np.float64)


def _unguarded(cell: Any) -> Any:
    """The program puts an apostrophe before text that a spreadsheet would run."""
    return re.sub(r"^'(?=[=+\-@\t\r])", "", cell) if isinstance(cell, str) else cell


def from_csv(path: Path) -> pd.DataFrame:
    """Numbers keep their last bit, and a civ may be called NA."""
    frame = pd.read_csv(
        path,
        dtype={"hash": str, "name": str},
        keep_default_na=False,
        na_values=[""],
        float_precision="round_trip",
        low_memory=False,
    )
    for name in frame.select_dtypes(exclude=["number", "bool"]).columns:
        frame[name] = frame[name].map(_unguarded)
    return frame.rename(columns=_unguarded)
