"""Scripts, expectations and `clashlab test`."""

import xml.etree.ElementTree as xml

from toy import ToyTest


class Scripts(ToyTest):
    def test_at_every_when_only_and_stop(self):
        game = self.scenario("""
            script:
              - {at: 0, do: print "at " .. turn}
              - {every: 3, do: print "every " .. turn}
              - {when: civ(1).treasury >= 120, do: print "when " .. turn}
              - {every: 1, when: turn % 2 == 0, only: 4..6, do: print "even " .. turn}
              - at: 7
                do: |
                  # the end
                  stop
                  print "last"
            """)
        lines = self.clashlab("run", game).stdout.splitlines()
        self.assertEqual(lines[:8], ["at 0", "when 2", "every 3", "even 4", "every 6", "even 6", "last",
                                     "game: seed 1, turn 7"])

    def test_a_script_runs_after_the_turn_and_before_its_metrics_and_records(self):
        game = self.scenario("""
            script: [{at: 1, do: edit civ Rome treasury 5}]
            metrics: {gold: civ("Rome").treasury}
            record: {civ: [treasury]}
            """)
        self.clashlab("run", game, "--turns", 2, "--out", "out")
        self.assertEqual([row["gold"] for row in self.table("out/metrics.csv")], ["100", "5", "15"])
        self.assertEqual([row["treasury"] for row in self.table("out/civ.csv") if row["name"] == "Rome"],
                         ["100", "5", "15"])

    def test_a_slots_reserved_words(self):
        game = self.scenario("""
            models: {mint: {every: 2, only: 3.., seed: 4}, births: {only: setup}}
            metrics: {gold: civ(1).treasury, people: civ(1).pop}
            """)
        self.assertEqual(self.json("run", game)["metrics"], {"gold": 140, "people": 10})

        def gold(*more):
            lucky = ("run", game, "--set", "mint.luck=9", *more)
            return {self.json(*lucky, "--seed", seed)["metrics"]["gold"] for seed in (1, 2)}
        # The same civs have the same luck; those of another start are other rows, with luck of their own.
        self.assertEqual((len(gold("--set", "start.seed=3")), len(gold())), (1, 2))

    def test_faults_are_found_before_turn_1(self):
        for command, part in {
            "edit civ Rome tresury 1": "did you mean 'treasury'?",
            "edit square 9,9 pop 1": "there is no square 9,9",
            "edit square 1,1 pop -1": "square.pop",
            "edit civ Rome treasury (it.popp)": "popp",
            "edit civ Rome": "the field is missing",
            "set mint.rat 1": "did you mean 'rate'?",
            "reset mnit.rate": "mnit.rate",
            "use mint ./gone.lua": "gone.lua",
            "add event kind=plauge": "did you mean 'plague'?",
            "print sum(civ.popp)": "popp",
            "map popp": "popp",
            "step": "for the console",
        }.items():
            with self.subTest(command):
                game = self.scenario(f"script:\n  - at: 9\n    do: |\n      print 1\n      {command}\n")
                self.refused(["check", game], "game.yaml:6: ", part)

    def test_a_script_may_name_what_a_later_command_brings(self):
        self.write("mood.lua", 'return function(s) s.param("p", 0) s.declares("civ.mood") return {} end')
        game = self.scenario("""
            script:
              - {at: 3, do: [edit civ Rome mood 2, set mood.p 1, edit province Gaul tax_rate 0.5]}
              - {at: 2, do: [use mood ./mood.lua, add province name=Gaul]}
            metrics: {mood: sum(civ.mood)}
            """)
        self.assertEqual(self.json("run", game)["metrics"], {"mood": 2})

    def test_a_later_fault_names_its_line(self):
        self.refused(["run", self.scenario("script:\n  - at: 4\n    do: edit civ Sparta treasury 1")],
                     "game.yaml:4: there is no civ 'Sparta'")

    def test_what_yaml_has_mangled(self):
        for text, part in {
            "script:\n  - at: 0\n    do: [edit square 2,1 pop 50]": "comma",
            "script:\n  - at: 0\n    do: [add event kind=famine square=2,1]": "comma",
            "script:\n  - at: 0\n    do: [translate Rome 2,-1]": "comma",
            "script:\n\n  - {at: 0, do: edit square 2,1 pop 50}": "comma",
            "expect:\n\n  - {always: square(2, 1).pop > 0}": "comma",
            "\n\nmetrics: {people: square(2, 1).pop}": "comma",
            "script:\n  - at: 0\n    do: print #civ": "# starts a comment",
            "script:\n  - at: 0\n    do: add event kind=famine text=Woe: no bread": "colon",
            "script:\n  - at: 0\n    when: 1 < #civ\n    do: stop": "# starts a comment",
            "expect:\n  - at: 0\n    that: #civ == 2": "# starts a comment",
        }.items():
            with self.subTest(text):
                self.refused(["run", self.write("game.yaml", "extends: toy.yaml\n" + text)], "game.yaml:4:", part)


class Expectations(ToyTest):
    def test_those_that_hold(self):
        game = self.scenario("""
            expect:
              - {at: 0, that: turn == 0}
              - {at: end, that: turn == 10}
              - always: civ(1).treasury >= 100
              - {always: turn > 4, only: 5..}
              - eventually: turn == 6
            """)
        self.assertIn("5 expectations met", self.clashlab("test", game).stdout)

    def test_a_failure_gives_the_expression_its_values_and_the_turn(self):
        for entry, parts in {
            'always: civ("Rome").treasury < sum(civ.pop) + 100': [
                'failed at turn 4: civ("Rome").treasury < sum(civ.pop) + 100', 'civ("Rome").treasury = 140',
                "sum(civ.pop) = 38"],
            "{at: 2, that: turn == 3}": ["failed at turn 2", "turn = 2"],
            "{at: 11, that: true}": ["not reached"],
            "eventually: turn == 11": ["never held, up to turn 10"],
        }.items():
            with self.subTest(entry):
                self.refused(["run", self.scenario("expect:\n  - " + entry)], "game.yaml:3: ", *parts, status=1)

    def test_a_game_cut_short_says_what_it_could_not_judge(self):
        game = self.scenario("expect: [{at: 9, that: false}]")
        self.refused(["run", game, "--turns", 3], "1 of the expectations could not be judged", status=0)

    def test_junit(self):
        self.write("suite/a & b.yaml", "extends: ../toy.yaml\nexpect: [always: turn < 99]")
        self.write("suite/broken.yaml", "extends: ../toy.yaml\nturn: 3")
        self.write("suite/data.yaml", "[1, 2]")
        self.write("suite/more/fails.yaml",
                   "extends: ../../toy.yaml\nseed: 5\nexpect:\n- always: turn < 2 or '&' == '<'")
        done = self.clashlab("test", "suite", "--seeds", 2, "--junit", "out.xml", status=2)
        self.assertIn("2 passed, 3 failed", done.stdout)
        suite = xml.parse(self.folder / "out.xml").find("testsuite")
        self.assertEqual([suite.get(count) for count in ("tests", "failures", "errors")], ["5", "2", "1"])
        self.assertEqual([[child.tag for child in case] for case in suite], [[], [], ["error"], *[["failure"]] * 2])
        self.assertEqual(suite[1].get("name"), "suite/a & b.yaml, seed 2")
        self.assertEqual(suite[4].get("name"), "suite/more/fails.yaml, seed 6")
        self.assertIn("turn < 2 or '&' == '<'", suite[4][0].get("message"))
        self.clashlab("test", "suite/more", status=1)
