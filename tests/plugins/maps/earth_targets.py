#!/usr/bin/env python3
"""Holds earth.map to its targets over 100 seeds, as map_metrics.py measures them.

usage: earth_targets.py CLASHLAB [--table]

With --table it prints every figure instead, civ1.map's too. docs/maps.md quotes some.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import map_metrics

SCENARIO = """
turns: 0
world: {width: 80, height: 50, wrap: x}
models: {map: %s}
record: {square: [x, y, terrain, river]}
"""
MAPS = {
    "civ1 islands": "{use: civ1.map, chunk_length: 1}",
    "civ1": "civ1.map",
    "civ1 Pangaea": "{use: civ1.map, chunk_length: 65535}",
    "earth": "earth.map",
    "earth Pangaea": "{use: earth.map, continents: 1}",
}
# The least and the most that the mean over the seeds may be.
TARGETS = {
    "land_squares": (1400, 1600),
    "same_neighbour_share": (0.48, 1),
    "lone_square_share": (0, 0.11),
    "large_patch_share": (0.55, 1),
    "latitude_information": (0.25, 1),
    "relief_share": (0.05, 0.12),
    "open_lowland_share": (0.80, 1),
    "mountains_in_ranges": (0.60, 1),
    "mountains_beside_hills": (0.70, 1),
    "flank_hill_share": (0.29, 1),
    "inland_share": (0.50, 1),
    "coast_edges_per_land": (0, 0.60),
    "jungle_near_cold": (0, 0),
    "jungle_beyond_30_degrees": (0, 0.10),
    "swamp_by_river": (1, 1),
}
BELTS = ("latitude_jungle", "latitude_desert", "latitude_forest", "latitude_cold")
HEART = ("land_masses", "largest_mass_share", "interior_desert_share", "coast_desert_share")


def measure(program, model, seeds=100):
    """For each metric, its value on each map that has one."""
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        scenario = Path(folder, "map.yaml")
        scenario.write_text(SCENARIO % model)
        for seed in range(1, seeds + 1):
            out = Path(folder, str(seed))
            run = [program, "run", scenario, "--seed", str(seed), "--threads", "1", "--out", out]
            subprocess.run(run, check=True, stdout=subprocess.DEVNULL)
            with open(out / "square.csv", newline="") as lines:
                for name, value in map_metrics.measure(map_metrics.read_grid(lines)).items():
                    figures.setdefault(name, []).extend([] if value is None else [value])
    return figures


def means(figures):
    return {name: statistics.fmean(values) for name, values in figures.items() if values}


def misses(program):
    figures = measure(program, MAPS["earth"])
    earth, pangaea = means(figures), means(measure(program, MAPS["earth Pangaea"], seeds=15))
    for name, (least, most) in TARGETS.items():
        if not least <= earth[name] <= most:
            yield f"{name} is {earth[name]:.3f}, outside {least} to {most}"
    if [earth[belt] for belt in BELTS] != sorted(earth[belt] for belt in BELTS):
        yield "jungle, desert, forest and cold do not lie in that order from the equator"
    for terrain in map_metrics.LAND_TERRAINS:
        if terrain != "river" and min(figures[f"share_{terrain}"]) == 0:
            yield f"a map has no {terrain}"
    if pangaea["largest_mass_share"] < 0.9:
        yield "the Pangaea is not one continent"
    if pangaea["interior_desert_share"] < max(0.5, 3 * pangaea["coast_desert_share"]):
        yield "the Pangaea has no dry heart"


def print_table(program):
    columns = [means(measure(program, model)) for model in MAPS.values()]
    print("| metric |", " | ".join(MAPS), "|")
    for name in (*TARGETS, *BELTS, *HEART):
        digits = 0 if name == "land_squares" or name in BELTS else 2
        cells = [f"{column[name]:.{digits}f}" if name in column else "-" for column in columns]
        print(f"| `{name}` |", " | ".join(cells), "|")


if __name__ == "__main__":
    if sys.argv[2:] == ["--table"]:
        print_table(sys.argv[1])
    else:
        sys.exit("\n".join(misses(sys.argv[1])) or None)
