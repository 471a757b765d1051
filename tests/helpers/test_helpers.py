"""The helpers of docs/helpers.md: their laws on seeded cases, their faults, and that Lua and C++ agree."""

import itertools
import json
import math
import random
import re
from collections.abc import Iterator
from pathlib import Path

from program import BUILD, SOURCE, ProgramTest

HERE = Path(__file__).parent
SETUP = ('setup.plays_on("square", "hex") setup.table("ant") setup.declares("ant.square", {type = "square"}) '
         'setup.declares("ant.load") setup.declares("ant.job", {labels = {"idle", "busy"}}) setup.adds("ant") '
         'setup.declares("square.scent") setup.declares("square.queen", {type = "ant"})')


def worlds() -> Iterator[dict[str, object]]:
    """Most are so small that a neighbourhood meets itself."""
    for grid, wrap, (width, height) in itertools.product(("square", "hex"), ("none", "x", "xy"),
                                                         ((1, 2), (3, 4), (9, 8))):
        yield {"grid": grid, "wrap": wrap, "width": width, "height": height}


class HelperTest(ProgramTest):
    def game(self, step: str, setup: str = SETUP, **world: object) -> str:
        """One turn of a model whose step begins on line 3."""
        self.write("m.lua", f"return function(setup) {setup}\nreturn {{step = function()\n{step}\nend}} end".encode())
        return self.write("game.yaml", json.dumps({"turns": 1, "world": {"width": 4, "height": 4, **world},
                                                   "models": {"m": "./m.lua"}}))

    def printed(self, step: str, **more: object) -> list[str]:
        return self.clashlab("run", self.game(step, **more), "--threads", 1).stderr.splitlines()

    def numbers(self, step: str, **more: object) -> list[list[float]]:
        return [list(map(float, line.split("\t"))) for line in self.printed(step, **more)]

    def assert_faults(self, faults: dict[str, str]) -> None:
        for step, part in faults.items():
            with self.subTest(step):
                self.refused(["run", self.game(step)], "m.lua:3: ", part, status=3)


class Twins(ProgramTest):
    def test_lua_and_cpp_agree_on_every_helper(self) -> None:
        chance = random.Random(1)
        hashes = set()
        for seed, world in enumerate(worlds()):
            given = {"radius": chance.choice([0, 1, 2, 5]), "sides": chance.random() < 0.5}
            self.write("game.yaml", json.dumps({"turns": 6, "seed": seed, "world": world}))
            with self.subTest(**world, **given):
                lua, cpp = (self.hash("game.yaml", "--plugin-path", BUILD / "tests/helpers",
                                      "--set", "ants=" + json.dumps({"use": use, **given}))
                            for use in (str(HERE / "ants.lua"), "test.ants"))
                self.assertEqual(lua, cpp)
                hashes.add(lua)
        self.assertEqual(len(hashes), 18)

    def test_civil_violence_is_one_history_in_both(self) -> None:
        for grid in ("square", "hex"):
            game = ("civil-violence", "--turns", 20, "--set", "expect=[]", "--set", f"world.grid={grid}")
            self.assertEqual(self.hash(*game), self.hash(*game, "--set", "epstein=classic.epstein"))

    def test_the_manuals_example_plays(self) -> None:
        self.write("sheep.lua", re.findall(r"```lua\n(.*?)```", (SOURCE / "docs/helpers.md").read_text(), re.S)[0])
        self.write("game.yaml", "turns: 40\nworld: {width: 20, height: 20, grid: hex}\nmodels: {sheep: ./sheep.lua}\n"
                                "metrics: {sheep: count(sheep)}")
        self.assertGreater(self.json("run", "game.yaml")["metrics"]["sheep"], 50)


