"""Expressions, the sandbox and models in Lua."""

from toy import ToyTest


class Expressions(ToyTest):
    def assert_values(self, values):
        printed = self.printed("\n".join("print " + expression for expression in values))
        self.assertEqual(dict(zip(values, printed)), values)

    def assert_faults(self, faults):
        done = self.console("\n".join("print " + expression for expression in faults), status=2)
        self.assertEqual(done.stdout, "")
        for line, (complaint, part) in enumerate(zip(done.stderr.splitlines(), faults.values(), strict=True), 1):
            self.assert_has(complaint, f"<stdin>:{line}: ", part)

    def test_values(self):
        self.assert_values({
            "turn": "0",
            'civ("Rome").pop + civ(2).pop': "30",
            "square(2, 1).province.civ.name": "Rome",
            "square(0, 0).civ": "nil",
            'square(2, 1).civ == civ("Rome")': "true",
            'square(0, 0).terrain == "ocean"': "true",
            "(civ.pop * 2 + civ.treasury) / 10 - 2 ^ 3": "[4, 6]",
            "-civ.pop % 3": "[2, 1]",
            "province.civ.treasury": "[100, 100]",
            "sum(civ.pop) .. ' ' .. mean(civ.pop) .. ' ' .. median({1, 9, 2})": "30.0 15.0 2.0",
            "min(civ.pop) + max(civ.pop) + sd(civ.pop)": "35",
            "gini(civ.pop) * 6": "1",
            "correlation(civ.pop, -civ.pop)": "-1",
            "clamp(civ.pop, 12, 15)": "[12, 15]",
            "floor(sqrt(abs(-civ.pop)))": "[3, 4]",
            "log(exp(0)) + math.log(8, 2)": "3",
            "count(square) + #civ": "34",
            "count(square, function(s) return s.pop > 0 end)": "2",
            "where(civ, civ.alive)": "[Rome, Carthage]",
            "sum(where(civ, function(c) return c.pop > 10 end).pop)": "20",
            "top(civ, civ.pop)": "Carthage",
            'relation("Rome", "Carthage").war': "false",
            "count(neighbours(square(0, 0))) + count(neighbours(square(3, 1), 1))": "11",
            "distance(square(0, 0), square(5, 2))": "5",
            'events("war")': "0",
            "local n = 0 for c in rows(civ) do n = n + c.id end return n": "3",
            "local m <const>, n = math, 0 ::on:: n = n + m.pi if n < 4 then goto on end return n // 1": "6",
            "local t = table.pack(7) function t:get() return self.n end return t:get()": "1",
        })

    def test_a_slip_is_an_error_and_never_nil_or_false(self):
        self.assert_faults({
            'civ("Rome").popp': "did you mean 'pop'?",
            "top(civ, civ.pop).popp": "did you mean 'pop'?",
            "count(civ, function(c) return c.alve end)": "did you mean 'alive'?",
            "count(civ, function(c) return c.terrain end)": "terrain",
            'civ("Rom")': "did you mean 'Rome'?",
            "civ(Rome)": "text needs quotes",
            "summ(civ.pop)": "did you mean 'sum'?",
            'events("batle")': "did you mean 'battle'?",
            'square(0, 0).terrain == "ocaen"': "did you mean 'ocean'?",
            'province(1).civ == "Rome"': 'compare it with civ("Rome")',
            "civ.pop > 1": "whole column",
            "1 <= civ.pop": "whole column",
            "civ.pop == 10": "whole column",
            "true ~= civ.alive": "whole column",
            "for i = 1, 2 do if i == 2 then return 0 end i = civ.pop if i == 0 then break end end": "whole column",
            "local x = 1 for _ = 1, 2 do if x % 2 == 0 then break end x = x * civ.pop end": "whole column",
            "local x = 1 local function f() x = civ.pop end f() return x == 1": "whole column",
            "local x = 1 x = civ.pop or x return x == 1": "whole column",
            "local x, all = 1, civ.pop x = all or x return 2 * x == 1": "whole column",
            "local x = 1 if turn >= 0 then x = civ.pop end return x == 1": "whole column",
            "for _ = 1, 2 do end for _, x in ipairs({civ.pop}) do return x == 1 end": "whole column",
            "civ.pop == civ.pop": "whole column",
            "local all = civ.pop return all == nil": "whole column",
            'square.terrain == "ocean"': "count(T, test)",
            "count(civ, function(c) return civ.alive end)": "whole column",
            "civ.pop + square.pop": "2 and 32 rows",
            "local c = civ(1) c.treasury = 0": "cannot change the world",
            "local a = 1 b = 2": "global",
            "math.random()": "no chance",
        })

    def test_a_fault_has_its_yaml_line(self):
        for text, part in {
            "expect:\n  - always: |\n      turn >= 0 and\n      civ(1).popp > 0": "popp",
            "expect:\n  - always: |\n      turn < 3 or\n      civ.pop == 0": "whole column",
            "expect:\n  - always: true\n  - always: true\n  - always: civ.alive": "true or false",
            "metrics:\n  a: 1\n  b: 2\n  c: civ.pop": "must give a number",
            "metrics:\n  a: |\n    local a = 1\n    return 1 + string.find(a, nil)": "pattern as text",
            "script:\n  - do: stop\n    only: 2..\n    when: civ.pop > 0": "whole column",
        }.items():
            with self.subTest(text):
                self.refused(["run", self.scenario(text)], "game.yaml:5: ", part)

    def test_there_are_no_files_processes_or_clock(self):
        names = ["io", "os", "require", "load", "dofile", "loadfile", "debug", "package"]
        self.assert_faults({text: "no files, processes or clock" for name in names for text in (name, f"_G['{name}']")})
        self.assert_values({"string.dump": "nil", "getmetatable(civ)": "false"})

    def test_memory_and_instructions_are_bounded(self):
        self.assert_faults({
            'string.rep("x", 1e9)': "MB of memory",
            'local t = {} while true do t[#t + 1] = ("x"):rep(1e5) end': "MB of memory",
            "while true do end": "instructions",
            "repeat until false": "instructions",
            "do ::again:: goto again end": "instructions",
            "for _ = 1, math.huge do end": "instructions",
            "for _ in math.abs, 1 do end": "instructions",
            "local function f() return f() end return f()": "instructions",
            "local n = 0 while n >= 0 do if n >= 0 then " + "n = n + 1 " * 2000 + "end end": "instructions",
            "while true do pcall(function() while true do end end) end": "instructions",
            'local s = ("x"):rep(1e5) while true do local t = s .. "y" end': "instructions",
            "local function f() return 1 + f() end return f()": "stack overflow",
            'string.find(("a"):rep(1e4), "a*a*a*a*b")': "too long",
            'string.find(("("):rep(1e6), "%b()")': "too long",
            'while true do pcall(string.gsub, ("a"):rep(99), "(.-)(.-)(.-)(.-)(.-)%1b", "") end': "instructions",
            "table.move({}, 1, 1e15, 2)": "instructions",
            "table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 0)": "instructions",
            "table.remove(setmetatable({}, {__len = function() return 1e15 end}), 1)": "instructions",
            "table.sort(setmetatable({}, {__len = function() return math.maxinteger end}))": "instructions",
            "local function loop() while true do end end xpcall(loop, loop)": "instructions",
            "local function loop() while true do end end xpcall(error, loop)": "instructions",
            "setmetatable({}, {__gc = print})": "not allowed",
        })

    def test_the_limit_of_instructions_is_where_the_manual_says(self) -> None:
        loop = "local n = 0 for i = 1, {} do n = n + i n = n - i n = n + 1 end return n"  # four a turn
        self.assert_values({loop.format(24_000_000): "24000000"})
        self.assert_faults({loop.format(26_000_000): "instructions"})

    def test_nothing_differs_from_run_to_run(self):
        keys = "local out = '' for k in %s do out = out .. tostring(k) .. ' ' end return out .. '.'"
        self.assert_values({
            keys % "pairs({z = 1, b = 1, [10] = 1, [2] = 1, a = 1, [true] = 1})": "2 10 a b z true .",
            keys % "next, {q = 1, p = 1, r = 1}": "p q r .",
            keys % "pairs({[civ(1)] = 1, [civ(2)] = 1})": "Carthage Rome .",
            "local t, n = {1}, 0 for k in next, t do n = n + k if k < 5 then t[k + 1] = 1 end end return n": "15",
            "next({a = 1, c = 1}, 'b')": "c",
            "local t = {'bb', 'a', 'cc', 'd'} table.sort(t, function(a, b) return #a < #b end) "
            "return table.concat(t)": "adbbcc",
            "tostring({}) .. tostring(print) .. tostring(setmetatable({}, {}))": "tablefunctiontable",
            "('%s %s %5.1f%%p'):format({}, civ(1), 2)": "table Rome   2.0%p",
        })
        self.assert_faults({"('%p'):format('text')": "not allowed", "pairs({[{}] = 1})": "no fixed order"})


