"""What was written for each release, and what it stored, still gives the answers that it gave."""

import json
import shutil
from pathlib import Path

from program import PROGRAM, SOURCE, ProgramTest, sanitizer
from sets import answer, breaches, build

HERE = Path(__file__).resolve().parent


class Releases(ProgramTest):
    def check_each(self, headers_of, reword=lambda command: command):
        for answers in sorted(HERE.glob("*/answers.jsonl")):
            release, folder = answers.parent, self.folder / answers.parent.name
            shutil.copytree(release / "source", folder)
            shutil.copytree(release / "stored", folder / "stored")
            build(PROGRAM, folder, headers_of(release), sanitizer().split())
            for command, then in map(json.loads, answers.read_text(encoding="utf-8").splitlines()):
                if command.endswith(".py") and sanitizer():
                    continue  # a sanitizer must be in the program, which there is Python
                with self.subTest(release=release.name, command=command):
                    self.assertEqual(breaches(then, answer(PROGRAM, folder, reword(command))), [])
        # It knows only squares, so it must never be given hexes.
        self.refused(["run", "1.0.0/scenario.yaml", "--plugin-path", "1.0.0/plugins", "--set", "world.grid=hex"],
                     "(frozen.herds) cannot play on hexes")

    def test_a_plugin_built_with_the_headers_of_its_day(self):
        self.check_each(lambda release: [release / "include"])

    def test_its_source_built_with_today_s(self):
        # Stored games are added to only by the build that played them. Another plays them anew, to the same answers.
        self.check_each(lambda release: [SOURCE / "framework/sdk", SOURCE / "framework/api"],
                        lambda command: command.replace("--out stored/", "--overwrite --out stored/"))

    def test_this_release_has_a_set(self):
        self.assertTrue((HERE / self.clashlab("--version").stdout.split()[-1] / "answers.jsonl").exists())

    def test_only_additions_pass(self):
        then = {"turn": 3, "hash": None, "rows": [{"pop": "1"}]}
        self.assertEqual(breaches(then, {"turn": 3, "hash": "f0", "rows": [{"pop": "1", "new": "0"}], "more": 1}), [])
        self.assertEqual(breaches(then, {"turn": 3, "rows": [{"pop": "2"}]}),
                         [".hash is gone", ".rows[0].pop was '1' and is '2'"])
        self.assertEqual(len(breaches(then, {**then, "rows": []})), 1)
