"""Whatever befalls a command that writes a folder, the folder holds the old result or the new one, whole."""

import contextlib
import os
import random
import re
import shutil
import signal
import sqlite3
import subprocess
import time

from contests import GAME, race_model
from program import BUILD, PROGRAM
from toy import DRIFT, ToyTest

WORKSHOP = ".clashlab-unfinished"
RECORD = ("--set", "record.world=[stock]")
ARMS = ("toy.yaml", "--vary", "drift.lift=0,1", "--jobs", 1)
TUNE = ("tune", "toy.yaml", "--vary", "drift.lift=0..9", "--seeds", 2, "--budget", 2, "--tolerance", 1, "--jobs", 1,
        "--set", "drift.spread=0", "--target")


class FolderTest(ToyTest):
    def contents(self, name):
        """Without the times in a report; of the databases, what they hold."""
        folder, found = self.folder / name, {}
        for path in folder.rglob("*"):
            if path.is_file() and WORKSHOP not in path.parts:
                found[str(path.relative_to(folder))] = re.sub(rb'"seconds":[-+.e\d]+', b"", path.read_bytes())
                if path.suffix in (".db", ".save"):
                    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
                        found[path.name] = list(database.iterdump())
        return found

    def add_race(self):
        self.write("race.lua", race_model("gain = -a", {"a": (0, 1, 0)}))
        self.write("game.yaml", GAME)
        return ("game.yaml", "--turns", 1, "--set", "race.civs=2", "--jobs", 1)

    def start(self, *words, **more):
        process = subprocess.Popen([PROGRAM, *map(str, words)], cwd=self.folder, text=True, start_new_session=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE, **more)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, process, pattern):
        while not any(self.folder.glob(pattern)):
            self.assertIsNone(process.poll())
            time.sleep(0.002)


