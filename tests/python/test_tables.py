"""Tables, grids, expressions and maps hold what the program's own do."""

import gc
import io
import pickle
import zlib

import numpy as np
import pandas as pd

import clashlab
from orchard import SMALL, OrchardTest


def as_exported(cell):
    if pd.isna(cell):
        return ""
    return cell if isinstance(cell, str) else float(cell)


class Reading(OrchardTest):
    def setUp(self):
        super().setUp()
        self.game = clashlab.Game("clash", seed=3, set=SMALL)
        self.game.step(60)

    def test_every_table_is_what_export_prints(self):
        self.game.save("game.save")
        self.assertGreater(len(self.game.tables), 8)
        for name in self.game.tables:
            printed = self.clashlab("export", "game.save", name).stdout
            theirs = pd.read_csv(io.StringIO(printed), dtype=str, keep_default_na=False)
            ours = self.game.table(name)
            self.assertCountEqual(ours.columns, theirs.columns, name)
            for column in ours.columns:
                cells = [as_exported(cell) for cell in ours[column]]
                pairs = zip(cells, theirs[column], strict=True)
                self.assertEqual(cells, [type(cell)(text) for cell, text in pairs], (name, column))

    def test_columns_have_real_types(self):
        squares, civs = self.game.table("square"), self.game.table("civ")
        kinds = [squares.terrain, squares.x, squares["pop"], squares.civ, civs.alive, civs.name, civs["tech.farming"]]
        expected = ["category", "int32", "float64", "Int32", "bool", "string", "float64"]
        self.assertEqual([str(column.dtype) for column in kinds], expected)
        self.assertEqual(tuple(squares.terrain.cat.categories), self.game.describe("square.terrain").labels)
        self.assertEqual(squares.civ.notna().sum(), self.game.eval("sum(civ.area)"))
        self.assertEqual(list(self.game.table("civ", ["name", "tech.farming"])), ["id", "name", "tech.farming"])

    def test_a_grid_is_height_by_width(self):
        squares = self.game.table("square")
        people, civs, terrain = map(self.game.grid, ("pop", "civ", "square.terrain"))
        self.assertEqual((people.shape, people.dtype, civs.dtype), ((25, 40), np.float64, np.int32))
        np.testing.assert_array_equal(people[squares.y, squares.x], squares["pop"])
        np.testing.assert_array_equal(civs.ravel(), squares.civ.fillna(0).astype(int))
        np.testing.assert_array_equal(terrain.ravel(), squares.terrain.cat.codes)
        y, x = np.unravel_index(people.argmax(), people.shape)
        self.assertEqual(people[y, x], self.game.eval(f"square({x}, {y}).pop"))
        self.assertEqual(self.game.grid("unrest")[y, x], self.game.eval(f"square({x}, {y}).province.unrest"))
        np.testing.assert_array_equal(np.isnan(self.game.grid("civ.treasury")), civs == 0)
        for array, element in (("workers", "farm"), ("civ.tech", "farming")):
            place = self.game.describe(array if "." in array else "square." + array).elements.index(element)
            np.testing.assert_array_equal(self.game.grid(array)[..., place], self.game.grid(f"{array}.{element}"))

    def test_they_are_copies(self):
        table, grid, before = self.game.table("square"), self.game.grid("pop"), self.game.hash
        kept = pickle.dumps((table, grid))
        self.game.grid("pop")[:] = 0
        self.assertEqual(self.game.hash, before)
        self.game.step(20)
        del self.game
        gc.collect()
        pd.testing.assert_frame_equal(table, pickle.loads(kept)[0])
        np.testing.assert_array_equal(grid, pickle.loads(kept)[1])

    def test_expressions_give_pythons_values(self):
        for lua, value in (("1 / 3", 1 / 3), ("1", 1.0), ("1 < 2", True), ("false", False), ("nil", None)):
            self.assertEqual(repr(self.game.eval(lua)), repr(value))
        self.assertEqual([self.game.eval(lua) for lua in ("civ(1).name", "civ(1)", "'true'")], ["Rome", "Rome", "true"])
        np.testing.assert_array_equal(self.game.eval("civ.pop / 3"), self.game.table("civ")["pop"] / 3)
        np.testing.assert_array_equal(self.game.eval("civ.pop"), self.game.scores)
        self.assertRaisesRegex(clashlab.InputError, "did you mean 'pop'", self.game.eval, "sum(civ.popp)")

    def test_the_log(self):
        self.clashlab(
            "run", "clash", "--seed", 3, "--turns", 60, "--set", "world={width: 40, height: 25}", "--out", "r"
        )
        ours, theirs = self.game.events(), clashlab.results("r").events
        self.assertGreater(len(ours), 3)
        for column in theirs.columns:
            self.assertEqual(list(map(as_exported, ours[column])), list(map(as_exported, theirs[column])), column)
        self.assertEqual(len(self.game.events(ours.kind[0])), (ours.kind == ours.kind[0]).sum())
        self.assertRaisesRegex(clashlab.InputError, "did you mean 'famine'", self.game.events, "famin")
        self.assertEqual(list(clashlab.Game("orchard.yaml").events()), list(ours))

    def test_a_notebook_shows_hexes_and_no_empty_map(self):
        small = {"world.width": 40, "world.height": 25}
        hexes = clashlab.Game("basic", set={**small, "world.grid": "hex"})
        self.assertEqual(hexes._repr_png_()[16:20], (40 * 16 + 8).to_bytes(4))
        self.assertIsNone(clashlab.Game("basic", set={**small, "map": "none", "start": "none"})._repr_png_())

    def test_a_notebook_shows_the_map(self):
        png, pixels = self.game._repr_png_(), self.game.map().pixels
        self.assertEqual(png[:8] + png[16:20], b"\x89PNG\r\n\x1a\n" + (40 * 16).to_bytes(4))
        lines = np.frombuffer(zlib.decompress(png[41:-16]), np.uint8).reshape(len(pixels), -1)
        np.testing.assert_array_equal(lines[:, 1:].reshape(pixels.shape), pixels)
        middles, civs = pixels[8::16, 8::16][:25], self.game.grid("civ")
        colours = {(civ, tuple(colour)) for civ, colour in zip(civs[civs > 0], middles[civs > 0], strict=True)}
        self.assertEqual([len(set(side)) for side in zip(*colours, strict=True)], [len(colours)] * 2)
        self.assertGreater(len(colours), 2)
        self.assertTrue(clashlab.Game("caesar3")._repr_png_())

    def test_a_grid_follows_a_swap(self):
        self.assertEqual(self.game.grid("unrest").dtype, np.float64)
        self.write("own.lua", 'return function(setup) setup.declares("square.unrest", {type = "flag"}) return {} end')
        self.game.do("use own ./own.lua after=social")
        self.assertEqual(self.game.grid("unrest").dtype, bool)

    def test_a_table_goes_by_its_alias_too(self):
        game = clashlab.Game("orchard.yaml", set={"aliases": {"nation": "civ"}})
        pd.testing.assert_frame_equal(game.table("nation"), game.table("civ"))
        np.testing.assert_array_equal(game.grid("nation.apples"), game.grid("apples"))
