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

    def test_a_map_of_squares_keeps_its_rivers_whole_on_hexes(self):
        def links(out):
            """Each as the two places that it joins, and its size."""
            self.write(out + ".csv", self.clashlab("export", out, "square").stdout)
            for row in self.table(out + ".csv"):
                x, y = int(row["x"]), int(row["y"])
                east, west = (y % 2, y % 2 - 1) if out == "hexes" else (1, -1)
                ways = {"n": (0, -1), "s": (0, 1), "e": (1, 0), "w": (-1, 0),
                        "ne": (east, -1), "se": (east, 1), "nw": (west, -1), "sw": (west, 1)}
                yield from ((x, y, step, row["rivers." + way]) for way, step in ways.items()
                            if row["rivers." + way] != "0")

        self.clashlab("run", "basic", *SMALL, "--turns", 0, "--out", "squares")
        before = set(links("squares"))
        self.assertTrue(any(step == (0, 1) for _, _, step, _ in before))
        self.clashlab("run", "basic", *HEX, "--set", "map=file.map", "--set", "map.path=squares.csv", "--turns", 0,
                      "--out", "hexes")
        self.assertEqual(set(links("hexes")), before)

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

    def test_the_user_s_field_wins_for_a_reader_whose_slot_comes_first(self):
        model = """return function(setup) setup.plays_on("square", "hex") %s
                     return {step = function() %s end} end"""
        self.write("reader.lua", model % ('setup.reads("world.grid") setup.declares("world.seen")',
                                          "world.seen = world.grid"))
        self.write("writer.lua", model % ('setup.declares("world.grid")', "world.grid = world.grid + 2"))
        self.write("own.yaml", "{turns: 3, models: {a: ./reader.lua, b: ./writer.lua}, metrics: {seen: world.seen}}")
        for flags in ((), HEX):
            self.assertEqual(self.json("run", "own.yaml", *flags)["metrics"], {"seen": 4})

    def test_a_civ_s_own_coordinates_are_the_same_shape_from_any_row(self):
        said = self.answers(["basic", *SMALL, *HEX], "edit civ 1 origin 4,5", "translate 1 0,1",
                            "edit civ 1 origin 4,4", "translate 1 0,1")
        self.assertRegex(said, r"(?s)0,1 is the world's 5,6.*0,1 is the world's 4,5")
