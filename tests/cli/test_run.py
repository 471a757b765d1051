"""The main job: play a stack, swap a model, keep the result."""

import os
import pty
import subprocess

from program import PROGRAM, SMALL, ProgramTest


class Running(ProgramTest):
    def test_json_has_the_promised_keys(self):
        result = self.json("run", "clash", *SMALL, "--turns", 20, "--seed", 7)
        self.assertEqual((result["turn"], result["seed"]), (20, 7))
        self.assertGreater(result["metrics"]["population"], 0)
        self.assertGreater(result["seconds"]["economy"], 0)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_each_swap_gives_another_history(self):
        game = ("clash", *SMALL, "--turns", 120)
        slots = [each["slot"] for each in self.json("check", "clash")["slots"]]
        swaps = [f"{slot}=none" for slot in slots[2:]]
        swaps += [f"{slot}=basic.{slot}" for slot in ("economy", "population", "social", "research", "military")]
        hashes = {self.hash(*game, "--set", swap) for swap in swaps} | {self.hash(*game)}
        self.assertEqual(len(hashes), len(swaps) + 1)

    def test_a_swap_keeps_a_parameter_given_before_it(self):
        game = ("basic", *SMALL, "--turns", 40)
        swap, cheap = ("--set", "research=clash.research"), ("--set", "research.cost=0.5")
        self.assertEqual(self.hash(*game, *cheap, *swap), self.hash(*game, *swap, *cheap))
        self.assertNotEqual(self.hash(*game, *cheap, *swap), self.hash(*game, *swap))

    def test_extends_keeps_the_order_and_places_new_slots(self):
        self.write("idle.lua", "return function(setup) return {} end")
        self.write("deep/base.yaml", "extends: basic\nmodels: {idle: {use: ../idle.lua, after: ruler}}")
        self.write("top.yaml", "extends: deep/base.yaml\nmodels: {economy: classic.solow, last: ./idle.lua}")
        slots = [(each["slot"], each["model"]) for each in self.json("check", "top.yaml")["slots"]]
        self.assertEqual(slots[3:5], [("idle", "../idle.lua"), ("economy", "classic.solow")])
        self.assertEqual(slots[-1][0], "last")

    def test_a_slot_with_its_own_seed_keeps_its_luck(self):
        for seed in (1, 2):
            self.clashlab("run", "basic", *SMALL, "--turns", 0, "--seed", seed, "--set", "map.seed=9", "--out", seed)
        maps, people = ({self.clashlab("export", seed, "square", field).stdout for seed in (1, 2)}
                        for field in ("terrain", "pop"))
        self.assertEqual((len(maps), len(people)), (1, 2))

    def test_a_civ_that_a_parameter_names_may_be_added_or_renamed_at_turn_0(self):
        for civ, command in (("Rome", "edit civ Rome name Roma"), ("Atlantis", "add civ name=Atlantis")):
            self.write("game.yaml", f"extends: basic\nscript: [{{at: 0, do: {command}}}]")
            result = self.json("run", "game.yaml", *SMALL, "--turns", 1, "--set", f"ruler.aggression@{civ}=1")
            self.assertEqual(result["turn"], 1)

    def test_a_metric_with_nothing_to_measure(self):
        game = ("run", "basic", *SMALL, "--turns", 0, "--set", "metrics.gap=mean(merchant.cargo)")
        self.assertRegex(self.clashlab(*game).stdout, r"gap +nan")
        self.assertIsNone(self.json(*game)["metrics"]["gap"])

    def test_out_holds_the_whole_result(self):
        self.write("game.yaml", """
            extends: basic
            turns: 12
            models: {start: {civs: [{name: Rome}, {name: "=1+1"}]}}
            metrics: {rome: civ("Rome").pop}
            record: {civ: [pop, tech.farming]}
            """)
        result = self.json("run", "game.yaml", *SMALL, "--out", "out")
        metrics, civs = self.table("out/metrics.csv"), self.table("out/civ.csv")
        self.assertEqual([row["turn"] for row in metrics], [str(turn) for turn in range(13)])
        self.assertEqual(float(metrics[-1]["rome"]), result["metrics"]["rome"])
        self.assertEqual([row["pop"] for row in civs if row["name"] == "Rome"], [row["rome"] for row in metrics])
        self.assertEqual(civs[1]["name"], "'=1+1")
        self.assertEqual(list(self.table("out/events.csv")[0]), "turn slot kind civ other_civ x y text".split())
        self.assertEqual(self.hash("out/scenario.yaml"), result["hash"])
        squares = self.clashlab("export", "out/final.save", "square").stdout.splitlines()
        self.assertEqual(len(squares), 1 + 40 * 25)
        self.assertTrue(squares[0].startswith("id,x,y,terrain,"))

    def test_out_is_not_overwritten_in_silence(self):
        game = ("run", "basic", *SMALL, "--turns", 2, "--out", "out")
        self.clashlab(*game, "--set", "record.civ=[pop]")
        before = (self.folder / "out/final.save").read_bytes()
        self.refused([*game, "--seed", 2], "--overwrite")
        self.refused([*game, "--overwrite", "--set", "economy=nonsense"], "nonsense")
        self.assertEqual((self.folder / "out/final.save").read_bytes(), before)
        self.clashlab(*game, "--seed", 2, "--overwrite")
        self.assertNotEqual((self.folder / "out/final.save").read_bytes(), before)
        self.assertFalse((self.folder / "out/civ.csv").exists())

    def test_every_model_describes_itself(self):
        for model in self.json("models"):
            with self.subTest(model["id"]):
                described = self.json("models", model["id"])
                self.assertEqual(described["summary"], model["summary"])
                self.assertTrue(model["summary"] and all(param["doc"] for param in described["params"]))
        chunk = next(each for each in self.json("models", "civ1.map")["params"] if each["name"] == "chunk_length")
        self.assertEqual((chunk["default"], chunk["min"], chunk["max"]), (64, 1, 65535))

    def test_every_command_has_examples(self):
        for command in ("run check test models schema export map deity why diff compare sweep tune merge new verify "
                        "tape replay empire").split():
            self.assertIn(f"Examples:\n  clashlab {command}", self.clashlab(command, "--help").stdout)

    def test_progress_shows_only_on_a_terminal(self):
        game = ("run", "basic", *SMALL, "--turns", "5")
        self.assertEqual(self.clashlab(*game).stderr, "")
        ours, theirs = pty.openpty()
        subprocess.run([PROGRAM, *game], stdout=subprocess.DEVNULL, stderr=theirs, check=True)
        self.assertIn(b"] turn 1/5", os.read(ours, 1000))
        os.close(ours)
        os.close(theirs)
