"""The console through a real pseudo-terminal."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import termios
import time

from program import PROGRAM
from toy import ToyTest

UP = "\x1b[A"
CTRL_C = "\x03"
CTRL_D = "\x04"
PATIENCE = 120


class Terminal(ToyTest):
    def open(self, **env):
        self.keys, terminal = os.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 40, 200, 0, 0))
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            [PROGRAM, "deity", "toy.yaml", "--threads", "1"], cwd=self.folder, stdin=terminal, stdout=terminal,
            stderr=terminal, env={**inherited, "TERM": "xterm", "HOME": str(self.folder), **env},
            start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(terminal)
        self.addCleanup(os.close, self.keys)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.unread = b""
        self.wait_for("deity 0> ")

    def wait_for(self, text):
        """Returns what came before it."""
        while text.encode() not in self.unread:
            self.assertTrue(select.select([self.keys], [], [], PATIENCE)[0], f"no {text!r} in {self.unread!r}")
            self.unread += os.read(self.keys, 65536)
        before, _, self.unread = self.unread.partition(text.encode())
        return before.decode()

    def wait_until_reading(self):
        """The prompt shows a moment before the line editor waits for keys."""
        for _ in range(PATIENCE * 100):
            with open(f"/proc/{self.process.pid}/stat") as stat:
                asleep = stat.read().rpartition(")")[2].split()[0] == "S"
            if asleep and not termios.tcgetattr(self.keys)[3] & termios.ICANON:
                return
            time.sleep(0.01)
        self.fail("the console does not read")

    def type(self, keys, then="deity 0> "):
        self.wait_until_reading()
        os.write(self.keys, keys.encode())
        if "\n" in keys:
            self.wait_for("\n")
        return self.wait_for(then)

    def test_history(self):
        self.open()
        self.type("step 2\n", "deity 2> ")
        self.type("print 6 * 7\n", "deity 2> ")
        self.assertIn("42", self.type(UP + "\n", "deity 2> "))
        self.type(UP * 3 + "\n", "deity 4> ")

    def test_completion_of_commands_tables_rows_fields_and_values(self):
        self.open()
        self.assertIn("civ Carthage (id 2)", self.type("exa\tciv Car\ttreas\t\n"))
        self.assertIn("(id 2)", self.type("examine provin\tNew\t\n"))
        self.type("edit squ\t1,1 terra\tjun\t\n")
        self.assertIn("jungle", self.type("print square(1, 1).terrain\n"))
        self.type("set mint.lu\t7\n")
        self.assertRegex(self.type("examine mint\n"), r"luck +7")
        self.assertIn("200", self.type("print sum(civ.treas\t)\n"))

    def test_the_walk(self):
        self.open()
        self.assertIn("Coins a turn", self.type("edit money\n", "mint.rate [10]: "))
        self.assertIn("100", self.type("500\n", "mint.rate [10]: "))
        self.type("5\n", "mint.luck [0]: ")
        self.type("\n")
        self.type("step\n", "deity 1> ")
        self.assertIn("105", self.type("print civ(1).treasury\n", "deity 1> "))

    def test_colour(self):
        self.open()
        self.assertIn("\x1b[", self.type("map\n"))

    def test_no_colour(self):
        self.open(NO_COLOR="1")
        self.assertNotIn("\x1b[", self.type("map\n"))

    def test_ctrl_c_drops_a_line_and_ends_a_walk(self):
        self.open()
        for _ in range(2):
            self.type("step 5", "step 5")
            self.type(CTRL_C)
        self.type("edit money\n", "mint.rate [10]: ")
        self.type(CTRL_C)
        self.type("step\n", "deity 1> ")

    def test_ctrl_c_halts_a_long_step_and_keeps_the_game(self):
        self.write("herald.lua", "return function() return {step = function() if turn == 2 then print('under way') "
                                 "end end} end")
        self.open()
        self.type("use herald ./herald.lua\n")
        self.type("step 1000000000\n", "under way")
        os.write(self.keys, CTRL_C.encode())
        self.wait_for(", interrupted")
        self.wait_for("> ")
        self.assertIn("true", self.type("print civ(1).treasury == 100 + 10 * turn\n", "> "))

    def test_ctrl_d_leaves_with_success_even_after_a_slip(self):
        self.open()
        self.assertIn("unknown command", self.type("nonsense\n"))
        self.wait_until_reading()
        os.write(self.keys, CTRL_D.encode())
        self.assertEqual(self.process.wait(PATIENCE), 0)

    def test_kill_ends_it(self):
        self.open()
        self.wait_until_reading()
        self.process.terminate()
        self.assertEqual(self.process.wait(PATIENCE), -signal.SIGTERM)
