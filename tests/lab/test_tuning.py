"""tune finds what can be found, and admits what cannot."""

from toy import DRIFT, ToyTest

TUNE = ("tune", "toy.yaml", "--set", "drift.spread=0.1", "--vary", "drift.lift=0..20", "--seeds", 3)


class Tuning(ToyTest):
    def test_it_meets_a_target_and_writes_a_scenario_that_stands_alone(self):
        found = self.json(*TUNE, "--target", "stock=13", "--out", "out")
        self.assertTrue(found["met"])
        self.assertAlmostEqual(found["best"]["drift.lift"], 13, delta=0.3)
        runs = self.table("out/runs.csv")
        search, check = runs[:-6], runs[-6:]
        self.assertEqual({run["seed"] for run in search}, set("123"))
        self.assertEqual([run["seed"] for run in check], list("456789"))
        self.assertAlmostEqual(found["targets"][0]["unseen"], sum(float(run["stock"]) for run in check) / 6)
        (self.folder / "drift.lua").unlink()
        self.assertEqual(self.hash("out/tuned.yaml", "--seed", 4), check[0]["hash"])

    def test_two_targets_and_a_whole_parameter(self):
        self.write("other.lua", DRIFT.replace("world.stock", "world.other"))
        found = self.json(*TUNE[:-1], 2, "--set", "other={use: ./other.lua, spread: 0}",
                          "--set", "metrics.other=world.other", "--vary", "other.extra=0..9",
                          "--target", "stock=5", "--target", "other=7", "--budget", 80)
        self.assertEqual(found["best"]["other.extra"], 7)
        self.assertAlmostEqual(found["best"]["drift.lift"], 5, delta=0.3)

    def test_with_no_solution_it_exits_1_and_gives_the_nearest(self):
        text = self.clashlab(*TUNE, "--target", "stock=50", "--budget", 12, status=1).stdout
        self.assertRegex(text, r"Nothing that was tried meets.*\n.*drift.lift=(20|19\.\d+)\n")
        self.assertLessEqual(int(text.split()[1]), 12)

    def test_a_winner_by_luck_is_found_out(self):
        text = self.clashlab("tune", "toy.yaml", "--vary", "drift.lift=0..20", "--target", "stock=13",
                             "--tolerance", 0.005, status=1).stdout
        self.assertIn("only on the seeds of the search", text)

    def test_it_resumes_to_the_same_search_after_failed_runs_turned_it(self):
        self.add_faulty_game()
        words = ("tune", "faulty.yaml", "--set", "faulty.share=0.5", "--vary", "drift.lift=0..100",
                 "--target", "stock=41", "--seeds", 4, "--budget", 16)
        for share, fault in (("0.5", "crash"), ("1", "exit")):
            flags = ("--set", "faulty.share=" + share, "--out")
            self.clashlab(*words, *flags, fault, status=3, env={"TRIAL_FAULT": "crash"})
            self.assertEqual(self.json(*words, *flags, fault), self.json(*words, *flags, "whole" + share))
            self.assertEqual(self.read(fault + "/runs.csv"), self.read(f"whole{share}/runs.csv"))

    def test_another_target_or_tolerance_is_another_search(self):
        self.clashlab(*TUNE, "--target", "stock=10", "--out", "out")
        self.refused((*TUNE, "--target", "stock=11", "--out", "out"), "another experiment")
        self.refused((*TUNE, "--target", "stock=10", "--tolerance", 0.5, "--out", "out"), "another experiment")
