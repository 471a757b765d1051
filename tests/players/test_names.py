"""What release 1.0.0 let users call their own things is still theirs."""

from realms import RealmsTest, sets

NAMES = ("lever", "levers", "look_ahead", "last_turn", "series", "score", "players", "play")
WAGE = 'local rate = setup.param("rate", 1, "Coins"); setup.changes("civ.treasury")'


class Names(RealmsTest):
    def test_slots(self) -> None:
        wage = self.lua("wage.lua", WAGE, "civ.treasury = civ.treasury + rate", "step")
        for slot in ("score", "players", "lever", "levers"):
            written = self.scenario(f"models: {{{slot}: {wage}}}", "written.yaml")
            scripted = self.scenario(f"""
                script: [{{at: 1, do: set {slot}.rate 2}}, {{at: 0, do: use {slot} {wage} rate=2}}]
            """)
            for words in ([written, *sets(f"{slot}.rate=2")], [scripted],
                          ["realms.yaml", *sets(f"{slot}.rate=2", f"{slot}={wage}")],
                          ["realms.yaml", *sets(f"{slot}.rate=2", f"{slot}.use={wage}")],
                          ["realms.yaml", *sets(f"{slot}={{use: {wage}, rate: 2}}")]):
                with self.subTest(words):
                    result = self.json("run", *words, "--out", "out", "--overwrite")
                    self.assertEqual((result["metrics"]["rome"], "scores" in result), (170, False))
                    self.assertEqual(self.hash("out/scenario.yaml"), result["hash"])
            self.assertEqual(self.coins("realms.yaml", *sets(f"{slot}=test.bare"))[0], 200)
            self.assertEqual(self.coins(written, *sets(f"{slot}=none"))[0], 150)

    def test_slots_beside_the_keys_of_the_same_name(self) -> None:
        game = self.scenario("""
            models: {players: ./flat.lua, score: ./flat.lua}
            players: {Rome: ./greedy.lua}
            score: -civ.treasury
        """)
        result = self.json("run", game, *sets("players.Rome.rate=0", "players.every=2"))
        self.assertEqual((result["metrics"]["rome"], result["winners"]), (175, ["Rome"]))

    def test_tables(self) -> None:
        for name in NAMES:
            model = self.lua("own.lua", f'setup.table("{name}"); setup.declares("{name}.size")',
                             f"add({name}, {{size = 2}})", "step")
            game = self.scenario(f"""
                models: {{own: {model}}}
                metrics: {{total: sum({name}.size)}}
                record: {{{name}: [size]}}
                script: [{{at: 1, do: [edit {name} 1 size 5, lever Rome tax 1]}}]
            """)
            with self.subTest(name):
                metrics = self.json("run", game, "--out", name)["metrics"]
                self.assertEqual((metrics["total"], metrics["rome"]), (23, 195))
                self.assertEqual(len(self.table(f"{name}/{name}.csv")), 55)

    def test_aliases(self) -> None:
        game = self.scenario("aliases: {lever: civ, look_ahead: province}")
        self.assertEqual(self.printed('print lever("Rome").treasury + count(look_ahead)', game), ["103"])

    def test_fields_and_parameters(self) -> None:
        for name in NAMES + ("grid", "tax"):
            setup = f'local p = setup.param("{name}", 1, ""); setup.declares("civ.{name}"); ' \
                    f'setup.declares("world.{name}")'
            model = self.lua("own.lua", setup, f"civ.{name} = p; world.{name} = p", "step")
            with self.subTest(name):
                lines = self.printed(f"lever Rome tax 0.1\nstep\nprint civ(1).{name} + world.{name}", "realms.yaml",
                                     *sets("own=" + model, f"own.{name}=3"))
                self.assertEqual(lines[-1], "6")

    def test_lua_variables(self) -> None:
        for name in NAMES:
            for made in (f"local {name} = 2", f'rawset(_G, "{name}", 2)'):
                model = self.lua("own.lua", f"{WAGE}; {made}", f"civ.treasury = civ.treasury + {name}", "step")
                with self.subTest(made):
                    self.assertEqual(self.coins("realms.yaml", *sets("own=" + model))[0], 170)
            self.assertEqual(self.printed(f"print local {name} = 2; return {name}"), ["2"])
