"""why and diff."""

from program import BUILD, SMALL
from toy import ToyTest


class Why(ToyTest):
    def changes(self, *words):
        answer = self.json("why", "a.save", *words)
        self.assertAlmostEqual(sum(each["change"] for each in answer["changes"]), answer["after"] - answer["before"])
        return {each["slot"]: each["change"] for each in answer["changes"]}

    def test_models_edits_and_holds(self):
        self.console("step 3\nedit civ Rome treasury 500\nstep\nhold civ Rome treasury 510\nstep 2\nsave a.save")
        self.assertEqual(self.changes("civ", "Rome", "treasury", "--turn", 0), {"start": 100})
        self.assertEqual(self.changes("civ", "Rome", "treasury", "--turn", 3), {"mint": 10, "deity": 370})
        self.assertEqual(self.changes("civ", "Rome", "treasury"), {"mint": 10, "deity": -10})
        self.assertEqual(self.changes("civ", "Rome", "treasury", "--turns", "1..6"), {"mint": 60, "deity": 350})
        self.assert_has(self.clashlab("why", "a.save", "civ", "Rome", "treasury", "--turn", 3).stdout,
                        "120 -> 500 (+380)", "read civ.pop", "windfall: Silver is struck")
        self.assertNotIn("Silver", self.clashlab("why", "a.save", "civ", 2, "treasury", "--turn", 3).stdout)

    def test_derived_fields_and_modifiers(self):
        self.console("step 2\nedit province 2 civ Rome\nstep\nuse births none\nsave a.save")
        self.assertEqual(self.changes("civ", "Rome", "pop", "--turns", "1..3"), {"births": 4, "deity": 22})
        self.assertEqual(self.changes("province", "Latium", "discontent", "--turns", "0.."),
                         {"births": 0.25, "deity": -0.25})
        self.assertEqual(self.changes("square", "2,1", "pop"), {"births": 1})

    def test_names_and_rows_that_come_and_go(self):
        self.console("step 2\nedit civ Rome name Roma\nremove province Latium\nadd province name=Gaul civ=2\n"
                     "step\nsave a.save")
        self.assertEqual(self.changes("civ", "Roma", "treasury", "--turn", 1), {"mint": 10})
        self.assertEqual(self.changes("province", "Latium", "pop", "--turn", 2), {"births": 1, "deity": -12})
        self.assertIn("Rome -> Roma", self.clashlab("why", "a.save", "civ", 1, "name", "--turn", 2).stdout)
        self.assertIn("Latium -> none", self.clashlab("why", "a.save", "square", "2,1", "province", "--turn", 2).stdout)
        self.refused(["why", "a.save", "province", "Gaul", "pop", "--turn", 1], "not there yet")
        self.refused(["why", "a.save", "civ", "Sparta", "pop"], "there is no civ 'Sparta'")
        self.refused(["why", "a.save", "civ", 1, "pop", "--turn", 4], "the save ends at turn 3")

    def test_at_the_console(self):
        self.assert_has(self.console("step 4\nwhy civ Rome treasury\nwhy civ Rome pop 1..3\nwhy civ 2 pop --turn 1\n"
                                     "why civ Rome alive").stdout,
                        "turn 4: 130 -> 140 (+10)", "turns 1 to 3: 10 -> 13", "turn 1: 20 -> 21", "Nothing changed it")

    def test_the_changes_sum_in_a_whole_game(self):
        self.console("step 10\nedit civ 1 treasury 900\nstep 10\nsave a.save", "clash", *SMALL)
        for field in ["treasury", "pop", "income"]:
            self.assertTrue(self.changes("civ", 1, field, "--turns", "5..20"), field)

    def test_a_changed_plugin_is_named(self):
        def edition(number):
            return "--plugin-path", BUILD / f"tests/deity/wage-{number}"
        self.console("step 3\nsave a.save", "toy.yaml", "--set", "wage=test.wage", *edition(1))
        self.assertEqual(self.changes("civ", "Rome", "treasury", *edition(1)), {"mint": 10, "wage": 1})
        for question in [["why", "a.save", "civ", "Rome", "treasury"], ["diff", "a.save", "a.save"]]:
            self.refused([*question, *edition(2)], "hash does not match", "have changed", "test.wage", status=1)


class Diff(ToyTest):
    def test_the_same_history(self):
        self.console("step 2\nsave a.save\nstep\nsave b.save")
        self.assertIn("same up to turn 2, after which only b.save", self.clashlab("diff", "a.save", "b.save").stdout)

    def test_the_first_turn_slot_field_and_row_from_either_side(self):
        self.console("step 6\nsave a.save")
        for commands, parting in {
            "edit square 3,2 pop 4": [2, "deity", "square.pop", "3,2"],
            "set mint.rate@Carthage 1": [3, "mint", "civ.treasury", "Carthage"],
            "use mint none": [3, "mint", "civ.treasury", "Rome"],
            "use more ./mint.lua after=births": [3, "more", "civ.treasury", "Rome"],
            "add province name=Gaul": [2, "deity", "province", "Gaul"],
            "edit civ 1 treasury 0\nstep\nedit civ 1 treasury 130": [2, "deity", "civ.treasury", "Rome"],
        }.items():
            self.console(f"step 2\n{commands}\nstep 3\nsave b.save")
            for saves in [("a.save", "b.save"), ("b.save", "a.save")]:
                with self.subTest(commands, saves=saves):
                    found = self.json("diff", *saves, status=1)
                    self.assertEqual([found[key] for key in ("turn", "slot", "field", "row")], parting)
        self.assert_has(self.clashlab("diff", "a.save", "b.save", status=1).stdout,
                        "turn 2, in the slot deity, at civ.treasury of Rome", "120")

    def test_other_seeds_and_sizes_part_in_the_map(self):
        self.console("save a.save", "basic", *SMALL)
        self.console("save b.save", "basic", *SMALL, "--seed", 2)
        self.console("save c.save", "basic", *SMALL, "--set", "world.width=41")
        found = self.json("diff", "a.save", "b.save", status=1)
        self.assertEqual([found["turn"], found["slot"]], [0, "map"])
        self.assertEqual(self.json("diff", "a.save", "c.save", status=1)["turn"], 0)
