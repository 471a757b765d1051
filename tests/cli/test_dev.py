"""How `./dev` tells which packages are missing."""

import subprocess
import unittest

from program import SOURCE


class AnotherSystem(unittest.TestCase):
    def require(self, *entries):
        script = 'source scripts/packages.sh; on_debian_12() { false; }; require "$@"'
        return subprocess.run(["bash", "-c", script, "dev", *entries], cwd=SOURCE, capture_output=True, text=True)

    def test_it_names_only_what_is_missing(self):
        present = ("a=sh", "b=+zlib", "c=<vector>", "d=/bin", "e=")
        self.assertEqual(self.require(*present).returncode, 0)
        done = self.require(*present, "w=no-such-tool", "x=+no-such-library", "y=<no/such.h>", "z=/no/such")
        self.assertEqual(done.returncode, 2)
        self.assertTrue(done.stderr.endswith(": w x y z\n"), done.stderr)


class Debian(unittest.TestCase):
    def test_it_installs_only_what_is_missing(self):
        script = r"""source scripts/packages.sh
            on_debian_12() { true; }
            dpkg-query() { printf ' %s ' g++=installed libgone=config-files libfmt-dev=installed; }
            id() { echo 1000; }
            sudo() { :; }
            require g++= g+= libgone= libfmt-dev= fmt-dev=
            """
        done = subprocess.run(["bash", "-c", script], cwd=SOURCE, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, "Installing g+ libgone fmt-dev\n"))
