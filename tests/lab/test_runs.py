"""Runs repeat, and what they leave in the folder."""

import contextlib
import sqlite3

from program import SMALL
from toy import DRIFT, ToyTest


class Replaying(ToyTest):
    def query(self, folder, text):
        with contextlib.closing(sqlite3.connect(self.folder / folder / "results.db")) as database:
            return database.execute(text).fetchall()

    def assert_replays(self, folder):
        runs = self.table(folder + "/runs.csv")
        self.assertEqual(len({run["hash"] for run in runs}), len(runs))
        for run, (command,) in zip(runs, self.query(folder, "SELECT command FROM run ORDER BY run"), strict=True):
            self.assertEqual(self.json(*self.words(command))["hash"], run["hash"], command)

    def test_each_row_replays_alone_from_its_own_cells(self):
        game = ("clash", *SMALL, "--turns", 15)
        self.clashlab("sweep", *game, "--vary", "research=clash.research,clash.tech_levels",
                      "--vary", "ruler.aggression=0.1,0.9", "--seeds", 2, "--seed", 7, "--out", "out")
        runs = self.table("out/runs.csv")
        self.assertEqual(list(runs[0])[:7], "run research ruler.aggression seed status hash population".split())
        self.assertEqual([run["seed"] for run in runs], ["7"] * 4 + ["8"] * 4)
        for run in runs:
            alone = self.json("run", *game, "--seed", run["seed"], "--set", "research=" + run["research"],
                              "--set", "ruler.aggression=" + run["ruler.aggression"])
            self.assertEqual(alone["hash"], run["hash"])
            self.assertEqual(alone["metrics"], {name: float(run[name]) for name in alone["metrics"]})

    def test_samples_replay(self):
        self.clashlab("sweep", "toy.yaml", "--vary", "drift.lift=0..0.333", "--samples", 5, "--seeds", 1, "--out", "o")
        self.assert_replays("o")

    def test_a_fork_for_one_civ_replays_and_parts_after_the_save(self):
        self.write("rivals.yaml", "extends: clash\nworld: {width: 40, height: 25}\n"
                   "models: {start: {civs: [{name: Rome}, {name: Carthage}]}}\n")
        self.clashlab("run", "rivals.yaml", "--turns", 10, "--out", "past")
        found = self.json("compare", "rivals.yaml", "--from", "past/final.save", "--turns", 30,
                          "--vary", "ruler.aggression@Rome=0.2,0.8", "--seeds", 2, "--out", "out")
        self.assert_replays("out")
        first, second, diff = found["replay"]
        self.clashlab(*self.words(first))
        self.clashlab(*self.words(second))
        self.assertRegex(self.clashlab(*self.words(diff), status=1).stdout, r"turn (1[0-9]|2[0-9]|30)\b")

    def test_a_fork_replays_whatever_flags_the_save_began_with(self):
        self.clashlab("run", "toy.yaml", "--seed", 3, "--set", "drift.lift=1", "--out", "past")
        effect, = self.json("compare", "toy.yaml", "--from", "past", "--turns", 3, "--seed", 2, "--seeds", 3,
                            "--set", "drift.lift=9", "--vary", "drift.lift=1,2", "--out", "out")["effects"]
        self.assertAlmostEqual(effect["difference"], 2)
        self.assert_replays("out")

    def test_paths_in_an_experiment_start_from_its_folder(self):
        self.write("my study/slow.lua", DRIFT.replace("+ lift", "+ lift - 1"))
        self.write("my study/fast.lua", DRIFT.replace("+ lift", "+ lift + 1"))
        self.write("my study/more.lua", DRIFT.replace("world.stock", "world.more"))
        self.write("my study/study.yaml", """
            scenario: ../toy.yaml
            set: {more: {use: ./more.lua, after: drift}}
            vary: {drift: [./slow.lua, {use: ./fast.lua, lift: 3}]}
            seeds: 2
        """)
        effect, = self.json("compare", "my study/study.yaml", "--out", "out")["effects"]
        self.assertAlmostEqual(effect["difference"], 5)
        self.assert_replays("out")

    def test_results_do_not_depend_on_jobs_or_on_keeping_them(self):
        words = ("compare", "toy.yaml", "--vary", "drift.spread=1,2,3", "--seeds", 7)
        alone = self.clashlab(*words, "--jobs", 1, "--out", "one").stdout
        self.assertEqual(self.clashlab(*words, "--jobs", 5, "--out", "five").stdout, alone)
        self.assertEqual(self.read("one/runs.csv"), self.read("five/runs.csv"))
        before = set(self.folder.iterdir())
        self.assertEqual(self.clashlab(*words).stdout, alone)
        self.assertEqual(set(self.folder.iterdir()), before)

    def test_record_gives_each_civ_and_turn_of_each_run(self):
        game = ("clash", *SMALL, "--turns", 4, "--set", "record.civ=[pop, treasury]")
        self.clashlab("sweep", *game, "--seeds", 2, "--out", "out")
        alone = []
        for run in "12":
            self.clashlab("run", *game, "--seed", run, "--out", run)
            alone += [{"run": run, **row} for row in self.table(run + "/civ.csv")]
        self.assertEqual({row["turn"] for row in alone}, set("01234"))
        self.assertEqual(self.table("out/civ.csv"), alone)

    def test_record_keeps_the_columns_of_arms_whose_arrays_differ(self) -> None:
        self.write("goods.lua", """
            return function(setup)
              local first = setup.param("first", "salt", "The first of the goods")
              setup.declares("world.goods", {elements = {first, "wine"}})
              setup.declares("world.motto", {type = "text"})
              return {step = function() world.goods[1], world.goods[2], world.motto = 1, 2, 'a, "b"' end}
            end""")
        self.clashlab("compare", "toy.yaml", "--set", "goods=./goods.lua", "--vary", "goods.first=salt,iron",
                      "--seeds", 2, "--set", "record.world=[motto, goods]", "--out", "out")
        last = [[row[key] for key in ("run", "motto", "goods.salt", "goods.iron", "goods.wine")]
                for row in self.table("out/world.csv") if row["turn"] == "1"]
        self.assertEqual(last[:2], [["1", 'a, "b"', "1", "", "2"], ["2", 'a, "b"', "", "1", "2"]])

    def test_overwriting_leaves_no_table_of_the_earlier_experiment(self):
        self.clashlab("sweep", "toy.yaml", "--set", "record.world=[stock]", "--seeds", 2, "--shard", "2/2",
                      "--out", "out")
        self.assertEqual(len(self.table("out/world.csv")), 2)
        self.clashlab("sweep", "toy.yaml", "--seeds", 2, "--out", "out", "--overwrite")
        self.assertEqual({file.name for file in (self.folder / "out").iterdir()},
                         {"report.html", "results.db", "runs.csv", "series.csv"})

    def test_the_database_answers_the_query_in_the_manual(self):
        self.clashlab("sweep", "toy.yaml", "--set", "drift.spread=0", "--vary", "drift.lift=2,5", "--seeds", 2,
                      "--out", "out")
        self.assertEqual(self.query("out", """
            SELECT setting.value, avg(metric.value)
            FROM run JOIN setting USING (arm) JOIN metric USING (run)
            WHERE key = 'drift.lift' AND name = 'stock' GROUP BY 1"""), [("2", 2), ("5", 5)])
