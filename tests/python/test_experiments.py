"""Experiments are the program's own, as DataFrames."""

import os
import pickle
import shutil
import signal
import time

import numpy as np
import pandas as pd

import clashlab
from orchard import OrchardTest
from program import SOURCE

LUCKY = {"orchard.spread": 1}
CROPS = {"orchard.crop": [1, 3]}
FLAGS = ("orchard.yaml", "--set", "orchard.spread=1")


class Experiments(OrchardTest):
    def test_compare(self):
        found = clashlab.compare(
            "orchard.yaml", vary={"orchard.crop": np.array([1, 3])}, seeds=4, set=LUCKY, at=[5, 10]
        )
        printed = self.json("compare", *FLAGS, "--vary", "orchard.crop=1,3", "--seeds", 4, "--at", "5,10")
        self.assertEqual(found.json, printed)
        np.testing.assert_allclose(found.effects.difference, [10, 20])
        self.assertEqual((found.seeds, len(found.runs), len(found.series)), (4, 8, 88))
        for run in found.runs.to_dict("records"):
            game = clashlab.Game("orchard.yaml", seed=run["seed"], set=LUCKY | {"orchard.crop": run["orchard.crop"]})
            game.step(10)
            self.assertEqual((game.hash, game.metrics["apples"]), (run["hash"], run["apples"]))
        pd.testing.assert_frame_equal(pickle.loads(pickle.dumps(found)).effects, found.effects)
        self.assertRaisesRegex(AttributeError, "no 'links', but .*effects", getattr, found, "links")
        self.assertCountEqual(os.listdir(), ["orchard.lua", "orchard.yaml"])

    def test_arms_may_be_maps_text_or_commands(self):
        maps = [{"use": "./orchard.lua", "crop": crop} for crop in (1, 2)]
        self.assertEqual(clashlab.compare("orchard.yaml", {"orchard": maps}, seeds=2).effects.difference[0], 10)
        names = ['a, "b', "=[c", "NA"]
        self.assertEqual(list(clashlab.compare("orchard.yaml", {"name": names}, seeds=2).runs.name[:3]), names)
        clashlab.Game("orchard.yaml").save("start.save")
        tried = clashlab.compare(from_="start.save", try_=["lever Rome effort 1", "edit civ NA apples 7"], seeds=2)
        self.assertEqual(list(tried.effects.difference), [5, 7])

    def test_sweep(self):
        grid = clashlab.sweep("orchard.yaml", {"orchard.crop": (1, 3), "turns": range(1, 3)}, seeds=2)
        self.assertEqual(sorted(grid.arms["means.apples"]), [1, 2, 3, 6])
        sampled = clashlab.sweep(
            "orchard.yaml", {"orchard.crop": (1, 3), "orchard.spread": "0..0.1"}, samples=8, seeds=1
        )
        self.assertGreater(sampled.arms["settings.orchard.crop"].nunique(), 8)
        self.assertEqual(sampled.sensitivity.set_index("key").total.idxmax(), "orchard.crop")

    def test_tune_returns_a_miss_too(self):
        met = clashlab.tune("orchard.yaml", {"orchard.crop": (0, 8)}, target={"apples": 30}, seeds=2, out="tuned")
        self.assertTrue(met.met)
        self.assertAlmostEqual(met.best["orchard.crop"], 3, delta=0.15)
        missed = clashlab.tune("orchard.yaml", {"orchard.crop": (0, 1)}, target={"apples": 30}, seeds=2, budget=4)
        self.assertEqual(list(missed.targets.met), [False])
        pd.testing.assert_frame_equal(clashlab.results("tuned").runs, met.runs)

    def test_explain(self):
        found = clashlab.explain("orchard.yaml", CROPS, metric="apples", through="civ.apples", budget=100, out="why")
        self.assertEqual((list(found.links.through), found.effect["difference"]), (["civ.apples"], 20))
        pd.testing.assert_frame_equal(clashlab.results("why").links, found.links)

    def test_tournament(self):
        self.write("keen.lua", 'return function() return {play = function() lever("effort", 1) end} end')
        found = clashlab.tournament("orchard.yaml", ["./keen.lua", {"levers": {"effort": 0.1}}], seeds=3, out="cup")
        self.assertEqual(list(found.players.win_rate), [1, 0])
        keen, idle = found.players.player
        self.assertEqual((found.matrix.loc[keen, idle], found.matrix.loc[idle, keen]), (1, 0))
        self.assertEqual(clashlab.results("cup").json, found.json)

    def test_exploit_returns_what_it_finds(self):
        found = clashlab.exploit("orchard.yaml", budget=300, set=LUCKY, out="trick")
        self.assertEqual((found.found, list(found.levers.lever)), (True, ["effort"]))
        self.assertEqual(found.strategy, (self.folder / "trick/strategy.lua").read_text())
        pd.testing.assert_frame_equal(clashlab.results("trick").levers, found.levers)

    def test_a_folder_opens_as_it_was_written(self):
        question = ("--vary", "orchard.crop=1,3", "--seeds", 3, "--set", "record.civ=[apples]")
        printed = self.json("compare", *FLAGS, *question, "--out", "kept")
        before = {path: path.read_bytes() for path in (self.folder / "kept").iterdir()}
        opened = clashlab.results("kept")
        self.assertEqual((opened.json, set(opened.civ.name)), (printed, {"Rome", "NA"}))
        self.assertEqual({path: path.read_bytes() for path in (self.folder / "kept").iterdir()}, before)
        for shard in (1, 2):
            self.clashlab("compare", *FLAGS, *question, "--shard", f"{shard}/2", "--out", f"parts/shard-{shard}")
        self.assertEqual(clashlab.results("parts").json, printed)
        self.assertRaisesRegex(
            AttributeError, "missing shard 2/2", getattr, clashlab.results("parts/shard-1"), "effects"
        )
        self.assertRaisesRegex(clashlab.InputError, "holds no results", clashlab.results, ".")

    def test_a_store_of_the_first_release_opens(self):
        os.mkdir("old")
        shutil.copy(next((SOURCE / "tests/compatibility/1.0.0/stored").rglob("results.db")), "old")
        self.assertEqual(set(clashlab.results("old").runs.status), {"ok"})

    def test_failures(self):
        with self.assertRaisesRegex(clashlab.InputError, "did you mean 'crop'"):
            clashlab.compare("orchard.yaml", {"orchard.crp": [1, 2]})
        with self.assertRaisesRegex(clashlab.InputError, "did you mean '--jobs'"):
            clashlab.compare("orchard.yaml", CROPS, job=1)
        with self.assertWarnsRegex(RuntimeWarning, "blight"):
            found = clashlab.sweep("orchard.yaml", {"orchard.blight": [5, 20]}, seeds=2)
        self.assertEqual((found.failed, len(found.failures)), (2, 2))

    def test_ctrl_c_ends_the_program(self):
        script = """
            import signal, clashlab
            signal.signal(signal.SIGINT, signal.default_int_handler)
            try:
                clashlab.sweep("orchard.yaml", seeds=1000000, jobs=1, out="long")
            except KeyboardInterrupt:
                print(len(clashlab.sweep("orchard.yaml", seeds=2, out="long", overwrite=True).runs))
        """
        with self.start_python(script) as process:
            while process.poll() is None and not os.path.exists("long/results.db"):
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.communicate(timeout=60)[0], "2\n")  # so nothing holds the folder's lock
