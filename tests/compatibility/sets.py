"""What making a frozen set and checking one have in common."""

import csv
import io
import json
import os
import subprocess

# Times vary, and a hash covers every table, to which a later release may add fields.
UNPROMISED = ("hash", "seconds", "check_seconds", "recorded_seconds")


def build_plugin(folder, headers):
    eigen = subprocess.check_output(["pkg-config", "--cflags", "eigen3"], encoding="utf-8").split()
    (folder / "plugins").mkdir(exist_ok=True)
    subprocess.run(["c++", "-std=c++20", "-shared", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-I", headers,
                    *eigen, "herds.cpp", "-o", "plugins/frozen.herds.so"], cwd=folder, check=True)


def answer(program, folder, command):
    """The rows of a CSV file that an earlier command wrote; or a command's status, and its JSON or CSV."""
    if command.endswith(".csv"):
        return list(csv.DictReader(io.StringIO((folder / command).read_text(encoding="utf-8"))))
    done = subprocess.run([program, *command.split()], cwd=folder, capture_output=True, encoding="utf-8",
                          env={**os.environ, "CLASHLAB_PLUGIN_PATH": "plugins"})
    if done.returncode > 1:
        raise AssertionError(f"{command}: {done.stderr}")
    if command.startswith("export"):
        return list(csv.DictReader(io.StringIO(done.stdout)))
    return {"status": done.returncode, "output": json.loads(done.stdout) if "--json" in command else None}


def promised(value):
    """None stands for any value."""
    if isinstance(value, dict):
        return {key: None if key in UNPROMISED else promised(each) for key, each in value.items()}
    return [promised(each) for each in value] if isinstance(value, list) else value


def breaches(then, now, place=""):
    """A later release may add keys and columns, and nothing else."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [breach for key in then for breach in (
            breaches(then[key], now[key], f"{place}.{key}") if key in now else [f"{place}.{key} is gone"])]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [breach for at, pair in enumerate(zip(then, now)) for breach in breaches(*pair, f"{place}[{at}]")]
    return [] if then is None or then == now else [f"{place} was {then!r} and is {now!r}"]
