"""What goes wrong when one team takes up another's library, save, tape or field."""

import os
import shutil
import subprocess

from outside import TINY, KitTest
from program import BUILD, PROGRAM

EATER = """
    return function(setup)
      setup.declares("world.eaten")
      {}
      return {{step = function() world.eaten = sum(square.moss) end}}
    end
    """
DECLARES = 'setup.declares("square.moss", {range = {0, 1}})'
READS = 'setup.reads("square.moss")'
OLD, NEW = ("--plugin-path", "old"), ("--plugin-path", "new")


class HandingOver(KitTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("moss.yaml", TINY + """models: {moss: plain.moss}
    silence: [square.pop, square.province, province.civ]""")
        self.compile("flawed.c", "old/plain.moss.so", "-DFLAW=SOUND")
        os.utime(self.folder / "old/plain.moss.so", (1e9, 1e9))

    def rebuild(self) -> None:
        self.compile("flawed.c", "new/plain.moss.so", "-DFLAW=OVERSHOOTS")

    def eater(self, *lines: str) -> str:
        return "./" + self.write("eater.lua", EATER.format(" ".join(lines)))

    def test_an_old_copy_that_hides_a_new_build(self) -> None:
        self.rebuild()
        [warning] = self.json("run", "moss.yaml", *OLD, *NEW)["warnings"]
        self.assertEqual((warning["check"], warning["name"]), ("stale", "stale:moss"))
        self.assertRegex(warning["message"], "plays .*/old/plain.moss.so, .*/new/plain.moss.so is newer")
        self.assertEqual(self.json("run", "moss.yaml", *NEW, *OLD)["warnings"], [])
        self.write("meant.yaml", "{extends: moss.yaml, silence: [stale:moss]}")
        self.assertEqual(self.json("run", "meant.yaml", *OLD, *NEW)["warnings"], [])
        shutil.copyfile(self.folder / "old/plain.moss.so", self.folder / "new/plain.moss.so")
        self.assertEqual(self.json("run", "moss.yaml", *OLD, *NEW)["warnings"], [])

    def test_the_file_of_a_plugin_is_shown(self) -> None:
        for words in (("check", "moss.yaml"), ("models", "plain.moss")):
            self.assertIn("/old/plain.moss.so\n", self.clashlab(*words, *OLD).stdout)
        self.assertNotIn(".so", self.clashlab("models", "basic.economy").stdout)

    def test_a_save_under_another_build(self) -> None:
        self.rebuild()
        self.clashlab("run", "moss.yaml", *OLD, "--out", "theirs")
        resume = ("run", "--from", "theirs", "--turns", 12)
        self.assertEqual(self.clashlab(*resume, *OLD).stderr, "")
        self.assertIn("theirs was played with another build of plain.moss", self.clashlab(*resume, *NEW).stderr)

    def test_a_save_and_a_tape_without_their_plugins(self) -> None:
        self.compile("scraper.c", "old/theirs.scraper.so", "-DMOST=1")
        self.clashlab("run", "moss.yaml", *OLD, "--set", "models.scraper=theirs.scraper", "--out", "theirs")
        for words in (("run", "--from", "theirs"), ("deity", "theirs"), ("why", "theirs", "square", "0,0", "moss")):
            self.refused(words, "A save holds no plugin, and this one needs plain.moss, theirs.scraper.")
        self.clashlab("tape", "moss.yaml", *OLD, "--slot", "moss", "--out", "moss.tape")
        self.refused(["replay", "moss.tape"], "A tape holds no plugin", "--use")
        self.assertNotIn("holds no plugin", self.refused(["run", "moss.yaml"], "no model 'plain.moss'"))

    def test_a_library_without_its_data(self) -> None:
        shutil.copy(BUILD / "lib/clashlab/plugins/earth.map.so", self.folder / "old")
        self.refused(["check", "clash", *OLD], "/old/earth.map/terrain.yaml is missing", "DATA", "beside the library")

    def test_a_field_whose_model_is_absent(self) -> None:
        eater = self.eater(READS, 'setup.reads("square.fern", "square.pop")')
        self.refused(["run", "moss.yaml", "--set", "moss=" + eater], "eater.lua:3:", 'setup.declares("square.moss"')
        done = self.clashlab("models", eater)
        self.assertRegex(done.stdout, r"owns +world.eaten\n +reads +square.pop\n")
        self.assertRegex(done.stderr, "incomplete:\n.*no field 'moss'.*\n.*no field 'fern'")
        slip = self.eater('setup.reads("square.mos")')
        self.assertTrue(self.refused(["run", "moss.yaml", *OLD, "--set", "models.eater=" + slip]).endswith("'moss'?\n"))

    def test_declaring_the_field_of_another(self) -> None:
        for place in ("before", "after"):
            words = ["run", "moss.yaml", *OLD, "--set", f"models.eater={{use: {self.eater(DECLARES)}, {place}: moss}}"]
            self.refused(words, "square.moss has two owners", READS)
            self.eater(DECLARES, READS)
            self.clashlab(*words)

    def test_verify_says_how_to_add_what_a_model_needs(self) -> None:
        self.refused(["verify", self.eater(READS)], "--set SLOT=MODEL")
        self.assert_verified(self.eater(READS), "--set", "models.moss=plain.moss", *OLD, "--turns", 3)

    def test_a_field_that_changes_in_a_running_game(self) -> None:
        self.write("one.lua", f"return function(setup) {DECLARES} {DECLARES.replace('1', '2')} return {{}} end")
        self.assertNotIn("earlier version", self.refused(["check", "moss.yaml", "--set", "moss=./one.lua"], "0..2"))
        self.compile("scraper.c", "new/plain.moss.so", "-DMOST=2")
        with self.console("moss.yaml", *OLD) as console:
            os.replace(self.folder / "new/plain.moss.so", self.folder / "old/plain.moss.so")
            told = console.communicate("use moss\n")[1]
        self.assertIn("plain.moss and its earlier version declare square.moss differently: range 0..2", told)

    def console(self, *words: str) -> "subprocess.Popen[str]":
        """One that has loaded its plugins."""
        console = subprocess.Popen([PROGRAM, "deity", *words], cwd=self.folder, encoding="utf-8",
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        print("step", file=console.stdin, flush=True)
        self.assertEqual(console.stdout.readline(), "Turn 1\n")
        return console
