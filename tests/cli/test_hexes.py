"""Games on hexes: who may play, and what carries the grid."""

from program import SMALL, ProgramTest

HEX = ("--set", "world.grid=hex")
RING = """
    return function(setup)
      %s
      setup.declares("world.ring")
      return {step = function() world.ring = #neighbours(square(3, 3)) end}
    end"""


class Hexes(ProgramTest):
    def game(self, says='setup.plays_on("square", "hex")', world="grid: hex"):
        self.write("ring.lua", RING % says)
        return self.write("ring.yaml", f"""
            turns: 3
            world: {{width: 9, height: 8, {world}}}
            models: {{ring: ./ring.lua}}
            metrics: {{ring: world.ring, far: 'distance(square(0, 0), square(3, 4))'}}""")

    def answers(self, start, *commands, status=0):
        done = self.clashlab("deity", *start, input="".join(line + "\n" for line in commands), status=status)
        return done.stdout + done.stderr

    def test_lua_has_the_geometry_of_the_grid(self):
        self.assertEqual(self.json("run", self.game())["metrics"], {"ring": 6, "far": 5})
        self.assertEqual(self.json("run", self.game(world="grid: square"))["metrics"], {"ring": 8, "far": 4})

    def test_a_model_that_does_not_say_is_refused_by_name(self):
        self.refused(["check", self.game(says="")], "ring.yaml:3", "ring (./ring.lua) cannot play on hexes",
                     'setup.plays_on("square", "hex")')
        self.refused(["run", "basic", *HEX, "--set", "map=civ1.map"], "map (civ1.map) cannot play on hexes")
        self.assertEqual(self.json("models", "civ1.map")["grids"], ["square"])
        self.assertEqual(self.json("models", "earth.map")["grids"], ["square", "hex"])

    def test_one_for_hexes_alone_is_refused_on_squares(self):
        game = self.game('assert(setup.plays_on("hex"))', "wrap: x")
        self.refused(["run", game], "ring (./ring.lua) cannot play on squares")
        self.assertEqual(self.json("models", "./ring.lua")["grids"], ["hex"])

    def test_a_swap_is_refused_too_and_a_player_need_not_say(self):
        self.write("idle.lua", "return function(setup) return {play = function(me) end} end")
        said = self.answers(["basic", *HEX, *SMALL, "--set", "players.1=./idle.lua"], "step 2",
                            "use military civ2.military", "step", "print 'at ' .. turn", status=2)
        self.assertIn("military (civ2.military) cannot play on hexes", said)
        self.assertIn("at 3", said)

    def test_bad_shapes(self):
        self.refused(["run", self.game(world="grid: hexes")], "ring.yaml:2", "square or hex")
        self.refused(["run", self.game(world="grid: hex, wrap: xy"), "--set", "world.height=7"], "even height, not 7")
        self.refused(["run", self.game('setup.plays_on("hexes")')], "ring.lua:2", "square or hex")

    def test_the_stacks_play_repeat_and_resume(self):
        for stack in ("basic", "clash"):
            words = (stack, *SMALL, *HEX)
            whole = self.json("run", *words, "--turns", 60)
            self.assertGreater(whole["metrics"]["population"], 0)
            self.assertNotEqual(whole["hash"], self.hash(stack, *SMALL, "--turns", 60))
            self.clashlab("run", *words, "--turns", 30, "--out", stack + "-half")
            self.assertEqual(self.hash("--from", stack + "-half/final.save", "--turns", 60), whole["hash"])

    def test_rivers_and_roads_keep_to_the_sides_of_hexes(self):
        self.clashlab("run", "clash", *SMALL, *HEX, "--turns", 150, "--out", "out")
        squares = self.table(self.write("squares.csv", self.clashlab("export", "out", "square").stdout))
        for field, none in (("rivers", "0"), ("roads", "-1")):
            used = {key[len(field) + 1:] for row in squares for key, cell in row.items()
                    if key.startswith(field + ".") and cell != none}
            self.assertEqual(used, {"ne", "e", "se", "sw", "w", "nw"}, field)

    def test_saves_copies_and_tapes_carry_the_grid(self):
        self.clashlab("run", self.game(), "--out", "out")
        said = self.answers(["out/final.save"], "step 2", "rewind 1", "step", "print world.grid .. world.ring")
        self.assertIn("hex6", said)
        self.refused(["run", "--from", "out/final.save", "--set", "world.grid=square"], "cannot")
        self.refused(["run", self.game(world="grid: square"), "--from", "out/final.save"], "saved world is of hexes")
        self.game()
        self.clashlab("tape", "ring.yaml", "--slot", "ring", "--out", "ring.tape")
        self.clashlab("replay", "ring.tape", "--use", "./ring.lua")
        self.refused(["replay", "ring.tape", "--use", "./" + self.write("old.lua", RING % "")], "cannot play on hexes")

    def test_a_field_called_grid_is_the_user_s(self):
        mine = 'setup.plays_on("square", "hex") setup.declares("world.grid", {default = 7})'
        for grid, ring in (("square", 8), ("hex", 6)):
            self.clashlab("run", self.game(mine, "grid: " + grid), "--out", grid)
            said = self.answers([grid + "/final.save"], "edit world grid 9", "step",
                                "print world.grid + world.ring / 10")
            self.assertIn(f"9.{ring}", said)
        self.assertIn("is the host's to keep", self.answers([self.game()], "edit world grid square", status=2))

    def test_a_civ_s_own_coordinates_are_the_same_shape_from_any_row(self):
        said = self.answers(["basic", *SMALL, *HEX], "edit civ 1 origin 4,5", "translate 1 0,1",
                            "edit civ 1 origin 4,4", "translate 1 0,1")
        self.assertRegex(said, r"(?s)0,1 is the world's 5,6.*0,1 is the world's 4,5")