class Mishaps(FolderTest):
    def suffer(self, words, mishap, moment):
        """Returns its exit status, and how many times it called on the disk."""
        counter = self.folder / self.write("counter", bytes(4))
        process = self.start(*words, "--out", "out", env={
            **os.environ, "LD_PRELOAD": str(BUILD / "tests/lab/libmishap.so"), "MISHAP_COUNTER": str(counter),
            "MISHAP": mishap, "MISHAP_AT": str(moment), "ASAN_OPTIONS": "verify_asan_link_order=0"})
        process.communicate()
        return process.returncode, int.from_bytes(counter.read_bytes(), "little")

    def restore_old(self):
        shutil.rmtree(self.folder / "out")
        shutil.copytree(self.folder / "old", self.folder / "out")

    def assert_interrupted_run(self):
        turn = int(self.table("out/metrics.csv")[-1]["turn"])
        saved = self.json("run", "--from", "out", "--turns", turn)
        self.assertEqual((saved["seed"], saved["hash"]), (2, self.hash("out/scenario.yaml")))
        self.assertNotIn("world.csv", self.contents("out"))

    def survives(self, old_words, words):
        (self.folder / "out").mkdir()
        if old_words:
            self.clashlab(*old_words, "--out", "out")
            self.write("out/notes.txt", "The user's own")
        shutil.copytree(self.folder / "out", self.folder / "old")
        old = self.contents("old")
        status, calls = self.suffer(words, "kill", 10 ** 9)
        new = self.contents("out")
        self.assertEqual((status, new.get("notes.txt")), (0, old.get("notes.txt")))
        self.assertNotEqual(new, old)
        dice, outcomes = random.Random(str(words)), set()
        for mishap in ("kill", "hangup", "full", "power"):
            # The files are moved in the last calls.
            for moment in dice.sample(range(1, calls), 3) + dice.sample(range(max(1, calls - 24), calls), 3):
                with self.subTest(mishap=mishap, moment=moment, of=calls):
                    self.restore_old()
                    status, _ = self.suffer(words, mishap, moment)
                    if mishap == "power":  # any command that writes there completes it
                        self.clashlab("run", "nowhere.yaml", "--out", "out", status=2)
                    found = self.contents("out")
                    outcomes.add("old" if found == old else "new")
                    if words[0] == "run" and status == 130 and found != new:
                        self.assert_interrupted_run()
                    else:
                        self.assertTrue(found == new or (found == old and status != 0), (status, sorted(found)))
                    self.assertIn(status, (0, 2) if mishap == "full" else (0, 130, -signal.SIGHUP, -signal.SIGKILL))
                    if old_words or found == old:
                        self.clashlab(*words, "--out", "out")
                        self.assertTrue(self.contents("out") == new)
                        self.assertFalse((self.folder / "out" / WORKSHOP).exists())
        self.assertEqual(outcomes, {"old", "new"})

    def test_run(self):
        self.survives(("run", "toy.yaml", *RECORD), ("run", "toy.yaml", "--seed", 2, "--turns", 3, "--overwrite"))

    def test_compare(self):
        self.survives(("run", "toy.yaml"), ("compare", *ARMS, *RECORD, "--seeds", 2, "--overwrite"))

    def test_sweep(self):
        self.survives(("sweep", *ARMS, *RECORD, "--seeds", 1),
                      ("sweep", *ARMS, "--seed", 5, "--seeds", 2, "--overwrite"))

    def test_a_sweep_that_gains_seeds(self):
        self.survives(("sweep", *ARMS, *RECORD, "--seeds", 1), ("sweep", *ARMS, *RECORD, "--seeds", 2))

    def test_tune(self):
        self.survives((*TUNE, "stock=3"), (*TUNE, "stock=5", "--overwrite"))

    def test_tournament(self):
        game = self.add_race()
        self.survives(("exploit", *game, "--budget", 32),
                      ("tournament", *game, "--player", "{levers: {a: 1}}", "--seeds", 2, "--overwrite"))

    def test_exploit(self):
        game = self.add_race()
        self.survives(("tournament", *game, "--player", "none", "--seeds", 1),
                      ("exploit", *game, "--budget", 32, "--overwrite"))

    def test_explain(self):
        question = ("explain", *ARMS, "--metric", "stock", "--through", "world.stock", "--budget", 24, "--overwrite")
        self.survives((*question, "--seed", 50), question)

    def test_merge(self):
        for shard in "12":
            self.clashlab("sweep", *ARMS, *RECORD, "--seeds", 2, "--shard", shard + "/2", "--out", shard)
        self.survives(("sweep", *ARMS, "--seeds", 1), ("merge", "1", "2", "--overwrite"))

    def test_new(self):
        self.survives((), ("new", "mine.omens"))


