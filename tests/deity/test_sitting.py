"""Going back, taking up changed files, and talking to a program."""

import json
import shutil
import subprocess

from program import BUILD, PROGRAM
from toy import MINT, ToyTest


class Rewinding(ToyTest):
    def test_it_forgets_the_future_with_its_edits(self):
        self.assertEqual(self.printed("""
            step 2
            edit civ Rome treasury 500
            step 2
            set mint.rate 1
            hold civ Carthage treasury 0
            step 40
            rewind 2
            print civ(1).treasury + turn
            step 3
            dump civ treasury
            save a.save
            """)[:4], ["502", "id,treasury", "1,530", "2,150"])
        self.assertIn("520 -> 530", self.clashlab("why", "a.save", "civ", "Rome", "treasury").stdout)

    def test_undo_takes_it_back(self):
        commands = "step 5\nedit civ 1 treasury 7\nrewind 1\nundo\nprint civ(1).treasury + turn"
        self.assertEqual(self.printed(commands), ["12"])

    def test_into_the_past_of_a_save(self):
        self.console("step 2\nedit civ Rome treasury 0\nstep 2\nset mint.rate 1\nstep 2\nsave a.save")
        self.assertEqual(self.printed("rewind 3\nstep 3\nprint civ(1).treasury", "a.save"), ["40"])

    def test_the_future_is_refused(self):
        self.assertIn("turn 3 is yet to be played", self.console("rewind 3", status=2).stderr)


class Piped(ToyTest):
    def test_any_line_ends_and_utf_16(self):
        lines = ["step 2", "", "edit civ Rome name Köln", "print civ(1).name .. turn", "oops", ""]
        for end, encoding in (("\n", "utf-8"), ("\r", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16"),
                              ("\r", "cp1252"), ("\r", "utf-16")):
            with self.subTest(end=end, encoding=encoding):
                self.write("commands.txt", end.join(lines).encode(encoding))
                with open(self.folder / "commands.txt") as commands:
                    done = self.clashlab("deity", "toy.yaml", stdin=commands, status=2)
                self.assertEqual(done.stdout, "Turn 2\nKöln2\n")
                self.assertIn("<stdin>:5: unknown command", done.stderr)

    def test_utf_16_is_cut_only_at_whole_letters(self):
        for encoding in ("utf-16-le", "utf-16-be"):
            self.write("commands.txt", "\ufeffprint '\u0a0d\u010a'\r\nprint 2".encode(encoding))
            with open(self.folder / "commands.txt") as commands:
                self.assertEqual(self.clashlab("deity", "toy.yaml", stdin=commands).stdout, "\u0a0d\u010a\n2\n")

    def test_what_pasting_brings_is_named(self):
        said = self.console("edit civ\u00a0Rome treasury 1\nedit civ Rome name \u201cNew Rome\u201d", status=2).stderr
        self.assertRegex(said, "<stdin>:1: .*no-break space.*\n<stdin>:2: .*curly quotes")

    def test_an_extension_in_capitals(self):
        shutil.copy(self.folder / "mint.lua", self.folder / "MINT.LUA")
        self.assertEqual(self.hash("toy.yaml", "--set", "mint=./MINT.LUA"), self.hash("toy.yaml"))

    def test_json_is_one_line_for_each_command(self):
        game = self.scenario("script: [{at: 1, do: print 'hello'}]\nexpect: [{at: 2, that: turn == 9}]")
        said = self.console("step\n\n# note\nedit civ Rome\nstep\nprint '\"'\nquit\nstep", game, "--json", status=2)
        first, walk, second, quote, last = map(json.loads, said.stdout.splitlines())
        self.assertEqual(first, {"ok": True, "turn": 1, "output": "hello\nTurn 1\n"})
        self.assertEqual((walk["ok"], walk["turn"], walk["status"], "output" in walk), (False, 1, 2, False))
        self.assertIn("<stdin>:4: the field is missing", walk["error"])
        self.assertIn("turn == 9", second["failed"][0])
        self.assertEqual((quote["output"], last["ok"], said.stderr), ('"\n', True, ""))


class Reloading(ToyTest):
    def sit(self, *words):
        self.sitting = subprocess.Popen([PROGRAM, "deity", *words, "--json"], cwd=self.folder, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.addCleanup(self.sitting.communicate)

    def ask(self, *commands, ok=True):
        for command in commands:
            print(command, file=self.sitting.stdin, flush=True)
            reply = json.loads(self.sitting.stdout.readline())
            self.assertEqual(reply["ok"], ok, reply)
        return reply["output" if ok else "error"].strip()

    def test_a_lua_model_and_both_versions_replay(self):
        for reload in ("use mint", "use mint ./mint.lua"):
            self.write("mint.lua", MINT)
            self.sit("toy.yaml", "--set", "mint.rate=5")
            self.ask("step 2")
            self.write("mint.lua", MINT.replace("+ rate(c)", "+ 100 * rate(c)"))
            self.assertEqual(self.ask("step", "print civ(1).treasury"), "115")
            self.assertEqual(self.ask(reload, "step", "save a.save", "write b.yaml", "print civ(1).treasury"), "615")
            self.assertEqual(self.ask("rewind 1", "step", "print civ(1).treasury"), "110")
            (self.folder / "mint.lua").unlink()
            self.assertIn("100 -> 615", self.clashlab("why", "a.save", "civ", 1, "treasury", "--turns", "1..4").stdout)
            self.assertEqual(self.hash("b.yaml"), self.hash("--from", "a.save", "--turns", 4))
            (self.folder / "b.yaml").unlink()

    def test_a_broken_version_leaves_the_old_one_playing(self):
        self.sit("toy.yaml")
        self.ask("step")
        self.write("mint.lua", "return function(")
        self.assertIn("mint.lua:1", self.ask("use mint", ok=False))
        self.assertEqual(self.ask("step", "print civ(1).treasury"), "120")
        self.write("mint.lua", MINT.replace("+ rate(c)", "- rate(c)"))
        self.assertIn("100 -> 110", self.ask("use mint", "step", "why civ 1 treasury 1..3"))

    def test_a_data_file(self):
        self.write("pay.lua", """
            return function(setup)
              local pay = setup.data("table", "pay.yaml", "What is paid")
              setup.changes("civ.treasury")
              return {step = function() civ.treasury = civ.treasury + pay.coins end}
            end
            """)
        self.write("pay.yaml", "coins: 1")
        self.sit(self.scenario("models: {mint: {use: ./pay.lua, table: pay.yaml}}"))
        self.ask("step")
        self.write("pay.yaml", "coins: 20")
        self.assertEqual(self.ask("use mint", "step", "save a.save", "print civ(1).treasury"), "121")
        self.assertIn("100 -> 121", self.clashlab("why", "a.save", "civ", 1, "treasury", "--turns", "1..2").stdout)

    def test_a_rebuilt_plugin(self):
        def build(wage):
            shutil.copy(BUILD / f"tests/deity/wage-{wage}/test.wage.so", self.folder)
        build(1)
        self.sit("toy.yaml", "--set", "mint=test.wage", "--plugin-path", ".")
        self.ask("step 3")
        build(2)
        self.assertEqual(self.ask("step", "use mint test.wage", "step", "print civ(1).treasury"), "106")
        self.assertEqual(self.ask("save a.save", "rewind 2", "step 3", "print civ(1).treasury"), "105")
        self.refused(("why", "a.save", "civ", 1, "treasury", "--plugin-path", "."), "have changed", "test.wage",
                     status=1)
