"""What making a frozen set and checking one have in common."""

import csv
import io
import json
import os
import shlex
import subprocess

# Times vary, a hash covers every table, to which a later release may add fields, and sentences may be reworded.
UNPROMISED = ("hash", "seconds", "check_seconds", "recorded_seconds", "summary", "words", "notes", "warnings")


def build(program, folder, headers, flags=()):
    """Makes a plugin of each C++ file, and a program of each C file."""
    eigen = subprocess.check_output(["pkg-config", "--cflags", "eigen3"], encoding="utf-8").split()
    includes = [f"-I{each}" for each in headers]
    libraries = program.parents[1] / "lib"
    (folder / "plugins").mkdir(exist_ok=True)
    for source in folder.glob("*.cpp"):
        subprocess.run(["c++", "-std=c++20", "-shared", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off", *includes,
                        *eigen, source.name, "-o", f"plugins/frozen.{source.stem}.so"], cwd=folder, check=True)
    for source in folder.glob("*.c"):
        subprocess.run(["cc", *flags, *includes, source.name, f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lclashlab",
                        "-o", source.stem], cwd=folder, check=True)


def launcher(program, command):
    """Debian's Python for a script, as it has NumPy; nothing for a program of the set; or else clashlab."""
    return ["/usr/bin/python3", "-B"] if command.endswith(".py") else [] if command.startswith("./") else [program]


def answer(program, folder, command):
    """The rows of a CSV file that an earlier command wrote; or a command's status, and its JSON or CSV."""
    if command.endswith(".csv"):
        return list(csv.DictReader(io.StringIO((folder / command).read_text(encoding="utf-8"))))
    first = launcher(program, command)
    paths = {"CLASHLAB_PLUGIN_PATH": "plugins", "PYTHONPATH": str(program.parents[1] / "python"),
             "PATH": f"{program.parent}:{os.environ['PATH']}"}
    done = subprocess.run([*first, *shlex.split(command)], cwd=folder, capture_output=True, encoding="utf-8",
                          env={**os.environ, **paths})
    is_ours = first == [program]
    if done.returncode > (1 if is_ours else 0):
        raise AssertionError(f"{command}: {done.stderr}")
    if command.startswith("export"):
        return list(csv.DictReader(io.StringIO(done.stdout)))
    has_json = "--json" in command or not is_ours
    return {"status": done.returncode, "output": json.loads(done.stdout) if has_json else None}


def keys_of(value):
    """Only its keys, for a search whose method may get better."""
    if isinstance(value, dict):
        return {key: keys_of(each) for key, each in value.items()}
    has_keys = isinstance(value, list) and value and isinstance(value[0], dict)
    return [keys_of(each) for each in value] if has_keys else None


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
