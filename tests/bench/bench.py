"""Measures each ratio of docs/performance.md, with its two sides in turn in one run."""

import functools
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[2]
BUILD = SOURCE / "build"
PROGRAM = BUILD / "bin" / "clashlab"
RELEASE_COMMIT = "10cbb37e54519ed49c82da67450d405a2221fcfb"  # of 1.0.0
HUGE = ("clash", "--set", "world.width=1000", "--set", "world.height=1000", "--set", "start.civs=500")
HUGE_TURNS = 100
FREECIV_GAME = {"gameseed": 42, "mapseed": 42, "topology": "WRAPX", "mapsize": "XYSIZE", "xsize": 80, "ysize": 50,
                "generator": "RANDOM", "minplayers": 0, "aifill": 7, "timeout": -1, "endturn": 200, "autosaves": '""'}


class Cost(NamedTuple):
    wall: float
    cpu: float
    bytes: int
    output: str


def cost(*command, stdin=subprocess.DEVNULL, **more) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdin=stdin, stdout=subprocess.PIPE, errors="replace",
                          **more) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed:\n{output[-2000:]}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, output)


def run(*words, threads=1, **more) -> Cost:
    return cost(PROGRAM, "run", *words, "--threads", threads, "--json", **more)


def best_of(rounds, *sides):
    """The least of each side; a busy machine only ever adds time."""
    return [min(each) for each in zip(*([side() for side in sides] for _ in range(rounds)))]


def check_out(commit: str, folder: Path) -> None:
    tree = subprocess.run(["git", "archive", commit], cwd=SOURCE, stdout=subprocess.PIPE)
    if tree.returncode != 0:
        sys.exit(f"this copy lacks the commit {commit}; fetch it")
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=tree.stdout, check=True)


@functools.cache
def release() -> Path:
    """The program of release 1.0.0. Unless CLASHLAB_RELEASE names it, it is built from its commit, once."""
    if named := os.environ.get("CLASHLAB_RELEASE"):
        if not shutil.which(named) or "1.0.0" not in cost(named, "--version").output:
            sys.exit(f"CLASHLAB_RELEASE is to name the program of release 1.0.0, and {named} is not that")
        return Path(named)
    folder = SOURCE / "build-1.0.0"
    if not (folder / "built").exists():
        print(f"Building release 1.0.0 in {folder}, as CLASHLAB_RELEASE names none", file=sys.stderr, flush=True)
        check_out(RELEASE_COMMIT, folder)
        subprocess.run(["./dev", "build"], cwd=folder, stdout=sys.stderr, check=True)
        (folder / "built").touch()
    return folder / "build" / "bin" / "clashlab"


def beside_release(rounds: int, *words: object) -> tuple[Cost, Cost]:
    return best_of(rounds, lambda: cost(release(), *words), lambda: cost(PROGRAM, *words))


def build() -> Iterator[tuple[str, float, str]]:
    def from_nothing(commit: str) -> Cost:
        with tempfile.TemporaryDirectory() as folder:
            check_out(commit, Path(folder))
            return cost("./dev", "build", cwd=folder, env={**os.environ, "CCACHE_DISABLE": "1"})

    old, new = best_of(2, lambda: from_nothing(RELEASE_COMMIT), lambda: from_nothing("HEAD"))
    note = f"{new.wall:.0f} against {old.wall:.0f} s; of CPU, {new.cpu:.0f} against {old.cpu:.0f} s"
    yield "time of a cold build of the last commit, beside 1.0.0", new.wall / old.wall, note


def game():
    old, new = beside_release(15, "run", "clash", "--turns", 200, "--threads", 1, "--json")
    same = json.loads(old.output)["hash"] == json.loads(new.output)["hash"]
    note = f"{new.wall:.3f} against {old.wall:.3f} s; same hash: {same}"
    yield "speed of a clash game of 200 turns, beside 1.0.0", old.wall / new.wall, note


