"""A finding says what it rests on, and claims no more than the runs show."""

import json
import random

from toy import DRIFT, ToyTest

HALF_NAN = ("--set", "metrics.stock=world.stock > 0 and world.stock or 0/0")


class SideEffects(ToyTest):
    def setUp(self):
        super().setUp()
        self.write("copy.lua", DRIFT)
        self.write("game.yaml", "extends: toy.yaml\nmodels: {drift: {lift: 7, spread: 1, every: 1}}\n")

    def notes(self, values, *more):
        return self.json("compare", "game.yaml", "--vary", "drift=" + values, "--seeds", 2, *more)["notes"]

    def test_what_only_one_arm_keeps_is_stated_above_the_verdict(self):
        text = self.clashlab("compare", "game.yaml", "--vary", "drift=./drift.lua,./copy.lua", "--seeds", 8).stdout
        self.assertRegex(text, r"(?s)./drift.lua has the scenario's `lift: 7`, and ./copy.lua has the default, 0.*With")
        self.assertNotIn("spread", text)  # it is the default anyway

    def test_either_arm_may_be_the_one(self):
        lift, every = self.notes("./copy.lua,./drift.lua")
        self.assertIn("./drift.lua has the scenario's `lift: 7`", lift)
        self.assertIn("`every: 1`, and ./copy.lua does not", every)

    def test_the_remedy_works(self):
        flags = [word for note in self.notes("./drift.lua,./copy.lua") for word in note.split()[-2:]]
        found = self.json("compare", "game.yaml", "--vary", "drift=./drift.lua,./copy.lua", "--seeds", 3, *flags)
        self.assertEqual((found["notes"], found["effects"][0]["difference"]), ([], 0))

    def test_nothing_is_said_where_the_arms_are_as_written(self):
        self.assertEqual(self.notes("./copy.lua,{use: ./copy.lua, lift: 3}"), [])
        self.assertEqual(self.notes("./drift.lua,none", "--set", "metrics.stock=turn"), [])

    def test_forks_sweeps_and_shards_say_it_too(self):
        self.clashlab("run", "game.yaml", "--out", "past")
        self.assertIn("lift: 7", self.notes("./drift.lua,./copy.lua", "--from", "past", "--turns", 2)[0])
        self.clashlab("sweep", "game.yaml", "--vary", "drift=./drift.lua,./copy.lua", "--shard", "1/1", "--out", "a")
        self.assertIn("lift: 7", self.clashlab("merge", "a", "--out", "b").stdout)
        self.assertIn("lift: 7", self.read("b/report.html"))


class RunsWithoutANumber(ToyTest):
    def with_numbers(self):
        return [run for run in self.table("out/runs.csv") if run["stock"]]

    def test_a_spread_and_a_grid(self):
        text = self.clashlab("sweep", "toy.yaml", *HALF_NAN, "--seeds", 20, "--out", "out").stdout
        good = len(self.with_numbers())
        self.assertIn(f"stock was not a number at the end of {20 - good} of 20 runs", text)
        self.assertRegex(text, rf"\nstock .* {good}\n")
        words = ("sweep", "toy.yaml", *HALF_NAN, "--seeds", 20, "--vary", "drift.lift=0,50",
                 "--vary", "drift.extra=0,1")
        found = self.json(*words)
        self.assertEqual([arm["runs"]["stock"] for arm in found["arms"]][::2], [good, 20])
        self.assertEqual(found["sensitivity"][0]["runs"], 4 * good)
        self.assertIn(f"[{good} runs]", self.clashlab(*words).stdout)

    def test_sobol_indices(self):
        found = self.json("sweep", "toy.yaml", *HALF_NAN, "--set", "drift.spread=0", "--vary", "drift.lift=-9..9",
                          "--vary", "drift.extra=0..3", "--samples", 16, "--seeds", 1, "--out", "out")
        runs = self.table("out/runs.csv")
        whole = sum(all(run["stock"] for run in runs[first:first + 4]) for first in range(0, 64, 4))
        self.assertTrue(0 < whole < 16)
        self.assertEqual(found["sensitivity"][0]["runs"], 4 * whole)

    def test_a_target_is_not_met_on_a_part_of_the_runs(self):
        found = self.json("tune", "toy.yaml", *HALF_NAN, "--vary", "drift.lift=0..0.001", "--target", "stock=1",
                          "--tolerance", 1, "--budget", 1, "--seeds", 20, status=1)
        target, = found["targets"]
        self.assertTrue(0 < target["ci_low"] < target["ci_high"] < 2 and target["unseen_runs"] < 40, target)
        self.assertEqual((found["verdict"], found["met"]), ("undecided", False))
        self.assertIn("gave no number", target["words"])


class Targets(ToyTest):
    def verdict(self, target, spread, seed):
        done = self.clashlab("tune", "toy.yaml", "--set", f"drift.spread={spread}", "--vary", "drift.lift=0..1",
                             "--target", f"stock={target}", "--budget", 2, "--seeds", 3, "--seed", seed, "--json",
                             status=1)
        return json.loads(done.stdout)["verdict"]

    def test_noise_never_meets_a_target_that_is_out_of_reach(self):
        self.assertEqual(self.verdict(2, 0.1, 1), "missed")
        noisy = [self.verdict(2, 50, seed) for seed in (1, 101, 201, 301)]
        self.assertEqual(set(noisy) - {"missed"}, {"undecided"})

    def test_a_rate_that_has_not_yet_failed_is_not_yet_certain(self):
        words = ("tune", "toy.yaml", "--set", "metrics.safe=world.stock > -50", "--vary", "drift.lift=0..1",
                 "--target", "safe=1", "--tolerance", 0.1, "--budget", 1, "--seeds")
        self.assertEqual(self.json(*words, 3, status=1)["verdict"], "undecided")
        self.assertEqual(self.json(*words, 20)["verdict"], "met")


class PrintedCommands(ToyTest):
    def test_any_word_is_replayed_as_it_was(self):
        self.write("study/echo.lua", """
            return function(setup)
              local word = setup.param("word", "a", "A word")
              return {step = function() error("<" .. word:gsub(".", function(c) return c:byte() .. "-" end) .. ">") end}
            end""")
        self.write("study/near", "A word may be the name of a file.")
        dice = random.Random(1)
        words = {" b ", "", "~", "null", "near", "010", "a,b", "0..1", "[x", "it's", "a # b", "\x1b[31m", "a\tb", "a\n"}
        words |= {"".join(dice.choices(" \t\n\"'\\#:,=[]{}$!*&-é", k=dice.randint(1, 4))) for _ in range(25)}
        self.write("study/words.yaml", json.dumps({"scenario": "../toy.yaml", "set": {"echo": "./echo.lua"}, "seeds": 1,
                                                   "vary": {"echo.word": sorted(words)}}))
        self.clashlab("sweep", "study/words.yaml", "--out", "out", status=3)
        for word, failure in zip(sorted(words), self.table("out/failures.csv"), strict=True):
            spelt = "<" + "".join(f"{byte}-" for byte in word.encode()) + ">"
            self.assertIn(spelt, failure["message"])
            self.refused(self.words(failure["command"]), spelt, status=3)


class Units(ToyTest):
    def test_a_sweep_tells_the_same_luck_in_any_unit(self):
        for unit in ("1e-200", "1", "1e200"):
            text = self.clashlab("sweep", "toy.yaml", "--set", f"metrics.stock=world.stock * {unit}", "--seeds", 4,
                                 "--vary", "drift.spread=1,9", "--vary", "drift.lift=0,9").stdout
            self.assertRegex(text, r"\(luck\) +0\.03")
