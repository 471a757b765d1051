"""One scenario is one history, however it is played."""

import random

from probing import WITH_PROBE
from program import SMALL, ProgramTest


class Sameness(ProgramTest):
    def test_threads_and_cpus_change_nothing(self):
        large = ("--set", "world.width=200", "--set", "world.height=120", "--set", "start.civs=120", "--turns", 40)
        for game in (("clash", *SMALL, "--turns", 300), ("clash", *large), ("empire", "--turns", 40)):
            with self.subTest(game):
                hashes = {self.hash(*game, "--threads", threads) for threads in (1, 2, 8)}
                no_fma = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4", "CLASHLAB_LANES": "1"}
                hashes.add(self.hash(*game, env=no_fma))
                self.assertEqual(len(hashes), 1)

    def test_threads_change_nothing_where_the_host_shares_out_its_own_work(self):
        game = ("clash", "--set", "world={width: 400, height: 340}", "--set", "start.civs=150", "--turns", 20)
        self.assertEqual(self.hash(*game, "--threads", 1), self.hash(*game, "--threads", 3))

    def test_lua_is_the_same_without_fma(self):
        self.write("powers.lua", """
            return function(setup)
              setup.declares("square.power")
              return {step = function()
                for s in rows(square) do s.power = s.power + random(s) ^ 0.37 * math.exp(random(s)) end
              end}
            end
            """)
        self.write("game.yaml", "turns: 10\nmodels: {powers: ./powers.lua}")
        no_fma = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4"}
        self.assertEqual(self.hash("game.yaml"), self.hash("game.yaml", env=no_fma))

    def test_resuming_at_any_turn_changes_nothing(self):
        for stack in ("clash", "basic"):
            game = (stack, *SMALL, "--seed", 5)
            unbroken = self.hash(*game, "--turns", 200, "--out", f"{stack}-whole")
            self.assertEqual(self.hash(*game, "--turns", 200), unbroken)
            start = ()
            for turn in [0, 1, *sorted(random.Random(1).sample(range(2, 200), 5)), 200]:
                resumed = self.hash(*game, "--turns", turn, *start, "--out", f"{stack}{turn}")
                start = ("--from", f"{stack}{turn}/final.save")
            self.assertEqual(resumed, unbroken)
            self.assertEqual(self.table(f"{stack}200/events.csv"), self.table(f"{stack}-whole/events.csv"))
            self.assertEqual(self.hash("--from", f"{stack}1", "--turns", 200), unbroken)

    def test_a_model_that_changes_nothing_leaves_the_rest_alone(self):
        game = ("clash", *SMALL, "--turns", 100, *WITH_PROBE)
        plain = self.hash(*game, "--out", "plain")
        self.assertEqual(self.hash(*game, "--set", "probe={use: test.probe, before: ruler}"), plain)
        self.hash(*game, "--set", "probe={use: test.probe, before: ruler, act: temples}", "--out", "busy")
        for table in ("square", "province", "civ", "unit"):
            self.assertEqual(*(self.clashlab("export", folder, table).stdout for folder in ("plain", "busy")))
