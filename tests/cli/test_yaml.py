"""Valid YAML is read rightly, or refused with its true cause; and a broken text breaks no file that we write."""

import json
import random
from xml.etree import ElementTree

from program import ProgramTest

# Prints its data as JSON, with each text as the hex of its bytes.
SHOW = """
    local function json(value)
      local function hex(letter) return ("%02x"):format(letter:byte()) end
      if type(value) == "string" then return '"' .. value:gsub(".", hex) .. '"' end
      if type(value) ~= "table" then return (tostring(value):gsub("inf", "Infinity")) end
      local parts = {}
      for key, item in pairs(value) do parts[#parts + 1] = (#value == 0 and json(key) .. ":" or "") .. json(item) end
      return (#value == 0 and "{%s}" or "[%s]"):format(table.concat(parts, ","))
    end
    return function(setup)
      print(json(setup.data("data")))
      return {}
    end
"""
GAME = "turns: 0\nworld: {width: 2, height: 2}\nmodels:\n  show: {use: ./show.lua, data: %s}\n"

READ = {
    "a: x\x04y\nb: 2": {"a": "x\x04y", "b": 2},
    """["007", '1e3', "true", !!str 5, !!str false, 007, 1e3, true]""":
        ["007", "1e3", "true", "5", "false", 7, 1000, True],
    "a: |-\n  12\nb: &b '1'\nc: *b\nd: &d !!str 2\ne: !!str &e 3": {"a": "12", "b": "1", "c": "1", "d": "2", "e": "3"},
    '[!!int "5", !!float 1.5, !!bool "yes", !!seq [1], !!map {a: 1, b: !!null ""}]': [5, 1.5, True, [1], {"a": 1}],
    "[False, TRUE, no, -.inf, '.inf', !!str null]": [False, True, "no", float("-inf"), ".inf", "null"],
    "[Atlantis?, Who? Me, Qui vive ?, ?x, {a?: b?}, 'c?']":
        ["Atlantis?", "Who? Me", "Qui vive ?", "?x", {"a?": "b?"}, "c?"],
    "? a\n: 1\nb:\n  - ? c\n    : {? d : why?}": {"a": 1, "b": [{"c": {"d": "why?"}}]},
    r"""["\ud83c\udff0", '\ud83c\udff0', "\\ud83c\\udff0", &a "\\\uD83C\uDFF0"]""":
        ["\U0001f3f0", r"\ud83c\udff0", r"\ud83c\udff0", "\\\U0001f3f0"],
    "a: 1\n\t\nb: x\n \t# note\n\t# note\nc:\t2\t# note\nd: 3\t\n": {"a": 1, "b": "x", "c": 2, "d": 3},
    'a: "1 +\n  \t2"\nb: x\n  \ty\nc:\n  \tz\nd:\n-\te': {"a": "1 + 2", "b": "x y", "c": "z", "d": ["e"]},
    "a: 1\n\t\nb: |\n  x\n  \t\n  \t# y\n\t\nc: |+\n  \tz\n": {"a": 1, "b": "x\n\t\n\t# y\n", "c": "\tz\n"},
}

# The text, the line that is blamed, and what is said.
REFUSED = [
    *((f"a: 1\nb: {value}\nc: 2", 2, 'YAML tag, which has no meaning here; Lua writes "not"') for value in
      ["! (turn >= 0)", "!(turn >= 0)", '!civ("Rome").alive', "! 'x'", "!x", "!include more.yaml", "&a ! x", "[! x]",
       "!set [1]", "! {a: 1}", "!!binary aGk=", "{!k a: 1}"]),
    ("a: !!int five", 1, "!!int asks for a decimal number"),
    ("a: !!str [1]", 1, "!!str asks for a single value"),
    ('a: 1\nb: "\\ud83c alone"', 2, "half of a surrogate pair"),
    ('a: "C:\\maps"', 1, "use 'single quotes'"),
    ("a: 1\nb: @home", 2, "@ has a meaning"),
    ("a: ?", 1, "? has a meaning"),
    ("a: - x", 1, "a - is out of place"),
    ("a: {b: 1}}", 1, "closes nothing"),
    ("a: *star", 1, "begins an alias"),
    ("a: >= 5", 1, "put quotes round it"),
    ("a: 1\n\tb: 2", 2, "indented with a tab"),
    ("a:\n\t- 1", 2, "indented with a tab"),
    ("a:\n  b: 1\n  \tc: 2", 3, "indented with a tab"),
    ("a: |\n  x\n\ty", 3, "indented with a tab"),
    ('{\n\t"a": 1,\n\t"b": [1] "c": 2\n}', 3, "comma is missing"),
    ('a: "two\n  lines"\nb: 1\nc: d: e', 4, "colon is out of place"),
]


