"""The same Lua is run by Clashlab and by Debian's lua5.4. They may differ only as docs/lua.md says."""

import math
import random
import re
import shutil
import subprocess

from program import SOURCE, ProgramTest

# Prints each case's results on a line of ASCII. An iterator shows as what it yields.
HARNESS = r"""
local function show(value, depth)
  if math.type(value) == "float" then return value ~= value and "nan" or ("float(%.17g)"):format(value) end
  if type(value) == "string" then
    return '"' .. value:gsub("^[%w.]+:%d+: ", "LINE: "):gsub("[^ -~]", function(c) return "\\" .. c:byte() end) .. '"'
  end
  if type(value) == "function" or depth > 2 then return type(value) end
  if value == string then return "string" end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in next, value do parts[#parts + 1] = show(key, depth + 1) .. "=" .. show(item, depth + 1) end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end
local function all(...)
  local found = {}
  for a, b, c in ... do found[#found + 1] = show({a, b, c}, 0) if #found == 30 then break end end
  return table.concat(found)
end
local function changed(change, list, ...) return list, change(list, ...) end
local function case(body)
  local results = table.pack(pcall(body))
  print(results[1] and show(results, 0) or "error")
end
local meta = {__pow = function(a, b) return "(" .. type(a) .. "^" .. type(b) .. ")" end,
              __bor = function() return 6 end}
local object, t, n = setmetatable({}, meta), {x = 3, {2}, twice = function(_, x) return 2 * (x or 1) end}, 1.5
local function same(...) return ... end
"""

KINDS = {
    "n": "0 1 -1 2 3 10 -4 .5 -2.5 3.0 -0.0 1e15 1e100 0.999 2^53 1/0 math.maxinteger math.mininteger '8'".split(),
    "i": "0 1 1 2 2 3 4 5 -1 -2 -9 40 2.0 '2'".split(),
    "s": ["''", "'a'", "'Rome'", "'a,b,,c'", "' 12 '", "'0x1p4'", "'1e2'", "'z'", r"'a\0b'",
          "'Русь漢'", r"'\xd1\xff'", "12.5"],
    "p": ["''", "'.'", "'%a+'", "'^%s*(.-)%s*$'", "'([^,]*),?'", "'()'", "'%'",
          "'[a'", "'(.)%1'", "'%f[%w]'", "2"],
    "r": ["'<%0>'", "'%1%1'", "'%2'", "{a = 'A'}", "string.upper", "function() end"],
    "l": ["{}", "{3, 1, 2}", "{'b', 'a', 'c', 'B'}", "{1.5, 1, -2, 9, 4}", "{1, 'a'}",
          "setmetatable({}, {__len = function() return 4 end, __index = function(_, i) return 9 - i end})"],
    "m": ["nil", "{}", "{__index = {1}}", "{__metatable = 1}"],
    "v": ["nil", "true", "false", "1", "1.0", "'a'", "2^63", "-7"],
    "c": ["same", "error", "math.abs", "function(...) return select('#', ...) end"],
    "o": ["nil", "function(a, b) return a > b end"],
    "f": ["'%d'", "'%5.2f|%s'", "'%q %q'", "'%-5s|%x'", "'%g%%p%c'", "'%a %i'", "'%e %o'", "'%y'", "'%'"],
    "k": ["'i4'", "'<d>I2'", "'z'", "'s1b'", "'!4 b i8'", "'c3'", "'j n'"],
    "b": [r"('\1\2\0\4'):rep(5)", "''"],
}
# Each function, with the kinds of its arguments. Those in capitals may be left out.
SIGNATURES = {
    "assert": "vV", "error": "vI", "getmetatable": "v", "ipairs": "l", "next": "l", "pairs": "l", "pcall": "cVV",
    "rawequal": "vv", "rawget": "li", "rawlen": "l", "rawset": "lvv", "select": "iVVV", "setmetatable": "lm",
    "tonumber": "sI", "tostring": "v", "type": "v", "xpcall": "ccVV",
    **{f"math.{name}": "n"
       for name in "abs acos asin ceil cos deg exp floor frexp modf rad sin sqrt tan tointeger type".split()},
    "math.atan": "nN", "math.atan2": "nN", "math.fmod": "nn", "math.ldexp": "ni", "math.log": "nN",
    "math.max": "nNN", "math.min": "nNN", "math.ult": "nn",
    "string.byte": "sII", "string.char": "III", "string.find": "spIV", "string.format": "fNN",
    "string.gmatch": "spI", "string.gsub": "sprI", "string.len": "s", "string.lower": "s", "string.match": "spI",
    "string.pack": "kNN", "string.packsize": "k", "string.rep": "siS", "string.reverse": "s", "string.sub": "siI",
    "string.unpack": "kbI", "string.upper": "s", "table.concat": "lSII", "table.insert": "liV", "table.move": "liiiL",
    "table.pack": "VVV", "table.remove": "lI", "table.sort": "lO", "table.unpack": "lII", "utf8.char": "III",
    "utf8.codepoint": "sII", "utf8.codes": "s", "utf8.len": "sII", "utf8.offset": "siI",
}
ITERATORS = {"ipairs", "pairs", "string.gmatch", "utf8.codes"}
ROUNDED = {f"math.{name}" for name in "acos asin atan atan2 cos exp log sin tan".split()}
BY_EXAMPLE = {"print", "math.random", "math.pi", "math.huge", "math.maxinteger", "math.mininteger", "utf8.charpattern",
              "_G", "_VERSION"}

