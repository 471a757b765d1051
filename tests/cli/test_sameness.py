"""One scenario is one history, however it is played."""

import os
import random
import subprocess
import sys

from probing import WITH_PROBE
from program import BUILD, SMALL, ProgramTest, sanitizer

IN_PYTHON = """
    import ctypes as c, sys
    class Options(c.Structure):
        _fields_ = [("size", c.c_size_t), ("scenario", c.c_char_p), ("others", c.c_void_p * 5)]
    library, session, hash = c.CDLL(sys.argv[1]), c.c_void_p(), c.c_char_p()
    library.clash_open(c.byref(Options(c.sizeof(Options), b"game.yaml")), c.byref(session))
    library.clash_step(session, 1)
    library.clash_hash(session, None, c.byref(hash))
    print(hash.value.decode())
"""


class Sameness(ProgramTest):
    def test_threads_and_cpus_change_nothing(self):
        large = ("--set", "world.width=200", "--set", "world.height=120", "--set", "start.civs=120", "--turns", 40)
        for game in (("clash", *SMALL, "--turns", 300), ("clash", *large), ("empire", "--turns", 40)):
            with self.subTest(game):
                hashes = {self.hash(*game, "--threads", threads) for threads in (1, 2, 8)}
                no_fma = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4", "CLASHLAB_LANES": "1"}
                hashes.add(self.hash(*game, env=no_fma))
                self.assertEqual(len(hashes), 1)

    def test_threads_change_nothing_where_the_host_shares_out_its_own_work(self):
        game = ("clash", "--set", "world={width: 400, height: 340}", "--set", "start.civs=150", "--turns", 20)
        self.assertEqual(self.hash(*game, "--threads", 1), self.hash(*game, "--threads", 3))

    def test_lua_is_the_same_without_fma_and_in_a_library_that_python_loads(self):
        folded = " + ".join(f"{base}.5 ^ 0.37 % 1e-12" for base in range(3000))
        self.write("powers.lua", f"""
            return function(setup)
              setup.declares("square.power", {{elements = {{"number", "text", "folded"}}}})
              return {{step = function()
                for s in rows(square) do
                  s.power.number = random(s) ^ 0.37 * math.exp(random(s)) + math.log(random(s), 10)
                  s.power.text = tostring(s.id) ^ "0.37"
                end
                square.power.folded = {folded}
              end}}
            end
            """)
        self.write("game.yaml", "turns: 1\nworld: {width: 100, height: 100}\nmodels: {powers: ./powers.lua}")
        self.write("load.py", IN_PYTHON)
        for env in ({}, {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4"}):
            self.assertEqual(self.hash("game.yaml", env=env), "8b89a0545aada021")  # as 1.0.0 played it
            if sanitizer():  # which must be loaded first
                continue
            loaded = subprocess.run([sys.executable, "load.py", BUILD / "lib/libclashlab.so"], cwd=self.folder,
                                    env={**os.environ, **env}, capture_output=True, text=True, check=True)
            self.assertEqual(loaded.stdout.strip(), "8b89a0545aada021")

    def test_a_plugin_that_calls_the_c_library_s_pow_is_given_ours(self):
        self.write("game.yaml", "turns: 0\nmodels: {powers: test.std_pow}")
        self.clashlab("run", "game.yaml", *WITH_PROBE)

    def test_resuming_at_any_turn_changes_nothing(self):
        for stack in ("clash", "basic"):
            game = (stack, *SMALL, "--seed", 5)
            unbroken = self.hash(*game, "--turns", 200, "--out", f"{stack}-whole")
            self.assertEqual(self.hash(*game, "--turns", 200), unbroken)
            start = ()
            for turn in [0, 1, *sorted(random.Random(1).sample(range(2, 200), 5)), 200]:
                resumed = self.hash(*game, "--turns", turn, *start, "--out", f"{stack}{turn}")
                start = ("--from", f"{stack}{turn}/final.save")
            self.assertEqual(resumed, unbroken)
            self.assertEqual(self.table(f"{stack}200/events.csv"), self.table(f"{stack}-whole/events.csv"))
            self.assertEqual(self.hash("--from", f"{stack}1", "--turns", 200), unbroken)

    def test_a_model_that_changes_nothing_leaves_the_rest_alone(self):
        game = ("clash", *SMALL, "--turns", 100, *WITH_PROBE)
        plain = self.hash(*game, "--out", "plain")
        self.assertEqual(self.hash(*game, "--set", "probe={use: test.probe, before: ruler}"), plain)
        self.hash(*game, "--set", "probe={use: test.probe, before: ruler, act: temples}", "--out", "busy")
        for table in ("square", "province", "civ", "unit"):
            self.assertEqual(*(self.clashlab("export", folder, table).stdout for folder in ("plain", "busy")))
