"""Each check of `verify` fails for a plugin with that flaw, and the other checks pass."""

from outside import KitTest

QUICK = ("--in", "quiet.yaml")


class Verify(KitTest):
    def setUp(self):
        super().setUp()
        self.write("quiet.yaml", """
            world: {width: 30, height: 20}
            turns: 20
            models:
              map: earth.map
              start: {use: clash.start, civs: 4}
            """)

    def flawed(self, flaw):
        return self.compile("flawed.c", "plain.moss.so", "-DFLAW=" + flaw)

    def assert_fails(self, model, expected, *more):
        verdict = self.json("verify", model, *QUICK, *more, status=1)
        faults = {check["check"]: "\n".join(check["faults"]) for check in verdict["checks"] if not check["passed"]}
        self.assertEqual(set(faults), set(expected), faults)
        for check, words in expected.items():
            self.assertIn(words, faults[check])

    def test_a_sound_model_passes_and_its_idle_parameter_is_listed(self):
        self.assertEqual(self.assert_verified(self.flawed("SOUND"), *QUICK)["no_effect"], ["unused"])

    def test_contract(self):
        self.assert_fails(self.flawed("WRONG_SLOT"), {"contract": "must own or change civ.tech"})

    def test_repeats(self):
        untold = "cannot be told until it repeats"
        self.assert_fails(self.flawed("FICKLE"), {"repeats": "in another process", "threads": untold, "state": untold})

    def test_a_global_variable(self):
        self.assert_fails(self.flawed("GLOBAL"), {"repeats": "in the same process"})

    def test_threads(self):
        self.assert_fails(self.flawed("ORDERED"), {"threads": "in reverse, it made another history from turn 1"})

    def test_hidden_state(self):
        self.assert_fails(self.flawed("HOARDS"), {"state": "constructed anew"})

    def test_writing_what_it_reads(self):
        self.assert_fails(self.flawed("SCRIBBLES"), {"reads": "in turn 3 it wrote square.pop of 2,0"})

    def test_writing_what_it_tracks_without_a_mark(self):
        self.assert_fails(self.flawed("FORGETS_MARKS"), {"reads": "square.moss of 8,0, which it tracks"})

    def test_limits(self):
        self.assert_fails(self.flawed("OVERSHOOTS"), {"limits": "moss.rate=1"})

    def test_a_crash_in_an_empty_world(self):
        self.assert_fails(self.flawed("NEEDS_CIVS"), {"empty": "every other slot none"})

    def test_one_civ(self):
        self.assert_fails(self.flawed("NEEDS_RIVAL"), {"one_civ": "NaN"})

    def test_a_dead_civ(self):
        self.assert_fails(self.flawed("NEEDS_LAND"), {"dead_civ": "infinite"})

    def test_a_hang(self):
        self.assert_fails(self.flawed("HANGS"), {"limits": "moss.rate=1"}, "--timeout", 5)

    def test_the_c_library_s_exp_is_noted(self):
        self.assertIn("C library's exp", " ".join(self.json("verify", self.flawed("UNSTEADY"), *QUICK)["notes"]))

    def lua(self, statement):
        return "./" + self.write("mine.lua", f"""
            return function(setup)
              local steps = 0
              setup.declares("world.tally")
              return {{step = function()
                {statement}
              end}}
            end
            """)

    def test_hidden_state_in_lua(self):
        self.assert_fails(self.lua("steps = steps + 1; world.tally = steps"), {"state": "constructed anew"})

    def test_an_error_in_lua_has_its_line(self):
        self.assert_fails(self.lua("world.tally = steps .. nil"), {"plays": "mine.lua:5:"})

    def test_a_model_that_is_not_there(self):
        self.refused(["verify", "basic.econmy"], "basic.economy")
        self.refused(["verify", "./absent.lua"], "absent.lua")
