"""Models that are joined by name, and miss each other."""

import json
import random

from outside import KitTest
from program import SOURCE

TRAFFIC = 'setup.declares("world.traffic", {})'
READER = TRAFFIC + ' setup.reads("world.traffic")'


class TeamsTest(KitTest):
    def game(self, more: str = "", **setups: str) -> str:
        """A slot for each, whose model makes those calls and steps idly."""
        for slot, calls in setups.items():
            self.write(slot + ".lua", f"return function(setup) {calls} return {{step = function() end}} end")
        slots = "".join(f"  {slot}: ./{slot}.lua\n" for slot in setups)
        return self.write("game.yaml", f"turns: 8\nworld: {{width: 2, height: 2}}\nmodels:\n{slots}{more}\n")

    def ends(self, *words: str, command: str = "check") -> list:
        return [(end["check"], end["name"], end["nearest"]) for end in self.json(command, *words)["warnings"]]


class Fields(TeamsTest):
    def test_each_command_warns_of_a_misspelt_field_and_goes_on(self):
        game = self.game(caravans=TRAFFIC, pox=READER.replace("traffic", "trafic"))
        warning = ("game.yaml:5: warning: pox reads world.trafic, which no model writes, so it keeps its default; "
                   "did you mean world.traffic, which caravans writes?\n")
        for words in (("check", game), ("run", game), ("verify", "./pox.lua", "--in", game)):
            with self.subTest(words[0]):
                done = self.clashlab(*words, "--json")
                self.assertEqual(done.stderr.count(warning), 1, done.stderr)
                end, = json.loads(done.stdout)["warnings"]
                self.assertEqual((end["check"], end["slot"], end["place"]), ("unwritten", "pox", "game.yaml:5"))
        self.assertIn("can be played, but has 1 loose end:", self.clashlab("check", game).stdout)
        self.assertEqual(self.clashlab("compare", game, "--vary", "turns=3,4", "--seeds", 4, "--set",
                                       "metrics.n=turn").stderr.count(warning), 1)

    def test_spelt_alike_it_is_sound(self):
        done = self.clashlab("check", self.game(caravans=TRAFFIC, pox=READER))
        self.assertEqual(done.stderr, "")
        self.assertIn("is sound", done.stdout)

    def test_a_kind_that_a_step_asks_for_is_obeyed_whatever_the_setup_names(self):
        game = self.game(market='setup.gives("swarm")',
                         hives='setup.obeys("swam") local function f() ordered("swarm") end')
        self.assertEqual(self.ends(game), [("unsent", "order:swam", "swarm")])

    def test_any_one_slip_finds_the_name(self):
        luck = random.Random(6)
        for _ in range(12):
            name = "".join(luck.sample("abcdefghijklmnopqrstuvwxyz", 8))
            at = luck.randrange(7)
            slip = luck.choice([name[:at] + name[at + 1:], name[:at] + name[at] + name[at:],
                                name[:at] + name[at + 1] + name[at] + name[at + 2:]])
            game = self.game(a=TRAFFIC.replace("traffic", name) + TRAFFIC, b=READER.replace("traffic", slip))
            self.assertEqual(self.ends(game), [("unwritten", "world." + slip, "world." + name)])

    def test_the_same_name_in_another_table(self):
        game = self.game(caravans=TRAFFIC, pox=READER.replace("world", "square"))
        self.assertEqual(self.ends(game), [("unwritten", "square.traffic", "world.traffic")])

    def test_two_who_change_a_stock_under_two_spellings(self):
        def changes(name: str) -> str:
            return f'setup.declares("world.{name}", {{}}) setup.changes("world.{name}")'
        self.assertEqual(self.ends(self.game(a=changes("timber"), b=changes("timbre"))),
                         [("unshared", "world.timbre", "world.timber")])
        for one, other in (("wealth", "health"), ("stock1", "stock2")):
            self.assertEqual(self.ends(self.game(a=changes(one), b=changes(other))), [])

    def test_a_script_or_a_later_model_may_be_the_writer(self):
        self.game(caravans=TRAFFIC)
        for command in ("edit world traffic 3", "use caravans ./caravans.lua"):
            self.assertEqual(self.ends(self.game(f"script: [{{at: 3, do: {command}}}]", pox=READER)), [], command)

    def test_a_standard_field_declared_again(self):
        def declares(options: str) -> str:
            return self.game(mine=f'setup.declares("square.pop", {{{options}}})')
        end, = self.json("check", declares('unit = "people"'))["warnings"]
        self.assertEqual((end["check"], end["name"]), ("redeclared", "square.pop"))
        self.assertIn("the unit 'people', where the standard has 'thousands'", end["message"])
        self.assertIn("the range 0..9", self.clashlab("check", declares("range = {0, 9}")).stderr)
        self.assertEqual(self.ends(declares('unit = "thousands", range = {0, math.huge}')), [])


