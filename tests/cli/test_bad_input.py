"""Bad input exits 2 with its place and cause; a model's fault exits 3 with model, turn, field and row."""

import gzip

from probing import PLUGINS, WITH_PROBE
from program import SMALL, ProgramTest

BOMB = "".join(f"  k{n}: &a{n} [{', '.join([f'*a{n - 1}' if n else 'x'] * 9)}]\n" for n in range(12))

# What follows `extends: basic` on line 1, the line that is blamed, and what is said.
SCENARIOS = [
    ("turnz: 5", 2, "did you mean 'turns'"),
    ("world:\n  widht: 5", 3, "did you mean 'width'"),
    ("models:\n  economy: basic.econmy", 3, "did you mean 'basic.economy'"),
    ("models:\n  econmy: basic.economy", 3, "did you mean 'economy'"),
    ("models:\n  map:\n    use: civ1.map\n    land_mas: 2", 5, "did you mean 'land_mass'"),
    ("models:\n  map:\n    use: civ1.map\n    land_mass: 7", 5, "out of its range 0..2"),
    ("models:\n  map:\n    use: civ1.map\n    land_mass: 1.5", 5, "whole number"),
    ("models:\n  ruler:\n    aggression@Rom: 1", 4, "did you mean 'Rome'"),
    ("models:\n  x: {use: test.probe, after: rulr}", 3, "did you mean 'ruler'"),
    ("models:\n  map: {use: file.map, path: absent.txt}", 3, "absent.txt"),
    ("metrics:\n  x: sum(civ.popp)", 3, "did you mean 'pop'"),
    ("record:\n  civ: [pop, tresury]", 3, "did you mean 'treasury'"),
    ("seed: 1\nturns: 2\nseed: 3", 4, "duplicate key 'seed'"),
    ("models:\n  x: {use: test.probe, act: owns_capacity}", 3, "square.capacity has two owners"),
    ("models:\n  x: {use: test.probe, act: needs}", 3, "needs civ.mana"),
    ("models:\n  x: {use: test.probe, act: disagrees}", 3, "declare world.omens differently"),
    ("world:\n\twidth: 5", 3, "tab"),
    ("models:\n  ruler:\n    aggression: 0,5", 4, "decimal comma"),
    ("models:\n  ruler: {aggression: 0,5}", 3, "decimal comma"),
    ('name: "Rome\nturns: 5\nseed: 2', 2, "unclosed quote"),
    ("turns: 5\n---\nturns: 6", 4, "second YAML document"),
    ("world:\n  width:\u00a05\n  height: 4", 3, "no-break space"),
    ("turns: 5\n```", 3, "copied from"),
    ('name: "a\\_b"', 2, "write \\xa0"),
    ("name: a\uffff", 2, "no character"),
    ("name: a\U0001fffe", 2, "no character"),
    ("metrics:\n  " + "k" * 251 + ": 1", 3, "limit of 250 bytes"),
    ("world: {width:5}", 2, "space after the colon"),
    ("world: {width: 16000, height: 16000}", 2, "past the limits"),
    ("name: " + "[" * 100_000, 2, "nesting"),
    ("name: &a [*a]", 2, "alias"),
    ("metrics:\n" + BOMB, None, "aliases expanded"),
]


