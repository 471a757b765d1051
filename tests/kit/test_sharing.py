"""Plugins that were built apart meet in one game."""

from outside import TINY, KitTest


class Sharing(KitTest):
    def setUp(self):
        super().setUp()
        self.write("tiny.yaml", TINY)
        self.compile("scraper.c", "theirs/theirs.scraper.so", "-DMOST=1")

    def play(self, out, turns, *words):
        self.clashlab("run", *words, "--turns", turns, "--out", out, "--plugin-path", "theirs")
        header, first = self.clashlab("export", out + "/final.save", "square").stdout.splitlines()[:2]
        return {name: float(cell) for name, cell in zip(header.split(","), first.split(","))
                if name in ("moss", "lichen", "found")}

    def test_a_field_is_shared_and_survives_being_renamed(self):
        self.compile("grower.cpp", "old/ours.grower.so")
        self.compile("grower.cpp", "new/ours.grower.so", "-DRENAMED")
        grower, scraper = ("--set", "models.grower=ours.grower"), ("--set", "models.scraper=theirs.scraper")
        old, new = ("--plugin-path", "old"), ("--plugin-path", "new")
        self.assertEqual(self.play("grower", 2, "tiny.yaml", *grower, *old), {"moss": 0.75})
        self.assertEqual(self.play("scraper", 2, "tiny.yaml", *scraper), {"moss": 0, "found": 0})
        self.assertEqual(self.play("both", 2, "tiny.yaml", *grower, *scraper, *old), {"moss": 0.3125, "found": 0.625})
        self.assertEqual(self.play("on", 3, "--from", "both/final.save", *new), {"lichen": 0.328125, "found": 0.65625})
        # The team that knows only the old name may come first.
        self.assertEqual(self.play("first", 2, "tiny.yaml", *scraper, *grower, *old), {"moss": 0.625, "found": 0.5})
        self.assertEqual(self.play("next", 3, "--from", "first/final.save", *new), {"lichen": 0.65625, "found": 0.625})

    def test_declarations_that_disagree_are_refused(self):
        self.refused(["run", "tiny.yaml", "--set", "models.moss=" + self.compile("flawed.c", "a.so", "-DFLAW=SOUND"),
                      "--set", "models.scraper=" + self.compile("scraper.c", "b.so", "-DMOST=2")],
                     "square.moss", "a.so", "b.so")

    def test_a_plugin_in_plain_c_plays_by_its_parameter(self):
        self.compile("flawed.c", "theirs/plain.moss.so", "-DFLAW=SOUND", "-Wall", "-Wextra", "-Werror")
        self.assertEqual(self.play("c", 3, "tiny.yaml", "--set", "models.moss=plain.moss", "--set", "moss.rate=0.5"),
                         {"moss": 0.875})

    def test_the_schema_has_a_third_party_s_parameters(self):
        self.compile("flawed.c", "theirs/plain.moss.so", "-DFLAW=SOUND")
        self.assertNotIn("plain.moss", self.json("schema")["definitions"])
        rate = self.json("schema", "--plugin-path", "theirs")["definitions"]["plain.moss"]["properties"]["rate"]
        self.assertEqual(rate, {"description": "A share", "type": "number", "default": 0.1, "minimum": 0, "maximum": 1})
