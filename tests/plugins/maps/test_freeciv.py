"""Freeciv's files, of each release and packed in each way."""

import bz2
import gzip
import lzma
import random

from map_files import MapFileTest, initials, marked

LAND = (" hhg", " gmg")
STARTS = 'startpos={"x","y","exclude","nations"\n1,1,FALSE,"A#B;C"\n3,0,FALSE,""\n}\n'


def rows(layer, lines, digits=4):
    return "".join(f'{layer}{y:0{digits}}="{line}"\n' for y, line in enumerate(lines))


RIVER = rows("e00_", ("0000", "0100"))


def save(head='extras_vector="River"', tail=RIVER, land=LAND, topology="", more=""):
    return (f'[savefile]\n{head}\n[settings]\nset={{"name","value","gamestart"\n"topology","{topology}","ISO"\n{more}'
            f'"xsize",{len(land[0])},64\n"ysize",{len(land)},64\n}}\n[map]\n{rows("t", land)}{tail}')


def old_save(tail="", topology=0):
    return (f'[game]\nversion=20006\n[savefile]\noptions="startpos"\n[map]\ntopology_id={topology}\nwidth=4\nheight=2\n'
            + rows("t", LAND, 3) + tail)


def zstd(data):
    """One frame of one block that is stored as it is."""
    return b"\x28\xb5\x2f\xfd\x00\x50" + (len(data) << 3 | 1).to_bytes(3, "little") + data


class Releases(MapFileTest):
    def test_rivers_are_found_where_each_release_keeps_them(self):
        specials = '"Road","Irrigation","Railroad","Mine","Pollution","Hut","Obsolete","River"'
        for release, text in {
            "2.0": old_save(rows("n", ("0004", "0200"), 3)),
            "2.2": old_save(rows("spe01_", ("0004", "0800"), 3)).replace("[map]", f"specials={specials}\n[map]"),
            "2.3": save(f"specials_vector={specials}",
                        rows("spe00_", ("ffff",) * 2) + rows("spe01_", ("0004", "0800"))),
            "2.5": save('specials_vector="Irrigation","Mine"\nroads_vector="Road","Railroad","River"',
                        rows("r00_", ("0003", "0500")) + rows("spe00_", ("3333",) * 2)),
            "2.6": save(),
        }.items():
            with self.subTest(release):
                squares = self.load(text)
                self.assertEqual(initials(squares), ["ohhg", "ogmg"])
                self.assertEqual(marked(squares, "river"), {(1, 1): "1"})
                self.assertEqual(self.warnings, "")

    def test_an_old_file_brings_its_starts_and_resources(self):
        squares = self.load(old_save('r0sx=3\nr0sy=1\nr0snation="A"\nr1sx=1\nr1sy=0\n' + rows("l", ("1100", "0001"), 3)
                                     + rows("n", ("0010", "0010"), 3), topology=3))
        self.assertEqual(marked(squares, "start_order"), {(3, 1): "1", (1, 0): "2"})
        self.assertEqual(marked(squares, "special"), {(1, 0): "coal", (2, 0): "wine", (2, 1): "iron"})
        self.assertEqual(self.wrap(), "xy")

    def test_resources_may_be_letters(self):
        squares = self.load(save(tail=RIVER + rows("res", ("ycwr", " t$I"))))
        self.assertEqual(marked(squares, "special"),
                         {(1, 0): "coal", (2, 0): "wine", (1, 1): "spice", (2, 1): "gold", (3, 1): "horses"})

    def test_wrapping_may_be_a_setting_of_its_own(self):
        self.load(save(more='"wrap","WRAPX","","Changed"\n'))
        self.assertEqual(self.wrap(), "x")
        self.load(save(topology="WRAPY"))
        self.assertIn("wraps only from north to south", self.warnings)

    def test_the_rows_give_a_size_that_the_settings_leave_out(self):
        self.assertEqual(len(self.load(save().replace('"xsize",4,64\n"ysize",2,64\n', ""))), 8)

    def test_missing_rows_are_not_passed_over_in_silence(self):
        self.load(save(tail=""))
        self.assertIn("the rows e00_ are missing, so the file gives no river", self.warnings)
        self.load(save('extras_vector="Rivers"'))
        self.assertIn("names no River", self.warnings)
        self.assertIn("t0000 is missing", self.refusal(save().replace("t0000", "T0000")))
        self.assertIn("e00_0000 is missing", self.refusal(save(tail='e00_0001="0000"\n')))
        self.assertIn("e00_0001 is missing", self.refusal(save(tail='e00_0000="0000"\n')))


