"""Nothing is lost: models that go wrong, interruptions, and resuming."""

import contextlib
import os
import pty
import signal
import sqlite3
import subprocess
import time
from pathlib import Path

from program import PROGRAM, sanitizer
from toy import DRIFT, TOY, ToyTest

COMPARE = ("compare", "faulty.yaml", "--vary", "faulty.share=0,0.3", "--seeds", "7")


def living_in_group(group):
    living = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, _, its_group = stat.read_text().rpartition(")")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                living.append(stat.parent.name)
    return living


class FaultyModels(ToyTest):
    def setUp(self):
        super().setUp()
        self.add_faulty_game()

    def costs_one_run(self, fault, status, *more):
        """Returns the command that repeats it."""
        healthy = self.clashlab(*COMPARE, "--out", "healthy").stdout
        text = self.clashlab(*COMPARE, *more, "--out", "out", status=3, env={"TRIAL_FAULT": fault}).stdout
        lost, = [run for run in self.table("out/runs.csv") if run not in self.table("healthy/runs.csv")]
        failure, = self.table("out/failures.csv")
        self.assertEqual((lost["status"], lost["hash"], lost["stock"]), (status, "", ""))
        self.assertEqual((failure["run"], failure["status"]), (lost["run"], status))
        self.assertEqual(failure["command"], f"clashlab run faulty.yaml --set faulty.share=0.3 --seed {lost['seed']}")
        self.assertIn("1 of 14 runs are missing", text)
        self.assertIn(failure["command"], text)
        # Resuming tries it again.
        self.assertEqual(self.clashlab(*COMPARE, "--out", "out").stdout, healthy)
        self.assertEqual(self.read("out/runs.csv"), self.read("healthy/runs.csv"))
        self.assertFalse((self.folder / "out/failures.csv").exists())
        return failure["command"]

    def test_without_a_pair_there_is_no_verdict(self):
        self.write("broken.lua", "return function(setup) return {step = function() error('no') end} end")
        text = self.clashlab("compare", "toy.yaml", "--vary", "drift=./drift.lua,./broken.lua", "--seeds", 3,
                             "--set", "metrics.stock=turn", status=3).stdout
        self.assertIn("too few pairs of runs gave a value to judge by", " ".join(text.split()))
        self.assertNotIn("typical pair", text)

    def test_a_crash(self):
        command = self.costs_one_run("crash", "crashed")
        again = subprocess.run([PROGRAM, *self.words(command)], cwd=self.folder, capture_output=True,
                               env={**os.environ, "TRIAL_FAULT": "crash"})
        self.assertIn(again.returncode, (3, -signal.SIGABRT))

    def test_a_model_that_leaves(self):
        self.costs_one_run("exit", "crashed")

    def test_a_hang(self):
        self.costs_one_run("hang", "timeout", "--timeout", 5)

    def test_running_out_of_memory(self):
        if sanitizer():
            self.skipTest("memory is not limited under a sanitizer")
        self.costs_one_run("greed", "out_of_memory", "--memory", 256)

    def test_what_a_model_prints_does_not_spoil_the_result(self):
        self.assertEqual(self.json(*COMPARE, env={"TRIAL_FAULT": "chatter"}), self.json(*COMPARE))

    def test_when_every_run_fails_there_is_no_verdict(self):
        found = self.json("compare", "faulty.yaml", "--vary", "faulty.share=1,1", "--seeds", 3, "--out", "out",
                          status=3, env={"TRIAL_FAULT": "crash"})
        self.assertEqual((found["runs"], found["failed"]), (6, 6))
        self.assertEqual((found["effects"][0]["p"], found["effects"][0]["verdict"]), (None, "undecided"))

    def test_a_lua_error_is_recorded_with_its_line(self):
        self.write("drift.lua", DRIFT.replace("local luck", "assert(lift < 1, 'too steep') local luck"))
        self.clashlab("sweep", "toy.yaml", "--vary", "drift.lift=0,1", "--vary", "drift.extra=0,1", "--seeds", 1,
                      "--out", "out", status=3)
        failures = self.table("out/failures.csv")
        self.assertEqual([(each["run"], each["status"]) for each in failures], [("3", "failed"), ("4", "failed")])
        self.assertRegex(failures[0]["message"], r"drift.lua:7: .*too steep")


