"""A test that does not run must not pass for one that did."""

import os
import subprocess
import sys

from program import SOURCE, ProgramTest


class Skipping(ProgramTest):
    def status(self, body, in_ci, decorator=""):
        self.write("test_it.py", f"""
            import unittest, program
            class It(program.ProgramTest):
                {decorator}
                def test_it(self):
                    {body}
            """)
        done = subprocess.run([sys.executable, "-B", SOURCE / "tests/support/run_tests.py", "test_it.py"],
                              cwd=self.folder, env={**os.environ, "CLASHLAB_CI": in_ci}, capture_output=True, text=True)
        self.assertIn("Ran 1 test", done.stderr)
        return done.returncode

    def test_in_ci_only_an_excused_test_may_skip(self):
        for body, decorator, statuses in (("pass", "", [0, 0]), ("self.fail()", "", [1, 1]),
                                          ("self.skipTest('no lua')", "", [0, 1]),
                                          ("pass", "@unittest.skip('no lua')", [0, 1]),
                                          ("self.excuse('no real files')", "", [0, 0])):
            with self.subTest(body=body, decorator=decorator):
                self.assertEqual([self.status(body, in_ci, decorator) for in_ci in ("", "1")], statuses)
