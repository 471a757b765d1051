"""Look-ahead: a true copy of all but the dice, which leaves the real game alone."""

import statistics

from realms import RealmsTest, sets

LOOKS = 'setup.looks_ahead(); setup.declares("civ.foreseen", {doc = "The roll of this turn, as it saw it"})'
# The tax pays only as well as the roll, so what a planner chooses depends on the dice that it saw.
DICE = """
    local tax = setup.lever("tax", {0, 1}); setup.declares("civ.roll"); setup.changes("civ.treasury")
    local loaded = setup.param("loaded", false, "Whether the roll is the turn")
"""
ROLL = """
    for c in rows(civ) do
      c.roll = loaded and turn or random(c)
      c.treasury = c.treasury + (tax(c) or 0) * (c.roll - 0.5)
    end
"""
# As test.seer.
SEER = """
    local future = look_ahead()
    future.play(1)
    me.foreseen = future.eval("civ(1).roll")
    local function score_with(name, value)
      local future = look_ahead()
      future.lever(me, name, value)
      future.play(3)
      return future.score(me)
    end
    for _, each in ipairs(levers()) do
      local high = score_with(each.name, each.max) > score_with(each.name, each.min)
      lever(each.name, high and each.max or each.min)
    end
"""


class LookAhead(RealmsTest):
    def setUp(self) -> None:
        super().setUp()
        self.seers = (self.lua("seer.lua", LOOKS, SEER), "test.seer")
        self.lua("dice.lua", DICE, ROLL, "step")
        self.scenario("models: {market: ./dice.lua}\nscore: civ.treasury", "dice.yaml")

    def history(self, player: str, *settings: str) -> tuple[list[float], list[float]]:
        """Rome's rolls, and what its player foresaw of them."""
        self.clashlab("run", "dice.yaml", "--turns", 400, "--out", "out", "--overwrite",
                      *sets("players.Rome=" + player, "record.civ=[roll, foreseen]", *settings))
        rows = [row for row in self.table("out/civ.csv") if row["name"] == "Rome"][1:]
        return [float(row["roll"]) for row in rows], [float(row["foreseen"]) for row in rows]

    def look(self, body: str, *words) -> None:
        """Rome's player runs `body`, whose assertions must hold, in every turn."""
        player = self.lua("look.lua", LOOKS, body + "\nme.foreseen = me.foreseen + 1")
        result = self.json("run", *words, *sets("players.Rome=" + player, "metrics.looks=civ(1).foreseen"))
        self.assertEqual(result["metrics"]["looks"], 10)

    def test_it_foresees_what_is_certain(self) -> None:
        for seer in self.seers:
            self.assertEqual(*self.history(seer, "market.loaded=true"))

    def test_it_cannot_foresee_the_dice(self) -> None:
        for seer in self.seers:
            for settings in ((), ("market.seed=1",), ("market.seed=7", "players.Rome.seed=7")):
                with self.subTest(seer=seer, settings=settings):
                    rolls, foreseen = self.history(seer, *settings)
                    self.assertEqual(len(set(rolls + foreseen)), 800)
                    self.assertLess(abs(statistics.correlation(rolls, foreseen)), 0.2)  # four standard errors

    def test_the_same_luck_gives_the_same_dice(self) -> None:
        self.look("""
            local function roll(luck)
              local future = look_ahead(luck)
              future.play(2)
              return future.eval("civ(2).roll")
            end
            assert(roll() == roll(0) and roll(1) ~= roll(0) and roll(1) == roll(1))
        """, "dice.yaml")

    def test_a_future_is_the_world_as_the_turn_began(self) -> None:
        self.look("""
            lever("tax", turn / 10)
            local future = look_ahead()
            assert(future.eval("turn") == turn - 1 and future.lever("tax") == (turn > 1 and (turn - 1) / 10 or nil))
            future.lever(civ(2), "tax", 1)
            future.play(2)
            assert(future.score(civ(2)) == 115 + 5 * turn and max(future.score()) >= future.score(me))
            assert(look_ahead().lever(civ(2), "tax") == nil and lever(civ(2), "tax") == nil)
        """, "realms.yaml", *sets("score=civ.treasury"))

    def test_looking_changes_nothing(self) -> None:
        body = """
            local future = look_ahead(turn)
            future.lever(civ(2), "tax", 1)
            future.play(4)
        """
        for game in (["dice.yaml"], ["basic", *sets("extra=./dice.lua", "world.width=20", "world.height=14")]):
            game += ["--turns", 30, "--overwrite"]
            plain = self.hash(*game, "--out", "plain")
            for setting in ("players.1=" + self.lua("player.lua", "setup.looks_ahead()", body),
                            "idler=" + self.lua("model.lua", "setup.looks_ahead()",
                                                "if not look_ahead() then return end" + body, "step")):
                self.assertEqual(self.hash(*game, *sets(setting), "--out", "looked"), plain)
                for name in ("events.csv", "metrics.csv"):
                    self.assertEqual(self.table("looked/" + name), self.table("plain/" + name))

    def test_it_keeps_holds_and_runs_no_script(self) -> None:
        game = self.scenario("""
            script:
              - {at: 0, do: hold civ Egypt treasury 7}
              - {at: 11, do: [edit civ 3 treasury 0, save later.save, print 'the script ran']}
            expect: [{always: turn < 11}]
        """)
        self.look("""
            local future = look_ahead()
            future.play(13 - turn)
            assert(future.eval("civ(2).treasury") == 7 and future.eval("civ(3).treasury") == 160)
        """, game)
        self.assertFalse((self.folder / "later.save").exists())

    def test_others_play_inside_it_but_nobody_plans(self) -> None:
        planner = self.lua("planner.lua", "setup.looks_ahead()", 'assert(look_ahead()); lever("tax", 1)')
        model = self.lua("model.lua", 'setup.looks_ahead(); setup.declares("world.blind")',
                         'world.blind = look_ahead() and 0 or 1; print("step", turn)', "step")
        game = self.scenario(f"players: {{Egypt: ./greedy.lua, 3: {planner}}}\nmodels: {{extra: {model}}}")
        self.look("""
            local future = look_ahead()
            future.lever(civ(2), "tax", 0)
            future.lever(civ(3), "tax", 0)
            future.play(1)
            assert(future.lever(civ(2), "tax") == 1 and future.lever(civ(3), "tax") == 0)
            assert(future.eval("world.blind") == 1 and future.eval("civ(1).foreseen") == turn - 1)
        """, game, *sets("expect=[{always: world.blind == 0}]"))
        self.assertEqual(self.clashlab("run", game, *sets("players.Rome=./look.lua")).stderr.count("step"), 10)

    def test_the_scenarios_levers_hold_inside_it(self) -> None:
        self.look("""
            local future = look_ahead()
            future.lever("tax", 1)
            future.play(1)
            assert(future.eval("civ(1).treasury") == 100 + 2 * turn)
        """, "realms.yaml", *sets("players.Rome.levers.tax=0.2"))

    def test_it_follows_a_swap(self) -> None:
        self.look("""
            local future = look_ahead()
            future.play(1)
            assert(future.eval("civ(2).treasury") == 100 + 5 * math.min(turn, 4))
        """, self.scenario("script: [{at: 4, do: use market none}]"))

    def test_planners_repeat_exactly(self) -> None:
        game = ["dice.yaml", *sets("players.Rome=./seer.lua", "players.Egypt=test.seer")]
        whole = self.hash(*game, "--turns", 40, "--threads", 1)
        self.assertNotEqual(self.hash(*game, "--turns", 40, "--seed", 2), whole)
        self.assertEqual(self.hash(*game, "--turns", 40, "--threads", 4), whole)
        self.clashlab("run", *game, "--turns", 17, "--out", "half")
        self.assertEqual(self.hash("--from", "half", "--turns", 40, "--out", "whole"), whole)
        self.assertEqual(self.hash("half/scenario.yaml", "--turns", 40), whole)
        self.clashlab("diff", "half", "whole")
        self.console("step 30\nrewind 9\nstep 5\nundo\nstep 31\nsave again.save", *game)
        self.assertEqual(self.hash("--from", "again.save", "--turns", 40), whole)

    def test_lua_and_cpp_see_the_same(self) -> None:
        lua, cpp = (self.hash("dice.yaml", *sets("players.Rome=" + seer)) for seer in self.seers)
        self.assertEqual(lua, cpp)

    def test_faults_are_told_with_their_place(self) -> None:
        self.lua("frail.lua", "", 'assert(turn < 12, "worn out")', "step")
        for body, parts in {
                "look_ahead().play(3)": ["frail.lua:4: worn out", "turn 12", "looked into in turn 10"],
                "look_ahead().play(-1)": ["look.lua:4:", "the number of turns"],
                "look_ahead().play(1e8)": ["look.lua:4:", "too far ahead"],
                "look_ahead():play(1)": ["look.lua:4:", "with a dot"],
                'look_ahead().eval("civ(1).treasurey")': ["look.lua:4:", "did you mean 'treasury'"],
                "local new = look_ahead(); kept = kept or new; kept.play(0)": ["has gone", "turn 2"]}.items():
            player = self.lua("look.lua", "setup.looks_ahead(); local kept", body)
            with self.subTest(body):
                self.refused(["run", "realms.yaml", *sets("frail=./frail.lua", "players.Rome=" + player)], *parts,
                             status=3)