class Kinds(TeamsTest):
    def test_misspelt_kinds(self):
        game = self.game(caravans='setup.obeys("quarantine")', pox='setup.raises("plauge") setup.gives("quarantaine")')
        self.assertCountEqual(self.ends(game), [("untaken", "event:plauge", "plague"),
                                                ("untaken", "order:quarantaine", "quarantine"),
                                                ("unsent", "order:quarantine", "quarantaine")])

    def test_check_shows_them(self):
        game = self.game(a='setup.raises("toll", "fair") setup.obeys("halt")',
                         b='setup.hears("toll", "fair") setup.gives("halt")')
        self.assertRegex(self.clashlab("check", game).stdout, r"raises +fair toll\n +obeys +halt\n")
        answer = self.json("check", game)
        self.assertEqual(answer["slots"][1]["kinds"],
                         {"raises": [], "hears": ["fair", "toll"], "gives": ["halt"], "obeys": []})
        self.assertEqual(answer["warnings"], [])

    def test_those_of_a_model_in_cpp(self):
        kinds = self.json("models", "clash.population")["kinds"]
        self.assertIn("famine", kinds["raises"])
        self.assertIn("plague", kinds["hears"])
        self.assertNotIn("raise_rebels", self.json("models", "clash.military")["kinds"]["gives"])

    def test_the_scenario_or_a_player_may_be_the_other_end(self):
        self.assertEqual(self.ends(self.game('metrics: {tolls: events("toll")}', a='setup.raises("toll")')), [])
        script = "script: [{at: 2, do: add event kind=toll}]"
        self.assertEqual(self.ends(self.game(script, a='setup.hears("toll")')), [])
        self.assertEqual(self.ends(self.game(a='setup.obeys("halt", {doc = "Stop the wagons"})')), [])


class Slots(TeamsTest):
    def test_a_field_is_frozen_when_its_writer_leaves(self):
        game = self.game(caravans=TRAFFIC, pox=READER)
        self.clashlab("run", game, "--turns", 3, "--out", "early")
        frozen = [("frozen", "frozen:caravans", None)]
        leaving = (game, "--from", "early", "--set", "caravans=none")
        self.assertEqual(self.ends(*leaving, "--turns", "5", "--out", "late", command="run"), frozen)
        self.assertEqual(self.ends("--from", "late", "--turns", "8", command="run"), frozen)
        self.assertEqual(self.ends(game, "--set", "script=[{at: 3, do: use caravans none}]"), frozen)
        self.assertEqual(self.ends(game, "--set", "caravans.only=..3"), frozen)
        self.assertIn("leaves frozen: world.traffic (read by pox)",
                      self.clashlab("compare", game, "--from", "early", "--turns", 8, "--set", "metrics.n=turn",
                                    "--vary", "caravans=./caravans.lua,none", "--seeds", 2).stderr)

    def test_not_if_another_takes_over_or_nobody_reads_it(self):
        self.game(barges=TRAFFIC)
        script = "script: [{at: 3, do: use caravans %s}]"
        self.assertEqual(self.ends(self.game(script % "./barges.lua", caravans=TRAFFIC, pox=READER)), [])
        self.assertEqual(self.ends(self.game(script % "none", caravans=TRAFFIC)), [])

    def test_a_share_stays_when_its_model_stops(self):
        game = self.game(pox='setup.contributes("province.mortality")')
        self.assertIn("steps only to turn 3, and leaves frozen: its share of province.mortality",
                      self.clashlab("run", game, "--set", "pox.only=..3").stderr)
        self.assertEqual(self.ends(game, "--set", "pox.only=..8"), [])

    def test_two_afters(self):
        self.game(caravans=TRAFFIC, pox=READER)
        self.write("base.yaml", "world: {width: 2, height: 2}\nmodels: {trade: none, last: none}")
        text = ("extends: base.yaml\nmodels:\n  caravans: {use: ./caravans.lua, after: trade}\n"
                "  pox: {use: ./pox.lua, after: %s}\n")
        end, = self.json("check", self.write("two.yaml", text % "trade"))["warnings"]
        self.assertEqual(end["name"], "place:pox")
        self.assertIn("so pox steps first and reads last turn's world.traffic", end["message"])
        self.assertEqual(self.ends(self.write("two.yaml", text % "caravans")), [])


