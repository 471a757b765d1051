"""The library inside a program that knows nothing of it."""

import ctypes
import os
import re
import subprocess
import sys
import unittest

from program import BUILD, ProgramTest, sanitizer

LIBRARY = BUILD / "lib/libclashlab.so"
POWERS = """
    return function(setup)
      setup.changes("civ.treasury")
      return {step = function()
        for c in rows(civ) do
          for i = 1, 500 do c.treasury = (c.treasury + random(c) + i) ^ 0.731 end
        end
      end}
    end
"""
OPEN_A_GAME = """
import ctypes, sys
library, pointer = ctypes.CDLL(sys.argv[1]), ctypes.c_void_p
library.clash_open.restype = ctypes.POINTER(ctypes.c_char_p)
scenario = ctypes.c_char_p(b"game.yaml")
options = (pointer * 2)(2 * ctypes.sizeof(pointer), ctypes.cast(scenario, pointer))
error = library.clash_open(options, ctypes.byref(pointer()))
print(error[1].decode() if error else "opened")
"""


class Options(ctypes.Structure):
    """As a release would have it that knew fewer members."""
    _fields_ = [("size", ctypes.c_size_t), ("scenario", ctypes.c_char_p)]


def symbols(kind):
    listed = subprocess.run(["nm", "-D", kind, LIBRARY], capture_output=True, text=True, check=True).stdout
    return {line.split()[-1].split("@")[0] for line in listed.splitlines()}


class Manners(ProgramTest):
    def test_it_exports_only_its_interface(self):
        self.assertIn("clash_open", symbols("--defined-only"))
        self.assertEqual([name for name in symbols("--defined-only") if not name.startswith("clash_")], [])

    def test_it_calls_nothing_that_is_the_programs_to_call(self):
        imported = symbols("--undefined-only")
        self.assertIn("dlopen", imported)
        rude = {"signal", "sigaction", "exit", "_exit", "fork", "setlocale", "chdir", "setenv", "setrlimit", "readline",
                "_ZSt13set_terminatePFvvE", "_ZN3tbb6detail2r16createERNS0_2d114global_controlE"}
        self.assertEqual(imported & rude, set())

    @unittest.skipIf(sanitizer(), "a sanitizer must be in the program")
    def test_in_python_it_gives_the_programs_hash(self):
        self.write("powers.lua", POWERS)
        self.write("game.yaml", "{extends: clash, turns: 20, models: {x: ./powers.lua}}")
        library, game, text = ctypes.CDLL(str(LIBRARY)), ctypes.c_void_p(), ctypes.c_char_p()
        options = Options(ctypes.sizeof(Options), bytes(self.folder / "game.yaml"))
        self.assertEqual(library.clash_open(ctypes.byref(options), ctypes.byref(game)), 0)
        self.assertEqual(library.clash_step(game, 20), 0)
        self.assertEqual(library.clash_hash(game, None, ctypes.byref(text)), 0)
        self.assertEqual(text.value.decode(), self.hash("game.yaml"))
        library.clash_close(game)


@unittest.skipIf(sanitizer(), "a sanitizer must be in the program")
class PluginsThatCallPow(ProgramTest):
    """Each fails to construct unless it gets the bits that it gets in the program."""

    def open_in_python(self, way, **env):
        self.write("game.yaml", f"{{turns: 0, models: {{powers: '{BUILD}/tests/api/powers_{way}.so'}}}}")
        self.clashlab("run", "game.yaml")
        return subprocess.run([sys.executable, "-c", OPEN_A_GAME, LIBRARY], cwd=self.folder, env={**os.environ, **env},
                              capture_output=True, text=True, check=True).stdout.strip()

    def test_the_library_gives_them_ours(self):
        for way in ("direct", "bound_now"):
            self.assertEqual(self.open_in_python(way), "opened", way)

    def test_where_it_cannot_it_says_how_to_load_them(self):
        for way, cause in (("through_helper", "through powers_helper.so"), ("by_origin", "only from where it lies")):
            refusal = self.open_in_python(way)
            self.assertIn(cause, refusal)
            self.assertEqual(self.open_in_python(way, LD_PRELOAD=re.search("LD_PRELOAD=(.*)", refusal)[1]), "opened")
