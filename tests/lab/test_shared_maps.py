"""The arms of a seed share their map where that is safe, and each run has the hash that it has alone."""

from program import SMALL
from toy import ToyTest

LAND = """
    return function(setup)
      local height = setup.param("height", 1, {0, 9}, "Of the land")
      setup.declares("square.land", {doc = "Its height"})
      setup.adds("civ")
      local made = 0
      return {create = function()
        print("making the land")
        square.land = height * random(square)
        made = made + 1
        %s
      end, %s}
    end
"""


class SharedMaps(ToyTest):
    def assert_each_run_is_as_alone(self, game, key, values, *more):
        said = self.clashlab("sweep", *game, "--vary", f"{key}={values}", "--seeds", 3, "--out", "o", "--overwrite",
                             *more).stderr
        runs = self.table("o/runs.csv")
        self.assertEqual(len(runs), 6)
        for run in runs:
            self.assertEqual(self.hash(*game, "--seed", run["seed"], "--set", f"{key}={run[key]}"), run["hash"], run)
        return said

    def makings(self, key, values, in_create="", other_calls=""):
        self.write("land.lua", LAND % (in_create, other_calls))
        self.write("land.yaml", "extends: toy.yaml\nmodels: {land: ./land.lua}\n")
        return self.assert_each_run_is_as_alone(["land.yaml"], key, values, "--jobs", 1).count("making the land")

    def test_each_bundled_map(self):
        self.write("isle.txt", "\n".join(["." * 24] * 2 + [".." + "gpfh" * 5 + ".."] * 12 + ["." * 24] * 2))
        for model in ("earth.map", "civ1.map", "{use: file.map, path: isle.txt}"):
            with self.subTest(model):
                size = SMALL if model == "earth.map" else ()
                game = ("clash", *size, "--turns", 8, "--set", "start.civs=2", "--set", "map=" + model)
                self.assert_each_run_is_as_alone(game, "research", "clash.research,clash.tech_levels", "--jobs", 2)

    def test_a_model_that_only_creates_does_so_once_for_a_seed(self):
        self.assertEqual(self.makings("drift.lift", "0,1"), 3)

    def test_its_own_parameters_make_another_map(self):
        self.assertGreaterEqual(self.makings("land.height", "1,2"), 6)

    def test_so_does_another_file(self):
        for name, land in (("green", "g"), ("hilly", "h")):
            (self.folder / name).mkdir()
            self.write(f"{name}/isle.txt", "\n".join(["." * 24] * 2 + [".." + ("gp" + land * 2) * 5 + ".."] * 12))
        game = ("clash", "--turns", 2, "--set", "start.civs=2", "--set", "map={use: file.map, path: green/isle.txt}")
        self.assert_each_run_is_as_alone(game, "map.path", "green/isle.txt,hilly/isle.txt", "--jobs", 1)

    def test_a_model_that_may_remember_creates_for_every_run(self):
        remembering = "step = function() square.land = square.land + made end"
        self.assertGreaterEqual(self.makings("drift.lift", "0,1", other_calls=remembering), 6)

    def test_so_does_one_that_adds_rows(self):
        self.assertGreaterEqual(self.makings("drift.lift", "0,1", in_create="add(civ, {})"), 6)
