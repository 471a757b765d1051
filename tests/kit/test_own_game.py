"""`new --game`, and docs/own-game.md."""

import re

from outside import KitTest
from program import SOURCE


class OwnGame(KitTest):
    def test_the_page_tells_what_its_commands_print(self) -> None:
        page = (SOURCE / "docs/own-game.md").read_text(encoding="utf-8")
        said = self.follow(page)
        quotes = re.findall(r"^```text\n(.*?)^```$", page, re.M | re.S)
        self.assertEqual(len(quotes), 6)
        for quote in quotes:
            self.assertIn(quote, said)
        self.assertNotIn("warning", said)

    def test_the_commands_of_its_readme(self) -> None:
        self.clashlab("new", "--game", "Cod: a war #2", "--out", ".")
        self.assertIn("Cod: a war #2 is sound", self.follow((self.folder / "README.md").read_text(encoding="utf-8")))

    def test_each_model_is_sound_and_none_is_of_clash(self) -> None:
        self.clashlab("new", "--game")
        models = [slot["model"] for slot in self.json("check", "fishery/scenario.yaml")["slots"]]
        self.assertEqual(models, ["./sea.lua", "./fleet.lua", "./market.lua"])
        for model in models:
            self.assert_verified("fishery/" + model, "--in", "fishery/scenario.yaml")
        self.clashlab("test", "fishery/scenario.yaml")

    def test_a_player_pays_for_the_boats_that_it_orders(self) -> None:
        self.clashlab("new", "--game", "--out", ".")
        self.write("eager.lua", "return function(setup) setup.gives('launch')\n"
                                "return {play = function(me) give('launch', {civ = me}) end} end")
        game = ("scenario.yaml", "--turns", 1, "--set", "players.1=./eager.lua", "--set", "metrics.coins=civ(1).coins")
        cheap, dear = (self.json("run", *game, "--set", f"market.boat_price={price}")["metrics"]["coins"]
                       for price in (100, 200))
        self.assertAlmostEqual(cheap - dear, 100)

    def test_verify_leads_to_the_game(self) -> None:
        self.clashlab("new", "--game", "--out", ".")
        self.refused(["verify", "scenario.yaml"], "is a scenario", "verify MODEL --in scenario.yaml")
        self.refused(["verify", "clash"], "--in clash")
        self.refused(["verify", "./fleet.lua"], "--in SCENARIO")
        said = self.clashlab("verify", "./fleet.lua", "--in", "scenario.yaml").stdout
        self.assertIn("which is no fault", said)
        self.assertTrue(said.endswith("It passes every check.\n"), said)

    def test_a_newcomer_is_told_the_truth(self) -> None:
        self.clashlab("new", "--game", "--out", ".")
        self.assertIn("is sound: no map, 4 civs", self.clashlab("check", "scenario.yaml").stdout)
        self.assertNotIn("--from", self.clashlab("explain", "--help").stdout)
        self.clashlab("run", "scenario.yaml", "--out", "result")
        self.assertIn("m.jpg is a PNG", self.clashlab("map", "result", "--out", "m.jpg").stderr)
        self.assertEqual(self.clashlab("map", "result", "--out", "m.png").stderr, "")
        for line in (2, 3):
            slots = [f"  {name}:{' ' * (at != line)}./{name}.lua"
                     for at, name in enumerate(("sea", "fleet", "market"), 2)]
            self.refused(["check", self.write("slip.yaml", "\n".join(["models:", *slots]))],
                         f"slip.yaml:{line}: a space must follow the colon")

    def test_a_fault_in_every_run_is_told_once(self) -> None:
        self.clashlab("new", "--game", "--out", ".")
        self.write("slip.lua", "return function(setup) return {step = function() return civ(1).coinz end} end")
        for command in ("compare", "sweep"):
            said = self.clashlab(command, "scenario.yaml", "--set", "slip=./slip.lua", "--seeds", 4, "--vary",
                                 "market.boat_price=30,15", status=3).stdout
            self.assertEqual(said.count("coinz"), 1, said)
            self.assertIn("run 1 and 7 more", said)
            self.assertNotIn("fish ", said)

    def test_refusals_leave_files_alone(self) -> None:
        self.write("fishery/sea.lua", "mine")
        self.refused(["new", "--game"], "fishery is there already")
        self.refused(["new", "--game", "a/b"], "--out")
        self.refused(["new", "--game", "cod", "--slot", "economy"], "leave out --slot")
        self.refused(["new"], "FAMILY.NAME", "--game")
        self.assertEqual([path.read_text() for path in self.folder.rglob("*") if path.is_file()], ["mine"])
