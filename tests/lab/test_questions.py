"""compare with --at, --by, --metric, --seeds auto and --try, and the series that it keeps."""

import math

from toy import DRIFT, ToyTest

LIFT = ("compare", "toy.yaml", "--vary", "drift.lift=0,1")
# The luck of one arm is not that of the other.
APART = DRIFT.replace("random()", "random(tostring(lift))")


def summary(effects, *keys):
    def rounded(value):
        return round(value, 6) if isinstance(value, float) else value

    return [tuple(rounded(each[key]) for key in keys) for each in effects]


class Turns(ToyTest):
    def test_each_turn_is_judged_as_a_game_of_that_length_is(self):
        words = ("compare", "toy.yaml", "--vary", "drift.spread=1,2", "--seeds", 4)
        found = self.json(*words, "--turns", 9, "--at", "7,2")
        self.assertEqual((found["runs"], summary(found["effects"], "turn")), (8, [(2,), (7,)]))
        for effect in found["effects"]:
            alone, = self.json(*words, "--turns", effect["turn"])["effects"]
            self.assertEqual(*summary([effect, alone], "baseline", "difference", "ci_low", "ci_high"))

    def test_a_game_that_stops_stands_as_it_stopped(self):
        self.write("short.yaml", "extends: toy.yaml\nturns: 50\nscript: [{at: 3, do: stop}]\n")
        found = self.json("compare", "short.yaml", *LIFT[2:], "--seeds", 2, "--at", "0,2,5,9")
        self.assertEqual(summary(found["effects"], "difference"), [(0,), (2,), (3,), (3,)])
        self.assertIn("--turns 9", found["replay"][0])

    def test_shards_and_resumed_folders_keep_the_turns(self):
        words = (*LIFT, "--turns", 5, "--at", "1,4", "--by", "drift.extra=0,3", "--seeds")
        for shard in "12":
            self.clashlab(*words, 3, "--shard", shard + "/2", "--out", shard)
        self.clashlab(*words, 2, "--out", "grown")
        whole = self.json(*words, 3)
        self.assertEqual(self.json("merge", "1", "2", "--out", "merged"), whole)
        self.assertEqual(self.json(*words, 3, "--out", "grown"), whole)

    def test_the_series_is_what_each_run_gives_alone(self):
        self.clashlab("sweep", "toy.yaml", "--turns", 70, "--seeds", 2, "--out", "out")
        alone = []
        for run in "12":
            self.clashlab("run", "toy.yaml", "--turns", 70, "--seed", run, "--out", run)
            alone += [{"run": run, **row} for row in self.table(run + "/metrics.csv")]
        self.assertEqual(self.table("out/series.csv"), alone)

    def test_a_long_series_is_thinned_but_has_the_turns_that_were_judged(self):
        self.clashlab(*LIFT, "--turns", 2001, "--at", 1000, "--seeds", 2, "--out", "out")
        turns = [int(row["turn"]) for row in self.table("out/series.csv") if row["run"] == "1"]
        self.assertEqual(turns, sorted({*range(0, 2002, 3), 1000}))


class Levels(ToyTest):
    def test_each_level_has_its_own_baseline_and_the_crossing_is_found(self):
        self.write("drift.lua", DRIFT.replace("+ lift + extra", "+ lift * (3 - extra) + 10 * extra"))
        words = (*LIFT, "--by", "drift.extra=4,0,1,8", "--seeds", 9)
        found = self.json(*words)
        self.assertEqual(summary(found["effects"], "arm", "by", "difference", "verdict"),
                         [("1", "4", -1, "lower"), ("1", "0", 3, "higher"), ("1", "1", 2, "higher"),
                          ("1", "8", -5, "lower")])
        self.assertEqual(summary(found["crossings"], "between", "near", "sure"), [(["1", "4"], 3, True)])
        self.assertIn("the two cross near 3", self.clashlab(*words).stdout)
        first, second = (command.split("drift.extra=")[1][0] for command in found["replay"][:2])
        self.assertEqual(first, second)

    def test_luck_makes_no_crossing(self):
        self.write("drift.lua", DRIFT.replace("random()", "random(lift .. ' ' .. extra)").replace("+ lift", ""))
        found = self.json(*LIFT, "--by", "drift.extra=0,1,2,3,4,5", "--seeds", 6)
        self.assertEqual({each["difference"] > 0 for each in found["effects"]}, {True, False})
        self.assertEqual(found["crossings"], [])


class Rates(ToyTest):
    def test_only_the_pairs_that_differ_are_evidence(self):
        self.write("drift.lua", APART)
        words = (*LIFT, "--set", "metrics.up=world.stock > 0.5", "--metric", "up", "--seeds", 40)
        effect, = self.json(*words, "--out", "out")["effects"]
        ups = [int(run["up"]) for run in self.table("out/runs.csv")]
        gained, lost = (list(zip(ups[::2], ups[1::2])).count(pair) for pair in ((0, 1), (1, 0)))
        self.assertTrue(effect["rate"] and gained > lost > 0)
        tosses = gained + lost
        self.assertAlmostEqual(effect["p"], 2 * sum(math.comb(tosses, k) for k in range(lost + 1)) / 2 ** tosses)
        self.assertRegex(self.clashlab(*words).stdout, r"up is higher \([\d.]+% against [\d.]+%\)")

    def test_what_never_happened_may_still_differ(self):
        stock, never, zero = self.json(*LIFT, "--set", "metrics.never=world.stock > 99",
                                       "--set", "metrics.zero=0")["effects"]
        self.assertEqual([each["rate"] for each in (stock, never, zero)], [False, True, False])
        self.assertTrue(never["ci_low"] < -0.05 and never["ci_high"] > 0.05)


