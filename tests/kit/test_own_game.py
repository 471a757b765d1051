"""`new --game`, and docs/own-game.md."""

import re

from outside import KitTest
from program import SOURCE


class OwnGame(KitTest):
    def test_the_page_tells_what_its_commands_print(self) -> None:
        page = (SOURCE / "docs/own-game.md").read_text(encoding="utf-8")
        said = self.follow(page)
        quotes = re.findall(r"^```text\n(.*?)^```$", page, re.M | re.S)
        self.assertEqual(len(quotes), 6)
        for quote in quotes:
            self.assertIn(quote, said)
        self.assertNotIn("warning", said)

    def test_the_commands_of_its_readme(self) -> None:
        self.clashlab("new", "--game", "Cod: a war #2", "--out", ".")
        self.assertIn("Cod: a war #2 is sound", self.follow((self.folder / "README.md").read_text(encoding="utf-8")))

    def test_each_model_is_sound_and_none_is_of_clash(self) -> None:
        self.clashlab("new", "--game")
        models = [slot["model"] for slot in self.json("check", "fishery/scenario.yaml")["slots"]]
        self.assertEqual(models, ["./sea.lua", "./fleet.lua", "./market.lua"])
        for model in models:
            self.assert_verified("fishery/" + model, "--in", "fishery/scenario.yaml")
        self.clashlab("test", "fishery/scenario.yaml")

    def test_refusals_leave_files_alone(self) -> None:
        self.write("fishery/sea.lua", "mine")
        self.refused(["new", "--game"], "fishery is there already")
        self.refused(["new", "--game", "a/b"], "--out")
        self.refused(["new", "--game", "cod", "--slot", "economy"], "leave out --slot")
        self.refused(["new"], "FAMILY.NAME", "--game")
        self.assertEqual([path.read_text() for path in self.folder.rglob("*") if path.is_file()], ["mine"])
