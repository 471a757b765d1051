"""What is past a limit of docs/files.md is refused by name, and in little memory."""

import gzip
import os
import subprocess

from program import PROGRAM, ProgramTest, sanitizer

MB = 1 << 20
WITH_MAP = "models: {map: {use: file.map, path: land}}"


class Limits(ProgramTest):
    def run_in_megabytes(self, most, scenario):
        with subprocess.Popen([PROGRAM, "run", scenario], cwd=self.folder, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE, text=True) as process:
            message = process.stderr.read()
            _, status, usage = os.wait4(process.pid, 0)
        if not sanitizer():
            self.assertLess(usage.ru_maxrss * 1024, most * MB)
        return os.waitstatus_to_exitcode(status), message

    def assert_refused(self, cause, scenario, most=80):
        status, message = self.run_in_megabytes(most, self.write("game.yaml", scenario))
        self.assertEqual(status, 2, message)
        self.assertIn(cause, message)

    def hollow(self, name, size):
        os.truncate(self.folder / self.write(name, ""), size)

    def repeat(self, name, head, line, times, opener=open):
        with opener(self.folder / name, "wb") as file:
            file.write(head)
            for _ in range(times):
                file.write(line)

    def test_yaml(self):
        self.hollow("big.yaml", 200 * MB)
        self.assert_refused("big.yaml is over the limit of 4 MB", "extends: big.yaml")
        self.assert_refused("big.yaml is over the limit of 4 MB", "models: {map: {use: earth.map, terrain: big.yaml}}")

    def test_any_other_file(self):
        self.hollow("land", 257 * MB)
        self.assert_refused("land is over the limit of 256 MB", WITH_MAP)

    def test_what_gzip_unpacks_to(self):
        self.repeat("land", b"", b"g" * MB, 257, lambda *how: gzip.open(*how, compresslevel=1))
        self.assert_refused("land:1: it unpacks to more than the limit", WITH_MAP)

    def test_a_typed_map(self):
        self.repeat("land", b"", b"g" * 3000 + b"\n", 3100)
        self.assert_refused("land:3001: this map has more than the limit of 9000000 squares", WITH_MAP)

    def test_a_map_as_csv(self):
        self.repeat("land", b"x,y,terrain\n", b"0,0,sea\n" * 10_000, 901)
        self.assert_refused("this map has more than the limit", WITH_MAP, most=180)  # it is read, and then decoded

    def test_a_piped_line(self):
        self.hollow("commands", 257 * MB)
        with open(self.folder / "commands") as commands:
            self.refused(["deity", self.write("game.yaml", "turns: 1")],
                         "<stdin>:1: a line is over the limit of 256 MB", stdin=commands)

    def test_a_history_too_long_for_a_scenario(self):
        lines = f"add civ name={'x' * 5000}\n" * 900 + "write long.yaml\n"
        said = self.clashlab("deity", self.write("game.yaml", "turns: 1"), input=lines).stdout
        self.assertIn("will not load, so keep this game with save: long.yaml is over the limit of 4 MB", said)

    def test_levers_and_described_orders(self):
        for call, cause in (("lever('x' .. n, {0, 1})", "has at most 1000 levers"),
                            ("obeys('x' .. n, {doc = 'An order'})", "describes at most 1000 orders")):
            self.write("many.lua", f"return function(setup) for n = 1, 1001 do setup.{call} end return {{}} end")
            self.assert_refused(f"many.lua:1: a model {cause}", "models: {many: ./many.lua}")

    def test_the_lists_of_an_experiment(self):
        change = ("basic", "--vary", "research.pace=0,1")
        self.refused(["compare", *change, "--at", ",".join(map(str, range(1001)))], "--at takes at most 1000 turns")
        self.refused(["explain", *change, "--metric", "wealth", *["--through", "civ.tech"] * 101], "at most 100 times")
        self.refused(["tournament", "basic", *["--player", "clash.planner"] * 101], "at most 100 players")

    def test_a_strip_of_the_longest_side_is_no_burden(self):
        strip = self.write("game.yaml", "extends: empire\nturns: 0\nworld: {width: 16384, height: 8}")
        status, message = self.run_in_megabytes(200, strip)
        self.assertEqual(status, 0, message)
