"""Whatever `new` writes plays in the full game and passes `verify`."""

from outside import KitTest, shell
from program import BUILD, SMALL


class Templates(KitTest):
    def slots(self):
        return [contract["slot"] for contract in self.json("schema", "--data-model")["slots"]] + ["omens"]

    def assert_works(self, slot, model, *words):
        self.assert_verified(model, "--turns", 30, *words)
        self.clashlab("test", f"mine.{slot}/scenario.yaml", *SMALL, *words)
        self.assertEqual(self.json("check", f"mine.{slot}/scenario.yaml", *SMALL, *words)["warnings"], [])

    def test_lua(self):
        for slot in self.slots():
            with self.subTest(slot):
                self.clashlab("new", "mine." + slot, "--lua")
                self.assert_works(slot, f"./mine.{slot}/{slot}.lua")

    def test_cpp(self):
        lists = ["cmake_minimum_required(VERSION 3.25)", "project(all CXX)", "find_package(clashlab REQUIRED)",
                 "add_compile_options(-Wall -Wextra -Werror)"]
        for slot in self.slots():
            self.clashlab("new", "mine." + slot)
            data = "DATA mine.map/terrain.yaml" if slot == "map" else ""
            header = "PRIVATE <clash/plugin.hpp>" if slot == "map" else "REUSE_FROM mine.map"
            lists += [f"clashlab_add_plugin(mine.{slot} SOURCES mine.{slot}/{slot}.cpp {data})",
                      f"set_target_properties(mine.{slot} PROPERTIES DEFINE_SYMBOL PLUGIN)",
                      f"target_precompile_headers(mine.{slot} {header})"]
        self.write("CMakeLists.txt", "\n".join(lists))
        shell("cmake", "-B", "build", f"-Dclashlab_DIR={BUILD}/lib/cmake/clashlab", cwd=self.folder)
        shell("cmake", "--build", "build", cwd=self.folder)
        for slot in self.slots():
            with self.subTest(slot):
                self.assert_works(slot, "mine." + slot, "--plugin-path", "build/plugins")

    def test_a_project_asks_for_the_release_that_wrote_it(self):
        release = self.clashlab("--version").stdout.split()[1].rpartition(".")[0]
        for words in (("mine.omens",), ("mine.miser", "--player")):
            self.clashlab("new", *words)
            self.assertIn(f"find_package(clashlab {release} ", (self.folder / words[0] / "CMakeLists.txt").read_text())

    def test_a_scenario_fails_without_its_model(self):
        self.clashlab("new", "mine.trade", "--lua")
        self.clashlab("test", "mine.trade/scenario.yaml", *SMALL, "--set", "trade=none", status=1)

    def test_the_schema_that_a_scenario_names_is_there(self):
        self.clashlab("new", "mine.feasts", "--slot", "social", "--lua", "--out", "feasts")
        line = (self.folder / "feasts/scenario.yaml").read_text().splitlines()[0]
        self.assertIn("clash.economy", (self.folder / "feasts" / line.split("$schema=")[1]).read_text())

    def test_bad_names_and_full_folders_are_refused(self):
        self.refused(["new", "economy"], "FAMILY.NAME")
        self.refused(["new", "mine.x", "--slot", "two words"], "cannot name a slot")
        self.refused(["new", "clash.economy"], "is a bundled model")
        self.write("taken/notes.txt", "mine")
        self.refused(["new", "mine.x", "--out", "taken"], "left alone")
        self.assertEqual([path.name for path in self.folder.rglob("*")], ["taken", "notes.txt"])