# A case goes on in lines that are indented.
EXAMPLES = r"""
return math.pi, math.huge, math.maxinteger, math.mininteger, utf8.charpattern, _VERSION, _G._G == _G
local wrong = 0 for e = -300, 300 do if math.log(tonumber("1e" .. e), 10) ~= e then wrong = wrong + 1 end end
  return wrong
local wrong = 0 for e = -1074, 1023 do if math.log(math.ldexp(1, e), 2) ~= e then wrong = wrong + 1 end end return wrong
local floors = {} for e = 1, 13 do floors[e] = math.floor(math.log(10^e - 1, 10)) end return floors
local powers = {} for b = 2, 12 do for e = 0, 14 do powers[#powers + 1] = b ^ e end end return powers
return math.log(1, nil), math.atan(0, nil), math.sqrt("4"), math.exp(0), math.log(0)
return ("1066-10-14 09:00"):match("(%d+)%-(%d+)%-(%d+) (%d+):(%d+)")
return ("a"):rep(44):match("[a-zA-Z0-9_-]+"):len()
return ("word, "):rep(2000):match("(.-),(.-),(.-),(.-),(.-),(.-),")
return #(" x"):rep(50000):match("^%s*(.-)%s*$")
return select(2, ("key = 12; "):rep(9000):gsub("(%w+)%s*=%s*(%-?%d+)", "%2=%1"))
local count = 0 for a in ("(a(b)) "):rep(30000):gmatch("%b()%s*") do count = count + 1 end return count
return ("a"):rep(1e4):gsub("a*a*a*a*b", "", 0) == ("a"):rep(1e4), ("a"):rep(1e4):find("a*a*a*a*b", -3)
return all(pairs(setmetatable({}, {__pairs = function() return ipairs({5, 6}) end, __metatable = 0})))
local map = setmetatable({1, 2, 3}, {__index = same}) local seen = 0
  for k in pairs(map) do map[2] = nil seen = seen + k end return seen
local map, sum = {}, 0 for i = 1, 1e5 do map["k" .. i] = i end
  for k, v in next, map do sum = sum + v map[k] = nil end return sum, next(map)
local map, count = {}, 0 for i = 1, 300 do map[i * 7] = i end for a in next, map do
  for b in next, map do count = count + 1 end end return count
local map, count = {}, 0
  for i = 1, 2000 do map[-i] = i end while next(map) do map[next(map)] = nil count = count + 1 end return count
local map, count = {}, 0 for i = 1, 500 do map[i] = i end all(next, map) map.late = 1
  for _ in next, map do count = count + 1 end return count
local step, over, from = pairs({7, 8, 9}) return from, step(over, 2), step(over), select("#", step(over, 3))
return tostring(setmetatable({}, {__tostring = function() return "mine" end, __metatable = false}))
return ("%5s|%d"):format(setmetatable({}, {__tostring = function() return "mine" end}), 3)
return #setmetatable({}, {__len = function() return 7 end})
local log = {} xpcall(function() local x <close> = setmetatable({}, {__close =
  function() log[#log + 1] = "close" end}) error() end, function() log[#log + 1] = "handle" end) return log
return xpcall(error, function() return 1, 2 end)
return pcall(function() error("alas") end)
return pcall(function() return ("x"):rep() end)
return pcall(function() return ("x"):find("[a") end)
return pcall(function() return ("%d"):format({}) end)
return pcall(function() return setmetatable(1, {}) end)
return pcall(function() return table.insert({}, 5, 1) end)
local _ENV = {a = 2} return a ^ 3 == 8
local _SINGLE, power = 1, 2 return _SINGLE == 1, power ^ power
return object == object, object ~= t, object ^ 2, 2 ^ object, "2" ^ object, object ^ object ^ 2
return "2" ^ "3", " 0x10 " ^ 0.5, 2 ^ same(), 1
return 2 ^ same(3, 4), same(2, 5) ^ 3, 1e-1^-1, .5^-2, 0x1p-1^3, 0xe-1^3, 1e+1^3
return function() if n then return 1 end end ^ object, object ^ function() for i = 1, 2 do end end, {1} ^ object
local x = 2 ^ 3 (same)() return x --[[ ^ ]], "a^b == c", [=[ ]] ^ ]=]
local x = n ^ 2 ::again:: x = x ^ 2 if x < 9 then goto again end return x
return (function(...) return ... ^ 3, 2 ^ ... end)(3, 4)
""".strip().replace("\n  ", " ").splitlines()


