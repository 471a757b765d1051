#!/usr/bin/env python3
"""Plays the bundled models with parameters drawn from their stated ranges, and prints each game that breaks.

    tests/plugins/ranges/sweep.py [--turns 5000] [--pairs 0 6] [MODEL...]

Games come in pairs: where one has a parameter at its least, the other has it at its most. Pair 0 has every parameter
at an end, so it alone tries both ends of each. Later pairs leave more and more at their defaults, and from pair 2
the other slots get a model and a few parameters by lot.
"""

import argparse
import json
import random
import resource
import shlex
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "support"))
from program import PROGRAM  # noqa: E402

SMALLEST = {"clash": ["world.width=20", "world.height=12", "start.civs=3"],
            "empire": ["world.width=16", "world.height=16", "creation.countries=2"],
            "caesar3": ["world.width=16", "world.height=16"]}
METRICS = {"people": "sum(square.pop) + sum(civ.soldiers)", "wealth": "sum(province.wealth)",
           "money": "sum(province.cash) + math.abs(sum(civ.treasury))",
           "tech": "count(civ) > 0 and max(civ.tech_level) or 0"}
MOST = {"people": 1e10, "wealth": 1e30, "money": 1e21, "tech": 1e5}
FOUNDING = ("map", "start", "creation", "tiles")
KEPT = ("powerTwo", "sweeps", "most_people", "breeds")  # two only multiply the work, and two lift the limit on people
CPU_SECONDS = 8


def answer(*words):
    return json.loads(subprocess.run([PROGRAM, *words], capture_output=True, check=True).stdout)


def models():
    """Each with the values that its parameters may take. Those of `file` only read what they are given,
    and a player fills no slot."""
    schema = answer("schema")["definitions"]
    return {model["id"]: (model["slot"], schema[model["id"]]["properties"]) for model in answer("models", "--json")
            if not model["id"].startswith("file.") and model["slot"] != "players"}


def two_values(param, dice, at_ends):
    if not isinstance(param, dict):
        return None
    if choices := param.get("enum", [True, False] if param.get("type") == "boolean" else None):
        return dice.sample(choices, 2)
    if "minimum" not in param or "maximum" not in param:
        return None
    low, high = param["minimum"], param["maximum"]
    part = dice.choice([0, 1] if at_ends else [0, 1, dice.random()])
    values = [(1 - share) * low + share * high for share in (part, 1 - part)]
    return [round(value) for value in values] if param["type"] == "integer" else values


def stack_of(model):
    return next((name for name in SMALLEST if model.startswith(name)), "clash")


def games(model, known, pair):
    """The stack and the settings of two games."""
    dice = random.Random(f"{model} {pair}")
    stack = stack_of(model)
    shares = {model: 2 / (2 + pair)}  # of the parameters that are drawn
    if pair >= 2:
        by_slot = {known[other][0]: other for other in dice.sample(list(known), len(known)) if stack_of(other) == stack}
        shares |= {other: 0.1 for slot, other in by_slot.items() if slot not in (known[model][0], *FOUNDING)}
    both = [[f"seed={pair + 1}", *(f"{known[each][0]}={each}" for each in shares), *SMALLEST[stack]] for _ in range(2)]
    for each, share in shares.items():
        slot, params = known[each]
        for name, param in params.items():
            if name not in KEPT and dice.random() < share and (values := two_values(param, dice, pair == 0)):
                for settings, value in zip(both, values):
                    settings.append(f"{slot}.{name}={json.dumps(value)}")
    return [(stack, settings) for settings in both]


def command(stack, settings, turns):
    return ["run", stack, "--threads", "1", "--turns", str(turns), *(f"--set={setting}" for setting in settings)]


def play(words):
    """"sound", "refused", "slow" or "broken", and what was said."""
    done = subprocess.run([PROGRAM, *words, "--json", *(f"--set=metrics.{name}={it}" for name, it in METRICS.items())],
                          capture_output=True, text=True,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS + 1)))
    if done.returncode != 0:
        return {2: "refused", -24: "slow"}.get(done.returncode, "broken"), done.stderr.strip()
    metrics = json.loads(done.stdout)["metrics"]
    absurd = {name: value for name, value in metrics.items() if value is None or value > MOST.get(name, value)}
    return "broken" if absurd else "sound", str(absurd)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--turns", type=int, default=5000)
    parser.add_argument("--pairs", type=int, nargs=2, default=(0, 6), metavar=("FIRST", "END"))
    parser.add_argument("models", nargs="*")
    asked = parser.parse_args()
    outcomes = []
    known = models()
    for pair in range(*asked.pairs):
        for model in asked.models or known:
            for game in games(model, known, pair):
                words = command(*game, asked.turns)
                outcome, said = play(words)
                outcomes.append(outcome)
                if outcome != "sound":
                    print(f"{model} {outcome}: {said}\n  clashlab {shlex.join(words)}", flush=True)
    print(", ".join(f"{outcomes.count(outcome)} {outcome}" for outcome in sorted(set(outcomes))))
    return 1 if "broken" in outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
