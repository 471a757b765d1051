#!/usr/bin/env python3
"""Freezes what the built program makes of tests/compatibility/VERSION/source. See docs/compatibility.md."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from sets import answer, build, keys_of, promised

HERE = Path(__file__).resolve().parent
PROGRAM = Path(os.environ.get("CLASHLAB_BUILD", HERE.parents[1] / "build")) / "bin/clashlab"
EXPERIMENT = "compare scenario.yaml --vary herds.breeding=0.1,0.3 --seeds 4"
CUP = "tournament scenario.yaml --player frozen.chief --player ./seer.lua"
HEADERS = [HERE.parents[1] / "framework/sdk", HERE.parents[1] / "framework/api"]

STORE = ["run scenario.yaml --turns 7 --out early",
         "tape scenario.yaml --slot herds --turns 4 --out herds.tape",
         EXPERIMENT + " --out results",
         "run players.yaml --turns 7 --out played --try 'lever Ash dykes 1'", "pickler.py", "founder.py",
         CUP + " --seeds 2 --out cup"]
STORED = {"early/final.save": "final.save", "herds.tape": "herds.tape", "results/results.db": "results.db",
          "played/final.save": "players.save", "game.pickle": "game.pickle", "cup/jobs.db": "cup/jobs.db",
          "empire": "empire"}
ASK = ["models frozen.herds --json", "test scenario.yaml",
       "run scenario.yaml --threads 2 --out run --json", "run/metrics.csv", "run/events.csv",
       "run scenario.yaml --seed 9 --turns 6 --set herds.breeding@Ash=0.1 --json", EXPERIMENT + " --json",
       *(f"export stored/final.save {table}" for table in ("civ", "herd", "province", "relation", "square")),
       "run --from stored/final.save --turns 12 --out resumed --json", "resumed/events.csv",
       "why stored/final.save civ Ash treasury --turns 1..7 --json", "diff resumed/final.save run/final.save --json",
       "replay stored/herds.tape --json", "replay stored/herds.tape --set herds.regrowth=0.5 --json",
       "merge stored --out merged --json", "merged/runs.csv", "merged/civ.csv", "merged/series.csv",
       "run players.yaml --json", "run --from stored/players.save --turns 12 --json",
       "why stored/players.save civ Ash lever:slaughter --turns 1..7 --json",
       "why stored/final.save civ Ash treasury --turn 6 --depth 2 --json",
       "why stored/final.save --event flood --turn 5 --json",
       "run strays.yaml --json", "run strays.yaml --set world.grid=hex --json",
       EXPERIMENT + " --at 6,12 --by rivers.chance=0,0.1 --json",
       "compare --from stored/final.save --try 'lever Ash slaughter 0' --turns 12 --seeds 4 --json",
       CUP + " --seeds 3 --out stored/cup --json", "stored/cup/games.csv", "./embedder", "notebook.py", "caller.py"]
SEARCH = ["exploit scenario.yaml --budget 100 --json",
          "explain scenario.yaml --vary rivers.chance=0,0.5 --metric cash --through province.harvest"
          " --budget 40 --json"]


def freeze(target, folder):
    shutil.copytree(target / "source", folder, dirs_exist_ok=True)
    build(PROGRAM, folder, HEADERS)
    for command in STORE:
        answer(PROGRAM, folder, command)
    for file, name in STORED.items():
        (folder / "stored" / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (folder / file).is_dir() else shutil.copy)(folder / file, folder / "stored" / name)
    for part in ("include", "stored"):
        shutil.rmtree(target / part, ignore_errors=True)
    for headers in HEADERS:
        shutil.copytree(headers / "clash", target / "include/clash", dirs_exist_ok=True)
    shutil.copytree(folder / "stored", target / "stored")  # before a command carries on from it
    answers = [[command, promised(answer(PROGRAM, folder, command))] for command in ASK]
    answers += [[command, keys_of(answer(PROGRAM, folder, command))] for command in SEARCH]
    lines = [json.dumps(each, ensure_ascii=False) + "\n" for each in answers]
    (target / "answers.jsonl").write_text("".join(lines), encoding="utf-8")


def main():
    target = HERE / subprocess.check_output([PROGRAM, "--version"], encoding="utf-8").split()[-1]
    if (target / "stored").exists() and sys.argv[1:] != ["--unreleased"]:
        sys.exit(f"{target.name} is frozen already. If it has not been released, give --unreleased.")
    if not target.exists():
        newest = max(HERE.glob("*/source"), key=lambda path: [int(part) for part in path.parent.name.split(".")])
        shutil.copytree(newest, target / "source")
    # Saves name the folder that they were made in, so it must say nothing of this machine.
    with tempfile.TemporaryDirectory(prefix="clashlab-", dir="/tmp") as folder:
        freeze(target, Path(folder))
    print(f"Froze {target.name}")


if __name__ == "__main__":
    main()
