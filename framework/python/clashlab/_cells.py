"""Columns as arrays of their own types."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clashlab._errors import InputError
from clashlab._session import Field, Session

_MAPPED_TABLES = ("square", "province", "civ")
_NO_ID = np.zeros(1, np.int32)


def cells_of(session: Session, name: str, field: Field) -> NDArray[Any]:
    """Flat. Enums and words are the places of their labels, and a reference is an id, or 0."""
    if field.type == "text":
        raise InputError(f"{field.name} is text, which only a table can hold")
    cells = session.numbers("clash_numbers", name)
    if field.type == "number":
        return cells
    if field.type == "ref":
        return np.concatenate((session.ids(field.target), _NO_ID)).take(cells.astype(np.intp))  # no row is -1: the last
    return cells.astype(bool if field.type == "flag" else np.int32)


def _table_called(session: Session, alias: str) -> str:
    try:
        return session.texts("clash_fields", alias)[0].partition(".")[0]
    except (InputError, IndexError):
        return ""


def mapped_field(session: Session, name: str) -> tuple[str, Field]:
    """The full name of a field as `clashlab map --layer` takes it: of square, or else of province or civ."""
    complaints = []
    first, _, rest = name.partition(".")
    named = _table_called(session, first) if rest else ""
    for full in [f"{named}.{rest}"] if named in _MAPPED_TABLES else [f"{table}.{name}" for table in _MAPPED_TABLES]:
        try:
            return full, session.describe(full)
        except InputError as error:
            complaints.append(error)
    raise next((each for each in complaints if re.search("did you mean|has no element", str(each))), complaints[0])


def grid(session: Session, full: str, field: Field, shape: tuple[int, int]) -> NDArray[Any]:
    table, *rest = full.split(".")
    cells = cells_of(session, full, field)
    elements = (len(field.elements),) if field.elements and len(rest) == 1 else ()
    if table != "square":
        rows = session.numbers("clash_numbers", f"square.{table}").astype(np.intp)
        nothing = np.full((1, *elements), np.nan if field.type == "number" else 0, cells.dtype)
        cells = np.concatenate([cells.reshape(-1, *elements), nothing])[rows]
    return cells.reshape(*shape, *elements)