class Files(TeamsTest):
    def complaints(self, body: str) -> list:
        game = self.game(pox=f"\nlocal function never()\n{body}\nend\n")
        return [(end["place"], end["message"]) for end in self.json("check", game)["warnings"]]

    def test_a_row_is_never_text(self) -> None:
        self.assertEqual(self.complaints("""for c in rows(civ) do
                                              if c == "Rome" then end
                                              for s in rows(square) do local a = s.terrain ~= 'ocaen' end
                                              local b = c.capital.civ == "Rome"
                                            end"""),
                         [("pox.lua:4", "c is a row, never text; compare c.name"),
                          ("pox.lua:5", "square.terrain is never 'ocaen'; did you mean 'ocean'?"),
                          ("pox.lua:6", 'civ is a row, never text; compare it with civ("Rome")')])

    def test_what_may_be_text_is_let_be(self) -> None:
        self.assertEqual(self.complaints("""
            local c = "Rome"
            for c in rows(civ) do
              local a, b = c.name == "Rome", function(_, c) return c == "Rome" end
              for _, c in ipairs({{civ = "Rome"}}) do a = c.civ == "Rome" end
              c = c.name
              a = c == "Rome"
            end
            for s in rows(square) do local a = s.terrain == "ocean" or s.terrain == "oc\\101an" end
            return c == "Rome\""""), [])

    def test_an_empty_start(self) -> None:
        start = ("basic", "--set", "start={use: file.start, path: ./start.yaml}")
        for text in ("", "\ufeff# to come\r\n---\r\n"):
            self.write("start.yaml", text)
            self.assertEqual(self.ends(*start), [("empty", "empty:start", None)])
        self.write("start.yaml", "civs: []")
        self.assertEqual(self.ends(*start), [])

    def test_an_unmet_need_is_told_a_near_name(self) -> None:
        game = self.game(caravans=TRAFFIC, pox='setup.declares("world.trafic", {}) setup.needs("world.trafic")')
        self.refused(("check", game), "needs world.trafic", "did you mean 'traffic'?")


class Silence(TeamsTest):
    def test_the_line_that_it_offers_silences_and_is_inherited_and_saved(self):
        setups = {"pox": READER + ' setup.raises("cough")'}
        game = self.game(**setups)
        before = self.hash(game)
        offer = "silence: " + self.clashlab("check", game).stderr.rpartition("silence: ")[2]
        self.game(offer, **setups)
        self.write("heir.yaml", "extends: game.yaml\nsilence: [event:other]")
        self.assertEqual(self.clashlab("run", "heir.yaml", "--turns", 2, "--out", "early").stderr, "")
        self.assertEqual(self.ends("--from", "early", "--turns", "4", command="run"), [])
        self.assertEqual(self.hash(game), before)
        self.assertEqual(self.ends(game, "--set", "silence=[event:cough]"), [("unwritten", "world.traffic", None)])

    def test_it_is_a_list_of_names(self):
        self.refused(["check", self.game("silence: {a: b}", a="")], "game.yaml:5")
        self.refused(["check", self.game("silence: [[a]]", a="")], "game.yaml:5")

    def test_a_slot_may_have_that_name(self):
        game = self.game(silence='setup.data("vows")')
        self.clashlab("check", game, "--set", "silence.vows=[a, b]")
        answer = self.json("check", self.game(a=""), "--set", "silence=./a.lua")
        self.assertEqual([slot["slot"] for slot in answer["slots"]], ["a", "silence"])

    def test_nothing_bundled_warns(self):
        games = [*SOURCE.glob("configs/s*/*.yaml"), *SOURCE.glob("configs/experiments/*/scenario.yaml")]
        self.assertGreater(len(games), 25)
        for game in games:
            self.assertEqual(self.ends(str(game)), [], game)
