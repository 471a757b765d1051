"""Every command, through a pipe."""

import re

from toy import ToyTest


class Looking(ToyTest):
    def test_examine(self):
        for command, parts in {
            "examine": ["Turn 0, seed 1", "province", "./mint.lua", "Coins money."],
            "examine civ": ["treasury", "2 rows: Rome; Carthage"],
            "examine civ Rome": ["civ Rome (id 1)", "Latium"],
            "examine civ 2 treasury,pop": ["civ Carthage", "100", "20"],
            'examine province "New Africa" civ': ["Carthage"],
            "examine square 2, 1 pop": ["square 2,1", "10"],
            "examine world": ["turn"],
            "examine mint": ["rate", "Coins a turn"],
            "examine slot mint": ["luck"],
        }.items():
            with self.subTest(command):
                self.assert_has(self.console(command).stdout, *parts)

    def test_dump(self):
        self.assertEqual(self.printed("dump civ name pop"), ["id,name,pop", '1,"Rome",10', '2,"Carthage",20'])
        self.assertEqual(len(self.printed("dump square")), 33)

    def test_translate(self):
        self.assertEqual(self.printed("translate Rome 1,2\ntranslate Rome -3,0"),
                         ["Rome's 1,2 is the world's 3,3", "The world's 1,2 is Rome's -1,1",
                          "Rome's -3,0 is off the map"])

    def test_map_has_no_colour_in_a_pipe(self):
        terrain, people = self.console("map").stdout, self.console("map pop").stdout
        self.assertIn("grassland", terrain)
        self.assertNotEqual(terrain, people)
        self.assertNotIn("\x1b", terrain + people)

    def test_help_explains_each_command(self):
        names = re.findall(r"^([a-z]+) ", self.console("help").stdout, re.M)
        self.assertEqual(len(names), 25)
        self.assertEqual(len(self.printed("\n".join("help " + name for name in names))), 50)

    def test_quit_and_comments(self):
        self.assertEqual(self.printed("# nothing\n\nprint 1\nquit\nprint 2"), ["1"])


class Editing(ToyTest):
    def test_ways_to_name_rows_and_values(self):
        for command, expression, value in [
            ("edit civ Rome treasury 5", "civ.treasury", "[5, 100]"),
            ("edit civ 2 treasury=7 name='New Town'", 'civ("New Town").treasury', "7"),
            ("edit civ * treasury (it.pop * 2)", "civ.treasury", "[20, 40]"),
            ("edit civ (top(civ, civ.pop)) treasury 0  # the larger", "civ.treasury", "[100, 0]"),
            ("edit square 2,1 pop 50", "civ.pop", "[50, 20]"),
            ("edit square 0,2..3,3 pop 1", "sum(square.pop)", "38"),
            ("edit square 1,1 terrain hills", "square(1, 1).terrain", "hills"),
            ("edit province Latium civ Carthage", "civ.pop", "[0, 30]"),
            ("edit square 2,1 province none", "civ.pop", "[0, 20]"),
            ("add province name=Gaul civ=Rome", 'civ("Rome").provinces', "[Latium, Gaul]"),
            ("add relation civ=Rome other=Carthage war=true", "civ.at_war", "[1, 0]"),
            ("add event kind=famine square=2,1", 'events("famine")', "1"),
            ("remove province Latium", "square(2, 1).province == nil and civ(1).pop", "0"),
        ]:
            with self.subTest(command):
                self.assertEqual(self.printed(f"{command}\nprint {expression}")[-1], value)

    def test_a_refused_command_says_why_and_changes_nothing(self):
        refusals = {
            "edti civ Rome treasury 1": "did you mean 'edit'?",
            "edit civ Rom treasury 1": "did you mean 'Rome'?",
            "edit civ Rome tresury 1": "did you mean 'treasury'?",
            "edit civ Rome pop 1": "derived",
            "edit civ Rome treasury=1 alive=perhaps": "perhaps",
            "edit civ * treasury (1 / (it.pop - 20))": "civ.treasury",
            "edit square 2,1 pop -1": "square.pop",
            "edit square 2,1 pop nan": "square.pop",
            "edit square 8,1 pop 1": "the map runs from 0,0 to 7,3",
            "edit square 2,1 x 1": "cannot be changed",
            "edit square 2,1 terrain hils": "did you mean 'hills'?",
            "edit world turn 5": "cannot be changed",
            "edit province New Africa tax_rate 0": "New",
            "add square": "rows cannot be added",
            "add relation civ=Rome": "needs its key",
            "edit relation Rome,Carthage war true": "`add relation civ=... other=...` makes one",
            "add event kind=famin": "did you mean 'famine'?",
            "remove civ Rome": "never removed",
            "remove province": "write remove TABLE ROW",
            "set mint.rat 1": "did you mean 'rate'?",
            "set mint.rate 101": "100",
            "set mint.rate@Sparta 1": "Sparta",
            "set world.width 9": "mid-game",
            "reset mint.rate": "has not been set",
            "use mint no.such": "no.such",
            "step -1": "number of turns",
            "until civ.pop > 1": "whole column",
            "print 'open": "unfinished string",
            "save nowhere/a.save": "folder is not there",
            "save toy.yaml": "left alone",
            "write toy.yaml": "left alone",
            "undo": "nothing to undo",
        }
        done = self.console("\n".join(refusals) + "\nsave after.save", status=2)
        complaints = done.stderr.splitlines()
        self.assertEqual(len(complaints), len(refusals), done.stderr)
        for line, (complaint, part) in enumerate(zip(complaints, refusals.values()), 1):
            self.assert_has(complaint, f"<stdin>:{line}: ", part)
        self.assertEqual(self.hash("--from", "after.save"), self.hash("toy.yaml"))

    def test_hold_outlasts_the_owner_until_release(self):
        self.assertEqual(self.printed("""
            hold civ Rome treasury 1
            hold civ Rome treasury 7
            step 3
            print civ.treasury
            release civ Carthage
            release civ Rome treasury
            step
            print civ.treasury"""), ["[7, 130]", "Nothing of the kind was held", "[17, 140]"])

    def test_a_held_modifier_is_the_total_and_goes_back_on_release(self):
        self.assertEqual(self.printed("""
            hold province Latium discontent 0.75
            step 2
            print province.discontent
            release
            print province.discontent"""), ["[0.75, 0.25]", "[0.25, 0.25]"])

    def test_a_hold_ends_with_its_row(self):
        self.assertNotIn("hold ", self.console("hold province 1 tax_rate 0\nremove province 1\nstep\nexamine").stdout)

    def test_set_reset_and_use(self):
        self.assertEqual(self.printed("""
            set mint.rate 1
            set mint.rate@Carthage 2
            step
            print civ.treasury
            reset mint.rate
            use second ./mint.lua after=start rate=50
            step
            print civ.treasury
            use births none
            print province.discontent"""), ["[101, 102]", "[161, 154]", "[0, 0]"])

    def test_the_walk_keeps_asks_again_and_ends(self):
        done = self.console("edit money\n\n500\n3\nexamine mint\nedit civ Rome treasury\nlots\n4\n"
                            "edit civ Rome\n.\nundo\nprint civ(1).treasury")
        self.assert_has(done.stdout, "mint.rate: Coins a turn (0", "mint.rate [10]: \n", "mint.luck [0]: 500\n",
                        "mint.luck [0]: 3\n", "treasury [100]: 4\n")
        self.assertRegex(done.stdout, r"luck +3 ")
        self.assertEqual(len(done.stderr.splitlines()), 2)
        self.assertTrue(done.stdout.endswith("\n100\n"), "a walk that changed nothing is not a thing to undo")