def random_call(chance, name):
    kinds = SIGNATURES[name]
    given = chance.randint(len(kinds.rstrip("ILNOSV")), len(kinds))
    arguments = [chance.choice(KINDS[kind.lower()]) for kind in kinds[:given]]
    if arguments and chance.random() < 0.1:
        arguments[0] = chance.choice(["nil", "true", "'x'", "1.5"])
    if name.startswith("table.") and name != "table.pack":
        return f"return changed({', '.join([name, *arguments])})"
    call = f"{name}({', '.join(arguments)})"
    return f"return all({call})" if name in ITERATORS else f"return {call}"


def random_expression(chance, depth):
    if depth == 0:
        return chance.choice(["2", "3", "1", ".5", "1e-1", "0xe", "'2'", "n", "t.x", "t[1][1]", "t:twice()", "same'3'",
                              "#t", "object", "same{2}[1]"])
    left, right = (random_expression(chance, chance.randrange(depth)) for _ in range(2))
    operator = chance.choice("^ ^ ^ ^ ^ == == ~= + - * / // < << | & ~ and or".split())
    return chance.choice(["{}", "{}", "{}", "({})", "- {}", "not {}", "same({})"]).format(f"{left} {operator} {right}")


def random_block(chance: random.Random, depth: int, in_loop: bool = False) -> str:
    """Statements of every shape of jump, among which the sandbox writes its checks. They leave their trace in n."""
    def test() -> str:
        one, other = (chance.choice(["n % 3 == 0", "n % 5 ~= 1", "n % 7 < 3", "t[n % 2] == nil", "n % 2 == n % 3"])
                      for _ in range(2))
        return chance.choice([one, f"{one} and {other}", f"not ({one}) or {other}", f"same({one}) == ({other})"])

    def statement() -> str:
        plain = ["n = (n * 31 + 7) % 1009 " * chance.choice([1, 1, 9, 60]), f"n = n + (same({test()}) and 1 or 2)",
                 "n = n + select('#', same(n, same(1, 2)))", f"if {test()} and n % 9 == 0 then return n end",
                 *[f"if {test()} then break end"] * in_loop]
        if depth == 0 or chance.random() < 0.3:
            return chance.choice(plain)
        body, apart, label = random_block(chance, depth - 1, in_loop), random_block(chance, depth - 1), f"l{depth}"
        turn = random_block(chance, depth - 1, True)
        return chance.choice([
            f"if {test()} then {body} end", f"if {test()} then {body} else {apart} end",
            f"for i = 1, n % 3 do {turn} end", f"for _, v in ipairs({{1, 2}}) do n = n + v {turn} end",
            f"for _ in pairs({{a = 1, b = 2}}) do if {test()} then goto {label} end {turn} ::{label}:: end",
            f"do local i = 0 while i < 2 do i = i + 1 {turn} end end",
            f"do local i = 0 repeat i = i + 1 {turn} until i > 1 or {test()} end",
            f"do local i = 0 ::{label}:: i = i + 1 {apart} if i < 2 then goto {label} end end",
            f"n = n + (function(...) {apart} return ... end)(1)",
            f"do local _ <close> = setmetatable({{}}, {{__close = function() {apart} end}}) {body} end"])

    return " ".join(statement() + ";" for _ in range(chance.randint(1, 2)))