def compare():
    old, new = beside_release(5, "compare", "clash", "--turns", 200, "--vary", "research.cost=1,0.5", "--seeds", 10,
                              "--jobs", 1, "--json")
    old_means, new_means = ([effect["difference"] for effect in json.loads(each.output)["effects"]]
                            for each in (old, new))
    note = f"{new.wall:.2f} against {old.wall:.2f} s; same effects: {old_means == new_means}"
    yield "speed of compare, two arms on one job, beside 1.0.0", old.wall / new.wall, note


def out():
    def written():
        with tempfile.TemporaryDirectory() as folder:
            return cost(PROGRAM, "run", "clash", "--out", Path(folder, "result"))
    bare, whole = best_of(9, lambda: cost(PROGRAM, "run", "clash"), written)
    note = f"{whole.wall:.2f} against {bare.wall:.2f} s; in CPU time {whole.cpu / bare.cpu:.2f}"
    yield "run clash --out, beside the bare run", whole.wall / bare.wall, note


def freeciv_seconds():
    with tempfile.TemporaryDirectory() as folder, socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        settings = [f"set {name} {value}" for name, value in FREECIV_GAME.items()]
        Path(folder, "game.serv").write_text("\n".join(["rulesetdir classic", *settings, "hard", "start", ""]))
        user = "nobody" if os.geteuid() == 0 else None  # the server refuses root
        if user:
            shutil.chown(folder, user)
        return cost("/usr/games/freeciv-server", "--bind", "127.0.0.1", "--port", port, "--Announce", "none",
                    "--exit-on-end", "--read", "game.serv", cwd=folder, user=user, env={"HOME": folder}).cpu


def freeciv():
    """Its one long game feels the machine's good and bad spells alike, so ours is sampled all through it."""
    samples = []
    with ThreadPoolExecutor(1) as pool:
        game = pool.submit(freeciv_seconds)
        while not samples or not wait([game], timeout=4).done:
            samples.append(run("clash", "--turns", 200).cpu)
    theirs, ours = game.result(), sum(samples) / len(samples)
    note = f"{ours:.3f} s ({min(samples):.3f} to {max(samples):.3f}) against {theirs:.0f} s"
    yield "turns a second, beside Freeciv", theirs / ours, note


def api():
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as scenario:
        print(f"models: {{growth: '{BUILD}/tests/bench/bench.logistic.so'}}", file=scenario)
        print("silence: [square.capacity]", file=scenario, flush=True)
        for width, height, turns in ((80, 50, 40_000), (1000, 1000, 200)):
            game = (scenario.name, "--turns", turns, "--set", f"world={{width: {width}, height: {height}}}")
            loop = (BUILD / "tests/bench/bench_plain_loop", width * height, turns)
            plugin, plain = best_of(5, lambda: json.loads(run(*game).output)["seconds"]["growth"],
                                    lambda: float(cost(*loop).output))
            yield f"a plugin's step at {width * height} squares, beside a plain loop", plugin / plain, ""


def vectors():
    def economy(lanes):
        result = json.loads(run("clash", env={**os.environ, "CLASHLAB_LANES": lanes}).output)
        return result["seconds"]["economy"], result["hash"]
    (wide, wide_hash), (scalar, scalar_hash) = best_of(3, lambda: economy("8"), lambda: economy("1"))
    yield "the economy's vector path, beside scalar", scalar / wide, f"same bits: {wide_hash == scalar_hash}"


class Stretch(NamedTuple):
    seconds: float
    settled: float


