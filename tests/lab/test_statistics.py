"""The statistics of compare and sweep, against known answers."""

import math

from program import SMALL
from toy import ToyTest

# Every square is a trial of its own: the planted gain, plus luck that the two arms do not share.
PLANTED = """
    return function(setup)
      local gain = setup.param("gain", 0, {0, 10}, "The planted effect")
      setup.declares("square.crop", {range = {-1e9, 1e9}, doc = "The crop"})
      return {step = function()
        local purpose = tostring(gain)
        for s in rows(square) do
          s.crop = gain + 5 * random(s, "shared") + random(s, purpose) + random(s, purpose) + random(s, purpose)
        end
      end}
    end
"""

# As in a real game, what the second slot throws its dice for depends on the first.
STAGE = """
    return function(setup)
      setup.declares("world.scene", {range = {0, 1}, doc = "What the dice are thrown for"})
      return {step = function() world.scene = random() end}
    end
"""
DICE = """
    return function(setup)
      setup.reads("world.scene")
      setup.declares("square.throw", {range = {0, 1}, doc = "A throw"})
      return {step = function() square.throw = random(square, tostring(world.scene)) end}
    end
"""

FORMULA = """
    return function(setup)
      local a, b, c = setup.param("a", 0, "A"), setup.param("b", 0, "B"), setup.param("c", 0, "C")
      setup.declares("world.y", {range = {-1e9, 1e9}, doc = "The result"})
      return {step = function() world.y = %s end}
    end
"""


def p_with_two_degrees(t):
    """Student's two-sided p has this closed form for three pairs."""
    return 1 - abs(t) / math.sqrt(2 + t * t)


class Verdicts(ToyTest):
    def planted(self, trials):
        self.write("planted.lua", PLANTED)
        metrics = ", ".join(f"m{at}: 'square({at % 20}, {at // 20}).crop'" for at in range(trials))
        return self.write("planted.yaml", "turns: 1\nworld: {width: 20, height: 20}\n"
                          f"models: {{crop: ./planted.lua}}\nmetrics: {{{metrics}}}\n")

    def test_intervals_cover_a_planted_effect_95_times_in_100(self):
        effects = []
        for first in (1, 101, 201):
            effects += self.json("compare", self.planted(400), "--vary", "crop.gain=0,0.7", "--seeds", 5,
                                 "--seed", first)["effects"]
        covered = sum(each["ci_low"] <= 0.7 <= each["ci_high"] for each in effects) / len(effects)
        self.assertAlmostEqual(covered, 0.95, delta=0.02)  # with 1.96 in place of Student's t it would be 0.88

    def test_arms_that_differ_only_in_a_slots_seed_seldom_get_a_verdict(self):
        self.write("stage.lua", STAGE)
        self.write("dice.lua", DICE)
        metrics = ", ".join(f"m{x}{y}: 'square({x}, {y}).throw + square({x}, {y + 2}).throw'"
                            for x in range(4) for y in range(2))
        self.write("null.yaml", "turns: 1\nworld: {width: 4, height: 4}\n"
                   f"models: {{stage: ./stage.lua, dice: ./dice.lua}}\nmetrics: {{{metrics}}}\n")
        verdicts = uncorrected = 0
        for trial in range(100):
            effects = self.json("compare", "null.yaml", "--vary", "dice.seed=1,2", "--seeds", 5,
                                "--seed", 1 + 5 * trial)["effects"]
            self.assertTrue(all(each["sd"] > 0 for each in effects))
            verdicts += any(each["verdict"] != "undecided" for each in effects)
            uncorrected += any(each["ci_low"] > 0 or each["ci_high"] < 0 for each in effects)
        self.assertLessEqual(verdicts, 9)  # 5 are expected at most, and 9 is two deviations above
        self.assertGreater(uncorrected, 20)  # 34 are expected

    def test_a_slots_seed_gets_no_verdict_in_the_real_game(self):
        # If each seed gave the rulers the same dice, these arms would differ for good.
        effects = self.json("compare", "clash", *SMALL, "--turns", 1, "--vary", "ruler.seed=2,4",
                            "--seeds", 12, "--set", "metrics.ambition=mean(character.ambition)")["effects"]
        self.assertEqual({each["verdict"] for each in effects}, {"undecided"})

    def test_differences_intervals_and_holm_agree_with_the_textbook(self):
        effects = self.json("compare", self.planted(3), "--vary", "crop.gain=0,1,9", "--seeds", 3,
                            "--out", "out")["effects"]
        runs = self.table("out/runs.csv")
        raw = []
        for effect in effects:
            before, after = ([float(run[effect["metric"]]) for run in runs if run["crop.gain"] == arm]
                             for arm in ("0", effect["arm"]))
            gaps = [b - a for a, b in zip(before, after)]
            mean = sum(gaps) / 3
            error = math.sqrt(sum((gap - mean) ** 2 for gap in gaps) / 2 / 3)
            for key, value in {"baseline": sum(before) / 3, "mean": sum(after) / 3, "difference": mean,
                               "ci_low": mean - 4.3026527 * error, "ci_high": mean + 4.3026527 * error}.items():
                self.assertAlmostEqual(effect[key], value, places=5)
            raw.append(p_with_two_degrees(mean / error))
        ranked = sorted(raw)
        for effect, p in zip(effects, raw):
            holm = max(min(1, (6 - rank) * other) for rank, other in enumerate(ranked) if other <= p)
            self.assertAlmostEqual(effect["p"], holm)
            self.assertEqual(effect["verdict"], "higher" if holm < 0.05 else "undecided")
        self.assertEqual({each["verdict"] for each in effects}, {"higher", "undecided"})

    def test_an_undecided_verdict_says_what_would_settle_it(self):
        words = ("compare", self.planted(1), "--vary", "crop.gain=0,0.05", "--seeds", 30)
        effect, = self.json(*words)["effects"]
        self.assertEqual(effect["verdict"], "undecided")
        self.assertAlmostEqual(effect["detectable"] / effect["sd"], 0.529, delta=0.002)  # from a table of power
        normal = (2.8016 * effect["sd"] / effect["difference"]) ** 2
        self.assertTrue(normal <= effect["seeds_needed"] <= 1.05 * normal + 4, effect)
        self.assertRegex(self.clashlab(*words).stdout, r"undecided: ±[\d.]+ could have been seen; about \d+ seeds")

    def test_plain_cases(self):
        def words(vary, *more):
            return self.json("compare", "toy.yaml", "--vary", vary, *more)["effects"][0]["words"]

        self.assertEqual(words("drift.lift=1,1", "--seeds", 4), "undecided: the same on every seed")
        still = ("--set", "drift.spread=0", "--seeds")
        self.assertEqual(words("drift.lift=4,3", *still, 6), "lower (-25%)")
        self.assertIn("the same gap on every seed; about 6 seeds", words("drift.lift=4,3", *still, 3))

    def test_a_metric_without_a_value_loses_only_those_pairs(self):
        words = ("compare", "toy.yaml", "--vary", "drift.spread=1,2", "--seeds", 12,
                 "--set", "metrics.root=math.sqrt(world.stock)")
        stock, root = self.json(*words, "--out", "out")["effects"]
        positive = sum(float(run["stock"]) > 0 for run in self.table("out/runs.csv")) // 2
        self.assertEqual((stock["pairs"], root["pairs"]), (12, positive))
        self.assertIn(f"[{positive} pairs]", self.clashlab(*words).stdout)


