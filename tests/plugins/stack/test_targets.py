"""A target that no history can miss says nothing."""

from program import SMALL, ProgramTest

MISSED_WITH = {
    "ruler=none": ["met_wars", "met_conquests"],
    "social=none ruler=none": ["met_revolts", "met_secessions", "met_decline", "met_great_decline"],
    "start.civs=1 map.land_share=0.1 map.continents=1": ["met_survivors", "met_no_early_hegemon"],
    "religion=none research=none": ["met_monotheism", "met_tech_gap"],
    "social.base_hardship=1 military.largest_army=0.005": ["met_unrest", "met_armies"],
}


class Targets(ProgramTest):
    def metrics(self, *words):
        return self.json("run", "clash-targets", *SMALL, "--set", "expect=[]", "--threads", 1, *words)["metrics"]

    def test_each_target_can_be_missed(self):
        for settings, targets in MISSED_WITH.items():
            metrics = self.metrics(*(f"--set={setting}" for setting in settings.split()))
            self.assertEqual({target: metrics[target] for target in targets}, dict.fromkeys(targets, 0), settings)
        self.assertCountEqual(sum(MISSED_WITH.values(), []), [name for name in metrics if name.startswith("met_")])

    def test_only_the_decline_of_a_great_empire_counts(self):
        self.write("land.txt", "gggggggggg\n")
        self.write("realms.yaml", """
            extends: clash-targets
            turns: 4
            world: {wrap: none}
            models:
              map: {use: file.map, path: land.txt}
              start:
                use: file.start
                civs: [Great, Petty]
                provinces:
                  Heart: {civ: Great, rect: [0, 0, 4, 0]}
                  March: {civ: Great, rect: [5, 0, 8, 0]}
                  Nook: {civ: Petty, rect: [9, 0, 9, 0]}
            """)
        for deed, decline in (("edit province Nook civ Great", 0), ("edit province March civ Petty", 4 / 9)):
            metrics = self.json("run", "realms.yaml", "--set", "expect=[]",
                                "--set", f"script=[{{at: 2, do: {deed}}}]")["metrics"]
            self.assertAlmostEqual(metrics["great_decline"], decline)
            self.assertEqual((metrics["met_decline"], metrics["met_great_decline"]), (1, decline > 0))