class Chance(HelperTest):
    def assert_counts(self, counts: list[float], shares: list[float]) -> None:
        total = sum(counts)
        for count, share in zip(counts, shares, strict=True):
            self.assertAlmostEqual(count, total * share, delta=4.5 * math.sqrt(total * share * (1 - share)))

    def test_each_distribution_has_its_mean_and_variance(self) -> None:
        laws = {"uniform(-1, 3": (1, 16 / 12), "integer(-2, 3": (0.5, 35 / 12), "chance(0.2": (0.2, 0.16),
                "normal(5, 2": (5, 4), "exponential(3": (3, 9), "gamma(0.4, 2": (0.8, 1.6), "gamma(30, 2": (60, 120),
                "lognormal(0, 0.25": (math.exp(1 / 32), math.expm1(1 / 16) * math.exp(1 / 16)),
                "beta(2, 3": (0.4, 0.04), "beta(0.5, 0.5": (0.5, 0.125), "beta(1e-9, 1e-9": (0.5, 0.25),
                **{f"binomial({n}, {p}": (n * p, n * p * (1 - p)) for n, p in ((7, .3), (17, .5), (1e12, 1e-11))},
                **{f"poisson({mean}": (mean, mean) for mean in (0.5, 16, 17, 1e9)}}
        step = " ".join(f"do local x = {call}, square) print(mean(x), sd(x) ^ 2) end" for call in laws)
        measured = self.numbers(step, width=200, height=200)
        for (call, (mean, variance)), found in zip(laws.items(), measured, strict=True):
            with self.subTest(call):
                self.assertAlmostEqual(found[0], mean, delta=4.5 * math.sqrt(variance / 40000))
                self.assertAlmostEqual(found[1], variance, delta=0.09 * variance)

    def test_the_ends_of_the_ranges(self) -> None:
        self.assertEqual(self.printed("print(chance(0), chance(1), integer(4, 4), binomial(1e6, 0), binomial(1e6, 1), "
                                      "poisson(0), normal(2, 0), math.type(poisson(3)), choice({}), choice(ant), "
                                      "choice({1, 2}, {0, 0}), choice(ant, ant.load), #shuffled(ant), #shuffled({}))"),
                         ["false\ttrue\t4\t0\t1000000\t0\t2\tinteger\tnil\tnil\tnil\tnil\t0\t0"])

    def test_parameters_may_be_columns(self) -> None:
        self.assertEqual(self.printed("print(max(abs(integer(square.x, square.x, square) - square.x)))"), ["0"])

    def test_choices_are_in_proportion(self) -> None:
        ways = {"choice({1, 2, 3, 4})": [.25] * 4, "choice({1, 2, 3, 4}, {1, 0, 3, 4})": [.125, 0, .375, .5],
                "choice({1, 2, 3, 4}, function(n) return n > 2 end)": [0, 0, .5, .5],
                "choice({1, 2, 3, 4}, function(n) return n ~= 2 and n end)": [.125, 0, .375, .5],
                "choice(square, square.x).x + 1": [0, 1 / 6, 2 / 6, 3 / 6],
                "choice(square, {y = 9}).x + 1": [.25] * 4, "shuffled({1, 2, 3, 4})[1]": [.25] * 4,
                "rows(shuffled(where(square, {y = 0})))().x + 1": [.25] * 4}
        step = " ".join(f"do local seen = {{0, 0, 0, 0}} for _ = 1, 4000 do local n = {way} seen[n] = seen[n] + 1 end "
                        "print(table.unpack(seen)) end" for way in ways)
        for (way, shares), counts in zip(ways.items(), self.numbers(step, height=16), strict=True):
            with self.subTest(way):
                self.assert_counts(counts, shares)

    def test_empty_references_are_passed_over(self) -> None:
        self.assertEqual(self.printed("""
            square(2, 1).queen = add(ant)
            for _ = 1, 50 do assert(choice(square.queen) == ant(1)) end
            print(#shuffled(square.queen), count(square.queen, {job = "idle"}))"""), ["1\t1"])

    def test_luck_is_addressed(self) -> None:
        show = "for s in rows(shuffled({}, 'order')) do if s.y > 0 then print(s.id, normal(0, 1, s, 'size')) end end"
        whole = self.printed(show.format("square"))
        self.assertEqual(self.printed("poisson(3, square, 'other') " + show.format("where(square, square.y)")), whole)
        places = [int(line.split()[0]) for line in whole]
        self.assertEqual(len(set(places)), 12)
        self.assertNotEqual(places, sorted(places))

    def test_faults(self) -> None:
        self.assert_faults({
            "normal(0, -1)": "deviation of 0 or more", "uniform(2, 1)": "the lower first", "chance(0/0)": "from 0 to 1",
            "chance(30)": "from 0 to 1", "chance(-3, world)": "from 0 to 1", "chance(square.x, square)": "0 to 1",
            "integer(1, 2.5)": "whole numbers", "poisson(1/0)": "from 0 to 1e15", "gamma(0, 1)": "above 0",
            "binomial(3, 2)": "from 0 to 1", "normal(square(0, 0), 0, 1)": "come before the row",
            "poisson(square.x)": "give the table", "choice({1, 2}, {1})": "2 to choose from, and 1 weights",
            "choice({1, 2}, {1, -1})": "0 or more", "choice(3)": "rows or a Lua list",
            "chance(0.5, 'why', square(0, 0))": "then a purpose",
            "while true do poisson(9, square) end": "instructions",
        })
        self.refused(["run", self.game(""), "--set", "metrics={x: 'normal(0, 1)'}"], "no chance")