class BadInput(ProgramTest):
    def test_faults_in_a_scenario(self):
        for text, line, cause in SCENARIOS:
            with self.subTest(cause):
                self.write("bad.yaml", f"extends: basic\n{text}\n".encode())
                message = self.refused(["run", "bad.yaml", *WITH_PROBE, "--out", "out"], cause)
                self.assertRegex(message, rf"^bad\.yaml:{line or '[0-9]+'}: ")
                self.assertFalse((self.folder / "out").exists())

    def test_an_extends_cycle(self):
        self.write("a.yaml", "extends: b.yaml")
        self.write("b.yaml", "turns: 3\nextends: a.yaml")
        self.refused(["check", "a.yaml"], "b.yaml:2: ", "cycle")

    def test_faults_on_the_command_line(self):
        for words, cause in [("run clsh", "did you mean 'clash'"), ("rnu clash", "did you mean 'run'"),
                             ("run clash --turn 5", "did you mean '--turns'"), ("run clash --turns -1", "--turns"),
                             ("run clash --set reserch=none", "did you mean 'research'"),
                             ("run clash --set research", "KEY=VALUE"), ("run clash --seed x", "--seed"),
                             ("export nothing.save civ", "no such file"), ("models clash.econ0my", "clash.economy")]:
            with self.subTest(words):
                self.refused(words.split(), cause)

    def test_libraries_that_cannot_be_loaded(self):
        whole = (PLUGINS / "test.probe.so").read_bytes()
        files = [(whole[:len(whole) * tenths // 10], "truncated") for tenths in (1, 5, 9)]
        files += [(b"", "not a shared library"), (b"MZ" + bytes(500), "not a shared library")]
        files += [((PLUGINS / "unfit" / f"unfit_{name}.so").read_bytes(), cause) for name, cause in
                  [("NEWER_ABI", "newer"), ("NO_ENTRY", "clash_entry"), ("UNDEFINED_SYMBOL", "nobody_defines_this")]]
        self.write("game.yaml", "turns: 1\nmodels:\n  x: ./lib.so")
        for content, cause in files:
            with self.subTest(cause):
                self.write("lib.so", content)
                self.refused(["run", "game.yaml"], "game.yaml:3: ", "lib.so", cause)

    def test_a_model_that_fails(self):
        for act, cause in [("throws", "the gods are angry"), ("nan", "square.pop of square 4,2 is NaN"),
                           ("too_large", "is 1.5, out of its range 0..1"), ("wild_reference", "no row of province"),
                           ("no_row", "province.tax_rate through a reference to no row"),
                           ("tracked_nan", "square.wage of square 39,24 is NaN"),
                           ("tracked_no_row", "square.wage through a reference to no row"),
                           ("tracked_eigen", "square.wage of square 1,1 is -1"),
                           ("adds_in_parallel", "inside a parallel loop")]:
            with self.subTest(act):
                probe = f"probe={{use: test.probe, act: {act}, moment: 4}}"
                self.refused(["run", "basic", *SMALL, *WITH_PROBE, "--set", probe], "test.probe", "turn 4", cause,
                             status=3)

    def test_a_fault_in_the_last_piece_of_a_large_world(self):
        self.write("game.yaml", "world: {width: 301, height: 251}\nmodels: {x: {use: test.probe, act: tracked_nan}}")
        for threads in (1, 2):
            self.refused(["run", "game.yaml", *WITH_PROBE, "--threads", threads], "square 300,250 is NaN", status=3)


class AsPeopleWriteIt(ProgramTest):
    TEXT = "extends: basic\nturns: 10\nworld: {width: 30, height: 20}\nmodels:\n  start:\n    civs: [{name: Köln}]\n"

    def test_encodings_and_line_ends(self):
        crlf = self.TEXT.replace("\n", "\r\n")
        forms = [self.TEXT.encode(), crlf.encode("utf-8-sig"), crlf.encode("utf-16"), self.TEXT.encode("utf-16-be"),
                 crlf.encode("cp1252"), self.TEXT.replace("\n", "  \n").encode(), f"---\n{self.TEXT}...\n".encode()]
        hashes = {self.hash(self.write("a folder/игра.yaml", form), env={"LC_ALL": locale})
                  for form in forms for locale in ("C", "C.UTF-8")}
        self.assertEqual(len(hashes), 1)

    def test_a_packed_map_is_read_whole_and_decoded(self):
        self.write("game.yaml", "turns: 1\nmodels: {map: {use: file.map, path: land}}")
        hashes = set()
        for form in (b"gg.\n.pp\n", gzip.compress("gg.\r\n.pp\r\n".encode("utf-16")),
                     gzip.compress(b"gg.\n") + gzip.compress(b".pp\n") + bytes(3)):
            self.write("land", form)
            hashes.add(self.hash("game.yaml"))
        self.assertEqual(len(hashes), 1)

    def test_a_spreadsheet_s_total_is_no_civ(self):
        self.write("land.txt", "1gg2")
        self.write("civs.csv", "name,treasury\nRome,5\nCarthage,7\nTOTAL,12\n")
        self.write("game.yaml", """
            models:
              map: {use: file.map, path: land.txt}
              start: {use: file.start, civs: civs.csv}
            """)
        self.refused(["run", "game.yaml"], "civs.csv:4: 'TOTAL' looks like the sum")

    def test_numbers_names_and_anchors(self):
        self.write("game.yaml", """
            extends: basic
            seed: 1_000
            turns: 010
            world: {<<: &size {width: 2e1, height: 99}, height: 20}
            models: {start: {civs: [{name: No}, {name: 'null'}, {name: 漢}]}}
            metrics: {first: &area world.width * world.height, second: *area}
            """)
        result = self.json("run", "game.yaml", "--out", "out")
        self.assertEqual((result["seed"], result["turn"], result["metrics"]["second"]), (1000, 10, 400))
        self.assertEqual(self.clashlab("export", "out", "civ", "name").stdout, 'id,name\n1,"No"\n2,"null"\n3,"漢"\n')
        self.assertEqual(self.hash("out/scenario.yaml"), result["hash"])

    def test_names_cannot_command_the_terminal(self):
        self.write("game.yaml", 'extends: basic\nturns: 1\nmodels: {start: {civs: [{name: "a\\e[2Jb"}]}}')
        self.assertIn("a\\x1b[2Jb", self.clashlab("run", "game.yaml", *SMALL).stdout)
