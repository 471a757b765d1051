"""Races for gold, so small that a search takes seconds, and whose best strategies are known."""

import contextlib
import shlex
import sqlite3

from program import ProgramTest

RACE = """
return function(setup)
  local civs = setup.param("civs", 4, {0, 99, whole = true}, "How many begin")
  local luck = setup.param("luck", 1, {0, 99}, "The width of each turn's luck")
  local head_start = setup.param("head_start", 0, {0, 9999}, "Gold for each place before the last")
  local chaos = setup.param("chaos", false, "Whether any other choice brings other luck")
  local pulls = {%(levers)s}
  setup.adds("civ")
  setup.changes("civ.name")
  for _, field in ipairs({"gold", "stock", "price", "mood", "rain"}) do setup.declares("civ." .. field, {}) end
  setup.declares("civ.feast", {type = "flag"})
  local function create()
    for number = 1, civs do add(civ, {name = "Civ " .. number, gold = head_start * (civs - number)}) end
  end
  local function step()
    for c in rows(civ) do
      %(values)s
      local gain = 0
      %(rule)s
      c.gold = c.gold + gain + luck * random(c, chaos and table.concat({%(names)s}, " ") or "luck")
      c.price, c.mood, c.rain, c.feast = 20 * random(c, "price"), random(c, "mood"), random(c, "rain"), random(c) < 0.2
    end
  end
  return {create = create, step = step}
end
"""

FOUR = {"a": (0, 1, 0), "b": (0, 1, 0), "c1": (0, 1, 0.5), "c2": (0, 1, 0.5)}
# Each of a and b costs gold, and so does moving one of the other two.
COSTS = "gain = -0.2 * (a + b) - (c1 - 0.5) ^ 2 - (c2 - 0.5) ^ 2 "

# The rule of each game, and its levers as (low, high, what the ruler chooses).
PLANTED = {
    "corner": (COSTS + "if a > 0.9 and b > 0.9 then gain = gain + 1.2 end", FOUR),
    "inner": (COSTS + "if abs(a - 0.3) < 0.08 and abs(b - 0.7) < 0.08 then gain = gain + 1.2 end", FOUR),
    "odd": ("if abs(a + 320) < 60 and abs(b - 0.0031) < 0.0003 then gain = 1 end",
            {"a": (-500, 250, 0), "b": (0.001, 0.005, 0.001), "c1": (1e6, 1e9, 1e6)}),
    "timing": (COSTS + "c.stock = c.stock + a * (1 - b) gain = gain - a + 0.3 * b * (1 - a) * c.stock", FOUR),
    "price": (COSTS + "gain = gain + a * (c.price - 13) / 2", FOUR),
    "feast": (COSTS + "gain = gain + b * (c.feast and 5 or -2)", FOUR),
    "heat": (COSTS + "gain = gain + (c.stock < 1.2 and 2 or -4) * a c.stock = 0.5 * c.stock + a * 2 * c.mood", FOUR),
    "repaired": (COSTS, FOUR),
    "fair": ("", FOUR),
}


def race_model(rule, levers):
    return RACE % {
        "levers": ", ".join(f'setup.lever("{name}", {{{low}, {high}}}, "Lever {name}")'
                            for name, (low, high, _) in levers.items()),
        "values": " ".join(f"local {name} = pulls[{place}](c) or {usual}"
                           for place, (name, (_, _, usual)) in enumerate(levers.items(), 1)),
        "names": ", ".join(levers), "rule": rule}


GAME = "name: Race\nturns: 12\nworld: {width: 1, height: 1}\nmodels: {race: ./race.lua}\nscore: civ.gold\n"


class ContestTest(ProgramTest):
    def plant(self, rule, levers=FOUR):
        """`rule` sets the turn's `gain` for the civ `c`, whose levers are locals."""
        self.write("race.lua", race_model(rule, levers))
        return self.write("game.yaml", GAME)

    def read(self, name):
        return (self.folder / name).read_text()

    def sql(self, out, statement):
        with contextlib.closing(sqlite3.connect(self.folder / str(out) / "jobs.db")) as database, database:
            return database.execute(statement).fetchall()

    def printed_command(self, text):
        return shlex.split(next(line for line in text.splitlines() if line.startswith("  clashlab ")))[1:]
