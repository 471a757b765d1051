"""A game small enough to work out by hand: three civs with 100 coins, who gain ten times their tax, or 5, a turn."""

import textwrap

from program import BUILD, ProgramTest

PLUGINS = BUILD / "tests/plugins-for-players"
FILES = {
    "start.lua": """
        return function(setup)
          setup.adds("civ", "province")
          setup.changes("civ.name", "civ.treasury", "province.civ")
          return {create = function()
            for _, name in ipairs({"Rome", "Egypt", "St. Helena"}) do
              add(province, {civ = add(civ, {name = name, treasury = 100})})
            end
          end}
        end
    """,
    "market.lua": """
        return function(setup)
          local tax = setup.lever("tax", {0, setup.param("most", 1, "The highest tax")}, "Share of ten coins to take")
          setup.changes("civ.treasury")
          setup.obeys("gift", {doc = "Hands coins over", other_civ = "Who gets them", size = "How many"})
          return {step = function()
            for c in rows(civ) do c.treasury = c.treasury + 10 * (tax(c) or 0.5) end
            for o in rows(ordered("gift")) do
              o.civ.treasury = o.civ.treasury - o.size
              o.other_civ.treasury = o.other_civ.treasury + o.size
            end
          end}
        end
    """,
    "flat.lua": """
        return function(setup)
          setup.changes("civ.treasury")
          return {step = function() civ.treasury = civ.treasury + 5 end}
        end
    """,
    "greedy.lua": """
        -- Takes what it may.
        return function(setup)
          local rate = setup.param("rate", 1, {0, 1}, "Its tax")
          local start = setup.param("start", 1, {1, 9, whole = true}, "Its first turn")
          return {play = function(me) if turn >= start then lever("tax", rate) end end}
        end
    """,
    "realms.yaml": """
        turns: 10
        world: {width: 4, height: 3}
        models:
          start: ./start.lua
          market: ./market.lua
        metrics:
          rome: civ(1).treasury
          egypt: civ(2).treasury
          helena: civ(3).treasury
    """,
}


def sets(*settings: str) -> list[str]:
    return [word for setting in settings for word in ("--set", setting)]


class RealmsTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        for name, text in FILES.items():
            self.write(name, text)

    def clashlab(self, *words, **more):
        return super().clashlab(*words, env={"CLASHLAB_PLUGIN_PATH": str(PLUGINS)}, **more)

    def scenario(self, text: str, name: str = "game.yaml") -> str:
        """The game with more; the text begins on line 2."""
        return self.write(name, "extends: realms.yaml\n" + textwrap.dedent(text).lstrip("\n"))

    def lua(self, name: str, setup: str, body: str, function: str = "play") -> str:
        """A model whose `setup` is on line 2, and whose `body` begins on line 4."""
        self.write(name, f"return function(setup)\n{setup}\nreturn {{{function} = function(me)\n{body}\nend}}\nend\n")
        return "./" + name

    def coins(self, *words) -> list[float]:
        """Of each civ, at the end of a run."""
        metrics = self.json("run", *words)["metrics"]
        return [metrics[civ] for civ in ("rome", "egypt", "helena")]

    def console(self, commands: str, *words, status: int = 0):
        return self.clashlab("deity", *(words or ["realms.yaml"]), status=status,
                             input=textwrap.dedent(commands).lstrip("\n") + "\n")

    def printed(self, commands: str, *words, status: int = 0) -> list[str]:
        """The lines of output, less those that only tell the turn."""
        lines = self.console(commands, *words, status=status).stdout.splitlines()
        return [line for line in lines if not line.startswith(("Turn ", "Undone"))]

    def assert_has(self, text: str, *parts: str) -> None:
        for part in parts:
            self.assertIn(part, text)