class Playing(ToyTest):
    def test_step_and_until(self):
        self.assertEqual(self.console("step\nstep 2\nuntil civ(1).treasury >= 175\nuntil true").stdout.splitlines(),
                         ["Turn 1", "Turn 3", "Turn 8", "Turn 8"])
        self.assertIn("has not come true", self.console("until false", status=1).stderr)

    def test_undo_takes_back_each_kind_of_change(self):
        changes = ["edit civ Rome treasury 1", "step 2", "hold civ 2 treasury 3", "use mint none", "set seed 9",
                   "remove province 1", "add event kind=famine", "until turn == 6", "release"]
        self.console("\n".join(["step", *changes, *["undo"] * len(changes), "step 9", "save a.save"]),
                     "toy.yaml", "--set", "mint.luck=5")
        self.assertEqual(self.hash("--from", "a.save"), self.hash("toy.yaml", "--set", "mint.luck=5"))
        self.clashlab("why", "a.save", "civ", "Rome", "treasury")

    def test_a_model_that_fails_leaves_the_game_at_the_turn_before(self):
        self.write("frail.lua", "return function() return {step = function() assert(turn < 3, 'worn out') end} end")
        done = self.console("use frail ./frail.lua\nstep 5\nprint turn, 0\nuse frail none\nstep", status=3)
        self.assertIn("frail.lua:1: worn out", done.stderr)
        self.assertEqual(done.stdout, "2\nTurn 3\n")

    def test_the_script_and_expectations_run_at_the_console(self):
        game = self.scenario("script: [{at: 2, do: stop}]\nexpect: [{at: 1, that: turn == 0}]")
        done = self.console("step 5", game, status=1)
        self.assertEqual(done.stdout, "Turn 2, where the script stops\n")
        self.assertIn("game.yaml:3: expectation failed at turn 1", done.stderr)

    def test_a_file_is_read_once_in_a_sitting(self):
        game = self.scenario("models: {mint: {rate: 1}}")
        self.console("save a.save", game)
        self.write("mint.lua", "not Lua")
        self.assertEqual(self.printed("set mint.rate 2\nstep\nprint civ(1).treasury", "a.save"), ["102"])
        self.assertIn("mint.lua:1:", self.console("use mint ./mint.lua", "a.save", status=2).stderr)
