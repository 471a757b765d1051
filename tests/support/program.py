"""Runs the program as its users do. CTest sets CLASHLAB_BUILD; by hand it is ./build."""

import csv
import json
import os
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CLASHLAB_BUILD", SOURCE / "build"))
PROGRAM = BUILD / "bin" / "clashlab"
SMALL = ("--set", "world.width=40", "--set", "world.height=25")


def sanitizer():
    """The flag of the sanitizer that the program was built with, if any."""
    program = PROGRAM.read_bytes()
    flags = {b"__asan_init": "-fsanitize=address,undefined", b"__tsan_init": "-fsanitize=thread"}
    return next((flag for symbol, flag in flags.items() if symbol in program), "")


class ProgramTest(unittest.TestCase):
    """Each test has a folder of its own, in which the program runs."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="clashlab test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def excuse(self, why):
        """Skips, even in CI, for want of what no package brings: files that are not ours to ship, or a privilege."""
        self.excused = True
        self.skipTest(why)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return name

    def clashlab(self, *words, status=0, env=None, **more):
        done = subprocess.run([PROGRAM, *map(str, words)], cwd=self.folder, env={**os.environ, **(env or {})},
                              capture_output=True, encoding="utf-8", errors="replace", timeout=900, **more)
        self.assertEqual(done.returncode, status, f"{words}\n{done.stdout[-2000:]}\n{done.stderr[-2000:]}")
        return done

    def json(self, *words, **more):
        return json.loads(self.clashlab(*words, "--json", **more).stdout)

    def hash(self, *words, **more):
        return self.json("run", *words, **more)["hash"]

    def refused(self, words, *parts, status=2, **more):
        """The program fails, and its complaint has each of the parts."""
        message = self.clashlab(*words, status=status, **more).stderr
        for part in parts:
            self.assertIn(part, message)
        return message

    def table(self, name):
        with open(self.folder / name, newline="", encoding="utf-8") as lines:
            return list(csv.DictReader(lines))
