"""One civ as a Gymnasium environment. Importing this registers it as "clashlab/Civ-v0"."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clashlab._cells import mapped_field
from clashlab._errors import InputError
from clashlab._game import Folders, Game
from clashlab._session import Field
from clashlab._text import PathLike, Row, Settings, as_text, as_whole, listed, row_name

try:
    import gymnasium
    from gymnasium import spaces
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("clashlab.gym needs the package gymnasium", name=error.name) from error

__all__ = ["CivEnv"]

Observation = NDArray[np.float32] | dict[str, NDArray[np.float32]]

_LARGEST = float(np.finfo(np.float32).max)
_NUMERIC = ("number", "whole", "flag")
_SEEDS = 2**53


def _elements(name: str, field: Field) -> list[str]:
    """The names of the numbers in TABLE.FIELD, or in one element of it."""
    return [f"{name}.{each}" for each in field.elements] if field.elements and name.count(".") == 1 else [name]


def _bounds(field: Field) -> tuple[float, float]:
    if field.type == "flag":
        return 0, 1
    if field.computed or field.type not in _NUMERIC or field.min == field.max:
        return -_LARGEST, _LARGEST
    return max(field.min, -_LARGEST), min(field.max, _LARGEST)


def _box(bounds: ArrayLike, shape: tuple[int, ...] = ()) -> spaces.Box:
    """From a pair for each place on the first axis."""
    low, high = (np.multiply.outer(ends, np.ones(shape)).astype(np.float32) for ends in np.asarray(bounds, float).T)
    return spaces.Box(low, high)


def _within(box: spaces.Box, values: ArrayLike) -> NDArray[np.float32]:
    return np.asarray(np.clip(np.asarray(values), box.low, box.high), np.float32)


class CivEnv(gymnasium.Env[Observation, ArrayLike | None]):
    """The action sets one civ's levers, and the reward is the change in its score. The other civs play as usual.

    An episode is terminated when the civ dies or the script says `stop`, and truncated at the scenario's last turn.
    """

    metadata = {"render_modes": ["rgb_array", "ansi"], "render_fps": 10}  # noqa: RUF012

    game: Game
    """The episode so far. It saves, copies and answers `why` as any other."""
    lever_names: list[str]
    """Of each number in the action."""
    field_names: list[str]
    """Of each number in the observation."""
    layer_names: list[str]
    """Of each layer of the observation's map."""

    def __init__(
        self,
        scenario: PathLike = "clash",
        civ: Row = 1,
        *,
        turns_per_step: int = 10,
        levers: Iterable[str] | None = None,
        fields: Iterable[str] | None = None,
        layers: Iterable[str] = (),
        turns: int | None = None,
        set: Settings | None = None,
        plugin_path: Folders = None,
        render_mode: str | None = None,
    ) -> None:
        """`civ` is a name or an id. `levers` are all that the models declare, unless some are named.

        `fields` are of the civ, as "treasury", or of the world, as "world.turn"; by default the turn and all of the
        civ's numbers. With `layers`, which are named as for `Game.grid`, an observation is {"fields", "map"}.
        """
        if render_mode not in (None, "rgb_array", "ansi"):
            raise InputError(f"render_mode must be rgb_array or ansi, not {render_mode!r}")
        self.render_mode = render_mode
        self._scenario, self._civ = scenario, row_name(civ)
        self._options: dict[str, Any] = {"turns": turns, "set": set, "plugin_path": listed(plugin_path)}
        self._turns_per_step = as_whole(turns_per_step, "turns_per_step", 1)
        self._begin(None)
        self._choose_levers(levers)
        self._choose_fields(fields)
        self._choose_layers(listed(layers))
        self.action_space = _box(self._ranges)
        self.observation_space = (
            spaces.Dict({"fields": self._fields_box, "map": self._map_box}) if self.layer_names else self._fields_box
        )

    def _begin(self, seed: int | None) -> None:
        self.game = Game(self._scenario, seed=seed, **self._options)
        self._row = self.game._session.find_row("civ", self._civ)  # no civ is ever removed, so it keeps its row
        self._id = int(self.game._session.ids("civ")[self._row])
        self._score = float(self.game.scores[self._row])

    def _choose_levers(self, wanted: Iterable[str] | None) -> None:
        declared = self.game.levers
        self.lever_names = list(declared) if wanted is None else listed(wanted)
        for name in self.lever_names:
            self.game.lever(self._id, name, None)  # for the program's own complaint of a name
        if not self.lever_names:
            raise InputError(
                "there is no action: " + ("`levers` is empty" if declared else "no model declares a lever")
            )
        self._ranges = np.array([(declared[name].min, declared[name].max) for name in self.lever_names])

    def _choose_fields(self, wanted: Iterable[str] | None) -> None:
        if wanted is None:
            of_civ = self.game._session.texts("clash_fields", "civ")
            wanted = ["world.turn", *(name for name in of_civ if self.game.describe(name).type in _NUMERIC)]
        self._fields = [
            name if as_text(name).startswith(("civ.", "world.")) else "civ." + name for name in listed(wanted)
        ]
        if not self._fields:
            raise InputError("there is nothing to observe: `fields` is empty")
        described = [(name, self.game.describe(name)) for name in self._fields]
        for name, field in described:
            if field.type not in (*_NUMERIC, "enum"):
                raise InputError(f"{name} is a {field.type}, and an observation holds only numbers")
        self._widths = [len(_elements(*each)) for each in described]
        self.field_names = [element for each in described for element in _elements(*each)]
        self._fields_box = _box(np.repeat([_bounds(field) for _, field in described], self._widths, axis=0))

    def _choose_layers(self, wanted: list[str]) -> None:
        described = [mapped_field(self.game._session, as_text(name)) for name in wanted]
        self._layers = [(element, field) for name, field in described for element in _elements(name, field)]
        self.layer_names = [name for name, _ in self._layers]
        if self._layers:
            bounds = np.array(
                [(-1, 1) if field.target == "civ" else _bounds(field) for _, field in self._layers], float
            )
            bounds = np.stack([bounds[:, 0].clip(max=0), bounds[:, 1].clip(min=0)], axis=1)  # 0 is nobody's land
            self._map_box = _box(bounds, self._layer(*self._layers[0]).shape)

    def _read(self, name: str, width: int = 1) -> NDArray[np.float64]:
        rows = self.game._session.numbers("clash_numbers", name).reshape(-1, width)
        return np.asarray(rows[self._row if name.startswith("civ.") else 0])

    def _layer(self, name: str, field: Field) -> NDArray[Any]:
        grid = self.game.grid(name)
        if field.type == "ref" and field.target == "civ":  # an id means nothing to a policy
            return np.where(grid == self._id, 1, np.where(grid == 0, 0, -1))
        return np.where(np.isnan(grid), 0, grid)

    def _observe(self) -> Observation:
        fields = _within(self._fields_box, np.concatenate(list(map(self._read, self._fields, self._widths))))
        if not self._layers:
            return fields
        return {"fields": fields, "map": _within(self._map_box, [self._layer(*each) for each in self._layers])}

    def _info(self) -> dict[str, Any]:
        return {"turn": self.game.turn, "score": self._score}

    def _is_terminated(self) -> bool:
        stopped = self.game.ended and self.game.turn < self.game.last_turn
        return stopped or not self._read("civ.alive")[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins the game of that seed, as `clashlab run --seed` would. With none, it draws one; `info` says which."""
        super().reset(seed=seed)
        if options:
            raise InputError(f"reset takes no options, and was given {', '.join(options)}")
        game_seed = int(self.np_random.integers(_SEEDS)) if seed is None else seed % _SEEDS
        self._begin(game_seed)
        return self._observe(), self._info() | {"seed": game_seed}

    def _act(self, action: ArrayLike | None) -> None:
        values: list[float | None] = [None] * len(self.lever_names)
        if action is not None:
            given = np.asarray(action, np.float64)
            if given.shape != self.action_space.shape or np.isnan(given).any():
                raise InputError(f"an action is a number for each of {', '.join(self.lever_names)}, not {action!r}")
            values = given.clip(*self._ranges.T).tolist()
        for name, value in zip(self.lever_names, values, strict=True):
            self.game.lever(self._id, name, value)

    def step(self, action: ArrayLike | None) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Sets the levers, held to their ranges, and plays. None leaves them to the models, which is the baseline."""
        self._act(action)
        for _ in range(self._turns_per_step):
            if self.game.ended or self._is_terminated():
                break
            self.game.step()
        before, self._score = self._score, float(self.game.scores[self._row])
        truncated = self.game.turn >= self.game.last_turn
        return self._observe(), self._score - before, self._is_terminated(), truncated, self._info()

    def render(self) -> Any:
        """The map of the civs: as pixels, without the legend, whose size changes; or as text."""
        if self.render_mode != "rgb_array":
            return self.game.do("map civ") if self.render_mode == "ansi" else None
        height, width = self.game._shape
        scale = self.game._usual_scale()
        down, across = height * scale, width * scale
        if self.game.eval('world["host:grid"]') == "hex":  # as draw/tiles.cpp lays them
            pitch = round(0.866 * scale)
            down, across = height * pitch + pitch // 3, across + scale // 2
        return self.game.map("civ", scale).pixels[:down, :across].copy()


gymnasium.register("clashlab/Civ-v0", entry_point="clashlab.gym:CivEnv")
