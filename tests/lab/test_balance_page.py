"""Runs each command of docs/balance.md, on short games and a small budget."""

import json
import re
import shlex
import subprocess

from program import PROGRAM, SOURCE, ProgramTest

SMALL = {"exploit": ("--budget", "50"), "explain": ("--budget", "24"), "tournament": ("--seeds", "1")}


class BalancePage(ProgramTest):
    def test_the_loop(self):
        page = (SOURCE / "docs/balance.md").read_text(encoding="utf-8")
        blocks = "".join(re.findall(r"^```sh\n(.*?)^```$", page, re.M | re.S)).replace("\\\n", "")
        commands = [shlex.split(line, comments=True)[1:] for line in blocks.splitlines()]
        self.assertEqual([words[0] for words in commands],
                         ["exploit", "explain", "tournament", "exploit", "tournament"])
        for words in commands:
            done = subprocess.run([PROGRAM, *words, *SMALL[words[0]], "--turns", "8", "--json"], cwd=self.folder,
                                  capture_output=True, text=True)
            self.assertEqual(done.stderr, "")
            answer = json.loads(done.stdout)
            self.assertEqual((done.returncode, answer["failed"]), (answer.get("found", 0), 0))

    def test_the_rule_blunts_research(self):
        flags = ("--turns", 20, "--set", "players.1.levers.research=0.9", "--set", "metrics.own=civ(1).research_points")
        before, after = (self.json("run", game, *flags)["metrics"]["own"]
                         for game in ("wealth-race", "scarce-scholars"))
        self.assertLess(after, 0.6 * before)
