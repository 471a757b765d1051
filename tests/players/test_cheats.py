"""Each way of cheating is refused, in Lua and in C++. The cheat plays Egypt, and an honest giver plays Rome."""

from realms import RealmsTest, sets

BONUS = 'setup.declares("civ.bonus", {doc = "Coins a turn"}); setup.reads("civ.bonus")'
ORDERS = 'setup.gives("gift")'

# By the act of test.rogue: the same in Lua, and the complaint.
IN_SETUP = {
    "standard_field": ('setup.changes("civ.treasury")', "writes civ.treasury"),
    "read_field": ('setup.declares("civ.bonus")', "writes civ.bonus, which bonus (./bonus.lua) uses"),
    "other_table": ('setup.declares("province.mark")', "writes province.mark"),
    "modifier": ('setup.contributes("province.discontent")', "writes province.discontent"),
    "rows": ('setup.adds("province")', "adds rows to province"),
    "event": ('setup.raises("famine")', "adds rows to event"),
    "own_lever": ('setup.lever("luck", {0, 1})', "declares the lever luck"),
}
IN_PLAY = {
    "other_lever": ("", 'lever(civ(1), "tax", 0)', "a lever of a civ that is not its own"),
    "out_of_range": ("", 'lever("tax", 2)', "is 2, out of its range 0..1"),
    "not_a_number": ("", 'lever("tax", 0/0)', "out of its range"),
    "other_row": ('setup.declares("civ.memory")', "civ.memory = 1", "wrote civ.memory of Rome, which is not its civ"),
    "other_order": (ORDERS, 'give("gift", {civ = civ(1), other_civ = me})', "an order for a civ that is not its own"),
    "change_order": (ORDERS, "order.size = 50", "changed an order that had been given already"),
    "remove_order": (ORDERS, "for o in rows(order) do remove(o) end", "removed an order that had been given already"),
}


class Cheats(RealmsTest):
    def setUp(self) -> None:
        super().setUp()
        self.lua("bonus.lua", BONUS, "", "step")
        self.lua("giver.lua", ORDERS, 'give("gift", {other_civ = civ(2), size = 1})')
        self.scenario("models: {bonus: ./bonus.lua}\nplayers: {Rome: ./giver.lua}")

    def assert_refused(self, player: str, complaint: str, status: int) -> None:
        self.refused(["run", "game.yaml", *sets("players.Egypt=" + player)], complaint, status=status)

    def test_fair_play_is_let_through(self) -> None:
        self.assertEqual(self.coins("game.yaml", *sets("players.Egypt=test.rogue")), [150, 175, 150])

    def test_what_it_binds_is_refused_before_turn_1(self) -> None:
        for act, (setup, complaint) in IN_SETUP.items():
            for player in (self.lua("cheat.lua", setup, ""), f"{{use: test.rogue, act: {act}}}"):
                with self.subTest(act=act, player=player):
                    self.assert_refused(player, complaint, 2)
        self.assert_refused("{use: test.rogue, act: shape}", "cannot shape the world", 2)

    def test_what_it_does_fails_the_game(self) -> None:
        for act, (setup, body, complaint) in IN_PLAY.items():
            for player in (self.lua("cheat.lua", setup, body), f"{{use: test.rogue, act: {act}}}"):
                with self.subTest(act=act, player=player):
                    self.assert_refused(player, complaint, 3)
        self.assert_refused("{use: test.rogue, act: play_real}", "that future has gone", 3)

    def test_what_it_has_not_bound_is_out_of_reach(self) -> None:
        for body, complaint in {
                "me.treasury = 999": "not bound for writing", 'me["lever:tax"] = 9': "set only by a player",
                'add(civ, {name = "Ally"})': "to add rows", "remove(province(1))": "has not declared",
                'raise("famine", {})': "raises", "look_ahead()": "setup.looks_ahead()"}.items():
            with self.subTest(body):
                self.assert_refused(self.lua("cheat.lua", "", body), complaint, 3)

    def test_other_ways_round(self) -> None:
        for setup, complaint in {
                'setup.declares("civ.mine", {was = "treasury"})': "writes civ.treasury",
                'setup.declares("civ.mine", {was = "bonus"})': "which bonus (./bonus.lua) uses",
                'setup.changes("civ.lever:tax")': "set only by a player",
                'setup.table("notes")': "adds rows to notes"}.items():
            with self.subTest(setup):
                self.assert_refused(self.lua("cheat.lua", setup, ""), complaint, 2)
        for hook in ("create", "init"):
            self.assert_refused(self.lua("cheat.lua", "", "", hook), "has create or init", 2)
        self.assert_refused(self.lua("cheat.lua", 'setup.declares("civ.note", {type = "text"})', 'civ(1).note = "x"'),
                            "wrote civ.note of Rome", 3)

    def test_catching_the_refusal_gains_nothing(self) -> None:
        player = self.lua("cheat.lua", "", 'assert(not pcall(lever, civ(3), "tax", 0))')
        self.assertEqual(self.coins("game.yaml", *sets("players.Egypt=" + player))[2], 150)

    def test_a_model_that_comes_later_may_not_use_its_memory(self) -> None:
        player = self.lua("cheat.lua", 'setup.declares("civ.bonus")', "me.bonus = 99")
        done = self.console("step\nuse bonus ./bonus.lua", "realms.yaml", *sets("players.Egypt=" + player), status=2)
        self.assertIn("which bonus (./bonus.lua) uses", done.stderr)

    def test_a_model_that_is_no_player_has_no_say(self) -> None:
        for model in (self.lua("x.lua", "", 'lever(civ(1), "tax", 1)', "step"),
                      "{use: test.rogue, act: as_model_reads}", "{use: test.rogue, act: as_model_sets}"):
            self.refused(["run", "game.yaml", *sets("extra=" + model)], "a player", status=3)

    def test_a_future_can_only_be_read_and_steered(self) -> None:
        for body, complaint in {
                'look_ahead().eval("local c = civ(2); c.treasury = 999")': "cannot change the world",
                "look_ahead().eval([[lever(civ(2), 'tax', 1)]])": "an expression cannot set a lever",
                'look_ahead().eval("look_ahead()")': "an expression cannot look ahead",
                'look_ahead().lever(me, "tax", 2)': "out of its range",
                "local old = look_ahead(); look_ahead(); old.play(1)": "that future has gone"}.items():
            with self.subTest(body):
                self.assert_refused(self.lua("cheat.lua", "setup.looks_ahead()", body), complaint, 3)
        self.assert_refused("{use: test.seer, act: write}", "cannot change the world", 3)
        self.assert_refused("{use: test.seer, act: stale}", "that future has gone", 3)
