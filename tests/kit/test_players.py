"""Players in the full game: docs/players.md, `new --player`, and `verify`."""

import re

from outside import KitTest, shell
from program import BUILD, SMALL, SOURCE, sanitizer

COUNTER = """
    return function(setup)
      local turns = 0
      return {play = function(me) turns = turns + 1; lever("tax", turns % 3 / 10) end}
    end
"""
THREE_KINDS = """
    extends: clash
    world: {grid: square}
    score: civ.wealth
    players:
      Rome: ./miser.lua
      Egypt: {use: clash.planner}
      China: {levers: {tax: 0.2}}
"""


class Players(KitTest):
    def test_three_kinds_of_player_in_one_game(self) -> None:
        page = (SOURCE / "docs/players.md").read_text(encoding="utf-8")
        self.write("miser.lua", re.findall(r'title="miser.lua"\n(.*?)```', page, re.S)[0])
        game = self.write("game.yaml", THREE_KINDS)
        scores = self.json("run", game, "--turns", 2, "--out", "out")["scores"]
        self.assertEqual({each["civ"]: each["player"] for each in scores if each["player"]},
                         {"Rome": "./miser.lua", "Egypt": "clash.planner", "China": "levers"})
        taxes = self.clashlab("export", "out", "civ", "name", "lever:tax").stdout
        self.assertRegex(taxes, r"(?s)Rome\W+0\.3\n.*China\W+0\.2\n")
        self.refused(["check", game, "--set", "world.grid=round"], "grid must be square")

    def test_the_page_on_players(self) -> None:
        said = self.follow((SOURCE / "docs/players.md").read_text(encoding="utf-8"))
        self.assertEqual(len(re.findall(r"^\w+ wins$", said, re.M)), 3)
        self.assertRegex(said, r"auto -> 0\.\d+ +players\.Rome")
        library = self.compile(str(self.folder / "prudent.cpp"), "mine.prudent.so", "-DCLASH_NO_EIGEN")
        self.assert_verified(library, "--in", "game.yaml", "--turns", 3)

    def test_a_new_player_in_lua(self) -> None:
        self.clashlab("new", "--player", "miser")
        self.clashlab("test", "miser/scenario.yaml", *SMALL)
        self.clashlab("test", "miser/scenario.yaml", *SMALL, "--set", "players.Rome=none", status=1)
        verdict = self.assert_verified("./miser/miser.lua", "--turns", 10)
        self.assertEqual(verdict["notes"], [])
        self.refused(["new", "--player", "miser.lua"], "a plain name")
        self.refused(["new", "--player", "mine.x", "--slot", "ruler"], "leave out --slot")

    def test_a_new_player_in_cpp(self) -> None:
        self.clashlab("new", "--player", "mine.miser")
        project = self.folder / "mine.miser"
        shell("cmake", "-B", "build", f"-Dclashlab_DIR={BUILD}/lib/cmake/clashlab", f"-DCMAKE_CXX_FLAGS={sanitizer()}",
              cwd=project)
        shell("cmake", "--build", "build", cwd=project)
        self.assertIn("0 tests failed out of 2", shell("ctest", "--test-dir", "build", "-E", "verify", cwd=project))

    def test_verify_finds_a_players_hidden_state(self) -> None:
        self.write("counter.lua", COUNTER)
        checks = self.json("verify", "./counter.lua", "--in", "basic", *SMALL, "--turns", 10, status=1)["checks"]
        self.assertEqual([check["check"] for check in checks if not check["passed"]], ["state"])
