#!/usr/bin/env python3
"""Freezes what the built program makes of tests/compatibility/VERSION/source. See docs/compatibility.md."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from sets import answer, build_plugin, promised

HERE = Path(__file__).resolve().parent
PROGRAM = Path(os.environ.get("CLASHLAB_BUILD", HERE.parents[1] / "build")) / "bin/clashlab"
EXPERIMENT = "compare scenario.yaml --vary herds.breeding=0.1,0.3 --seeds 4"

STORE = ["run scenario.yaml --turns 7 --out early",
         "tape scenario.yaml --slot herds --turns 4 --out herds.tape",
         EXPERIMENT + " --out results"]
STORED = ["early/final.save", "herds.tape", "results/results.db"]
ASK = ["models frozen.herds --json", "test scenario.yaml",
       "run scenario.yaml --threads 2 --out run --json", "run/metrics.csv", "run/events.csv",
       "run scenario.yaml --seed 9 --turns 6 --set herds.breeding@Ash=0.1 --json", EXPERIMENT + " --json",
       *(f"export stored/final.save {table}" for table in ("civ", "herd", "province", "relation", "square")),
       "run --from stored/final.save --turns 12 --out resumed --json", "resumed/events.csv",
       "why stored/final.save civ Ash treasury --turns 1..7 --json", "diff resumed/final.save run/final.save --json",
       "replay stored/herds.tape --json", "replay stored/herds.tape --set herds.regrowth=0.5 --json",
       "merge stored --out merged --json", "merged/runs.csv", "merged/civ.csv"]


def freeze(target, folder):
    shutil.copytree(target / "source", folder, dirs_exist_ok=True)
    build_plugin(folder, HERE.parents[1] / "framework/sdk")
    for command in STORE:
        answer(PROGRAM, folder, command)
    (folder / "stored").mkdir()
    for file in STORED:
        shutil.copy(folder / file, folder / "stored")
    answers = [json.dumps([command, promised(answer(PROGRAM, folder, command))], ensure_ascii=False) for command in ASK]
    shutil.rmtree(target / "include", ignore_errors=True)
    shutil.copytree(HERE.parents[1] / "framework/sdk/clash", target / "include/clash")
    shutil.copytree(folder / "stored", target / "stored", dirs_exist_ok=True)
    (target / "answers.jsonl").write_text("\n".join(answers) + "\n", encoding="utf-8")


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
