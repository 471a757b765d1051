"""A model is played alone against what a slot saw and did in a real game."""

import json
import shutil

from outside import KitTest, shell
from program import BUILD, SMALL


class Tapes(KitTest):
    def tape(self, slot, *words, scenario="clash", turns=12):
        self.clashlab("tape", scenario, *SMALL, "--turns", turns, "--slot", slot, "--out", slot + ".tape", *words)
        return slot + ".tape"

    def test_every_standard_model_replays_as_it_played(self):
        for contract in self.json("schema", "--data-model")["slots"]:
            with self.subTest(contract["slot"]):
                self.assertEqual(self.json("replay", self.tape(contract["slot"], turns=40))["differences"], [])

    def test_kinds_and_levers_that_the_tape_lacks(self):
        bank = "./" + self.write("bank.lua", """
            return function(setup)
              setup.lever("repay", {0, 1}, "A share")
              setup.obeys("borrow")
              setup.hears("panic")
              return {step = function() end}
            end
            """)
        words = ("--set", "bank=" + bank, "--overwrite")
        replay = ("replay", self.tape("bank", *words, turns=3), "--use", bank)
        self.assertEqual(self.json(*replay)["absent_inputs"], ["event:panic", "lever:repay", "order:borrow"])
        self.assertIn("event:panic lever:repay order:borrow", self.clashlab(*replay).stderr)
        self.tape("bank", *words, "--set", "script=[{at: 1, do: [add order kind=borrow, lever 1 repay 0]}]", turns=3)
        self.assertEqual(self.json(*replay)["absent_inputs"], ["event:panic"])

    def test_no_other_plugin_is_needed(self):
        tape = self.tape("economy")
        for part in ("bin/clashlab", "lib/clashlab/plugins/clash.economy.so", "lib/clashlab/plugins/clash.economy"):
            (self.folder / part).parent.mkdir(parents=True, exist_ok=True)
            if (BUILD / part).exists():
                shell("cp", "-r", BUILD / part, self.folder / part)
        self.assertEqual(len(json.loads(shell(self.folder / "bin/clashlab", "models", "--json"))), 1)
        result = json.loads(shell(self.folder / "bin/clashlab", "replay", tape, "--json", cwd=self.folder))
        self.assertEqual(result["differences"], [])
        self.assertGreaterEqual(result["calls"], 12)
        self.assertGreater(result["seconds"], 0)

    def test_a_rival_is_listed_field_by_field(self):
        result = self.json("replay", self.tape("research"), "--use", "basic.research", status=1)
        fields = {each["field"] for each in result["differences"]}
        self.assertLessEqual({"civ.tech", "civ.tech_level"}, fields)
        self.assertEqual([field for field in fields if field.startswith(("square", "province"))], [])

    def test_differences_do_not_snowball(self):
        moss = self.compile("flawed.c", "plain.moss.so", "-DFLAW=SOUND")
        tape = self.tape("moss", "--set", "models.moss=" + moss, "--set", "moss.rate=0.5", turns=3)
        self.refused(["replay", tape], "--plugin-path")
        self.clashlab("replay", tape, "--plugin-path", ".")
        difference, = self.json("replay", tape, "--plugin-path", ".", "--set", "moss.rate=0", status=1)["differences"]
        self.assertEqual(difference, {"field": "square.moss", "calls": 3, "cells": 3000, "largest": 0.5, "turn": 1,
                                      "row": "0,0", "recorded": "0.5", "replayed": "0"})

    def test_a_parameter_that_a_script_sets_is_on_the_tape(self):
        self.write("hasty.yaml", """
            extends: basic
            script:
              - {at: 4, do: set research.pace 0.5}
            """)
        self.clashlab("replay", self.tape("research", scenario="hasty.yaml"))

    def test_a_tape_carries_no_lua(self):
        self.clashlab("new", "mine.omens", "--lua", "--out", "secret")
        tape = self.tape("omens", scenario="secret/scenario.yaml")
        shutil.move(self.folder / "secret/omens.lua", self.folder / "rewritten.lua")
        self.refused(["replay", tape], "carries no code")
        self.assertEqual(self.json("replay", tape, "--use", "./rewritten.lua")["differences"], [])

    def pox(self, name, binding="", step=""):
        return "./" + self.write(name, f"""
            return function(setup)
              local lethal = setup.param("lethal", 0.003, {{0, 1}}, "Deaths for each wagon")
              setup.declares("province.traffic", {{}})
              setup.reads("province.traffic")
              setup.contributes("province.mortality")
              {binding}
              return {{step = function() province.mortality = lethal * province.traffic; {step} end}}
            end""")

    def test_what_only_the_new_model_writes_is_a_difference(self):
        tape = self.tape("pox", "--set", "pox=" + self.pox("pox.lua"), turns=3)
        for field, binding, step, values in (
                ("province.harvest@pox", 'setup.contributes("province.harvest")', "province.harvest = 0.2",
                 ("1", "0.2")),
                ("world.dread", 'setup.declares("world.dread", {})', "world.dread = 2", ("0", "2")),
                ("grave", 'setup.table("grave", {doc = "Graves"}) setup.adds("grave")', "add(grave)",
                 ("0 rows", "1 rows"))):
            found, = self.json("replay", tape, "--use", self.pox("new.lua", binding, step), status=1)["differences"]
            self.assertEqual([found[key] for key in ("field", "calls", "recorded", "replayed")], [field, 3, *values])
        self.assertEqual(found["cells"], 1 + 2 + 3)  # its own rows are carried from call to call

    def test_it_says_what_the_tape_cannot_test(self):
        pox = ("--set", "pox={use: %s, lethal: 0.01}" % self.pox("pox.lua"))
        warnings = self.clashlab("replay", self.tape("pox", *pox, turns=3), "--use", self.pox("copy.lua")).stderr
        self.assertIn("province.traffic", warnings)
        self.assertIn("--set pox.lethal=0.01", warnings)
        self.write("busy.yaml", "extends: clash\nscript: [{at: 1, do: edit province * traffic 5}]")
        tape = self.tape("pox", *pox, "--overwrite", scenario="busy.yaml", turns=3)
        self.assertEqual(self.clashlab("replay", tape, "--use", "./pox.lua").stderr, "")

    def test_bad_input(self):
        self.refused(["tape", "clash", "--slot", "econmy", "--out", "a.tape"], "economy")
        tape = self.tape("research", turns=2)
        self.refused(["tape", "clash", "--slot", "research", "--out", tape], "--overwrite")
        self.refused(["replay", self.write("half.tape", (self.folder / tape).read_bytes()[:9000])], "half.tape")
