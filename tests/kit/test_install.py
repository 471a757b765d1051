"""An installation that has been moved serves a team that has never seen the source."""

import json
import re
import shutil
import signal
import subprocess
import tempfile
import urllib.request
from pathlib import Path

from outside import PLUGINS, TINY, KitTest, shell
from program import BUILD, SMALL, SOURCE, sanitizer


class Installed(KitTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="clashlab")
        cls.addClassCleanup(scratch.cleanup)
        shell("cmake", "--install", BUILD, "--prefix", Path(scratch.name) / "first")
        cls.prefix = (Path(scratch.name) / "first").rename(Path(scratch.name) / "moved here")

    def installed(self, *words):
        return shell(self.prefix / "bin/clashlab", *words, cwd=self.folder)

    def test_nothing_leads_back_to_the_checkout(self):
        for path in self.prefix.rglob("*"):
            self.assertTrue(path.resolve().is_relative_to(self.prefix.resolve()) and path.exists(), path)
            if path.suffix == ".cmake":
                self.assertNotIn(str(SOURCE), path.read_text(), path)
        self.assertNotIn(str(BUILD), shell("ldd", self.prefix / "bin/clashlab", *self.prefix.rglob("*.so")))

    def test_the_manual_has_no_dead_link(self):
        def prose(page):
            return re.sub(r"^```.*?^```$", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
        links = [(page, link) for page in (self.prefix / "share/doc").rglob("*.md")
                 for link in re.findall(r"\]\((?!https?:)([^)#]+)", prose(page))]
        self.assertGreater(len(links), 50)
        self.assertEqual([(page.name, link) for page, link in links if not (page.parent / link).exists()], [])

    def test_the_main_job(self):
        game = ("clash", *SMALL, "--turns", 30)
        self.assertIn(self.hash(*game), self.installed("run", *game, "--out", "run"))
        self.installed("compare", *game, "--vary", "research=clash.research,basic.research", "--seeds", 3, "--out", "v")
        self.assertEqual([run["status"] for run in self.table("v/runs.csv")], ["ok"] * 6)
        self.assertTrue((self.folder / "v/report.html").exists())
        self.assertIn("odds", self.installed("civ2", "--help"))

    def test_the_workbench(self):
        command = [self.prefix / "bin/clashlab", "serve", "clash", *SMALL, "--no-open"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().strip()  # printed once the game is open
                with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                    self.assertIn("Find a parameter", page.read().decode())
            finally:
                server.send_signal(signal.SIGINT)
        self.assertEqual(server.returncode, 0)

    def test_the_example_in_c(self):
        shutil.copytree(self.prefix / "share/doc/clashlab/framework/api/example", self.folder / "gift")
        shell("cmake", "-S", "gift", "-B", "build", f"-DCMAKE_PREFIX_PATH={self.prefix}",
              f"-DCMAKE_C_FLAGS=-std=c99 -pedantic -Wall -Werror {sanitizer()}", cwd=self.folder)
        shell("cmake", "--build", "build", cwd=self.folder)
        people = re.findall(r"(\d+) people", shell(self.folder / "build/gift"))
        asked = "step 50\n{}\nstep 50\nprint string.format('%.0f', civ(1).pop)\n"
        for counted, edit in zip(people, ("", "edit civ 1 treasury 5000"), strict=True):
            said = self.clashlab("deity", "clash", "--seed", 7, input=asked.format(edit)).stdout
            self.assertEqual(counted, said.split()[-1])
        self.assertNotEqual(*people)

    def build(self, slot, compiler, *flags):
        self.installed("new", "mine." + slot, "--out", ".")
        said = shell("cmake", "-B", "build", *flags, cwd=self.folder, env={"CXX": compiler})
        shell("cmake", "--build", "build", cwd=self.folder)
        schema = json.loads((self.folder / "build/scenario.schema.json").read_text())
        self.assertIn("mine." + slot, schema["definitions"])
        self.installed("run", "scenario.yaml", "--plugin-path", "build/plugins", *SMALL)
        return said + shell("ctest", "--test-dir", "build", "--output-on-failure", cwd=self.folder)

    def test_a_new_project_with_gcc(self):
        self.assertIn("0 tests failed out of 3", self.build("economy", "g++", "-DCMAKE_CXX_FLAGS=" + sanitizer()))

    def test_a_new_project_with_clang_and_without_catch(self):
        said = self.build("map", "clang++-16", "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON")
        self.assertIn("test_map.cpp is skipped", said)
        self.assertIn("0 tests failed out of 2", said)


class Delivered(KitTest):
    def test_fetch_content_builds_only_the_plugin(self):
        origin = self.folder / "origin"
        for part in ("cmake", "framework", "plugins"):
            shutil.copytree(SOURCE / part, origin / part)
        shutil.copy(SOURCE / "CMakeLists.txt", origin)
        for words in ("init -b main", "add .", "-c user.name=test -c user.email=test@example.org commit -m all"):
            shell("git", *words.split(), cwd=origin)
        shutil.copy(PLUGINS / "grower.cpp", self.folder)
        self.write("CMakeLists.txt", f"""
            cmake_minimum_required(VERSION 3.25)
            project(grower CXX)
            include(FetchContent)
            FetchContent_Declare(clashlab GIT_REPOSITORY "{origin.as_uri()}" GIT_TAG main)
            FetchContent_MakeAvailable(clashlab)
            clashlab_add_plugin(ours.grower SOURCES grower.cpp)
            """)
        shell("cmake", "-B", "build", cwd=self.folder)
        self.assertEqual(shell("cmake", "--build", "build", cwd=self.folder).count("Building"), 1)
        self.write("tiny.yaml", TINY + "models: {grower: ours.grower}\n    metrics: {moss: mean(square.moss)}")
        self.assertEqual(self.json("run", "tiny.yaml", "--turns", 2, "--plugin-path", "build/plugins")["metrics"],
                         {"moss": 0.75})

    def test_the_deb(self):
        shell("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "packed", cwd=self.folder)
        deb, = (self.folder / "packed").glob("clashlab_*.deb")
        self.assertIn("libsqlite3", shell("dpkg-deb", "--field", deb, "Depends"))
        self.assertIn("python3-pandas", shell("dpkg-deb", "--field", deb, "Recommends"))
        shell("dpkg-deb", "--extract", deb, self.folder / "root")
        usr = self.folder / "root/usr"
        for part in ("include/clash/plugin.hpp", "include/clash/fixture.hpp", "lib/libclashlab_fixture.so",
                     "lib/cmake/clashlab/clashlabConfig.cmake", "share/clashlab/schemas/scenario.schema.json",
                     "share/clashlab/templates/models/economy.cpp", "share/doc/clashlab/docs/tutorial.md"):
            self.assertTrue((usr / part).exists(), part)
        self.assertEqual(json.loads(shell(usr / "bin/clashlab", "models", "--json")), self.json("models"))
        game = ("clash", *SMALL, "--turns", 5)
        self.assertIn(self.hash(*game), shell(usr / "bin/clashlab", "run", *game, cwd=self.folder))