class Slips(HelperTest):
    def test_a_complaint_says_what_kind_of_thing_it_was_given(self) -> None:
        self.assert_faults({
            "neighbours(add(ant), 2)": "a square, not ant 1", "distance(square(0, 0), add(ant))": "not ant 1",
            "rows(add(ant))": "such as civ, not ant 1", "neighbours(ant)": "not rows of ant",
            "add(ant).load = square(1, 2)": "cannot be square 1,2", "neighbours('1')": "not the text '1'",
        })

    def test_the_remedy_is_named(self) -> None:
        self.assert_faults({
            "for s in neighbours(square(0, 0)) do end": "rows(...)", "for a in ant do end": "rows(...)",
            "for _, s in ipairs(neighbours(square(0, 0))) do end": "use rows()", "for x in {1} do end": "ipairs(LIST)",
            "choice(square, 'scent', square(0, 0), 'go')": "choice(T, T.scent, ...)",
            "math.max(square.scent, 0)": "drop `math.`", "math.min(1, square.scent)": "write min(",
            "math.floor(square.scent)": "write floor(", "math.abs(square.scent)": "write abs(",
        })

    def test_signs_from_a_word_processor(self) -> None:
        for step, part in {"print(\u201chi\u201d)": "\u201c is a curly quote", "local\u00a0x = 1": "no-break space",
                           "print('\u00e9', 1 \u2212 2)": "\u2212 is a dash", "local x\u200b = 1": "unusual space",
                           "local caf\u00e9 = 1": "\u00e9 can stand only in quotes"}.items():
            with self.subTest(step):
                self.refused(["run", self.game(step)], "m.lua:3: ", part)

    def test_a_table_that_was_never_declared(self) -> None:
        for setup in ('setup.declares("hive.honey")', 'setup.reads("hive.honey")', 'setup.adds("hive")'):
            with self.subTest(setup):
                self.refused(["run", self.game("", setup)], "m.lua:1: ", 'setup.table("hive")')

    def test_a_lever_is_no_parameter(self) -> None:
        game = self.game("", 'setup.lever("rob", {0, 1}, "Theft")')
        self.refused(["compare", game, "--vary", "m.rob=0,1", "--set", "metrics.n=turn"], "players.CIV.levers.rob")


class Groups(HelperTest):
    def test_the_rows_that_refer_to_a_row_follow_every_change(self) -> None:
        self.assertEqual(self.printed("""
            local function ids(some) local all = {} for a in rows(some) do all[#all + 1] = a.id end
              return table.concat(all, " ") end
            local found = 0
            for round = 1, 600 do
              local s, act = choice(square), integer(1, 20)
              if act < 5 or #ant == 0 then add(ant, {square = s, load = round, job = choice({"idle", "busy"})})
              elseif act < 17 then choice(ant).square = s
              elseif act < 20 then choice(ant).square = nil
              else where(ant, chance(0.1, ant)).square = s end
              s = choice(square)
              local here = where(ant, function(a) return a.square == s end)
              assert(ids(where(ant, {square = s})) == ids(here))
              assert(count(ant, {square = s, job = "busy"}) == count(here, function(a) return a.job == "busy" end))
              assert(count(ant, {square = false}) == count(ant, function(a) return not a.square end))
              local place = s.y * 4 + s.x + 1
              assert(count_by(ant.square)[place] == #here and sum_by(ant.square, ant.load)[place] == sum(here.load))
              found = found + #here
            end
            print(found > 1000)"""), ["true"])

    def test_faults(self) -> None:
        self.assert_faults({
            "where(ant, {jb = 'idle'})": "did you mean 'job'?", "where(ant, {job = 'idel'})": "did you mean 'idle'?",
            "where(ant, {square = nil})": "write false", "where(ant, {1})": "names its fields",
            "where(ant, {square = add(ant)})": "cannot be", "count(square, {pop = 0})": "setup.reads",
            "sum_by(ant.load, ant.load)": "column of references", "sum_by(ant.square, square.x)": "do not pair up",
        })


