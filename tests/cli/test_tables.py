"""How tables behave, as a model written in C++ meets them."""

import csv

from probing import WITH_PROBE
from program import ProgramTest


class Tables(ProgramTest):
    def play(self, models, turns, *more, out="out"):
        self.write("game.yaml", f"world: {{width: 3, height: 3}}\nmodels: {{{models}}}")
        self.clashlab("run", "game.yaml", *WITH_PROBE, "--turns", turns, "--out", out, *more)

    def column(self, table, field, out="out"):
        return [row[field] for row in csv.DictReader(self.clashlab("export", out, table).stdout.splitlines())]

    def test_removal_clears_references_or_takes_rows_along(self):
        self.play("a: {use: test.probe, act: temples}", 2, out="early")
        self.assertEqual(self.column("world", "first_temple", "early"), ["1"])
        self.play("a: {use: test.probe, act: temples}", 5)
        self.assertEqual(self.column("temple", "id"), ["4", "5"])
        self.assertEqual(self.column("temple", "priests"), ["2", "2"])
        self.assertEqual(self.column("priest", "temple"), ["4", "4", "5", "5"])
        self.assertEqual(self.column("world", "first_temple"), [""])

    def test_a_row_keeps_its_luck_when_others_add_rows(self):
        self.play("a: {use: test.probe, act: temples}", 2, out="alone")
        self.play("b: {use: test.probe, act: temples, only: 1}, a: {use: test.probe, act: temples}", 2)
        self.assertEqual(self.column("temple", "luck")[1], self.column("temple", "luck", "alone")[0])
        self.assertNotEqual(*self.column("temple", "luck")[:2])

    def test_init_meets_each_new_row_once_and_not_on_resuming(self):
        models = "l: {use: test.probe, act: listens}, a: {use: test.probe, act: temples}"
        self.play(models, 3, out="first")
        self.play(models, 4, "--from", "first", "--set", "l.when=9")
        self.assertEqual(self.column("temple", "welcomes"), ["1", "1"])

    def test_every_slot_sees_each_event_once(self):
        herald = "h: {use: test.probe, act: herald, every: 2, only: 1..6}"
        listener = "l: {use: test.probe, act: listens}"
        for out, models in enumerate((f"{herald}, {listener}", f"{listener}, {herald}")):
            self.play(models, 9, out=out)
            self.assertEqual(self.column("world", "omens", out), ["3"])
            self.assertEqual([row["turn"] for row in self.table(f"{out}/events.csv")], ["2", "4", "6"])

    def test_fields_that_no_model_knows_are_kept(self):
        self.play("a: {use: test.probe, act: temples}", 3, out="first")
        self.play("a: {use: test.probe, act: temples}", 3, "--from", "first", "--set", "a=none", out="second")
        self.clashlab("run", "--from", "second", "--turns", 6, "--out", "out")
        self.assertEqual(self.column("temple", "luck"), self.column("temple", "luck", "first"))

    def test_shares_combine_and_leave_with_their_model(self):
        self.write("gloom.lua", """
            return function(setup)
              local amount = setup.param("amount", 0.25, {0, 1}, "Its share")
              setup.contributes("province.discontent")
              return {step = function() province.discontent = amount end}
            end
            """)
        self.write("game.yaml", """
            turns: 3
            models: {a: ./gloom.lua, b: {use: ./gloom.lua, amount: 0.5}}
            script: [{at: 0, do: add province}, {at: 2, do: use b none}]
            metrics: {total: province(1).discontent}
            """)
        self.clashlab("run", "game.yaml", "--out", "out")
        self.assertEqual([row["total"] for row in self.table("out/metrics.csv")], ["0", "0.75", "0.25", "0.25"])
