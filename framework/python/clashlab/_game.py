"""A game in play."""

from __future__ import annotations

import math
import os
import re
import tempfile
import time
from collections.abc import Iterable
from ctypes import POINTER, c_double
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clashlab import _cells
from clashlab._errors import Error, InputError
from clashlab._library import HOME
from clashlab._picture import Picture
from clashlab._session import Field, Lever, Session
from clashlab._text import PathLike, Row, Settings, as_text, as_whole, encoded, listed, row_name, settings, word

if TYPE_CHECKING:
    import pandas as pd

Folders = PathLike | Iterable[PathLike] | None

_A_MOMENT = 0.05  # seconds that Ctrl-C may well wait
_USUAL_PICTURE_WIDTH = 640


class Game:
    """A scenario in play. Every change goes into its journal, so its saves replay at the command line.

    It pickles and copies. Different games may play in different threads at once; calls on one take turns.
    """

    def __init__(
        self,
        scenario: PathLike = "clash",
        *,
        seed: int | None = None,
        turns: int | None = None,
        set: Settings | None = None,
        plugin_path: Folders = None,
        threads: int = 1,
    ) -> None:
        """Begins a scenario, given by its path or a bundled name. The rest are the flags of `clashlab run`."""
        self._open("scenario", scenario, settings(set, seed=seed, turns=turns), plugin_path, threads)

    def _open(self, kind: str, source: PathLike, flags: list[str], plugin_path: Folders, threads: int) -> None:
        self._plugin_path = [os.path.abspath(folder) for folder in listed(plugin_path)]
        self._threads = threads
        self._session = Session.open(kind, source, flags, self._plugin_path, threads)
        self._shape = (int(self._session.number("world.height")), int(self._session.number("world.width")))
        self._seconds_a_turn = math.inf
        self._mapped: dict[str, tuple[str, Field]] = {}  # until a command may have changed the fields

    @property
    def turn(self) -> int:
        """The turns that have been played."""
        return self._session.whole("clash_turn_of")

    @property
    def last_turn(self) -> int:
        """The scenario's `turns`."""
        return self._session.whole("clash_last_turn")

    @property
    def ended(self) -> bool:
        """Whether the last turn is played, or the script has just said `stop`."""
        return self._session.whole("clash_ended") != 0

    def step(self, turns: int = 1) -> None:
        """Plays that many turns, even past the last, but only as far as a `stop` in the script.

        After Ctrl-C, or if a model fails, the game stands at its last whole turn.
        """
        turns = as_whole(turns, "the number of turns")
        began = time.perf_counter()
        self._command(f"step {turns}", brief=turns <= 1 or turns * self._seconds_a_turn < _A_MOMENT)
        if turns > 0:
            self._seconds_a_turn = (time.perf_counter() - began) / turns

    def rewind(self, turn: int) -> None:
        """Goes back to the end of an earlier turn, with the edits made in it, and forgets all that came later."""
        self.do(f"rewind {as_whole(turn, 'the turn')}")

    def do(self, commands: str) -> str:
        """Gives lines of the console, such as "edit civ Rome treasury 500" or "undo", and returns what they print."""
        try:
            return self._command(as_text(commands))
        finally:
            self._mapped = {}

    def _command(self, lines: str, brief: bool = False) -> str:
        def work() -> str:
            return self._session.text("clash_command", lines)

        try:
            return work() if brief else self._session.interruptibly(work)
        except Error as error:
            message = str(error) if "\n" in lines else str(error).removeprefix("commands:1: ")
            raise type(error)(message) from None

    def lever(self, civ: Row, name: str, value: SupportsFloat | None) -> None:
        """Sets a lever of a civ, given by name or id. It stands until it is changed; None leaves it to the model."""
        if value is not None and math.isnan(value):
            raise InputError(f"the lever {name} cannot be NaN; None leaves it to the model")
        self._session.call("clash_set_lever", row_name(civ), as_text(name), math.nan if value is None else float(value))

    @property
    def levers(self) -> dict[str, Lever]:
        """Those that the models have declared, by name."""
        return {lever.name: lever for lever in self._session.levers()}

    def fill(self, field: str, values: ArrayLike) -> None:
        """Writes a whole column of numbers, as "civ.treasury", or a grid, as "square.pop"."""
        described = self.describe(field)
        if described.type not in ("number", "whole", "flag", "enum"):
            raise InputError(f"{described.name} is a {described.type}; change it with do('edit ...')")
        cells = np.ascontiguousarray(values, np.float64)
        if described.name.startswith("square.") and cells.ndim > 1 and cells.shape[:2] != self._shape:
            raise InputError(f"a grid is {self._shape[0]} high by {self._shape[1]} wide, not {cells.shape}")
        self._session.call("clash_fill", field, cells.ctypes.data_as(POINTER(c_double)), cells.size)

    @property
    def hash(self) -> str:
        """Of the whole world, as `clashlab run` prints it."""
        return self._session.text("clash_hash", None)

    @property
    def metrics(self) -> dict[str, float]:
        """The scenario's metrics as they stand."""
        return self._session.metrics()

    @property
    def scores(self) -> NDArray[np.float64]:
        """The scenario's `score` for each row of the table civ."""
        return self._session.numbers("clash_scores")

    @property
    def tables(self) -> list[str]:
        """The names of the tables."""
        return list(dict.fromkeys(name.partition(".")[0] for name in self._session.texts("clash_fields", None)))

    def table(self, name: str, fields: str | Iterable[str] | None = None) -> pd.DataFrame:
        """A copy of a table, or of some of its fields, with the columns of `clashlab export`.

        Enums and words are categories. A reference is the `id` of its row, or missing.
        """
        from clashlab import _frames

        with self._session.lock:
            return _frames.table(self._session, as_text(name), map(as_text, listed(fields)))

    def grid(self, field: str) -> NDArray[Any]:
        """A copy of a field of square, province or civ, height by width; an array adds an axis for its elements.

        An enum is the place of its label, and a reference is an id, or 0. On a square with no province or civ,
        a number of theirs is NaN, and anything else is 0.
        """
        with self._session.lock:
            if as_text(field) not in self._mapped:
                self._mapped[field] = _cells.mapped_field(self._session, field)
            return _cells.grid(self._session, *self._mapped[field], self._shape)

    def describe(self, field: str) -> Field:
        """The type, meaning, range and labels of TABLE.FIELD."""
        return self._session.describe(as_text(field))

    def events(self, kind: str | None = None) -> pd.DataFrame:
        """The log so far, or one kind of event in it."""
        from clashlab import _frames

        logged = self._session.events(None if kind is None else as_text(kind))
        if not logged and kind is not None and kind.isidentifier():
            self._session.number(f"events('{kind}')")  # which refuses a misspelt kind
        return _frames.events(logged)

    def eval(self, expression: str) -> Any:
        """A Lua expression: a float, a bool, None for nil, an array for a column, and anything else as text."""
        try:
            number = self._session.number(as_text(expression))
        except InputError:
            return self._other_value(expression)
        is_flag = number in (0, 1) and self._session.text("clash_text", expression) in ("true", "false")
        return bool(number) if is_flag else number

    def _other_value(self, expression: str) -> Any:
        text = self._session.text("clash_text", expression)  # raises if the expression itself is at fault
        for table in dict.fromkeys(re.findall(r"\w+", expression)):
            try:
                return self._session.numbers("clash_number_for_each", table, expression)
            except InputError:
                continue
        return None if text == "nil" else text

    def why(
        self,
        table: str | None = None,
        row: Row | None = None,
        field: str | None = None,
        *,
        turn: int | tuple[int, int] | None = None,
        depth: int | None = None,
        event: str | None = None,
        civ: Row | None = None,
    ) -> str:
        """What `clashlab why` says of a value, as why("civ", "Rome", "treasury"), or of an event, as why(event="war").

        `turn` may be the first and the last of several. It replays the game, so it takes as long as that did.
        """
        words = [word(row_name(each)) for each in (table, row, field) if each is not None]
        turns = None if turn is None else "..".join(str(as_whole(each, "the turn")) for each in listed(turn))
        for flag, value in (("--turn", turns), ("--depth", depth), ("--event", event), ("--civ", civ)):
            words += [] if value is None else [flag, word(row_name(value))]
        return self._command(" ".join(["why", *words]))

    def map(self, field: str | None = None, scale: int | None = None) -> Picture:
        """The picture of `clashlab map`. `scale` is pixels to a square.

        `field` is one of square, province or civ, or agents by one of theirs, or both: "grass,sheep.energy".
        Without it, the map has the civs, or else the land, and all agents.
        """
        if field is None:
            field = "square.civ,agents" if self.grid("civ").any() else ""
        pixels = self._usual_scale() if scale is None else as_whole(scale, "the scale", 1)
        return Picture(self._session.draw(as_text(field), pixels))

    def _usual_scale(self) -> int:
        return min(max(_USUAL_PICTURE_WIDTH // max(self._shape), 1), 32)

    def save(self, path: PathLike) -> None:
        """Writes a save. It replaces a save, and no other file."""
        self._session.call("clash_save", encoded(path))

    def copy(self) -> Game:
        """A second game with the same past."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _session=self._session.copy(), _mapped={})
        return twin

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        # A save may not choose a library by its path, as anyone may have made it; a pickle is trusted already.
        folders = [Path(plugin).parent for plugin in self._session.texts("clash_plugins")]
        others = [str(folder) for folder in folders if folder != HOME.resolve() / "lib/clashlab/plugins"]
        with tempfile.TemporaryDirectory(prefix="clashlab-") as scratch:
            self.save(Path(scratch, "game.save"))
            save = Path(scratch, "game.save").read_bytes()
        return {"save": save, "plugin_path": list(dict.fromkeys(others + self._plugin_path)), "threads": self._threads}

    def __setstate__(self, state: dict[str, Any]) -> None:
        folders = filter(os.path.isdir, state["plugin_path"])  # this may be another machine
        with tempfile.TemporaryDirectory(prefix="clashlab-") as scratch:
            Path(scratch, "game.save").write_bytes(state["save"])
            self._open("save", Path(scratch, "game.save"), [], folders, state["threads"])

    def __repr__(self) -> str:
        return f"<clashlab.Game at turn {self.turn} of {self.last_turn}, hash {self.hash}>"

    def _repr_png_(self) -> bytes | None:
        return self.map()._repr_png_() if self._session.has_map() else None


def load(save: PathLike, *, set: Settings | None = None, plugin_path: Folders = None, threads: int = 1) -> Game:
    """Goes on from a save, or from the folder that `clashlab run --out` wrote. `set` takes over from its turn."""
    game = object.__new__(Game)
    game._open("save", save, settings(set), plugin_path, threads)
    return game
