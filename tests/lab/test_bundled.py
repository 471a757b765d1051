"""The experiments that ship."""

from program import SMALL, SOURCE, ProgramTest


class Bundled(ProgramTest):
    def test_the_research_models_get_a_verdict(self):
        found = self.json("compare", "research-models", *SMALL, "--seeds", 8)
        verdicts = {each["metric"]: each["verdict"] for each in found["effects"]}
        self.assertNotEqual(verdicts["technology"], "undecided")
        self.assertEqual(verdicts["fairness"], "undecided")

    def test_a_pin_that_derails_the_game_is_no_headline(self):
        found = self.json("explain", "wealth-race", "--turns", 100, "--vary", "research.cost=1,0.5", "--metric",
                          "population", "--through", "progress.done", "--budget", 48)
        self.assertLess(found["links"][0]["ci_high"], -3)
        self.assertNotIn("works against", " ".join(found["summary"]))
        self.assertIn("one that no game reaches", " ".join(found["links"][0]["notes"]))

    def test_the_walkers_give_the_figures_in_their_manual(self):
        manual = (SOURCE / "docs/caesar3.md").read_text()
        for each, digits in zip(self.json("compare", "caesar3-walkers")["effects"], (3, 3, 1)):
            row = "| {baseline:.{0}f} | {mean:.{0}f} | {difference:+.{0}f} ({ci_low:.{0}f} to {ci_high:.{0}f}) |"
            self.assertIn(row.format(digits, **each), manual)

    def test_tall_overtakes_wide_as_provinces_grow_dear(self):
        found = self.json("compare", "wide-or-tall", "--by", "overext.dose=0,1", "--metric", "share", "--seeds", 8)
        self.assertEqual([each["verdict"] for each in found["effects"]], ["lower", "higher"])
        self.assertEqual([each["sure"] for each in found["crossings"]], [True])

    def test_the_sweep_finds_that_cost_governs_technology(self):
        found = self.json("sweep", "what-matters", "--samples", 8, "--seeds", 1)
        indices = [each for each in found["sensitivity"] if each["metric"] == "technology"]
        self.assertEqual(max(indices, key=lambda each: each["total"])["key"], "research.cost")

    def test_the_tuning_writes_a_scenario_that_runs(self):
        self.clashlab("tune", "twenty-wars", "--turns", 5, "--seeds", 2, "--budget", 2, "--out", "out", status=1)
        self.assertEqual(self.json("run", "out/tuned.yaml")["turn"], 5)
