"""What the tests of the package share: a game so small that its answers are known."""

import contextlib
import importlib.util
import os
import subprocess
import sys

from program import SOURCE, ProgramTest

# Debian has no Gymnasium. It is plain Python, so its Python borrows conda-forge's, behind all of its own packages.
BORROWED = [str(folder) for folder in SOURCE.glob("build-conda/lib/python3.11/site-packages")]
sys.path += BORROWED
HAS_GYMNASIUM = importlib.util.find_spec("gymnasium") is not None

SMALL = {"world.width": 40, "world.height": 25}

# Each turn a civ picks `effort` times `crop` apples. One that works at over 1.9 dies of it.
ORCHARD = """
    return function(setup)
      local crop = setup.param("crop", 1, {0, 100}, "Apples for a unit of effort")
      local spread = setup.param("spread", 0, {0, 100}, "The most that luck adds")
      local blight = setup.param("blight", 1000, {0, 1000, whole = true}, "The turn on which this model fails")
      local effort = setup.lever("effort", {0, 2}, "How hard it works")
      setup.declares("civ.apples", {range = {0, 1e9}, doc = "Picked so far"})
      setup.changes("civ.alive")
      return {step = function()
        if turn == blight then error("blight") end
        for c in rows(civ) do
          c.apples = c.apples + (effort(c) or 0.5) * crop + spread * random(c)
          if (effort(c) or 0) > 1.9 then c.alive = false end
        end
      end}
    end
"""

SCENARIO = """
    turns: 10
    world: {width: 6, height: 4}
    score: civ.apples
    models: {orchard: ./orchard.lua}
    metrics: {apples: sum(civ.apples)}
    script:
      - {at: 0, do: [add civ name=Rome alive=true, add civ name=NA alive=true]}
"""


class OrchardTest(ProgramTest):
    """The test's own folder is the working one, and holds orchard.yaml."""

    def setUp(self):
        super().setUp()
        self.enterContext(contextlib.chdir(self.folder))
        self.write("orchard.lua", ORCHARD)
        self.write("orchard.yaml", SCENARIO)

    def start_python(self, script, *words, **more):
        self.write("script.py", script)
        prelude = f"import runpy, sys; sys.path += {BORROWED}; runpy.run_path('script.py', run_name='__main__')"
        command = [sys.executable, "-B", "-c", prelude, *words]
        return subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | more.pop("env", {}), **more
        )

    def python(self, script, *words, status=0, **more):
        """What it prints."""
        with self.start_python(script, *words, **more) as process:
            printed = process.communicate(timeout=600)[0]
        self.assertEqual(process.returncode, status, printed)
        return printed