class Sharing(FolderTest):
    ENDLESS = ("run", "toy.yaml", "--turns", 10 ** 9, "--out", "out")

    def start_endless(self, **more):
        process = self.start(*self.ENDLESS, **more)
        self.wait_for(process, f"out/{WORKSHOP}/draft/.metrics.csv.*")
        return process

    def test_a_folder_in_use_is_refused_by_every_command(self):
        self.clashlab("sweep", "toy.yaml", "--seeds", 1, "--out", "shard")
        first = self.start_endless()
        for words in (("run", "toy.yaml"), ("compare", *ARMS), ("sweep", *ARMS), (*TUNE, "stock=1"),
                      ("merge", "shard")):
            self.refused((*words, "--out", "out", "--overwrite"), "out is in use")
        self.refused(("new", "mine.omens", "--out", "out"), "out is in use")
        for words in (("tournament", "--player", "none"), ("exploit",)):
            self.refused((words[0], *self.add_race(), *words[1:], "--out", "out", "--overwrite"), "out is in use")
        first.send_signal(signal.SIGHUP)
        self.assertEqual(first.wait(), 130)
        turn = self.table("out/metrics.csv")[-1]["turn"]
        self.assertEqual(self.hash("--from", "out", "--turns", turn), self.hash("toy.yaml", "--turns", turn))

    def test_under_nohup_a_hangup_is_passed_over(self):
        process = self.start_endless(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        process.send_signal(signal.SIGHUP)
        self.refused(self.ENDLESS, "in use")
        self.assertIsNone(process.poll())

    def test_a_file_in_use_is_refused_and_its_drafts_are_cleared_after_a_kill(self):
        tape = ("tape", "toy.yaml", "--slot", "drift", "--out", "a.tape")
        process = self.start(*tape, "--turns", 10 ** 9)
        self.wait_for(process, f".a.tape.{process.pid}.draft")
        self.refused(tape, "a.tape is in use")
        process.kill()
        process.wait()
        self.clashlab(*tape)
        self.assertEqual(list(self.folder.glob(".*")), [])

    def test_a_refused_command_leaves_no_folder(self):
        self.refused(("run", "toy.yaml", "--set", "drift.lfit=1", "--out", "out"), "lift")
        self.assertFalse((self.folder / "out").exists())


class Replacing(FolderTest):
    def test_an_overwriting_experiment_resumes_run_by_run(self):
        self.add_faulty_game()
        words = ("compare", "faulty.yaml", "--vary", "faulty.share=0,0.3", "--seeds", 7, "--jobs", 1, "--out", "out")
        self.clashlab("sweep", "toy.yaml", "--out", "out")
        old = self.contents("out")
        process = self.start(*words, "--overwrite", env={**os.environ, "TRIAL_FAULT": "hang"})
        self.assertEqual(process.stderr.readline(), "hanging\n")
        process.kill()
        process.wait()
        self.assertEqual(self.contents("out"), old)
        with contextlib.closing(sqlite3.connect(self.folder / "out" / WORKSHOP / "lasting/results.db")) as db, db:
            db.execute("UPDATE run SET hash = 'kept' WHERE run = 1")
        self.clashlab(*words, "--overwrite")
        self.assertEqual(self.table("out/runs.csv")[0]["hash"], "kept")

    def test_the_files_of_the_old_result_go_and_the_users_stay(self):
        self.clashlab("run", "toy.yaml", *RECORD, "--out", "out")
        self.write("out/files/mine.txt", "mine")
        self.write("other.lua", DRIFT)
        self.clashlab("run", "toy.yaml", "--set", "drift=./other.lua", "--out", "out", "--overwrite")
        self.assertEqual([name for name in sorted(self.contents("out")) if name.startswith(("files", "world"))],
                         ["files/mine.txt", "files/other.lua"])
        self.clashlab("sweep", "toy.yaml", "--out", "out", "--overwrite")
        self.assertEqual(sorted(self.contents("out")),
                         ["files/mine.txt", "report.html", "results.db", "runs.csv", "series.csv"])

    def test_what_a_command_reads_is_not_taken_for_an_old_result(self):
        self.clashlab("run", "toy.yaml", "--out", "out")
        words = ("sweep", "out/scenario.yaml", "--from", "out", "--turns", 2, "--seeds", 2, "--out", "out")
        self.assertEqual(self.json(*words, "--overwrite"), self.json(*words))

    def test_a_users_table_may_have_the_name_of_one_of_ours(self):
        self.write("named.lua", """
            return function(setup)
              for _, name in ipairs({"series", "failures"}) do
                setup.table(name, {doc = "Mine"})
                setup.declares(name .. ".mine", {})
              end
              return {}
            end""")
        game = ("toy.yaml", "--set", "named=./named.lua",
                "--set", "record={series: [mine], failures: [mine]}")
        self.clashlab("sweep", *game, "--seeds", 2, "--out", "many")
        for name in ("many/series", "many/failures"):
            self.assertIn("mine", self.read(name + ".csv"))
        self.assertIn("stock", self.table("many/clashlab-series.csv")[0])
