"""A player hears of a slip at once, and in words that say what to do."""

from dial import HostTest

SLIPS = {
    "deliver ore 1,0 -1,0": "deliveries go only to a sector beside 1,0",
    "des 0,1 g": "only the Deity can change Narnia's mountain at 0,1",
    "des 1,0 .": "only the Deity can make sea",
    "lend Narnia 5 5": "that is your own country",
    "lend bor 9999 10": "you have only $",
    "lend bor 5 0": "a loan lasts a day or more",
    "attack 10,1": "you have no soldiers with mobility on a side of the sector at 10,1",
    "move guns 0,0 1 1,0": "Narnia's capital at 0,0 has too few guns to send",
    "build 0,0 pt": "Narnia's capital at 0,0 is no harbor",
}


class Advice(HostTest):
    def setUp(self) -> None:
        super().setUp()
        self.host_strait()
        self.player, self.god = self.found("Narnia"), self.deity()

    def tearDown(self) -> None:
        self.assertNotIn("could not be tried", self.log())

    def test_an_impossible_order_is_warned_of_at_once_and_refused_in_the_turn(self) -> None:
        self.decree(self.god, "edit sector 2,3 designation=mountain owner=Narnia civilians=5")
        for number, (line, why) in enumerate(SLIPS.items(), 1):
            said = self.player.do(line)
            self.assertIn(f"Order {number} is given for turn 1.\nBut as things stand it will be refused: {why}", said)
            self.assertTrue(said.endswith(f"; cancel {number} takes it back.\n"), said)
        self.assertIn("1 of them will be refused: only the Deity can change",
                      self.player.do("des 0:1,1 bank", "des 0,0:1 c"))
        self.decree(self.god, "step")
        self.assertEqual(self.player.do("read").count("is refused"), len(SLIPS) + 2)
        self.replayed_hash()

    def test_no_warning_where_an_earlier_order_or_the_unknown_may_make_it_good(self) -> None:
        self.decree(self.god, "edit sector 2,2 military=50", "edit sector 1,2 owner=Borduria civilians=5 military=99",
                    "edit sector 1,1 owner=Borduria civilians=5", "edit civ Borduria treasury 0",
                    "add loan lender=Borduria borrower=Narnia amount=70 days=5 due=999")
        for line in ("move civ 0,0 30 n", "des 0,-1 m", "contract 0,-1", "move civ 0,0 1 -1,-1 7", "spy -1,-1",
                     "attack -1,0 20", "des -1,0 f", "war Borduria", "accept 1", "lend Borduria 5 5"):
            self.assertRegex(self.player.do(line), r"\AOrder \d+ is given for turn 1.\n\Z", line)

    def test_each_refusal_has_its_own_order_s_reason(self) -> None:
        self.order(self.player, "deliver ore 1,0 9,2", "deliver ore 1,0 -1,0", "enlist 0,0 1", "move guns 0,0 1 1,0",
                   "move civ 0,0 1 1,0")
        self.decree(self.god, "step")
        report = self.player.do("read")
        self.assertIn("'deliver ore 1,0 9,2' is refused; no reason is given, as it aims at", report)
        self.assertIn("'deliver ore 1,0 -1,0' is refused: deliveries go only to a sector beside 1,0", report)
        self.assertIn("'move guns 0,0 1 1,0' or 'move civilians 0,0 1 1,0' is refused: Narnia's capital", report)

    def test_a_capital_that_makes_no_btus_is_warned_of_and_explained(self) -> None:
        self.decree(self.god, "edit sector 2,2 military 5")
        self.assertNotIn("no BTUs", self.player.do("nation", "move civ 0,0 5 w"))
        self.assertIn("But your capital will then make no BTUs (help btu); cancel 2",
                      self.player.do("move civ 0,0 500 n"))
        self.assertNotIn("But", self.player.do("des 0,-1 m"))
        self.decree(self.god, "step")
        self.assertIn("making no BTUs: 0,0 is your capital, 100% efficient, with 0 civilians", self.player.do("nation"))
        self.assertIn("Only your capital", self.player.do("help btu"))
        self.decree(self.god, "edit sector 2,2 civilians 50")
        self.assertNotIn("no BTUs", self.player.do("nation"))
        self.assertIn("make no BTUs", self.player.do("des 0,0 bank"))

    def test_the_price_of_a_ship_is_what_the_model_charges(self) -> None:
        self.god.do("set sea.shipCostMult 7")
        self.assertRegex(self.player.do("help ships"), r"ptBoat +30 +210 ")
        self.decree(self.god, "edit sector 3,2 production 30", "edit civ Narnia treasury 1")
        self.assertIn("it costs $210", self.player.do("build 1,0 pt"))

    def test_a_later_word_of_a_name_is_a_hint(self) -> None:
        self.assertIn("did you mean iron_mine or gold_mine?", self.player.do("des 1,0 mine"))
        self.assertIn("did you mean weather_station?", self.player.do("des 1,0 station"))
