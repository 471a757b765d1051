"""Stores a game as Python's users do."""

import pickle
from pathlib import Path

import clashlab

game = clashlab.Game("players.yaml")
game.step(5)
Path("game.pickle").write_bytes(pickle.dumps(game))
print(game.turn)