class Syntax(MapFileTest):
    def test_it_is_read_as_people_edit_it(self):
        clean = save('extras_vector="River","Wine"', STARTS + rows("e00_", ("0020", "0100")))
        expected = self.load(clean)
        self.assertEqual(marked(expected, "start_order"), {(1, 1): "1", (3, 0): "2"})
        for name, text in {
            "comment lines": clean.replace("\n", '\n; 0,0 is "sea"\n  # t0000="gggg"\n\n'),
            "comments after": clean.replace("\n", " ; a, b\n"),
            "blanks": clean.replace("=", " = ").replace(",", " , ").replace("\n", " \n\t"),
            "header below": clean.replace("={", "={\n"),
            "brace after a row": clean.replace("\n}", " }"),
            "a list in lines": clean.replace('"River",', '"River", ; the first\n  '),
            "columns by name": clean.replace(STARTS, 'startpos={"nations","y","x"\n"a \\",b",1,1\n"",0,3\n}\n'),
            "no table": clean.replace(STARTS, "startpos0.x=1\nstartpos0.y=1\nstartpos1.x=3\nstartpos1.y=0\n"),
            "Windows": clean.replace("\n", "\r\n").encode("utf-16"),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.load(text), expected)

    def test_only_so_many_starts_count_as_the_file_states(self):
        for count, kept in ((0, 0), (1, 1), (2, 2), (3, 2)):
            squares = self.load(save(tail=f"startpos_count={count}\n{STARTS}{RIVER}"))
            self.assertEqual(len(marked(squares, "start_order")), kept)
            self.assertEqual(f"startpos_count is {count}, but 2 are listed" in self.warnings, count != 2)

    def test_each_packing_is_unpacked_whole_or_refused(self):
        text = save().encode()
        expected = self.load(text)
        for name, pack in {"gzip": gzip.compress, "bzip2": bz2.compress, "xz": lzma.compress, "zstd": zstd}.items():
            with self.subTest(name):
                self.assertEqual(self.load(pack(text)), expected)
                self.assertEqual(self.load(pack(text[:70]) + pack(text[70:]) + bytes(8)), expected)
                self.assertIn(f"the {name} data is damaged or cut short", self.refusal(pack(text)[:-3]))

    def test_too_much_is_not_unpacked(self):
        self.assertIn("limit of 256 MB", self.refusal(gzip.compress(bytes(1 << 20)) * 257))


def land_masses(land, neighbours):
    """The number of each place's mass."""
    masses = {}
    for number, first in enumerate(land):
        reached = [first]
        while reached:
            at = reached.pop()
            if at in land and at not in masses:
                masses[at] = number
                reached += neighbours(*at)
    return masses


def groups(masses):
    return {frozenset(at for at in masses if masses[at] == number) for number in masses.values()}


class Staggered(MapFileTest):
    SIDES = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
    EAST_WEST, NORTH_SOUTH = [(-2, 0), (2, 0)], [(0, -2), (0, 2)]
    TOUCHING = {"ISO": SIDES + EAST_WEST + NORTH_SOUTH, "HEX": SIDES + EAST_WEST, "ISO|HEX": SIDES + NORTH_SOUTH}

    def test_a_tile_becomes_two_squares_and_says_so(self):
        squares = self.load(save(topology="HEX", tail=STARTS + RIVER))
        self.assertEqual(initials(squares), ["oohhhhgg", "oooggmmg"])
        self.assertEqual(marked(squares, "start_order"), {(3, 1): "1", (6, 0): "2"})
        self.assertEqual(set(marked(squares, "river")), {(3, 1), (4, 1)})
        self.assertEqual(self.warnings.count("hexagonal, so its 4x2 staggered tiles are converted to 8x2 squares"), 1)

    def test_hexes_stay_hexes_on_a_grid_of_them(self):
        hexes = "}\nworld: {grid: hex"
        self.assertEqual(initials(self.load(save(topology="HEX"), more=hexes)), initials(self.load(save())))
        for topology in ("", "ISO", "ISO|HEX"):
            self.assertIn("needs grid: square", self.refusal(save(topology=topology), more=hexes))

    def test_every_way_of_saying_so_is_heard(self):
        unsaid = save().replace('"topology","","ISO"\n', "").replace("[map]", "set_count=2\n[map]")
        for text in (old_save(topology=4), old_save(topology=9), unsaid):
            self.assertEqual(len(self.load(text)), 16)

    def test_land_is_joined_just_where_it_was(self):
        luck = random.Random(1)
        width, height = 16, 30
        around = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)]
        for topology, touching in self.TOUCHING.items():
            for wrap in ("", "|WRAPX", "|WRAPX|WRAPY"):
                def beside(steps):
                    return lambda x, y: [((x + right) % (2 * width) if "X" in wrap else x + right,
                                          (y + down) % height if "Y" in wrap else y + down) for right, down in steps]

                with self.subTest(topology + wrap):
                    land = ["".join(luck.choices(" gh", (4, 1, 1), k=width)) for _ in range(height)]
                    squares = self.load(save('extras_vector="Road"', "", land, topology + wrap))
                    tiles = {(2 * x + y % 2, y): letter for y, row in enumerate(land) for x, letter in enumerate(row)
                             if letter != " "}
                    self.assertEqual({at: squares[at]["terrain"][0] for at in tiles}, tiles)
                    masses = land_masses({at for at in squares if squares[at]["terrain"] != "ocean"}, beside(around))
                    self.assertEqual(groups({at: masses[at] for at in tiles}),
                                     groups(land_masses(tiles, beside(touching))))