class Neighbourhoods(HelperTest):
    def test_sums_are_over_the_squares_within_so_many_steps(self) -> None:
        step = """
            square.scent = integer(0, 99, square)
            local function gap(a, b, span, wraps) return wraps and min(abs(a - b), span - abs(a - b)) or abs(a - b) end
            local function by_sides(a, b)
              if world.grid == "hex" then return distance(a, b) end
              return gap(a.x, b.x, world.width, world.wrap ~= "none") + gap(a.y, b.y, world.height, world.wrap == "xy")
            end
            for steps, far in pairs({[false] = distance, sides = by_sides}) do
            for _, radius in ipairs({0, 1, 2, 3, 30}) do
              local steps = steps or nil
              local sums, means = sum_around(square.scent, radius, steps), mean_around(square.scent, radius, steps)
              local counts, place = count_around(square, radius, steps), 0
              for s in rows(square) do
                place = place + 1
                local near = where(square, function(other) return other ~= s and far(s, other) <= radius end)
                local total = sum(near.scent)
                assert(sums[place] == total and sum(neighbours(s, radius, steps).scent) == total)
                assert(counts[place] == #near and means[place] == total / max(#near, 1))
              end
            end end
            print("held")"""
        for world in worlds():
            with self.subTest(**world):
                self.assertEqual(self.printed(step, setup=SETUP + ' setup.reads("world.grid", "world.wrap")', **world),
                                 ["held"])

    def test_diffusion_keeps_the_total_and_leaves_closed_squares(self) -> None:
        step = """
            local before, open = uniform(0, 9, square), chance(0.7, square)
            for _, after in ipairs({diffuse(before, 1, open), diffuse(before, 0.3, open, "sides")}) do
              assert(abs(sum(after) - sum(before)) < 1e-10 and min(after) >= 0)
              assert(sum(abs(after - before) * (1 - open)) == 0)
            end
            print(max(abs(diffuse(square.x * 0 + 2, 0.7) - 2)) < 1e-14)"""
        for world in worlds():
            with self.subTest(**world):
                self.assertEqual(self.printed(step, **world), ["true"])

    def test_diffusion_by_hand(self) -> None:
        step = ("square(1, 1).scent = 24 for _, s in ipairs({diffuse(square.scent, 0.5), "
                "diffuse(square.scent, 0.5, 'sides')}) do print(s[1], s[2], s[6]) end")
        self.assertEqual(self.numbers(step), [[1.5, 1.5, 12], [0, 3, 12]])
        self.assertEqual(self.numbers(step, grid="hex"), [[0, 2, 12]] * 2)

    def test_faults(self) -> None:
        self.assert_faults({
            "sum_around(ant.load)": "a number for each square", "sum_around(square.x, -1)": "0 or more",
            "diffuse(square.x, 2)": "from 0 to 1", "neighbours(square(0, 0), 1, 'side')": '"sides"',
        })
        vast = self.game("sum_around(square.x, 300)", width=400, height=400)
        self.refused(["run", vast], "radius too large", status=3)


class Names(HelperTest):
    def test_the_users_names_win(self) -> None:
        calls = re.findall(r"^\| (`.*?) \|", (SOURCE / "docs/helpers.md").read_text(), re.M)
        names = re.findall(r"`(\w+)\(", " ".join(calls))
        names = sorted(set(names) - {"where", "neighbours"})
        self.assertEqual(len(names), 18)
        setup = " ".join(f'assert(type({name}) == "function") setup.table("{name}") setup.adds("{name}")'
                         for name in names)
        step = " ".join(f"add({name}) print(#{name})" for name in names)
        self.assertEqual(self.printed(step, setup=setup), ["1"] * 18)
