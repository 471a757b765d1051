"""A world small enough to work out by hand: Rome and Carthage on 8x4 squares, with a mint and births in Lua."""

import textwrap

from program import ProgramTest

START = """
    return function(setup)
      setup.adds("civ", "province")
      setup.changes("civ.name", "civ.alive", "civ.origin", "civ.treasury", "province.name", "province.civ")
      setup.changes("square.terrain", "square.province", "square.pop")
      return {create = function()
        square.terrain = "grassland"
        square(0, 0).terrain = "ocean"
        for i, names in ipairs({{"Rome", "Latium"}, {"Carthage", "New Africa"}}) do
          local home = square(3 * i - 1, 1)
          local c = add(civ, {name = names[1], alive = true, origin = home, treasury = 100})
          home.province = add(province, {name = names[2], civ = c})
          home.pop = 10 * i
        end
      end}
    end
"""
MINT = """
    -- Coins money.
    return function(setup)
      local rate = setup.param("rate", 10, {range = {0, 100}, per_civ = true, group = "money"}, "Coins a turn")
      local luck = setup.param("luck", 0, {range = {0, 100}, group = "money"}, "Most coins found by chance")
      setup.reads("civ.pop")
      setup.changes("civ.treasury")
      setup.raises("windfall")
      return {step = function()
        for c in rows(civ) do c.treasury = c.treasury + rate(c) + luck * random(c) end
        if turn == 3 then raise("windfall", {civ = civ(1), text = "Silver is struck"}) end
      end}
    end
"""
BIRTHS = """
    return function(setup)
      setup.changes("square.pop")
      setup.contributes("province.discontent")
      return {step = function()
        square.pop = square.pop + min(square.pop, 1)
        province.discontent = 0.25
      end}
    end
"""
TOY = """
    turns: 10
    world: {width: 8, height: 4, wrap: none}
    models:
      start: ./start.lua
      mint: ./mint.lua
      births: ./births.lua
"""


class ToyTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, text in {"start.lua": START, "mint.lua": MINT, "births.lua": BIRTHS, "toy.yaml": TOY}.items():
            self.write(name, text)

    def scenario(self, text, name="game.yaml"):
        """The toy with more; the text begins on line 2."""
        return self.write(name, "extends: toy.yaml\n" + textwrap.dedent(text).lstrip("\n"))

    def console(self, commands, *words, status=0):
        return self.clashlab("deity", *(words or ["toy.yaml"]), "--threads", 1, status=status,
                             input=textwrap.dedent(commands).lstrip("\n") + "\n")

    def printed(self, commands, *words, status=0):
        """The lines of output, less those that only tell the turn."""
        lines = self.console(commands, *words, status=status).stdout.splitlines()
        return [line for line in lines if not line.startswith(("Turn ", "Undone"))]

    def value(self, expression, *words):
        return self.printed("print " + expression, *words)[-1]

    def assert_has(self, text, *parts):
        for part in parts:
            self.assertIn(part, text)
