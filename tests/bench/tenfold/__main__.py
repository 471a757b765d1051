"""Does each job at its usual size and at ten times that, and prints how its CPU time and peak memory grow.

With words, only the jobs whose labels have one of them.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from clients import CREATION, DEITY, Caller, Page
from meter import Meter

FARM = "farm.yaml"
WETTER = ("--vary", "farm.rain=1,2")
LUCKIER = ("--vary", "farm.climate=1,2", "--metric", "grain")
CHEAPER = ("--vary", "research.pace=0.01,0.05")
KEPT = ("--jobs", 1, "--out", "result", "--json")
ALONE = ("--threads", 1)

Job = Callable[[Meter, int], object]
JOBS: list[tuple[str, int, Job]] = []


def job(label: str, usual: int) -> Callable[[Job], None]:
    return lambda work: JOBS.append((label, usual, work))


def land(squares: int) -> tuple[object, ...]:
    """The basic stack, with a civ for each 250 squares."""
    width = 40 if squares < 10_000 else 125
    return ("basic", "--set", f"world={{width: {width}, height: {squares // width}}}",
            "--set", f"start.civs={squares // 250}", "--turns", 20)


def edits(count: int, between: str = "") -> str:
    return "".join(f"edit civ 2 grain {number}\n{between}" for number in range(count))


def count_games(meter: Meter, answer: str) -> None:
    """A search spends less than its budget, so its job is the games that it played."""
    meter.work = json.loads(answer)["runs"]


def explain(meter: Meter, *words: object) -> None:
    if not json.loads(meter.run("explain", *words, *KEPT))["links"]:
        sys.exit(f"explain {words} blocked no link")


@job("explain --through: budget", 200)
def explain_budget(meter: Meter, budget: int) -> None:
    """The arms differ by luck alone, so no share is settled early."""
    count_games(meter, meter.run("explain", FARM, *LUCKIER, "--through", "event:feast", "--budget", budget, *KEPT))


job("explain: turns", 200)(
    lambda meter, n: explain(meter, FARM, *WETTER, "--metric", "grain", "--budget", 100, "--turns", n))
job("explain: squares", 1000)(
    lambda meter, n: explain(meter, *land(n), *CHEAPER, "--metric", "technology", "--budget", 60))


def exploit(meter: Meter, *words: object) -> str:
    return meter.run("exploit", *words, *KEPT, statuses=(0, 1))


job("exploit: budget", 200)(lambda meter, n: count_games(meter, exploit(meter, FARM, "--budget", n)))
job("exploit: turns", 200)(lambda meter, n: exploit(meter, FARM, "--budget", 100, "--turns", n))


def tournament(meter: Meter, players: int, *words: object) -> None:
    named = [word for number in range(players) for word in ("--player", f"{{levers: {{sowing: {number / 20}}}}}")]
    meter.run("tournament", FARM, *named, *words, *KEPT)


job("tournament: seeds", 10)(lambda meter, n: tournament(meter, 2, "--seeds", n))
job("tournament: pairs of players", 10)(lambda meter, n: tournament(meter, int((2 * n) ** 0.5), "--seeds", 2))


def compare(meter: Meter, *words: object) -> str:
    return meter.run("compare", *words, *KEPT)


def listed(count: int) -> str:
    return ",".join(str(number + 1) for number in range(count))


job("compare --at: turns, all judged", 50)(
    lambda meter, n: compare(meter, FARM, *WETTER, "--turns", n, "--at", listed(n)))
job("compare --by: levels", 5)(
    lambda meter, n: compare(meter, FARM, *WETTER, "--by", f"barn.seed={listed(n)}", "--seeds", 10))


@job("compare --seeds auto: seeds", 100)
def compare_auto(meter: Meter, seeds: int) -> None:
    count_games(meter, compare(meter, FARM, *LUCKIER, "--seeds", "auto", "--margin", 1e-9, "--max-seeds", seeds))


def play_past(meter: Meter, turns: int) -> None:
    """It has an edit in every turn, as when a person or a program has played."""
    meter.prepare("deity", FARM, lines=edits(turns, "step\n") + "save past.save\n")


@job("compare --from --rewind: past turns", 2000)
def compare_from(meter: Meter, turns: int) -> None:
    play_past(meter, turns)
    compare(meter, "--from", "past.save", "--rewind", turns - 10, "--turns", turns, "--try", "edit civ 1 grain 0",
            "--seeds", 5)


@job("why --depth 3: past turns", 2000)
def why_depth(meter: Meter, turns: int) -> None:
    play_past(meter, turns)
    meter.run("why", "past.save", "civ", 1, "grain", "--turns", f"1..{turns}", "--depth", 3, *ALONE)


@job("why --event: past turns", 2000)
def why_event(meter: Meter, turns: int) -> None:
    play_past(meter, turns)
    meter.run("why", "past.save", "--event", "feast", *ALONE)


@job("why --depth 2: squares", 1000)
def why_squares(meter: Meter, squares: int) -> None:
    meter.prepare("run", *land(squares), "--out", "past")
    meter.run("why", "past", "civ", 1, "treasury", "--depth", 2, *ALONE)


def console(meter: Meter, lines: str, *game: object) -> None:
    meter.run("deity", *(game or [FARM]), "--json", *ALONE, lines=lines)


job("deity --json: edits and steps", 2000)(lambda meter, n: console(meter, edits(n, "step\n") + "save end.save"))
job("deity, undo: edits, each undone once", 500)(
    lambda meter, n: console(meter, edits(n, "edit civ 1 grain 0\nundo\n")))
job("deity, rewind: turns, back by tens", 2000)(
    lambda meter, n: console(meter, edits(n, "step\n") + "".join(f"rewind {turn}\n" for turn in range(n, 0, -10))))
job("deity, rewind: squares", 1000)(lambda meter, n: console(meter, "step 100\nrewind 50\nundo\n", *land(n)))
job("deity, set: changes", 200)(
    lambda meter, n: console(meter, "".join(f"set farm.rain {number % 9}\nstep\n" for number in range(n)) + "save end"))


def workbench(meter: Meter, work: Callable[[Page], object], *game: object) -> None:
    with meter.serving("serve", *(game or [FARM]), "--no-open", *ALONE) as address:
        work(Page(address))


def watch(page: Page, turns: int, key: str) -> None:
    """Plays, drags the slider from end to end, and turns a dial from the start."""
    page.do("play", turns=turns)
    for tenth in range(10):
        page.look(turns * tenth // 10)
    page.do("dial", key=key, value=2, from_start="true")


def meddle(page: Page, count: int) -> None:
    for number in range(count):
        page.do("edit", table="civ", row=2, field="grain", value=number)
        page.do("play", turns=1)
    page.do("dial", key="farm.rain", value=2, from_start="true")


job("serve: turns", 5000)(lambda meter, n: workbench(meter, lambda page: watch(page, n, "farm.rain")))
job("serve: edits", 100)(lambda meter, n: workbench(meter, lambda page: meddle(page, n)))
job("serve: squares", 1000)(lambda meter, n: workbench(meter, lambda page: watch(page, 50, "seed"), *land(n)))


def python(meter: Meter, loop: str, count: int) -> None:
    """Importing NumPy and pandas is not counted."""
    code = f"import clashlab, pandas, time\nbegan = time.process_time()\ngame = clashlab.Game({FARM!r})\n"
    code += f"for n in range({count}): {loop}\nprint(time.process_time() - began)"
    meter.seconds = float(meter.run("-B", "-c", code, program=sys.executable))


job("Python: steps, each with a lever", 2000)(
    lambda meter, n: python(meter, "game.lever(1, 'sowing', 1); game.step()", n))
job("Python: copies of copies", 200)(
    lambda meter, n: python(meter, "game = game.copy(); game.lever(1, 'sowing', 1); game.step()", n))


def empire(meter: Meter, players: int, orders: int, turns: int, side: int = 32) -> None:
    """Each player gives so many orders in each turn."""
    world = {"creation.countries": max(players, 2), "creation.minDist": 4, "creation.minReachable": 0,
             "production.maxBTUs": 999, "world.width": side, "world.height": side}
    flags = [word for key, value in world.items() for word in ("--set", f"{key}={value}")]
    passwords = f"{DEITY}\n{CREATION}\n"
    with meter.serving("empire", "host", "game", "--port", 0, *flags, *ALONE, lines=passwords) as address:
        deity = Caller(address, "Deity")
        callers = [Caller(address, f"Land{number}") for number in range(players)]
        deity.do("hold civ * BTUs 999")
        for turn in range(turns):
            for _ in range(orders):
                for caller in callers:
                    caller.do("contract 0,0", "given")
            deity.do("step", f"Turn {turn + 1}")


job("empire host: players", 3)(lambda meter, n: empire(meter, n, 5, 5, 64))
job("empire host: orders in a turn", 40)(lambda meter, n: empire(meter, 1, n, 1))
job("empire host: turns", 100)(lambda meter, n: empire(meter, 8, 1, n))


def measured(work: Job, size: int) -> Meter:
    with tempfile.TemporaryDirectory() as folder:
        for name in (FARM, "farm.lua", "barn.lua"):
            shutil.copy(Path(__file__).with_name(name), folder)
        meter = Meter(Path(folder), size)
        work(meter, size)
        return meter


def main() -> None:
    print(f"{'ten times the job':<40}{'from':>6}{'time':>8}{'memory':>8}")
    for label, usual, work in JOBS:
        if sys.argv[1:] and not any(word in label for word in sys.argv[1:]):
            continue
        # The short one is the noisier, so it is taken before and after, and averaged.
        small, large, again = (measured(work, size) for size in (usual, 10 * usual, usual))
        seconds = (small.seconds + again.seconds) / 2
        if not 8 <= large.work / small.work <= 12:
            sys.exit(f"{label} went from {small.work} to {large.work}, which is far from ten times")
        time = large.seconds / seconds * 10 * small.work / large.work
        print(f"{label:<40}{usual:>6}{time:8.1f}{large.bytes / small.bytes:8.1f}  "
              f"{seconds:.2f} to {large.seconds:.2f} s, {small.bytes >> 20} to {large.bytes >> 20} MB", flush=True)


if __name__ == "__main__":
    main()
