"""Loads a map file as a user does, and reads back its squares."""

import csv

from program import ProgramTest


class MapFileTest(ProgramTest):
    def run_on(self, content, name="map.sav", more="", **expected):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        self.write("game.yaml", f"turns: 0\nmodels:\n  map: {{use: file.map, path: {name}, special_share: 0{more}}}\n")
        return self.clashlab("run", "game.yaml", "--threads", 1, "--out", "out", "--overwrite", **expected)

    def load(self, content, **options):
        """Squares by (x, y). What it warned of is left in self.warnings."""
        self.warnings = self.run_on(content, **options).stderr
        text = self.clashlab("export", "out", "square", "x", "y", "terrain", "river", "special", "start_order").stdout
        return {(int(row["x"]), int(row["y"])): row for row in csv.DictReader(text.splitlines())}

    def refusal(self, content, **options):
        return self.run_on(content, status=2, **options).stderr

    def wrap(self):
        return self.clashlab("export", "out", "world", "wrap").stdout.split()[-1].split(",")[-1]


def marked(squares, field):
    """The squares that have something in a field."""
    return {at: row[field] for at, row in squares.items() if row[field] not in ("0", "none")}


def initials(squares):
    height = 1 + max(y for _, y in squares)
    return ["".join(row["terrain"][0] for (_, y), row in squares.items() if y == line) for line in range(height)]