def unhexed(value):
    if isinstance(value, dict):
        return {unhexed(key): unhexed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [unhexed(item) for item in value]
    return bytes.fromhex(value).decode() if isinstance(value, str) else value


def random_value(chance, depth):
    pieces = ["007", "1e3", "true", "null", "?", " ", ": ", "#", "!", "\\", "\\ud83c", '"',
              "'", "\t", "\n", "é", "🏰", "/", "{"]
    kind = chance.randrange(5 if depth else 3)
    if kind < 3:
        return chance.choice([True, -2.5, 7]) if kind == 0 else "".join(chance.choices(pieces, k=chance.randint(0, 3)))
    items = [random_value(chance, depth - 1) for _ in range(chance.randint(1, 4))]
    return items if kind == 3 else {f"{random_value(chance, 0)}{place}": item for place, item in enumerate(items)}


class Reading(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("show.lua", SHOW)
        self.write("game.yaml", GAME % "data.yaml")

    def assert_shows(self, words, value):
        shown = unhexed(json.loads(self.clashlab(*words).stderr.splitlines()[-1]))
        self.assertEqual(shown, value)

    def test_what_is_read(self):
        for text, value in READ.items():
            with self.subTest(text):
                self.write("data.yaml", text.encode())
                self.assert_shows(["run", "game.yaml"], value)

    def test_what_is_refused(self):
        for text, line, cause in REFUSED:
            with self.subTest(text):
                self.write("data.yaml", text.encode())
                self.refused(["run", "game.yaml"], f"data.yaml:{line}: ", cause)

    def test_bytes_that_iconv_refuses(self):
        for content, value in [(b"[\x80\x81\x8d\x8f\x90\x9d\xe9]", "€\x81\x8d\x8f\x90\x9dé"),
                               ("[\udc00a\ud83c🏰]".encode("utf-16", "surrogatepass") + b"x", "\ufffda\ufffd🏰"),
                               (("[" + "é" * 9000 + "]").encode("cp1252"), "é" * 9000)]:
            self.write("data.yaml", content)
            self.assert_shows(["run", "game.yaml"], [value])

    def test_any_json_is_read_and_keeps_its_types_through_a_result(self):
        chance = random.Random(1)
        for style in ({}, {"indent": "\t"}, {"separators": (",", ":"), "ensure_ascii": False}):
            data = [random_value(chance, 3) for _ in range(100)]
            game = {"turns": 0, "world": {"width": 2, "height": 2},
                    "models": {"show": {"use": "./show.lua", "data": data}}}
            self.write("game.json", json.dumps(game, **style).encode())
            for words in (["game.json", "--out", "out", "--overwrite"], ["out/scenario.yaml"], ["--from", "out"]):
                with self.subTest(style=style, words=words):
                    self.assert_shows(["run", *words], data)

    def test_quotes_hold_on_the_command_line_and_when_they_are_all_that_changed(self):
        self.assert_shows(["run", "game.yaml", "--set", "show.data=[1]", "--out", "out"], [1])
        self.assert_shows(["run", "--from", "out", "--set", "show.data=['1']", "--out", "more"], ["1"])
        self.assert_shows(["run", "--from", "more"], ["1"])

    def test_a_declared_type_outweighs_quotes(self):
        self.write("typed.lua", """
            return function(setup)
              local rate, code = setup.param("rate", 0, {per_civ = true}), setup.param("code", "", {per_civ = true})
              return {step = function() for _, f in ipairs({rate, code}) do print(f(civ(1)), type(f(civ(1)))) end end}
            end""")
        self.write("typed.yaml", """
            extends: basic
            turns: "1"
            world: {width: '20', height: 12}
            models: {typed: {use: ./typed.lua, rate: "2", code: 007}}""")
        self.assertEqual(self.clashlab("run", "typed.yaml").stderr, "2\tnumber\n007\tstring\n")


class BrokenText(ProgramTest):
    def test_half_a_letter_leaves_every_output_well_formed(self):
        self.write("cut.lua", r"""
            return function(setup)
              local cut = ("Р漢"):sub(1, 4) .. "<&\"'\1\u{FFFF}"
              setup.declares("world.tag", {type = "text"})
              setup.declares("world.cry", {type = "word"})
              setup.declares("world.store", {elements = {"a,b", ("é"):sub(1, 1)}})
              setup.raises("cut")
              return {step = function()
                world.tag, world.cry = cut, ("é"):sub(2)
                raise("cut", {text = cut})
              end}
            end""")
        self.write("<&>.yaml", """
            turns: 1
            world: {width: 2, height: 2}
            models: {cut: ./cut.lua}
            record: {world: [tag, cry, store]}
            expect: [{at: 1, that: world.tag == "whole"}]""")
        mended = "Р\ufffd<&\"'\x01\uffff"
        said = self.json("test", "<&>.yaml", "--junit", "j.xml", status=1)[0]["messages"][0]
        self.assertIn(mended, said)
        suites = ElementTree.parse(self.folder / "j.xml").getroot()
        self.assertEqual(suites.attrib, {"tests": "1", "failures": "1", "errors": "0"})
        self.assertEqual(suites.find("testsuite/testcase").get("name"), "<&>.yaml, seed 1")
        self.assertEqual(suites.find(".//failure").text, said.replace("\x01", "\\x01").replace("\uffff", "\ufffd"))
        self.clashlab("run", "<&>.yaml", "--out", "out", status=1)
        self.assertEqual(self.table("out/events.csv")[0]["text"], mended)
        row = self.table("out/world.csv")[-1]
        self.assertEqual((row["tag"], row["cry"], row["store.a,b"], row["store.\ufffd"]), (mended, "\ufffd", "0", "0"))
        for name in ("report.html", "scenario.yaml", "metrics.csv"):
            (self.folder / "out" / name).read_bytes().decode()