def second_half(game, threads=1) -> Stretch:
    """The game prints its settled area half way and at the end, and the time between is taken."""
    marks = ", ".join(f"{{at: {turn}, that: 'print(sum(civ.area)) == nil'}}" for turn in (HUGE_TURNS // 2, HUGE_TURNS))
    command = [PROGRAM, "run", *game, "--turns", HUGE_TURNS, "--threads", threads, "--set", f"expect=[{marks}]"]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        (start, before), (end, after) = [(time.perf_counter(), float(line)) for line in process.stderr]
    return Stretch(end - start, (before + after) / 2)


def scale():
    def per_square(game):
        stretch = second_half(game)
        return stretch.seconds / stretch.settled / (HUGE_TURNS // 2)
    large, usual = best_of(5, lambda: per_square(HUGE), lambda: per_square(["clash"]))
    note = f"{1e6 * large:.2f} against {1e6 * usual:.2f} µs"
    yield "a settled square and turn at 1000x1000, beside 80x50", large / usual, note


def threads():
    def two_games():
        with ThreadPoolExecutor(2) as pool:
            return max(pool.map(second_half, [HUGE, HUGE])).seconds
    one, two, pair = best_of(5, lambda: second_half(HUGE).seconds, lambda: second_half(HUGE, 2).seconds, two_games)
    yield "two threads beside one at 1000x1000", one / two, f"{two:.2f} s against {one:.2f} s"
    yield "two such games at once beside one, the most that it could be", 2 * one / pair, ""


def memory():
    yield "peak kB a square at 1000x1000", run(*HUGE, "--turns", HUGE_TURNS).bytes / 1e9, f"{HUGE_TURNS} turns"
    short, long = (run("clash", "--turns", turns).bytes for turns in (500, 5000))
    yield "peak memory over 5000 turns, beside 500", long / short, f"{long >> 20} MB against {short >> 20} MB"


def jobs():
    seeds, game = 30, ("clash", "--turns", 200)
    bare, one, two = best_of(5, lambda: sum(run(*game, "--seed", seed + 1).wall for seed in range(seeds)),
                             *(lambda count=count: cost(PROGRAM, "sweep", *game, "--seeds", seeds, "--jobs", count).wall
                               for count in (1, 2)))
    yield "--jobs 2 beside --jobs 1", one / two, ""
    yield "time of --jobs 1, beside the bare runs", one / bare, ""


def copies():
    rounds = [map(float, cost(BUILD / "tests/bench/bench_copies").output.split()) for _ in range(5)]
    turn, refill, fresh = map(min, zip(*rounds))
    yield "a copy of clash at turn 200, beside a turn", refill / turn, f"{1e3 * refill:.2f} against {1e3 * turn:.2f} ms"
    yield "the same, constructing its models too", fresh / turn, f"{1e3 * fresh:.2f} ms"


def console():
    def sitting(commands):
        with tempfile.TemporaryFile("w+") as piped:
            print(commands, file=piped, flush=True)
            piped.seek(0)
            return cost(PROGRAM, "deity", "clash", "--threads", 1, stdin=piped).cpu
    edits = "step 200\n" + "".join(f"edit civ 1 treasury {value}\n" for value in range(500))
    many, one, edited = best_of(9, lambda: sitting("step\n" * 200), lambda: sitting("step 200"), lambda: sitting(edits))
    yield "200 steps from a pipe, beside one step 200", many / one, f"{many:.3f} against {one:.3f} s"
    yield "step 200 and 500 edits, beside step 200", edited / one, ""


def holds():
    def held(count):
        lines = [f"hold square {at % 80},{at // 80} pop 1" for at in range(count)]
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as scenario:
            json.dump({"extends": "clash", "turns": 2, "script": [{"at": 0, "do": lines}]}, scenario)
            scenario.flush()
            return run(scenario.name).cpu
    few, many = best_of(3, lambda: held(1000), lambda: held(4000))
    yield "4000 holds, beside 1000", many / few, f"{many:.2f} against {few:.2f} s"


def python():
    def stepped(field):
        return float(cost("/usr/bin/python3", "-B", Path(__file__).with_name("stepping.py"), field,
                          env={**os.environ, "PYTHONPATH": BUILD / "python"}).output)
    whole, start, people, owners = best_of(7, lambda: run("clash").cpu, lambda: run("clash", "--turns", 0).cpu,
                                           lambda: stepped("pop"), lambda: stepped("civ"))
    for field, seconds in (("pop", people), ("civ", owners)):
        note = f"{500 / seconds:.0f} against {500 / (whole - start):.0f} turns a second"
        yield f"turns from Python, reading grid({field!r}) at each, beside run", (whole - start) / seconds, note


def lua() -> Iterator[tuple[str, float, str]]:
    source, rounds = Path(__file__).with_name("plain.lua"), 40
    ours, theirs = [], []
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as scenario:
        json.dump({"world": {"width": 2, "height": 2}, "models": {"plain": str(source)},
                   "metrics": {"result": "world.result"}}, scenario)
        scenario.flush()
        for kind in ("arithmetic", "equality", "calls", "lists", "records", "pairs", "sorting", "text"):
            game = (scenario.name, "--set", f"plain.kind={kind}", "--turns")
            answer = json.loads(run(*game, 1).output)["metrics"]["result"]
            if answer != float(cost("lua5.4", source, kind, 1).output):
                sys.exit(f"the two Luas disagree on {kind}")
            whole, start, stock = best_of(5, lambda: run(*game, rounds).cpu, lambda: run(*game, 0).cpu,
                                          lambda: cost("lua5.4", source, kind, rounds).cpu)
            ours.append(whole - start)
            theirs.append(stock)
            yield f"time of the sandbox beside lua5.4: {kind}", ours[-1] / stock, f"{ours[-1]:.2f} s, {stock:.2f} s"
    yield "time of the sandbox beside lua5.4: all kinds", sum(ours) / sum(theirs), ""


def mesa() -> Iterator[tuple[str, float, str]]:
    turns, here = 200, Path(__file__).parent
    if subprocess.run(["bash", "-c", "source scripts/packages.sh && require_mesa"], cwd=BUILD.parent).returncode != 0:
        print("The benchmark beside Mesa is left out", file=sys.stderr)
        return
    models = {"in Lua by hand": ("--set", f"epstein={here / 'epstein_by_hand.lua'}"), "in Lua with helpers": (),
              "in C++": ("--set", "epstein=classic.epstein")}
    metrics = "metrics={people: count(person), jailed: 'sum(min(person.term, 1))'}"

    def ours(*swap: str) -> tuple[float, float]:
        """The seconds of an agent-step, and the share in jail at the end."""
        game = ("civil-violence", "--set", metrics, "--set", "expect=[]", *swap, "--turns")
        played = run(*game, turns)
        found = json.loads(played.output)["metrics"]
        return (played.cpu - run(*game, 0).cpu) / turns / found["people"], found["jailed"] / found["people"]

    def theirs() -> tuple[float, float]:
        found = json.loads(cost(BUILD / "mesa/bin/python", "-B", here / "mesa_epstein.py", turns).output)
        return 1 / found["rate"], found["jailed"]

    (peer, peer_jailed), *sides = best_of(3, theirs, *(lambda swap=swap: ours(*swap) for swap in models.values()))
    for name, (seconds, jailed) in zip(models, sides):
        note = f"{1 / seconds:,.0f} against {1 / peer:,.0f}; in jail {jailed:.0%} and {peer_jailed:.0%}"
        yield f"Epstein's agent-steps a second {name}, beside Mesa", peer / seconds, note


def workbench():
    found = json.loads(cost("node", Path(__file__).with_name("workbench.js")).output)
    for name, label in (("play", "500 turns at full speed with the page open, beside the bare run"),
                        ("replay", "a slider's replay of 200 turns, beside the bare run")):
        bare, shown = found[name]
        yield label, shown / bare, f"{shown:.2f} against {bare:.2f} s"
    yield ("longest wait for the console while 1000x1000 plays, in s", found["answers"]["console"],
           f"the server answers in {1e3 * found['answers']['server']:.0f} ms")


def tenfold() -> list[tuple[str, float, str]]:
    """It prints a table of its own."""
    if subprocess.run(["/usr/bin/python3", "-B", Path(__file__).with_name("tenfold")]).returncode != 0:
        sys.exit(1)
    return []


def main():
    measures = {each.__name__: each
                for each in (game, compare, out, freeciv, api, vectors, scale, threads, memory, jobs, copies, console,
                             holds, python, lua, mesa, workbench, tenfold, build)}
    if unknown := set(sys.argv[1:]) - measures.keys():
        sys.exit(f"unknown: {', '.join(unknown)}; known: {', '.join(measures)}")
    for name in sys.argv[1:] or measures:
        for label, ratio, note in measures[name]():
            print(f"{label:<62}{ratio:8.2f}  {note}", flush=True)


if __name__ == "__main__":
    main()
