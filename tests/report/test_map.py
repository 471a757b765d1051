"""`clashlab map` draws a save as a PNG."""

import shutil
import struct
import zlib

from program import ProgramTest

SEA, GRASS, DESERT, RIVER = (tuple(bytes.fromhex(code)) for code in ("a9c9e0", "9cc069", "f0dfae", "2b6cb8"))
LOWEST, HIGHEST = (0x44, 0x01, 0x54), (0xfd, 0xe7, 0x25)
WAYS = "n ne e se s sw w nw".split()
# Two rivers run south side by side, and a third runs south-east.
LINKS = {(1, 1): "s", (1, 2): "n s", (2, 1): "s", (2, 2): "n s", (4, 1): "se", (5, 2): "nw s"}


def predicted(kind, left, above, corner):
    nearest = min((left, above, corner), key=lambda each: abs(left + above - corner - each))
    return (0, left, above, (left + above) // 2, nearest)[kind]


def read_png(data):
    """Rows of (red, green, blue)."""
    assert data.startswith(b"\x89PNG\r\n\x1a\n")
    width, height, depth, colours = struct.unpack(">IIBB", data[16:26])
    assert (depth, colours) == (8, 2)
    packed, at = b"", 8
    while at < len(data):
        size, name = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    lines, length = zlib.decompress(packed), 3 * width + 1
    rows, above = [], bytes(length + 2)
    for y in range(height):
        line = bytearray(3) + lines[y * length + 1:(y + 1) * length]
        for x in range(3, len(line)):
            line[x] = (line[x] + predicted(lines[y * length], line[x - 3], above[x], above[x - 3])) % 256
        rows.append([tuple(line[x:x + 3]) for x in range(3, len(line), 3)])
        above = line
    return rows


class MapTest(ProgramTest):
    def setUp(self):
        super().setUp()
        lines = ["x,y,terrain,river," + ",".join(f"rivers.{way}" for way in WAYS)]
        for y in range(4):
            for x in range(8):
                links = LINKS.get((x, y), "").split()
                terrain = "ocean" if y == 3 else "desert" if x == 7 else "grassland"
                lines.append(",".join(map(str, [x, y, terrain, int(bool(links))] + [int(w in links) for w in WAYS])))
        self.write("land.csv", "\n".join(lines) + "\n")
        self.write("land.yaml", """
            turns: 0
            world: {wrap: none}
            models: {map: {use: file.map, path: land.csv}}
            script: [{at: 0, do: "edit square 6,0 pop 50"}]
            """)
        self.clashlab("run", "land.yaml", "--out", "out")

    def picture(self, *words):
        self.clashlab("map", "out/final.save", "--out", "map.png", *words)
        return read_png((self.folder / "map.png").read_bytes())

    def test_terrain_has_its_colours_and_a_legend(self):
        rows = self.picture("--scale", 10)
        self.assertEqual([rows[5][5], rows[5][75], rows[38][5]], [GRASS, DESERT, SEA])
        self.assertLessEqual({GRASS, DESERT, SEA}, {pixel for row in rows[40:] for pixel in row})

    def test_rivers_follow_their_links(self):
        rows = self.picture("--scale", 10)
        self.assertEqual({rows[y][x] for x in (15, 25) for y in range(15, 30)}, {RIVER})
        self.assertEqual({rows[y][20] for y in range(30)}, {GRASS})
        self.assertEqual({rows[15 + step][45 + step] for step in range(10)}, {RIVER})

    def test_rivers_show_at_one_pixel_to_a_square(self):
        rows = self.picture("--scale", 1)
        self.assertEqual({(x, y) for y in range(4) for x in range(8) if rows[y][x] == RIVER}, set(LINKS))

    def test_a_quantity_runs_from_dark_to_light(self):
        rows = self.picture("--layer", "pop", "--scale", 10)
        self.assertEqual([rows[5][5], rows[5][65], rows[35][5]], [LOWEST, HIGHEST, SEA])

    def test_the_legend_spells_any_name(self):
        def legend(name):
            self.write("realm.yaml", f"""
                extends: land.yaml
                models: {{start: {{use: file.start, civs: {{{name}: {{at: [1, 1]}}}}}}}}
                """)
            self.clashlab("run", "realm.yaml", "--out", "out", "--overwrite")
            return str(self.picture("--layer", "civ", "--scale", 1, "--overwrite"))

        names = ("Orleans", "ORLEANS", "Orléans", "Orlèans", "Русь", "Рим", "é" * 16)
        self.assertEqual(len({legend(name) for name in names}), len(names))
        self.assertEqual(legend("é" * 17), legend("é" * 30))

    def test_a_misspelt_layer_is_refused(self):
        self.refused(["map", "out/final.save", "--layer", "terain", "--out", "map.png"], "terain", "terrain")
        self.refused(["map", "out/final.save", "--layer", "civ", "pop"], "'pop' is one argument too many")
        self.assertFalse((self.folder / "map.png").exists())

    def test_a_picture_is_replaced_only_on_request(self):
        self.picture()
        self.refused(["map", "out/final.save", "--out", "map.png"], "--overwrite")
        self.assertEqual(self.picture("--overwrite", "--scale", 1)[3][0], SEA)


FLOCK = """
    return function(setup)
      setup.plays_on("square", "hex")
      setup.declares("square.grass")
      setup.table("sheep")
      setup.declares("sheep.at", {type = "square"})
      setup.declares("sheep.wool", {labels = {"white", "black", "brown"}})
      setup.declares("sheep.age")
      return {create = function()
        square(3, 2).grass = 1
        add(sheep, {at = square(1, 0), wool = "black", age = 1})
        add(sheep, {at = square(0, 1), wool = "brown", age = 9})
        add(sheep, {wool = "white", age = 99})
      end}
    end"""
BLUE, ORANGE, PAPER = (0x00, 0x72, 0xb2), (0xe6, 0x9f, 0x00), (255, 255, 255)


class OwnGames(ProgramTest):
    picture = MapTest.picture

    def play(self, grid, model=FLOCK):
        self.write("flock.lua", model)
        self.write("flock.yaml", "{turns: 0, world: {width: 4, height: 3}, models: {flock: ./flock.lua}}")
        self.clashlab("run", "flock.yaml", "--set", "world.grid=" + grid, "--out", "out")

    def text(self, *words):
        return [line.rstrip() for line in self.clashlab("map", "out", *words).stdout.splitlines()[1:]]

    def test_agents_stand_on_the_ground_in_the_colours_of_a_field(self):
        self.play("square")
        self.assertEqual(self.text()[:3], ["   0 0b00", "   1 r000", "   2 0009"])
        self.assertEqual(self.text()[-1], "sheep.wool:  b black  r brown")
        self.assertEqual(self.text("--layer", "sheep.age")[:2], ["   0 0a00", "   1 j000"])
        self.assertEqual(self.text("--layer", "grass")[0], "   0 0000")
        rows = self.picture("--scale", 20)
        self.assertEqual([rows[10][30], rows[30][10], rows[1][21], rows[50][70]], [BLUE, ORANGE, LOWEST, HIGHEST])
        rows = self.picture("--scale", 1, "--layer", "grass,sheep.age", "--overwrite")
        self.assertEqual(rows[1][:2], [HIGHEST, LOWEST])
        self.assertIn("0b00", self.clashlab("deity", "out/final.save", input="map grass agents\n").stdout)

    def test_a_wrong_name_is_answered_with_the_right_one(self):
        self.play("square")
        for layer, hint in (("wool", "sheep.wool"), ("shep", "'sheep'"), ("sheep.wol", "'wool'"),
                            ("grass,pop", "not both"), ("faith", "stand nowhere")):
            self.refused(["map", "out", "--layer", layer], hint)

    def test_odd_rows_of_hexes_lie_half_a_hex_to_the_east(self):
        self.play("hex")
        self.assertEqual(self.text()[:3], ["   0 0 b 0 0", "   1  r 0 0 0", "   2 0 0 0 9"])
        rows = self.picture("--scale", 30)  # rows are 26 apart, and a hex is 34 high
        self.assertEqual([rows[17][45], rows[43][30], rows[43][5], rows[1][1]], [BLUE, ORANGE, PAPER, PAPER])
        self.assertEqual([rows[55][105], rows[55][93], rows[82][105], rows[82][93]], [HIGHEST, LOWEST, HIGHEST, PAPER])

    def test_a_size_in_squares_makes_a_block(self):
        sized = FLOCK.replace('setup.declares("sheep.age")', """setup.declares("sheep.age")
            setup.declares("sheep.size", {unit = "%s", default = 2}) setup.declares("square.fenced", {default = false})
            """).replace("age = 9}", "age = 9, size = 1e9}) square(0, 0).fenced = (true")
        self.play("square", sized % "squares")
        self.assertEqual(self.text()[:3], ["   0 Abb.", "   1 rrrr", "   2 rrrr"])
        rows = self.picture("--scale", 16)
        bare, pale_red = (233, 230, 222), (227, 189, 155)
        self.assertEqual([rows[8][32], rows[40][60], rows[8][17], rows[8][8]], [BLUE, ORANGE, bare, pale_red])
        for grid, unit, row in (("square", "kg", "   1 r..."), ("hex", "squares", "   1  r . . .")):
            shutil.rmtree(self.folder / "out")
            self.play(grid, sized % unit)
            self.assertEqual(self.text()[1], row)

    def test_a_town_is_its_buildings_between_its_roads(self):
        self.clashlab("run", "caesar3", "--turns", 0, "--out", "out")
        legends = [line.split(":")[0] for line in self.text()[40:]]
        self.assertEqual(legends, ["square.paved", "building.type"])

    def test_a_game_with_no_map_is_shown_none(self):
        self.play("square", "return function(setup) setup.declares('world.pot') return {step = function() end} end")
        self.assertRegex(self.clashlab("map", "out").stdout, r"^This game has no map.*\n$")
        self.assertLess(len(self.picture()), 50)
