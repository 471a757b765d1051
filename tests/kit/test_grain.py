"""examples/grain, the model that solves for prices with Eigen."""

import random
import re
import shutil

from outside import KitTest
from program import BUILD, SOURCE

PLUGINS = BUILD / "tests/examples"
GAME = ("scenario.yaml", "--plugin-path", PLUGINS)


class Grain(KitTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(SOURCE / "examples/grain", self.folder, dirs_exist_ok=True)

    def markets(self, *words: object) -> list[dict[str, float]]:
        """After a turn in which the model steps last, so that it saw what is exported."""
        self.write("last.yaml", (self.folder / "scenario.yaml").read_text().replace(", after: trade", ""))
        self.clashlab("run", "last.yaml", *GAME[1:], "--turns", 5, *words, "--out", "out", "--overwrite")
        self.write("squares.csv", self.clashlab("export", "out", "square").stdout)
        fields = ("pop", "capacity", "grain_price", "grain_imports")
        return [{field: float(row[field]) for field in fields} for row in self.table("squares.csv")
                if float(row["pop"]) >= 1e-3]

    def test_every_market_clears(self) -> None:
        luck = random.Random(5)
        for grid in ("square", "hex", "square", "hex"):
            elasticity, carts = luck.uniform(0.05, 1), 10 ** luck.uniform(-1, 3)
            markets = self.markets("--seed", luck.randrange(1000), "--set", f"world.grid={grid}",
                                   "--set", f"grain.elasticity={elasticity}", "--set", f"grain.carts={carts}")
            self.assertGreater(sum(market["grain_imports"] > 1e-6 for market in markets), 5)
            for market in markets:
                price = market["grain_price"]
                self.assertAlmostEqual(market["capacity"] * price + market["grain_imports"],
                                       market["pop"] * (1 + elasticity * (1 - price)), places=6)

    def test_carts_even_out_prices(self) -> None:
        alone, joined = ([market["grain_price"] for market in self.markets("--set", f"grain.carts={carts}")]
                         for carts in (0, 50))
        self.assertLess(max(joined), max(alone))
        self.assertGreater(min(joined), min(alone))

    def test_it_is_sound(self) -> None:
        self.assert_verified("example.grain", "--in", *GAME, "--turns", 10)

    def test_the_commands_of_its_readme(self) -> None:
        page = re.sub(r"^cmake .*\n", "", (self.folder / "README.md").read_text(encoding="utf-8"), flags=re.M)
        (self.folder / "build").mkdir()
        (self.folder / "build/plugins").symlink_to(PLUGINS)
        self.assertRegex(self.follow(page), r"dearest .*higher")