class Indices(ToyTest):
    def sweep(self, formula, *words):
        self.write("formula.lua", FORMULA % formula)
        self.write("formula.yaml", "turns: 1\nworld: {width: 4, height: 4}\nmodels: {f: ./formula.lua}\n"
                   "metrics: {y: world.y}\n")
        return ("sweep", "formula.yaml", *words)

    def test_ishigami_gives_its_closed_form(self):
        ranges = [word for key in "abc" for word in ("--vary", f"f.{key}={-math.pi}..{math.pi}")]
        found = self.json(*self.sweep("math.sin(a) + 7 * math.sin(b)^2 + 0.1 * c^4 * math.sin(a)", *ranges,
                                      "--samples", 512, "--seeds", 1))
        self.assertEqual(found["runs"], 512 * 5)
        of_a, of_b, of_ac = (1 + 0.1 * math.pi ** 4 / 5) ** 2 / 2, 49 / 8, 0.01 * math.pi ** 8 * 8 / 225
        known = {"first": (of_a, of_b, 0), "total": (of_a + of_ac, of_b, of_ac)}
        for kind, parts in known.items():
            for index, part in zip(found["sensitivity"], parts):
                share = part / (of_a + of_b + of_ac)
                self.assertAlmostEqual(index[kind], share, delta=0.04)
                self.assertTrue(share - 0.25 < index[kind + "_low"] < share < index[kind + "_high"] < share + 0.25)

    def test_a_grid_gives_exact_indices_and_ranks_them(self):
        # The variances are 1 from a, 6 from b, 4 from a and c together, and none from c alone.
        words = self.sweep("a + 3 * b + 2 * a * c", "--vary", "f.a=-1,1", "--vary", "f.b=-1,0,1", "--vary", "f.c=-1,1",
                           "--seeds", 2)
        for index, first, total in zip(self.json(*words)["sensitivity"], (1, 6, 0), (5, 6, 4), strict=True):
            self.assertAlmostEqual(index["first"], first / 11)
            self.assertAlmostEqual(index["total"], total / 11)
        self.assertRegex(self.clashlab(*words).stdout, r"y +f\.b +0\.55 .*\n +f\.a +0\.09 .*\n +f\.c +0\.00 ")

    def test_a_model_can_be_one_of_the_keys(self):
        self.write("other.lua", FORMULA % "a + 4")
        found = self.json(*self.sweep("a", "--vary", "f=./formula.lua,./other.lua", "--vary", "f.a=0,2", "--seeds", 1))
        self.assertEqual([arm["means"]["y"] for arm in found["arms"]], [0, 2, 4, 6])
        self.assertEqual([round(index["total"], 9) for index in found["sensitivity"]], [0.8, 0.2])

    def test_differences_that_are_all_luck_are_called_so(self):
        found = self.json(*self.sweep("random(a .. ',' .. b)", "--vary", "f.a=0..1", "--vary", "f.b=0..1",
                                      "--samples", 40, "--seeds", 3))
        self.assertAlmostEqual(found["sensitivity"][0]["luck"], 1, delta=0.3)
        self.assertGreater(min(index["total"] for index in found["sensitivity"]), 0.5)  # though neither key matters

    def test_samples_of_a_whole_parameter_are_whole_and_even(self):
        self.clashlab("sweep", "toy.yaml", "--vary", "drift.extra=1..4", "--samples", 16, "--seeds", 1, "--out", "out")
        values = [run["drift.extra"] for run in self.table("out/runs.csv")]
        self.assertEqual(sorted(values), sorted("1234" * 4))

    def test_no_sample_is_played_twice(self):
        found = self.json(*self.sweep("a + 10 * b + 100 * c", *(f"--vary=f.{key}=0..1" for key in "abc"),
                                      "--samples", 4, "--seeds", 1))
        self.assertEqual(len({arm["means"]["y"] for arm in found["arms"]}), 4 * 5)
