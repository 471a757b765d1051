"""A plugin that crashes is named, with the turn."""

import resource
import signal

from outside import TINY, KitTest
from program import sanitizer

SEGFAULT = "model risky (their.crasher) died of signal 11 (Segmentation fault) in turn 3"
ABORT = "model risky (their.crasher) died of signal 6 (Aborted) "


class Crashes(KitTest):
    def setUp(self) -> None:
        super().setUp()
        if sanitizer():
            self.skipTest("a sanitizer ends a crash in its own way")
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        self.write("tiny.yaml", TINY + "models: {risky: their.crasher}\n    metrics: {now: turn}")
        self.compile("crasher.c", "theirs/their.crasher.so")

    def crash(self, way: str, status: int, *words: object, typed: str = "") -> str:
        done = self.clashlab(*words, "--plugin-path", "theirs", status=status, env={"CRASH": way}, input=typed)
        return done.stdout + done.stderr

    def test_each_way_to_crash(self) -> None:
        for way, number, report in (("pointer", signal.SIGSEGV, SEGFAULT),
                                    ("recursion", signal.SIGSEGV, SEGFAULT),
                                    ("loop", signal.SIGSEGV, SEGFAULT),
                                    ("abort", signal.SIGABRT, ABORT + "in turn 3"),
                                    ("construct", signal.SIGABRT, ABORT + "while it was being constructed")):
            with self.subTest(way):
                self.assertEqual(self.crash(way, -number, "run", "tiny.yaml", "--threads", 8), report + "\n")

    def test_each_command_that_dies_of_it(self) -> None:
        self.crash("none", 0, "tape", "tiny.yaml", "--slot", "risky", "--out", "a.tape")
        for words in (("test", "tiny.yaml"), ("deity", "tiny.yaml"), ("replay", "a.tape")):
            with self.subTest(words[0]):
                self.assertIn(SEGFAULT, self.crash("pointer", -signal.SIGSEGV, *words, typed="step 5\n"))

    def test_a_worker_hands_the_report_back(self) -> None:
        verdict = self.crash("pointer", 1, "verify", "their.crasher", "--in", "tiny.yaml", "--slot", "risky")
        self.assertIn("FAIL plays a plain game\n         " + SEGFAULT, verdict)
        told = self.crash("pointer", 3, "compare", "tiny.yaml", "--vary", "risky=none,their.crasher", "--seeds", 4)
        self.assertEqual(told.count(SEGFAULT), 1, told)
