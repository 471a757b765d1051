"""Levers: declared in Lua, C++ and C, set from outside, and kept as any other state."""

import random

from realms import RealmsTest, sets

MARKETS = ("./market.lua", "test.market", "test.bare")
TAX = 'print lever(civ("Rome"), "tax")'


class Levers(RealmsTest):
    def test_a_lever_stands_until_it_is_changed(self) -> None:
        game = self.scenario("""
            script:
              - {at: 2, do: lever Rome tax 1}
              - {at: 5, do: lever Rome tax auto}
              - {at: 8, do: lever Egypt tax=0}
        """)
        for market in MARKETS:
            with self.subTest(market):
                self.assertEqual(self.coins(game, *sets("market=" + market)), [165, 140, 150])

    def test_only_set_values_are_state(self) -> None:
        without = self.hash("realms.yaml", *sets("market=./flat.lua"))
        for market in MARKETS:
            self.assertEqual(self.hash("realms.yaml", *sets("market=" + market)), without)
        usual = ("realms.yaml", "--try", "lever Rome tax 0.5")
        self.assertEqual(self.coins(*usual), [150] * 3)
        self.assertNotEqual(self.hash(*usual), without)
        self.assertEqual(self.hash(*usual, "lever Rome tax auto"), without)

    def test_the_console_sets_and_shows(self) -> None:
        lines = self.printed("""
            lever * tax (it.id < 3 and it.id / 4 or nil)
            lever *
            lever
        """)
        self.assertEqual([line.split()[:5] for line in lines], [
            ["lever", "Rome", "Egypt", "St.", "Helena"], ["tax", "0.25", "0.5", "auto", "0..1"],
            ["lever", "range", "meaning"], ["tax", "0..1", "Share", "of", "ten"]])
        self.assertIn("No model", self.printed("lever", "realms.yaml", *sets("market=none"))[0])

    def test_a_refused_command_changes_nothing(self) -> None:
        for command, complaint in {
                "lever Rome tax 1.5": "out of its range 0..1", "lever Rome tax lots": "lots",
                "lever Rome tax (0/0)": "the lever tax", "lever Rome tux 1": "did you mean 'tax'",
                "lever Roma tax 1": "did you mean 'Rome'", "lever * tax (it.id / 2)": "1.5",
                "lever Rome tax 1 2": "2", "edit civ Rome lever:tax 7": "by the command lever",
                "fill civ lever:tax 7 7 7": "by the command lever", "hold civ Rome lever:tax 7": "by the command lever",
                "add civ lever:tax=7": "by the command lever", 'print lever(civ(1), "tax", 1)': "an expression cannot",
                'print civ(1)["lever:tax"]': "lever(CIV, NAME)"}.items():
            with self.subTest(command):
                done = self.console(f"{command}\n{TAX}", status=2)
                self.assertIn(complaint, done.stderr)
                self.assertEqual(done.stdout.splitlines()[-1], "nil")

    def test_a_script_is_checked_before_turn_1(self) -> None:
        for command, complaint in {"lever Rome tux 1": "did you mean 'tax'", "lever Rome tax 2": "the lever tax",
                                   "lever Rome tax (it.treasurey)": "treasurey"}.items():
            self.refused(["check", self.scenario(f"script: [{{at: 99, do: {command}}}]")], "game.yaml:2:", complaint)

    def test_a_script_may_set_the_lever_of_a_model_that_it_swaps_in(self) -> None:
        for first in ("./flat.lua", "test.market"):
            game = self.scenario(f"""
                models: {{market: {first}}}
                script: [{{at: 9, do: [use market ./market.lua most=2, lever Rome tax 2]}}]
            """)
            self.assertEqual(self.coins(game), [165, 150, 150])

    def test_models_and_check_show_levers_and_orders(self) -> None:
        for market in MARKETS:
            described = self.json("models", market)
            self.assertEqual(described["levers"],
                             [{"name": "tax", "min": 0, "max": 1, "doc": "Share of ten coins to take"}])
            self.assertRegex(self.clashlab("models", market).stdout, r"Levers\n  tax +0\.\.1 +Share of ten")
            wiring = self.json("check", "realms.yaml", *sets("market=" + market))["slots"][-1]["bindings"]
            self.assertEqual((wiring["levers"], wiring.get("reads")), (["tax"], None))
        for market in MARKETS[:2]:
            self.assertEqual(self.json("models", market)["orders"], [
                {"kind": "gift", "doc": "Hands coins over",
                 "arguments": {"other_civ": "Who gets them", "size": "How many"}}])
            self.assertRegex(self.clashlab("models", market).stdout,
                             r"Orders\n  gift +Hands coins over\n    other_civ +Who gets them\n")

    def test_a_bad_declaration_is_refused_at_its_line(self) -> None:
        for setup, complaint in {
                'setup.lever("a b", {0, 1})': "letters, digits", 'setup.lever("x", {1, 1})': "two finite ends",
                'setup.lever("x", {0, math.huge})': "two finite ends", 'setup.lever("x", "doc")': "{LOW, HIGH}",
                'setup.obeys("gift", {sise = "?"})': "did you mean 'size'", "levers()": "only in create, init or step",
                'setup.changes("civ.lever:tax")': "set only by a player"}.items():
            self.refused(["check", "realms.yaml", *sets("extra=" + self.lua("x.lua", setup, "", "step"))],
                         "x.lua:2:", complaint)

    def test_two_models_share_a_lever_if_they_agree(self) -> None:
        words = ["run", "realms.yaml", "--try", "lever Rome tax 1", *sets("second=test.bare")]
        self.assertEqual(self.coins(*words[1:]), [300, 200, 200])
        self.refused(words + sets("market.most=2"), "second (test.bare)", "0..1", "0..2")

    def test_a_lever_outlasts_a_swap(self) -> None:
        lines = self.printed("""
            lever Rome tax 1
            use market test.market
            step
            use market ./flat.lua
            step
            save flat.save
            print civ.treasury
        """)
        self.assertEqual(lines[-1], "[115, 110, 110]")
        self.assertEqual(self.coins("--from", "flat.save", *sets("market=test.bare")), [195, 150, 150])

    def test_a_swap_cannot_leave_a_lever_out_of_range(self) -> None:
        done = self.console("lever Rome tax 1\nset market.most 0.5\nstep\nprint civ.treasury", status=2)
        self.assert_has(done.stderr, "0..0.5", "Rome has it at 1")
        self.assertIn("[110, 105, 105]", done.stdout)

    def test_undo_and_rewind(self) -> None:
        self.assertEqual(self.printed(f"""
            lever Rome tax 0.2
            step 2
            lever Rome tax 0.4
            undo
            {TAX}
            step 2
            lever Rome tax auto
            {TAX}
            rewind 3
            {TAX}
        """), ["0.2", "nil", "0.2"])

    def test_any_sitting_saves_replays_and_exports(self) -> None:
        luck = random.Random(18)
        commands = [luck.choice(["step", "step", "undo", "use market " + luck.choice(MARKETS)] + 3 * [
            f"lever {luck.choice(['Rome', '2', '*'])} tax {luck.choice(['auto', luck.random()])}"]) for _ in range(60)]
        self.console("\n".join(["step"] * 3 + commands + ["save a.save", "write again.yaml"]))
        played = self.json("run", "again.yaml", "--out", "b")
        self.assertEqual(self.hash("--from", "a.save", "--turns", played["turn"]), played["hash"])
        self.assertEqual(self.hash("--from", "a.save", "--turns", 50), self.hash("again.yaml", "--turns", 50))

    def test_why_and_diff_name_the_lever(self) -> None:
        self.clashlab("run", "realms.yaml", "--out", "plain")
        self.clashlab("run", self.scenario("script: [{at: 3, do: lever Rome tax 0.2}]"), "--out", "low")
        said = self.clashlab("why", "low", "civ", "Rome", "lever:tax", "--turns", "1..").stdout
        self.assertRegex(said, r"auto -> 0.2\n  auto -> 0.2 +deity")
        said = self.clashlab("why", "low", "civ", "Rome", "treasury", "--turn", 4, "--depth", 2).stdout
        self.assert_has(said, "lever:tax", "auto")
        self.assertNotIn("e+308", said)
        said = self.clashlab("diff", "plain", "low", status=1).stdout
        self.assert_has(said, "civ.lever:tax", "Rome", "auto", "0.2")

    def test_a_lever_is_no_field_but_can_be_recorded(self) -> None:
        self.assertNotIn("lever", self.console("examine civ\nexamine civ Rome\ndump civ").stdout)
        game = self.scenario("record: {civ: ['lever:tax']}\nscript: [{at: 1, do: lever Rome tax 0.2}]")
        self.clashlab("run", game, "--turns", 1, "--out", "out")
        self.assertEqual([row["lever:tax"] for row in self.table("out/civ.csv")], ["", "", "", "0.2", "", ""])

    def test_a_map_leaves_out_unset_levers(self) -> None:
        said = self.console("""
            edit square * terrain=grassland province=(it.x % 3 + 1)
            lever Rome tax 0.25
            lever Egypt tax 0.75
            map lever:tax
        """).stdout
        self.assertRegex(said, r"0\.25.*0\.75")
        self.assertNotIn("e+308", said)

    def test_a_tape_carries_the_levers(self) -> None:
        game = self.scenario("players: {Rome: {use: ./greedy.lua, start: 4}}")
        self.clashlab("tape", game, "--slot", "market", "--out", "a.tape")
        for market in MARKETS:
            self.clashlab("replay", "a.tape", "--use", market)
        self.assertIn("civ.treasury", self.clashlab("replay", "a.tape", "--use", "./flat.lua", status=1).stdout)
        self.refused(["replay", "a.tape", "--use", "./greedy.lua"], "takes a whole game")
        self.refused(["tape", game, "--slot", "players.Rome", "--out", "b.tape"], "cannot be taped")
        self.clashlab("tape", "realms.yaml", "--slot", "market", "--out", "c.tape")
        self.assertEqual(self.json("replay", "c.tape", "--use", "test.bare")["idle_inputs"], [])
