"""Games that a release played end in the hashes that it gave them. See "Histories" in docs/compatibility.md."""

import shutil
from pathlib import Path

from program import ProgramTest

HERE = Path(__file__).resolve().parent


class Histories(ProgramTest):
    def play(self, game):
        """Its commands are parted by ;. One may take `< FILE`, and the last is a `run`."""
        *earlier, last = game.split(";")
        for command in earlier:
            words, _, typed = command.partition("<")
            self.clashlab(*words.split(), "--threads", 1, input=(HERE / typed.strip()).read_text() if typed else "")
        return self.json(*last.split(), "--threads", 1)["hash"]

    def test_each_recorded_game(self):
        shutil.copytree(HERE, self.folder, dirs_exist_ok=True)
        games = [line.split(" ", 1) for line in (HERE / "1.0.0.txt").read_text().splitlines()]
        self.assertGreater(len(games), 50)
        for recorded, game in games:
            with self.subTest(game):
                self.assertEqual(self.play(game), recorded)
