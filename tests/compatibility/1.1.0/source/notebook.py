"""A program on the Python package. It prints what it reads as JSON."""

import json
import pickle
from pathlib import Path

import clashlab

game = clashlab.Game("players.yaml", seed=7, set={"herds.regrowth": 0.2})
game.step(6)
twin = pickle.loads(pickle.dumps(game.copy()))
twin.lever("Late", "slaughter", 0.3)
twin.do("edit civ Ash treasury 9")
twin.fill("square.grass", game.grid("grass") / 2)
twin.step(4)
twin.rewind(8)
twin.save("twin.save")
try:
    twin.eval("civ.nothing")
except clashlab.InputError:
    refused = True

compared = clashlab.compare("scenario.yaml", vary={"herds.breeding": [0.1, 0.3]}, seeds=4)
cup = clashlab.tournament("scenario.yaml", players=[{"levers": {"slaughter": 0.1}}], seeds=2)
print(json.dumps({
    "turn": [twin.turn, twin.last_turn, twin.ended],
    "same": clashlab.load("twin.save").hash == twin.hash,
    "refused": refused,
    "metrics": twin.metrics,
    "herd": json.loads(twin.table("herd").to_json(orient="records", double_precision=15)),
    "grass": twin.grid("grass").tolist(),
    "flocks": twin.eval("civ.flock").tolist(),
    "events": len(twin.events()),
    "stored": clashlab.load("stored/final.save").eval("sum(civ.treasury)"),
    "pickled": pickle.loads(Path("stored/game.pickle").read_bytes()).metrics,
    "effects": compared.effects.difference.tolist(),
    "results": clashlab.results("merged").effects.difference.tolist(),
    "win_rate": cup.players.win_rate.tolist(),
}))
