"""The package as it is delivered, and its manual."""

import os
import re
import subprocess
import sys
import tarfile
import unittest

from orchard import HAS_GYMNASIUM, OrchardTest
from program import BUILD, SOURCE

PLAY = """
    import sys, clashlab
    game = clashlab.Game("clash", seed=7)
    game.step(5)
    assert "pandas" not in sys.modules and "gymnasium" not in sys.modules
    effects = clashlab.compare("orchard.yaml", {"orchard.crop": [1, 2]}, seeds=2).effects
    print(clashlab.__file__, game.hash, effects.difference[0], sep="\\n")
"""


class Delivered(OrchardTest):
    def shell(self, *words, **env):
        done = subprocess.run(list(map(str, words)), capture_output=True, text=True, env=os.environ | env)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def assert_plays_from(self, folder):
        expected = [str(folder / "clashlab/__init__.py"), self.hash("clash", "--seed", 7, "--turns", 5), "10"]
        self.assertEqual(self.python(PLAY, env={"PYTHONPATH": str(folder)}).splitlines(), expected)

    def test_it_is_installed_with_the_program(self):
        self.shell("cmake", "--install", BUILD, "--prefix", "first")
        self.assert_plays_from((self.folder / "first").rename(self.folder / "moved") / "lib/python3/dist-packages")

    def test_the_wheel(self):
        pip, offline = (sys.executable, "-B", "-m", "pip"), ("--no-index", "--no-deps", "--no-cache-dir")
        self.shell(*pip, "wheel", *offline, "--config-settings", f"built={BUILD}", SOURCE, PYTHONDONTWRITEBYTECODE="1")
        (wheel,) = self.folder.glob("clashlab-*-py3-none-linux_*.whl")
        site = self.folder / "site"
        self.shell(*pip, "install", *offline, "--target", site, wheel, PYTHONPATH="")
        self.assert_plays_from(site)
        self.assertTrue((site / "clashlab/py.typed").exists())
        self.assertEqual(self.shell(site / "bin/clashlab", "models", PYTHONPATH=site), self.clashlab("models").stdout)

    @unittest.skipUnless((SOURCE / ".git").exists(), "this is no checkout")
    def test_the_source_archive_has_what_builds_a_wheel(self):
        script = "import wheel_backend; print(wheel_backend.build_sdist('.'))"
        archive = self.python(script, env={"PYTHONPATH": str(SOURCE / "framework/python")}).strip()
        with tarfile.open(archive) as packed:
            names = {name.partition("/")[2] for name in packed.getnames()}
        self.assertLess({"PKG-INFO", "pyproject.toml", "CMakePresets.json", "configs/stacks/clash.yaml"}, names)

    @unittest.skipUnless(HAS_GYMNASIUM, "Gymnasium is not installed")
    def test_the_manuals_blocks_run(self):
        page = (SOURCE / "docs/python.md").read_text(encoding="utf-8")
        blocks = re.findall(r"^```python\n(.*?)^```$", page, re.M | re.S)
        self.assertGreater(len(blocks), 2)
        self.python("\n".join(blocks))
