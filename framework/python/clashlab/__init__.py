"""Clashlab from Python: play, copy and read games, and run experiments.

    game = clashlab.Game("clash", seed=7)
    game.step(100)
    game.table("civ")

`import clashlab.gym` adds a Gymnasium environment. The manual is docs/python.md.
"""

from clashlab._errors import Error, InputError, ModelError
from clashlab._experiments import compare, explain, exploit, sweep, tournament, tune
from clashlab._game import Game, load
from clashlab._library import version
from clashlab._picture import Picture
from clashlab._results import Results, results
from clashlab._session import Field, Lever

__version__ = version()
__all__ = [
    "Error",
    "Field",
    "Game",
    "InputError",
    "Lever",
    "ModelError",
    "Picture",
    "Results",
    "compare",
    "explain",
    "exploit",
    "load",
    "results",
    "sweep",
    "tournament",
    "tune",
]
