"""What is not a map is refused as what it is, and what only looks so is read."""

import gzip
import struct

from map_files import MapFileTest, initials

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
ESRI = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n0 5 90\n0 7 40\n"


class Formats(MapFileTest):
    def test_a_picture_or_an_elevation_grid_is_named(self):
        for content, kind in (
            (PNG, "a PNG picture"),
            (gzip.compress(PNG), "a PNG picture"),
            (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a JPEG picture"),
            (b"GIF89a\x02\0\x02\0", "a GIF picture"),
            (b"BM\x46\0\0\0\0\0", "a BMP picture"),
            (b"RIFF\x20\0\0\0WEBPVP8 ", "a WebP picture"),
            (b"II*\0\x08\0\0\0", "a TIFF picture"),
            ("P2\n# heights\n2 2\n255\n0 9\n40 7\n", "a Netpbm picture"),
            ('<?xml version="1.0"?>\n<svg width="4"></svg>\n', "an SVG picture"),
            (ESRI, "an elevation grid"),
            (ESRI.upper().encode("utf-16"), "an elevation grid"),
            ("0,-3.5,120\n4,80,9\n", "elevation grid"),
            ("12 13\n14 15\n", "elevation grid"),
            (struct.pack(">6h", 0, 0, 5, 300, 900, -2), "elevation grid"),
            (b"PK\3\4\x14\0", "a zip archive"),
        ):
            with self.subTest(kind):
                message = self.refusal(content, name="land")
                self.assertIn(kind, message)
                self.assertIn("a text grid of terrain letters, a CSV file with x, y and terrain, or a Freeciv", message)

    def test_a_typed_map_may_begin_as_a_picture_does(self):
        self.assertEqual(initials(self.load("P2\n12\n")), ["pg", "gg"])
        self.assertEqual(initials(self.load("BMg\n", more=", legend: {B: desert}")), ["dmg"])
        self.assertEqual(initials(self.load("00 11\n", more=", legend: {0: ocean, 1: hills}")), ["oohh"])
        self.assertIn("column 1: unknown terrain 'B'", self.refusal("BMg\n"))

    def test_a_painting_that_is_a_picture_is_named(self):
        self.write("paint.png", PNG)
        self.refused(["run", "clash", "--set", "start={use: file.start, painting: paint.png}"], "a PNG picture")

    def test_a_stray_quote_spoils_no_other_cell(self):
        squares = self.load('x,note,y,terrain\n0,"Big" Joe,0,hills\n1,5" deep,0,"oce"an\n2,"a\n# b",0,"desert" \n')
        self.assertEqual(initials(squares), ["hod"])
        self.assertIn(":3: a quote is never closed", self.refusal('x,y,terrain\n0,0,hills\n1,0,"ocean\n2,0,ocean\n'))