class Resuming(ToyTest):
    def setUp(self):
        super().setUp()
        self.add_faulty_game()

    def start_hanging(self):
        """Returns once a worker is stuck."""
        process = subprocess.Popen([PROGRAM, *COMPARE, "--jobs", "1", "--out", "out"], cwd=self.folder, text=True,
                                   stderr=subprocess.PIPE, env={**os.environ, "TRIAL_FAULT": "hang"},
                                   start_new_session=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        self.assertEqual(process.stderr.readline(), "hanging\n")
        self.assertEqual(len(living_in_group(process.pid)), 2)
        return process

    def assert_resumes_after(self, process):
        deadline = time.monotonic() + 60
        while living_in_group(process.pid) and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual(living_in_group(process.pid), [])
        self.clashlab("merge", "out", "--out", "partial", status=3)
        kept = len(self.table("partial/runs.csv"))
        self.assertTrue(0 < kept < 14, kept)
        self.assertEqual(self.clashlab(*COMPARE, "--out", "out").stdout, self.clashlab(*COMPARE, "--out", "one").stdout)
        self.assertEqual(self.read("out/runs.csv"), self.read("one/runs.csv"))

    def test_ctrl_c(self):
        process = self.start_hanging()
        os.killpg(process.pid, signal.SIGINT)  # as a terminal sends it
        self.assertIn("the same command goes on", process.stderr.read())
        self.assertEqual(process.wait(), 130)
        self.assert_resumes_after(process)

    def test_kill_9(self):
        process = self.start_hanging()
        process.kill()
        process.wait()
        self.assert_resumes_after(process)

    def test_a_second_command_on_the_same_folder_is_refused(self):
        self.start_hanging()
        self.refused((*COMPARE, "--out", "out"), "out is in use")

    def test_finished_runs_are_not_played_again(self):
        self.clashlab(*COMPARE, "--out", "out")
        self.clashlab(*COMPARE, "--out", "out", env={"TRIAL_FAULT": "crash"})

    def test_more_seeds_can_be_added(self):
        self.clashlab(*COMPARE[:-1], 3, "--out", "out")
        self.assertEqual(self.json(*COMPARE, "--out", "out"), self.json(*COMPARE))
        self.refused((*COMPARE[:-1], 3, "--out", "out"), "holds 7 seeds already")

    def test_a_changed_scenario_lua_file_plugin_or_flag_is_refused(self):
        self.clashlab(*COMPARE, "--out", "out")
        table = self.read("out/runs.csv")
        changes = {"toy.yaml": TOY.replace("turns: 1", "turns: 2"), "drift.lua": DRIFT.replace("+ lift", "- lift"),
                   "trial.faulty.so": (self.folder / "trial.faulty.so").read_bytes() + b"\0"}
        for name, text in changes.items():
            before = (self.folder / name).read_bytes()
            self.write(name, text)
            self.refused((*COMPARE, "--out", "out"), "holds another experiment", "--overwrite")
            self.write(name, before)
        for flags in (("--seed", 2), ("--set", "drift.lift=1"), ("--vary", "drift.lift=1,2"), ("--shard", "1/2")):
            self.refused((*COMPARE, *flags, "--out", "out"), "holds another experiment")
        self.write("toy.yaml", "    # A comment is no change.\n" + TOY)
        self.clashlab(*COMPARE, "--out", "out")
        self.assertEqual(self.read("out/runs.csv"), table)

    def test_a_damaged_or_newer_database_is_refused(self):
        self.clashlab(*COMPARE, "--out", "out")
        with contextlib.closing(sqlite3.connect(self.folder / "out/results.db")) as database, database:
            database.execute("UPDATE experiment SET version = 99")
        self.refused((*COMPARE, "--out", "out"), "results.db", "format 99")
        self.write("out/results.db", "no database " * 100)
        self.refused((*COMPARE, "--out", "out"), "results.db", "damaged")
        self.clashlab(*COMPARE, "--out", "out", "--overwrite")


class Watching(ToyTest):
    def test_a_terminal_shows_the_time_left_and_a_pipe_nothing(self):
        self.add_faulty_game()
        self.assertEqual(self.clashlab(*COMPARE).stderr, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        # The run that hangs makes sure that time passes between two others.
        subprocess.run([PROGRAM, *COMPARE, "--jobs", "1", "--timeout", "1"], cwd=self.folder, stderr=terminal,
                       stdout=subprocess.DEVNULL, env={**os.environ, "TRIAL_FAULT": "hang"})
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):  # the end of a terminal reads as an error
            while block := os.read(screen, 4096):
                shown += block
        self.assertRegex(shown, rb"\[#+\.*\] run \d+/14, \d+:\d\d left")
        self.assertTrue(shown.endswith(b"\r\x1b[K"), shown)

    def peak_megabytes(self, *words):
        process = subprocess.Popen([PROGRAM, *map(str, words)], cwd=self.folder, stdout=subprocess.DEVNULL,
                                   env={**os.environ, "ASAN_OPTIONS": "quarantine_size_mb=0"})
        _, process.returncode, usage = os.wait4(process.pid, 0)
        self.assertEqual(process.returncode, 0)
        return usage.ru_maxrss / 1024

    def test_memory_stays_flat_as_runs_grow(self):
        if "thread" in sanitizer():
            self.skipTest("it would measure ThreadSanitizer's memory too")
        words = ("sweep", "toy.yaml", "--set", "world={width: 100, height: 60}", "--set", "record.square=[terrain]")
        few = self.peak_megabytes(*words, "--seeds", 20, "--out", "few")
        many = self.peak_megabytes(*words, "--seeds", 200, "--out", "many")
        self.assertGreater((self.folder / "many/square.csv").stat().st_size, 30e6)
        self.assertLess(many, few + 8)
        long = self.peak_megabytes(*words, "--seeds", 1, "--turns", 400, "--out", "long")
        self.assertEqual(self.read("long/square.csv").count("\n"), 1 + 401 * 6000)
        self.assertLess(long, few + 8)