class UntilDecided(ToyTest):
    def setUp(self):
        super().setUp()
        self.write("drift.lua", APART)

    def auto(self, values, *more, **options):
        return self.json("compare", "toy.yaml", "--vary", "drift.lift=" + values, "--set", "metrics.other=turn",
                         "--metric", "stock", "--seeds", "auto", *more, **options)

    def test_a_larger_effect_is_decided_sooner(self):
        large, small = self.auto("0,-5"), self.auto("0,0.6")
        self.assertEqual(summary(large["effects"] + small["effects"], "metric", "verdict"),
                         [("stock", "lower"), ("stock", "higher")])
        self.assertTrue(large["seeds"] == 20 < small["seeds"] == small["runs"] // 2 < 400)

    def test_too_few_seeds_are_named_as_the_cause(self) -> None:
        said = self.clashlab("compare", "toy.yaml", "--vary", "drift.lift=0,9", "--metric", "stock", "--seeds", "auto",
                             "--max-seeds", 10).stdout
        self.assertIn("undecided: --seeds auto needs 20 pairs", said)

    def test_equal_and_undecided(self):
        effect, = self.auto("50,50.001")["effects"]
        self.assertEqual(effect["verdict"], "equal")
        self.assertAlmostEqual(effect["margin"], 0.05 * effect["baseline"])
        found = self.auto("50,50.001", "--margin", 0.01, "--max-seeds", 25)
        self.assertEqual((found["seeds"], *summary(found["effects"], "verdict", "margin")), (25, ("undecided", 0.01)))

    def test_jobs_and_resuming_make_no_difference(self):
        alone = self.auto("0,0.5", "--jobs", 1, "--out", "one")
        self.assertEqual(self.auto("0,0.5", "--jobs", 7, "--out", "seven"), alone)
        self.assertEqual(self.read("one/runs.csv"), self.read("seven/runs.csv"))
        self.assertEqual(self.auto("0,0.5", "--max-seeds", 21, "--out", "again")["seeds"], 21)
        for _ in range(2):
            self.assertEqual(self.auto("0,0.5", "--out", "again"), alone)

    def test_runs_that_all_fail_are_not_played_for_ever(self):
        self.write("drift.lua", DRIFT.replace("local luck", "assert(lift == 0) local luck"))
        self.assertEqual(self.auto("0,1", status=3)["seeds"], 20)


class WhatIf(ToyTest):
    GIFT = "edit world stock (world.stock + 100)"

    def setUp(self):
        super().setUp()
        self.write("game.yaml", "extends: toy.yaml\nturns: 6\n")
        self.clashlab("deity", "game.yaml", input="step 4\nset drift.lift 50\nstep 2\nsave past.save\n")
        (self.folder / "drift.lua").unlink()  # the save is all that it needs

    def test_each_action_against_doing_nothing_over_futures_of_one_past(self):
        words = ("compare", "--from", "past.save", "--rewind", 2, "--seeds", 3)
        found = self.json(*words, "--try", self.GIFT, "--try", "set drift.lift 1", "--out", "out")
        self.assertEqual(summary(found["effects"], "arm", "difference"), [(self.GIFT, 100), ("set drift.lift 1", 4)])
        self.assertLess(found["effects"][0]["baseline"], 20)  # the later edit is forgotten
        self.assertEqual(self.json(*words, "--try", self.GIFT, "set drift.lift 1"), found)
        runs = self.table("out/runs.csv")
        self.assertEqual((runs[0]["try"], len({run["hash"] for run in runs})), ("nothing", 9))
        firsts = {row["stock"] for row in self.table("out/series.csv") if row["turn"] == "2"}
        self.assertEqual(len(firsts), 2)
        for command in found["replay"][:2]:
            self.assertIn(self.json(*self.words(command))["hash"], [run["hash"] for run in runs])
        self.assertIn("turn 2", self.clashlab(*self.words(found["replay"][2]), status=1).stdout)

    def test_from_the_saves_own_turn_with_levels_from_a_file(self):
        self.write("ask.yaml", f"from: past.save\nturns: 8\nseeds: 2\ntry: ['{self.GIFT}']\n"
                   "by: {drift.extra: [0, 5]}\n")
        effects = self.json("compare", "ask.yaml")["effects"]
        self.assertEqual(summary(effects, "by", "difference"), [("0", 100), ("5", 100)])
        self.assertAlmostEqual(effects[1]["baseline"] - effects[0]["baseline"], 10)

    def test_bad_input(self):
        past = ("compare", "--from", "past.save", "--rewind")
        self.refused((*past, 7, "--try", self.GIFT), "is at turn 6")
        self.refused((*past, 2, "--try", "edit world stok 1"), "--try edit world stok 1: ", "stock")
        self.refused((*past, 2, "--try", "print 1"), "changes nothing")
        self.refused((*past, 2, "--try", "step 3"), "--try step 3: ")
        self.refused((*past, 2, "--try", self.GIFT, "--at", "1,3"), "before turn 2")
        self.refused((*past, 2, "--try", self.GIFT, "--vary", "drift.lift=1,2"), "--by")
        self.refused(("compare", "--from", "past.save", "--try", self.GIFT), "at turn 6 already", "--turns")
