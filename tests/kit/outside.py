"""Builds plugins as a team outside the project does."""

import os
import re
import shlex
import subprocess
from pathlib import Path

from program import PROGRAM, SOURCE, ProgramTest

PLUGINS = Path(__file__).parent / "plugins"
TINY = """
    world: {width: 6, height: 4}
    turns: 10
    """


def shell(*words, cwd=None, env=None):
    done = subprocess.run(list(map(str, words)), cwd=cwd, env={**os.environ, **(env or {})}, encoding="utf-8",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=1800)
    if done.returncode != 0:
        raise AssertionError(f"{words} exited with {done.returncode}:\n{done.stdout[-4000:]}")
    return done.stdout


class KitTest(ProgramTest):
    def compile(self, source, library, *flags):
        """With no build system, and with nothing of ours but the headers."""
        path = self.folder / library
        path.parent.mkdir(exist_ok=True)
        compiler = ("cc", "-std=c11", "-pedantic") if source.endswith(".c") else (
            "c++", "-std=c++20", *shell("pkg-config", "--cflags", "eigen3").split())
        shell(*compiler, "-shared", "-fPIC", "-fvisibility=hidden", "-I", SOURCE / "framework/sdk", PLUGINS / source,
              "-o", path, *flags, "-lm")
        return "./" + library

    def follow(self, page):
        """Writes each block that has a title to that file, and runs each block of commands."""
        script = []
        for language, title, text in re.findall(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```$', page, re.M | re.S):
            if title:
                script.append(f"printf %s {shlex.quote(text)} > {title}")
            elif language == "sh":
                # Under -e, only the last command of an && list can stop a script.
                script.append(re.sub(r"^(.*?) +# exits with 1.*", r"status=0; \1 || status=$?; [ $status = 1 ]",
                                     text.replace(" && ", "\n"), flags=re.M))
        return shell("bash", "-ec", "\n".join(script), cwd=self.folder,
                     env={"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"})

    def assert_verified(self, *words):
        verdict = self.json("verify", *words)
        self.assertEqual([check["passed"] for check in verdict["checks"]], [True] * 9)
        self.assertNotIn("C library", " ".join(verdict["notes"]))
        self.assertEqual(verdict["warnings"], [])
        return verdict
