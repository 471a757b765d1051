"""A save is whole or refused, and an earlier one outlives any failure to write the next."""

import random
import resource
import signal
import sqlite3
import subprocess
import time

from probing import PLUGINS, WITH_PROBE
from program import PROGRAM, SMALL, ProgramTest

GAME = ("basic", *SMALL)


class Saves(ProgramTest):
    def start(self, *words):
        process = subprocess.Popen([PROGRAM, *map(str, words)], cwd=self.folder, stderr=subprocess.DEVNULL,
                                   stdout=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, process, pattern):
        while not any(self.folder.glob(pattern)):
            self.assertIsNone(process.poll())
            time.sleep(0.001)

    def test_damage_is_refused_or_harmless(self):
        self.clashlab("run", *GAME, "--turns", 5, "--out", "out")
        whole = (self.folder / "out/final.save").read_bytes()
        expected = self.hash("--from", "out", "--turns", 6)
        dice = random.Random(1)
        refusals = 0
        for trial in range(60):
            at = dice.randrange(len(whole))
            self.write("bad.save", whole[:at] + (bytes([whole[at] ^ 0x10]) + whole[at + 1:] if trial % 3 else b""))
            done = subprocess.run([PROGRAM, "run", "--from", "bad.save", "--turns", "6"], cwd=self.folder,
                                  capture_output=True, errors="replace")
            refusals += done.returncode == 2
            self.assertIn(done.returncode, (0, 2))
            self.assertIn(expected if done.returncode == 0 else "bad.save", done.stdout + done.stderr)
        self.assertGreater(refusals, 30)

    def test_foreign_and_newer_files_are_refused(self):
        self.refused(["export", self.write("text.save", "hello"), "civ"], "not a Clashlab save")
        self.clashlab("run", *GAME, "--turns", 0, "--out", "out")
        database = sqlite3.connect(self.folder / "out/final.save", isolation_level=None)
        database.execute("UPDATE clashlab SET version = 99")
        database.close()
        self.refused(["export", "out", "civ"], "newer")

    def test_a_full_disk_leaves_the_earlier_save(self):
        self.clashlab("run", *GAME, "--turns", 3, "--out", "out")
        before = {path.name: path.read_bytes() for path in (self.folder / "out").iterdir()}
        self.refused(["run", *GAME, "--turns", 4, "--out", "out", "--overwrite"], "final.save",
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)))
        self.assertEqual({path.name: path.read_bytes() for path in (self.folder / "out").iterdir()}, before)

    def test_a_kill_while_saving_leaves_the_earlier_save(self):
        self.write("game.yaml", "extends: basic\nturns: 1000000\nscript: [{every: 1, do: save kept.save}]")
        process = self.start("run", "game.yaml", *SMALL)
        self.wait_for(process, "kept.save")
        self.wait_for(process, ".kept.save.*")
        process.kill()
        process.wait()
        self.assertIn("Rome", self.clashlab("export", "kept.save", "civ").stdout)

    def test_ctrl_c_leaves_a_save_to_resume(self):
        process = self.start("run", *GAME, "--turns", 1_000_000, "--out", "out")
        self.wait_for(process, "out/*/draft/.metrics.csv.*")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        later = int(self.table("out/metrics.csv")[-1]["turn"]) + 5
        self.assertEqual(self.hash("--from", "out", "--turns", later), self.hash(*GAME, "--turns", later))

    def test_a_save_loads_no_library_by_its_path(self):
        self.clashlab("run", *GAME, "--turns", 1, "--set", f"probe={PLUGINS / 'test.probe.so'}", "--out", "out")
        self.refused(["run", "--from", "out", "--turns", 2], "does not load the library")
        self.assertEqual(self.json("run", "--from", "out", "--turns", 2, *WITH_PROBE)["turn"], 2)