class Models(ToyTest):
    def model(self, setup, step="", more="", name="m"):
        """The setup is on line 2 and the step on line 4."""
        self.write(f"{name}.lua", f"return function(setup)\n{setup}\nreturn {{step = function()\n{step}\nend, "
                                  f"{more}}}\nend")
        return "--set", f"{name}=./{name}.lua"

    def after_a_turn(self, expression, *flags):
        return self.printed("step\nprint " + expression, "toy.yaml", *flags)[-1]

    def test_what_has_no_room_for_checks_runs_and_is_bounded(self) -> None:
        outer, inner = (" ".join(f"local v{at} = 1" for at in some) for some in (range(127), range(127, 254)))
        total = " + ".join(f"v{at}" for at in range(254))
        crowded = f"{inner} local function sum() civ(1).treasury = {total} %s end sum()"  # with _ENV, 255
        long_loop = f"local n = 0 for _ = 1, 2 do {'if n == 0 then n = 254 end ' * 30_000} end civ(1).treasury = n %s"
        for step in (crowded, long_loop):
            flags = self.model('setup.changes("civ.treasury") ' + outer, step % "")
            self.assertEqual(self.after_a_turn("civ(1).treasury", *flags), "254")
        flags = self.model('setup.changes("civ.treasury") ' + outer,
                           crowded % "while true do pcall(function() while true do end end) end")
        self.refused(["run", "toy.yaml", *flags], "m.lua:4: ", "instructions", status=3)

    def test_parameters(self):
        flags = self.model(
            'local n = setup.param("n", 2, {0, 9, whole = true, was = "old"}, "A count") '
            'local on = setup.param("on", false, "A flag") '
            'local way = setup.param("way", "up", {choices = {"up", "down"}}) '
            'local more = setup.data("more", "usual.yaml") setup.changes("civ.name")',
            'civ(1).name = n .. tostring(on) .. way .. #more.a')
        self.write("usual.yaml", "a: [1, 2]")
        self.write("more.yaml", "a: [1, 2, 3]")
        self.assertEqual(self.after_a_turn("civ(1)", *flags), "2falseup2")
        settings = [f"--set=m.{each}" for each in ["old=3", "on=true", "way=down", "more=more.yaml"]]
        self.assertEqual(self.after_a_turn("civ(1)", *flags, *settings), "3truedown3")
        for bad in ["n=1.5", "n=10", "on=2", "way=left", "typo=1"]:
            self.refused(["run", "toy.yaml", *flags, "--set", "m." + bad], bad.split("=")[0])
        self.assertEqual([param["name"] for param in self.json("models", "./m.lua")["params"]],
                         ["n", "on", "way", "more"])

    def test_fields_of_each_type(self):
        flags = self.model(
            'setup.declares("civ.gold", {default = 5, unit = "bars"}) setup.declares("civ.n", {type = "whole"}) '
            'setup.declares("civ.proud", {default = true}) setup.declares("civ.mood", {labels = {"calm", "wild"}}) '
            'setup.declares("civ.motto", {type = "text"}) setup.declares("civ.foe", {type = "civ"}) '
            'setup.declares("civ.cry", {type = "word"}) setup.declares("civ.store", {elements = {"oil", "wine"}})',
            'local c = civ(1) c.n = 2 c.mood = "wild" c.motto = "SPQR" c.foe = civ(2) c.cry = "ho" '
            'c.store = {oil = 1} c.store.wine = 2 civ.store.oil = civ.store.oil + 1')
        self.assertEqual(self.printed("step\ndump civ gold n proud mood motto foe cry store", "toy.yaml", *flags),
                         ["id,gold,n,proud,mood,motto,foe,cry,store.oil,store.wine", '1,5,2,1,wild,"SPQR",2,ho,2,2',
                          "2,5,0,1,calm,,,,1,0"])

    def test_owns_needs_and_contributes(self):
        declares = 'setup.declares("civ.luck", {shares = "multiply", default = 1}) setup.contributes("civ.luck") '
        a = self.model(declares + 'setup.declares("civ.rank") setup.owns("civ.rank")', "civ.luck = 2 civ.rank = 1",
                       name="a")
        b = self.model(declares + 'setup.needs("civ.rank")', "civ.luck = 2 + civ.rank", name="b")
        self.assertEqual(self.after_a_turn("civ.luck", *a, *b), "[6, 6]")
        self.refused(["check", "toy.yaml", *b], "b.lua:2: ", "rank")
        self.refused(["check", "toy.yaml", *a, *self.model('setup.owns("civ.rank")')], "civ.rank", "own")

    def test_tables_and_rows(self):
        flags = self.model(
            'setup.table("fort") setup.declares("fort.province", {type = "province", on_remove = "go_too"}) '
            'setup.table("debt", {key = {"from", "to"}}) setup.declares("debt.from", {type = "civ"}) '
            'setup.declares("debt.to", {type = "civ"}) setup.declares("debt.sum") setup.watches("province")',
            'local d = add(debt, {from = civ(1), to = civ(2)}) d.sum = d.sum + 1 if turn == 2 then remove(fort(1)) end',
            "init = function() for p in rows(new(province)) do add(fort, {province = p}, p) end end")
        self.assertEqual(self.printed("""
            add province name=Gaul
            print fort.province
            step 2
            remove province Gaul
            print fort.province
            print debt("Rome", "Carthage").sum + debt(civ(2), civ(1)).sum + count(debt)""", "toy.yaml", *flags)[1:],
                         ["[Latium, New Africa, Gaul]", "[New Africa]", "3"])

    def test_events_and_orders_are_each_seen_once(self):
        listener = self.model(
            'setup.hears("omen") setup.obeys("pray") setup.declares("world.seen")',
            'world.seen = world.seen + sum(heard("omen").size) + 100 * count(ordered("pray"))', name="a")
        sender = self.model('setup.raises("omen") setup.gives("pray")',
                            'if turn == 1 then raise("omen", {size = 2, square = square(1, 2)}) give("pray") end')
        self.assertEqual(self.printed("step\nadd event kind=omen size=5\nstep 3\nprint world.seen",
                                      "toy.yaml", *listener, *sender)[-1], "107")

    def test_refresh_brings_derived_fields_up_to_date(self):
        flags = self.model('setup.changes("square.pop", "civ.treasury") setup.reads("civ.pop")',
                           "square.pop = 1 civ(1).treasury = civ(1).pop refresh() civ(2).treasury = civ(1).pop")
        self.assertEqual(self.after_a_turn("civ.treasury", *flags), "[11, 1]")

    def test_chance_is_addressed(self):
        def draws(step, *more):
            return self.after_a_turn("civ.x", *self.model('setup.declares("civ.x")', step), *more)
        usual = draws('for c in rows(civ) do c.x = random(c, "x") end')
        self.assertEqual(draws('random() math.random(6) random(civ, "y") civ.x = random(civ, "x")'), usual)
        self.assertNotEqual(draws('civ.x = random(civ, "x")', "--seed", 2), usual)
        self.assertNotEqual(draws('for c in rows(civ) do random(c, "x") c.x = random(c, "x") end'), usual)
        self.assertEqual(draws("for i = 1, 200 do civ.x = max(civ.x, math.random(3, 6)) end"), "[6, 6]")

    def test_a_name_that_has_been_read_is_still_no_global(self) -> None:
        for step in ("local _ = civ civ = 1", "local _ = turn _G.turn = 1", "local _ = civ _ENV.civ = 1"):
            self.refused(["run", "toy.yaml", *self.model("", step)], "m.lua:4: ", "would be a global", status=3)
        flags = self.model('setup.declares("world.sum")', "world.sum = world.sum + turn + (rawget(_G, 'turn') or 0)")
        self.assertEqual(self.printed("step 3\nprint world.sum", "toy.yaml", *flags)[-1], "6")

    def test_square_is_both_a_table_and_a_function(self) -> None:
        step = """local function last(t) return t(7, 3) end
            print(square(1 + 1, #square // 16), last(square), (nil or square)(1.0, "1"), square(square(5, 0).x, 1),
                  square(9), select(2, pcall(function() return square(8, 0) end)))"""
        plain, with_own_globals = (self.clashlab("run", "toy.yaml", "--turns", 1, *self.model(setup, step)).stderr
                                   for setup in ("", "local _ = _G"))
        self.assertEqual(plain, with_own_globals)
        self.assertEqual(plain.splitlines()[-1].split("\t")[:4], ["2,2", "7,3", "1,1", "5,1"])

    def test_rows_of_one_name_go_by_table_and_id(self):
        flags = self.model(
            'setup.adds("province") setup.changes("province.name") setup.declares("world.seen", {type = "text"})',
            'local t, seen = {total = 0, [civ(1)] = "c"}, "" '
            'for i = 1, 12 do local p = add(province, {name = "Rome"}) t[p] = p.id end '
            'for _, v in pairs(t) do seen = seen .. v .. " " end for _, v in next, t do seen = seen .. v .. " " end '
            'world.seen = seen .. "."')
        self.assertEqual(self.after_a_turn("world.seen", *flags), "0 c 3 4 5 6 7 8 9 10 11 12 13 14 " * 2 + ".")

    def test_math_random_covers_any_range(self):
        flags = self.model(
            'setup.declares("world.seen", {type = "text"})',
            'local top, signs, big = {}, {}, math.maxinteger for i = 1, 99 do '
            'top[big - math.random(big - 2, big) + 1] = 1 signs[math.random(0) < 0 and 1 or 2] = 1 end '
            'world.seen = #top .. " " .. #signs .. " " .. tostring(pcall(math.random, 2, 1))')
        self.assertEqual(self.after_a_turn("world.seen", *flags), "3 2 false")

    def test_a_fault_in_setup_is_bad_input_with_its_line(self):
        for setup, part in {
            "local = 1": "expected",
            'setup.read("civ.pop")': "did you mean 'reads'?",
            'setup:reads("civ.pop")': "with a dot",
            'setup.reads("civ.popp")': "did you mean 'pop'?",
            'setup.changes("civ.pop")': "derived",
            'setup.declares("civ.x", {rnage = {0, 1}})': "did you mean 'range'?",
            'setup.declares("civ.treasury", {type = "text"})': "civ.treasury",
            'setup.param("p", 5, {0, 1})': "p",
            "total = 0": "global",
            "random()": "only in create, init or step",
        }.items():
            with self.subTest(setup):
                self.refused(["run", "toy.yaml", *self.model(setup)], "m.lua:2: ", part)
        self.refused(["run", "toy.yaml", *self.model("", more="setp = 1")], "m.lua:", "did you mean 'step'?")

    def test_a_fault_in_play_is_the_models_with_its_line(self):
        for step, part in {
            "local x = civ(1).pop": 'add setup.reads("civ.pop")',
            "square.pop = 1": 'add setup.changes("square.pop")',
            "civ(1).tresury = 1": "did you mean 'treasury'?",
            'civ(1).treasury = "much"': "cannot be the text 'much'",
            "add(province)": 'add setup.adds("province")',
            "remove(province(1))": "province",
            "new(civ)": 'add setup.watches("civ")',
            'raise("war")': 'add setup.raises("war")',
            'heard("war")': 'add setup.hears("war")',
            'setup.reads("civ.pop")': "only while it is being constructed",
            'error("alas", 0)': "alas",
            "error({})": "no message",
            "error(setmetatable({}, {__tostring = function() return 'woe' end}))": "woe",
            "local x = {} ^ 3": "arithmetic on a table",
            "table.sort({1, 'a'})": "compare",
            "while true do local x = string.rep('long text', 1e4) end": "instructions",
        }.items():
            with self.subTest(step):
                flags = self.model('setup.changes("civ.treasury")', step)
                self.refused(["run", "toy.yaml", *flags], "m.lua:4: ", part, "turn 1", status=3)
        flags = self.model('setup.changes("civ.treasury")', "civ(1).treasury = 0 / 0")
        self.refused(["run", "toy.yaml", *flags], "m.lua", "civ.treasury of civ Rome is NaN", status=3)