def random_search(chance):
    """The idle tail of the pattern makes it look dear, so that its steps are counted before Lua sees it."""
    items = ["a", "b", ".", "%a", "%S", "[ab]", "[^a]", "[]a-c%d]", "%("]
    whole = ["(.)", "(a*)", "%1", "()", "%b()", "%f[a]", "$", "(", ")", "%", "["]
    pattern = chance.choice(["", "", "^"]) + "".join(
        chance.choice(items) + chance.choice(["", *"*+-?"]) if chance.random() < 0.8 else chance.choice(whole)
        for _ in range(chance.randint(1, 5))) + "z*" * 12
    text = "".join(chance.choices("aaab() 1", k=chance.randint(6, 20)))
    return chance.choice(["return ('{}'):find('{}')", "return ('{}'):match('{}', -7)",
                          "return all(('{}'):gmatch('{}'))", "return ('{}'):gsub('{}', '<%0>')"]).format(text, pattern)


class AgainstLua(ProgramTest):
    maxDiff = None

    def setUp(self):
        super().setUp()
        if not shutil.which("lua5.4"):
            self.skipTest("it needs lua5.4")

    def both(self, source):
        """The lines that we print, and those that Lua does."""
        self.write("cases.lua", f"{source}\nreturn function() return {{}} end".encode())
        self.write("game.yaml", "turns: 0\nworld: {width: 2, height: 2}\nmodels: {cases: ./cases.lua}")
        theirs = subprocess.run(["lua5.4", "cases.lua"], cwd=self.folder, capture_output=True, text=True, check=True)
        return self.clashlab("run", "game.yaml").stderr.splitlines(), theirs.stdout.splitlines()

    def assert_alike(self, cases, tolerance=0.0):
        """Returns how many ran without an error."""
        ours, theirs = self.both(HARNESS + "".join(f"case(function() {case} end)\n" for case in cases))
        floats = re.compile(r"float\((.*?)\)")

        def alike(one, other):
            return one == other or tolerance and floats.sub("", one) == floats.sub("", other) and all(
                math.isclose(float(a), float(b), rel_tol=tolerance) for a, b in zip(*map(floats.findall, (one, other))))

        self.assertEqual([each for each in zip(cases, ours, theirs, strict=True) if not alike(*each[1:])][:9], [])
        return len(theirs) - theirs.count("error")

    def test_each_name_is_tried_here_or_listed_as_absent(self):
        ours, theirs = map(set, self.both("""
            for name, value in pairs(_G) do
              if name == "math" or name == "string" or name == "table" or name == "utf8" then
                for inner in pairs(value) do print(name .. "." .. inner) end
              else print(name) end
            end"""))
        self.assertEqual(ours & theirs, SIGNATURES.keys() | BY_EXAMPLE)
        manual = (SOURCE / "docs/lua.md").read_text()
        absent = re.search(r"^\| (`io`.*?) \|", manual, re.M)[1]
        self.assertEqual(theirs - ours - {"arg"}, set(re.findall("`(.*?)`", absent)))

    def test_examples(self):
        self.assertEqual(self.assert_alike(EXAMPLES), len(EXAMPLES) - 1)  # one raises 2 to the power of nothing

    def test_each_function_on_random_arguments(self):
        chance = random.Random(1)
        for names, tolerance in ((SIGNATURES.keys() - ROUNDED, 0), (ROUNDED, 1e-14)):
            cases = [random_call(chance, name) for name in sorted(names) for _ in range(60)]
            self.assertGreater(self.assert_alike(cases, tolerance), len(cases) / 2)

    def test_rewritten_operators_keep_their_operands(self):
        chance = random.Random(2)
        cases = ["return " + random_expression(chance, 4) for _ in range(3000)]
        self.assertGreater(self.assert_alike(cases, 1e-9), 900)

    def test_checks_leave_every_jump_as_it_was(self) -> None:
        chance = random.Random(4)
        cases = [f"local n = {start} {random_block(chance, 3)} return n" for start in range(600)]
        self.assertEqual(self.assert_alike(cases), len(cases))

    def test_checks_fit_in_the_largest_functions(self) -> None:
        names = [f"v{number}" for number in range(190)]
        branches = "".join(f"if i == {k % 5} then n = n + {k}.5 end " for k in range(6000))
        cases = [f"local {', '.join(names)} = 1 return select('#', {', '.join(names[:58])}, v0 == v1, v0 ~= v189)",
                 f"local n = 0 for i = 1, 3 do {branches} end return n",
                 "local t = {" + "'a', 1.5, {}, " * 20000 + "} return #t, t[1] == 'a'",
                 "local a = 1" + "\n" * 300 + "for _ = 1, 2 do " + "a = a + 1 " * 300 + "\n" * 200
                 + "end return select(2, pcall(function() return a.b end)):match(':(%d+): ')"]
        self.assertEqual(self.assert_alike(cases), len(cases))

    def test_pairs_gives_the_keys_that_were_there_in_order(self) -> None:
        chance = random.Random(5)
        cases = []
        for _ in range(300):
            numbers = chance.choice([[], range(1, chance.randrange(40)), chance.sample(range(-3, 9), 5)])
            names = {"".join(chance.choices(["a", "b", r"\0", r"\255"], k=chance.randrange(5)))
                     for _ in range(chance.choice([0, 0, 3, 30, 90]))}
            keys = ", ".join([*map(str, numbers), *(f"'{name}'" for name in sorted(names))])
            cases.append(f"walk({{{keys}}})")
        ours, _ = self.both("""
            local function walk(keys)
              table.sort(keys, function(a, b) if type(a) == type(b) then return a < b end return type(a) < type(b) end)
              local t, seen, same = {}, 0, true
              for place, key in ipairs(keys) do t[key] = place end
              for key, place in pairs(t) do
                seen = seen + 1
                same = same and place == 2 * seen - 1 and keys[place] == key
                if keys[place + 1] then t[keys[place + 1]] = nil end
              end
              print(same and seen == (#keys + 1) // 2)
            end """ + " ".join(cases))
        self.assertEqual(ours, ["true"] * len(cases))

    def test_patterns_whose_steps_are_counted(self):
        chance = random.Random(3)
        self.assertGreater(self.assert_alike([random_search(chance) for _ in range(2000)]), 1500)
