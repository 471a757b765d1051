"""Empire's ruler leaves alone a country that somebody has taken."""

from program import ProgramTest


class Autopilot(ProgramTest):
    def sectors(self, *commands: str) -> list[int]:
        """What Avalon and Borduria hold afterwards. A country that nobody plays stays in its two sanctuaries."""
        self.write("idle.lua", "return function(setup) return {play = function(me) end} end")
        asked = [f"print civ('{name}').sectorCount" for name in ("Avalon", "Borduria")]
        said = self.clashlab("deity", "empire", input="\n".join([*commands, *asked])).stdout
        return [int(word) for word in said.split()[-2:]]

    def test_the_lever_and_a_player_each_silence_it(self) -> None:
        for taking, leaving in (("lever Avalon autopilot 0", "lever Avalon autopilot auto"),
                                ("set players.Avalon ./idle.lua", "set players.Avalon none")):
            with self.subTest(taking):
                taken, other = self.sectors(taking, "step 6")
                self.assertEqual(taken, 2)
                self.assertGreater(other, 2)
                self.assertGreater(self.sectors(taking, "step 6", leaving, "step 6")[0], 2)

    def test_every_order_is_described(self) -> None:
        models = [self.json("models", f"empire.{slot}")
                  for slot in ("land", "sea", "air", "scouting", "production", "finance")]
        orders = [order for model in models for order in model["orders"]]
        self.assertEqual(len({order["kind"] for order in orders}), 38)
        self.assertTrue(all(order["doc"] and order["arguments"] for order in orders))
