"""Saves, `run --from` and `write`."""

import shutil

from program import BUILD
from toy import MINT, ToyTest

EVENTFUL = """
    models:
      mint: {luck: 5}
    script:
      - {at: 1, do: hold civ Carthage treasury 50}
      - {at: 2, do: [add event kind=famine, hold province 1 discontent 1]}
      - {when: turn >= 3, do: [use toll ./rules/toll.lua after=start tolls=tolls.yaml, set mint.rate@Rome 3]}
      - {every: 3, do: edit civ Rome treasury (it.treasury + events("famine"))}
      - {when: civ(1).pop > 16, do: [release, use late ./rules/late.lua, set seed 4]}
    expect:
      - eventually: turn == 1
    """
TOLL = """
    return function(setup)
      local tolls = setup.data("tolls")
      setup.changes("civ.treasury")
      setup.hears("famine")
      setup.declares("civ.paid")
      return {step = function()
        civ.treasury = civ.treasury - tolls.bridge - count(heard("famine"))
        civ.paid = civ.paid + tolls.bridge
      end}
    end
"""


class Resuming(ToyTest):
    def eventful(self):
        self.write("rules/toll.lua", TOLL)
        self.write("rules/late.lua", MINT)
        self.write("tolls.yaml", "bridge: 2")
        return self.scenario(EVENTFUL)

    def played(self, out, *words):
        """Runs into a folder whose save replays, and whose scenario gives the same hash, afresh or resumed."""
        hash = self.hash(*words, "--out", out)
        self.clashlab("why", out, "civ", 1, "treasury")
        self.assertEqual(self.hash(f"{out}/scenario.yaml"), hash)
        self.assertEqual(self.hash(f"{out}/scenario.yaml", "--from", out, "--turns", 30),
                         self.hash("--from", out, "--turns", 30))
        return hash

    def gold(self, save):
        return self.value("civ.treasury", save)

    def test_a_save_of_any_turn_goes_on_as_the_unbroken_game_even_without_its_files(self):
        game = self.eventful()
        unbroken = self.played("whole", game)
        for turn in range(10):
            self.console(f"step {turn}\nsave {turn}.save", game)
            self.assertEqual(self.hash(game, "--from", f"{turn}.save"), unbroken, turn)
        for file in [*self.folder.glob("*.lua"), *self.folder.glob("*.yaml"), *self.folder.glob("rules/*")]:
            file.unlink()
        for turn in range(10):
            self.assertEqual(self.hash("--from", f"{turn}.save"), unbroken, turn)
        self.assertEqual(self.played("resumed", "--from", "2.save"), unbroken)
        self.assertEqual(self.table("resumed/events.csv"), self.table("whole/events.csv"))

    def test_a_sitting_is_saved_and_written_out(self):
        sitting = """
            step 2
            edit province 2 name "Africa: the #1"
            hold square 2,1 pop (it.pop + 1)
            use second ./mint.lua before=mint luck=9
            add province name=Gaul civ=1
            step 2
            set second.rate 1
            """
        self.console(sitting + "save a.save\nstep 4\nsave b.save\nwrite b.yaml", self.eventful())
        for file in self.folder.glob("*.lua"):
            file.unlink()
        end = self.hash("--from", "b.save", "--turns", 8)
        self.assertEqual(self.played("out", "--from", "a.save", "--turns", 8), end)
        self.assertEqual(self.hash("b.yaml"), end)

    def test_flags_take_effect_from_the_save_on(self):
        self.played("a", "toy.yaml", "--turns", 2, "--set", "mint.rate=1")
        self.played("b", "toy.yaml", "--from", "a", "--turns", 4, "--set", "mint.rate=5")
        self.played("c", "--from", "b", "--turns", 5, "--set", "mint.rate=1", "--set", "more=./mint.lua")
        self.played("d", "--from", "c", "--turns", 6, "--set", "mint=none", "--set", "metrics.t=turn", "--seed", 3)
        self.assertEqual([self.gold(save) for save in "abcd"], ["[102, 102]", "[112, 112]", "[123, 123]", "[133, 133]"])
        self.assertEqual(self.table("d/metrics.csv")[-1]["t"], "6")
        self.refused(["run", "--from", "a", "--set", "world.width=9"], "cannot change in mid-game")
        self.refused(["run", "--from", "d", "--turns", 2], "the save is at turn 6")

    def test_a_changed_scenario_takes_effect_from_the_save_on(self):
        bonus = "script: [{every: 1, do: edit civ 1 treasury (it.treasury + 1000)}]"
        start = ()
        for turn, (text, gold) in enumerate([
            ("models: {mint: {rate: 1}}", 101),
            ("models: {mint: {rate: 2}}", 103),
            ("models: {mint: {rate: 1}}", 104),  # back to what it began with
            ("", 114),
            ("models: {more: {use: ./mint.lua, before: mint, rate: 100}}", 224),
            ("models: {mint: {rate@Rome: 5}}", 229),
            (bonus, 1239),
            (bonus, 2249),
            ("", 2259),
            ("script: [{at: 9, do: edit civ 1 treasury 0}, {at: 2, do: stop}]", 10),
        ], 1):
            self.played(f"out{turn}", self.scenario(text), *start, "--turns", turn)
            self.assertEqual(self.value("civ(1).treasury", f"out{turn}"), str(gold), turn)
            start = ("--from", f"out{turn}")
        self.refused(["run", self.scenario("world: {width: 9}"), *start], "game.yaml:2:", "cannot change")

    def test_a_seed_can_be_changed_back(self):
        start = ()
        for turn, seed in enumerate([1, 2, 1], 1):
            result = self.json("run", self.scenario(f"seed: {seed}"), *start, "--turns", turn, "--out", turn)
            self.assertEqual(result["seed"], seed)
            start = ("--from", turn)

    def test_a_changed_file_takes_effect_only_if_the_scenario_is_given(self):
        self.played("a", "toy.yaml", "--turns", 1)
        self.write("mint.lua", MINT.replace("rate(c)", "2 * rate(c)"))
        self.played("old", "--from", "a", "--turns", 2)
        self.played("new", "toy.yaml", "--from", "a", "--turns", 2)
        self.assertEqual([self.gold("old"), self.gold("new")], ["[120, 120]", "[130, 130]"])

    def test_expectations_carry_over(self):
        self.refused(["run", self.scenario("expect: [always: turn ~= 1]"), "--turns", 2, "--out", "a"], status=1)
        self.refused(["run", "--from", "a", "--turns", 4], "failed at turn 1", status=1)
        self.clashlab("run", "toy.yaml", "--from", "a")
        self.refused(["run", self.scenario("expect: [{at: 2, that: false}]"), "--from", "a"], "turn 2", status=1)

    def test_a_script_that_came_in_a_save_writes_no_file(self):
        (self.folder / "saves").mkdir()
        game = self.scenario("script: [{at: 5, do: save saves/five.save}]")
        self.played("early", game, "--turns", 2)
        self.assertIn("writes no file", self.clashlab("run", "--from", "early", "--turns", 9).stdout)
        self.played("late", "--from", "early", "--turns", 9)
        self.assertEqual(list(self.folder.rglob("five.save")), [])
        unbroken = self.hash(game)
        self.assertEqual(self.hash("--from", "saves/five.save"), unbroken)

    def test_a_save_loads_no_library_by_its_path(self):
        shutil.copytree(BUILD / "tests/deity/wage-1", self.folder / "lib")
        for text in ["models: {wage: ./lib/test.wage.so}", "script: [{at: 5, do: use wage ./lib/test.wage.so}]"]:
            game = self.scenario(text)
            self.console("step 2\nsave a.save", game)
            self.refused(["run", "--from", "a.save"], "does not load the library", "--plugin-path")
            self.refused(["why", "a.save", "civ", 1, "treasury"], "does not load the library")
            self.assertEqual(self.hash("--from", "a.save", "--plugin-path", "lib"), self.hash(game))
