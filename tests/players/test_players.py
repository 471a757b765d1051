"""Seating players, setting and varying them like any key, and the score."""

import shutil

from realms import RealmsTest, sets

SEATED = """
    score: civ.treasury
    players:
      Rome: {use: ./greedy.lua, rate: 0.8}
      St. Helena: {levers: {tax: 0.2}}
"""


class Seats(RealmsTest):
    def test_players_step_before_the_first_slot(self) -> None:
        game = self.scenario(SEATED + "    models: {first: {use: ./flat.lua, before: start}}")
        self.assertEqual(self.coins(game, *sets("first=none")), [180, 150, 120])
        slots = self.json("check", game, *sets("players.2=./greedy.lua", "zero={use: none, before: players.Rome}"))
        self.assertEqual([slot["slot"] for slot in slots["slots"]][:5],
                         ["players.Rome", "players.St. Helena", "players.2", "zero", "first"])

    def test_set_takes_a_player_its_parameters_and_its_levers(self) -> None:
        game = self.scenario(SEATED)
        for settings, coins in {
                ("players.Egypt.rate=0.1", "players.Egypt=./greedy.lua"): [180, 110, 120],
                ("players.Rome.rate=0", "players.Egypt.levers.tax=1"): [100, 200, 120],
                ("players.Rome=none", "players.St. Helena=none"): [150, 150, 150],
                ("players.St. Helena.levers={tax: 0}", "players.Rome.only=6.."): [165, 150, 100],
                ("players.Rome.levers.tax=0.3",): [130, 150, 120],
                ("players={Egypt: ./greedy.lua}",): [180, 200, 120]}.items():
            with self.subTest(settings):
                self.assertEqual(self.coins(game, *sets(*settings)), coins)
                self.clashlab("run", game, "--turns", 0, "--out", "start", "--overwrite")
                self.assertEqual(self.coins("--from", "start", "--turns", 10, *sets(*settings)), coins)

    def test_a_bad_seat_is_refused_at_its_line(self) -> None:
        for text, complaint in {
                "players: {Roma: ./greedy.lua}": "did you mean 'Rome'", "players: {Roma: none}": "no civ 'Roma'",
                "players: {Rome: ./greedy.lua, 1: ./greedy.lua}": "players of the same civ",
                "players: {Rome: {levers: {tux: 1}}}": "did you mean 'tax'", "players: [Rome]": "map",
                "players: {Rome: {levers: {tax: 2}}}": "out of its range", "players: {Rome: {levers: 1}}": "map",
                "players: {Rome: {use: ./greedy.lua, rat: 1}}": "did you mean 'rate'",
                "players: {Rome: {use: ./greedy.lua, after: start}}": "has no `after`",
                "models: {players.Rome: ./greedy.lua}": "under `players:`",
                "models: {extra: ./greedy.lua}": "players.Rome=./greedy.lua", "models: {extra: test.seer}": "a player",
                "score: civ.treasurey": "treasurey", "score: sum(civ.treasury)": "a number for each civ"}.items():
            with self.subTest(text):
                self.refused(["check", self.scenario(text)], "game.yaml:2:", complaint)

    def test_a_parameter_needs_its_player(self) -> None:
        self.refused(["run", "realms.yaml", *sets("players.Rome.rate=1")], "no players.Rome yet")
        self.refused(["run", "realms.yaml", *sets("players.St. Helena=./greedy.lua")], "give the id")

    def test_fixed_levers_are_shown_and_outlast_a_reload(self) -> None:
        self.clashlab("run", self.scenario(SEATED), "--turns", 1, "--out", "out")
        said = self.console('use "players.St. Helena"\nexamine slot "players.St. Helena"', "out").stdout
        self.assertRegex(said, r"levers.tax +0.2")

    def test_a_player_keeps_its_memory_and_gives_orders(self) -> None:
        player = self.lua("giver.lua", 'setup.declares("civ.given"); setup.gives("gift")',
                          'me.given = me.given + 1; give("gift", {other_civ = civ(3), size = me.given})')
        seats = sets("players.Rome=" + player, "players.Egypt=" + player)
        self.assertEqual(self.coins("realms.yaml", *seats), [95, 95, 260])
        self.assertEqual(self.coins("realms.yaml", *sets("players.Egypt=test.rogue")), [160, 165, 150])
        self.assertIn("greedy.lua, a player\nTakes what it may", self.clashlab("models", "./greedy.lua").stdout)

    def test_players_come_and_go_at_the_console(self) -> None:
        done = self.console("""
            use players.Rome ./greedy.lua rate=0.8
            set players.Egypt.levers.tax 0
            use players.1 ./greedy.lua
            use players.Gaul ./greedy.lua
            step
            use players.Rome none
            reset players.Egypt.levers.tax
            step
            print civ.treasury
            why civ Rome lever:tax 1
            write again.yaml
        """, status=2)
        self.assert_has(done.stderr, "players of the same civ", "no civ 'Gaul'")
        self.assert_has(done.stdout, "[116, 105, 110]", "players.Rome (./greedy.lua)")
        self.assertEqual(self.coins("again.yaml"), [116, 105, 110])

    def test_a_dead_civ_is_not_played(self) -> None:
        player = self.lua("mortal.lua", "", 'assert(turn < 4 or turn > 6); lever("tax", turn / 10)')
        game = self.scenario("script: [{at: 3, do: edit civ Rome alive false}, {at: 6, do: edit civ Rome alive true}]")
        self.assertEqual(self.coins(game, *sets("players.Rome=" + player))[0], 100 + 1 + 2 + 4 * 3 + 7 + 8 + 9 + 10)

    def test_a_civ_that_changes_its_name_is_played_by_id(self) -> None:
        game = self.scenario("script: [{at: 3, do: edit civ Rome name Byzantium}]")
        self.refused(["run", game, *sets("players.Rome=./greedy.lua")], "in turn 4", "no civ 'Rome'", "its id")
        self.assertEqual(self.coins(game, *sets("players.1=./greedy.lua"))[0], 200)
        self.console("step 3\nuse players.Rome none\nuse players.Byzantium ./greedy.lua\nstep",
                     game, *sets("players.Rome=./greedy.lua"))
        self.json("run", game, "--turns", 3, *sets("players.Rome=./greedy.lua"))

    def test_a_newborn_of_the_same_name_takes_no_player(self) -> None:
        game = self.scenario("script: [{at: 3, do: add civ name=Rome}]\nplayers: {Rome: {use: ./greedy.lua, start: 6}}")
        self.assertEqual(self.coins(game)[0], 175)


class Experiments(RealmsTest):
    def test_compare_varies_a_player(self) -> None:
        effects = self.json("compare", "realms.yaml", "--vary", "players.Rome=none,./greedy.lua", "--seeds", 3)
        self.assertEqual({each["metric"]: each["difference"] for each in effects["effects"]},
                         {"rome": 50, "egypt": 0, "helena": 0})

    def test_a_sweep_varies_levers_and_parameters(self) -> None:
        self.clashlab("sweep", "realms.yaml", *sets("players.Egypt=./greedy.lua"), "--samples", 4, "--seeds", 1,
                      "--vary", "players.Rome.levers.tax=0..1", "--vary", "players.Egypt.start=1..9", "--out", "out")
        runs = self.table("out/runs.csv")
        self.assertGreater(len({run["rome"] for run in runs}), 3)
        for run in runs:
            self.assertAlmostEqual(float(run["rome"]), 100 + 100 * float(run["players.Rome.levers.tax"]))
            self.assertEqual(float(run["egypt"]), 205 - 5 * int(run["players.Egypt.start"]))

    def test_explain_follows_a_player_through_its_lever(self) -> None:
        answer = self.json("explain", "realms.yaml", "--vary", "players.Rome=none,./greedy.lua", "--metric", "rome",
                           "--budget", 120)
        self.assertEqual({link["through"]: link["share"] for link in answer["links"]}["civ.lever:tax"], 1)


class Carrying(RealmsTest):
    def test_a_result_plays_on_elsewhere(self) -> None:
        game = self.scenario(SEATED)
        whole = self.hash(game)
        self.clashlab("run", game, "--turns", 4, "--out", "here")
        shutil.move(self.folder / "here", self.folder / "there")
        for path in self.folder.glob("*.*"):
            path.unlink()
        self.assertEqual(self.hash("--from", "there", "--turns", 10), whole)
        self.assertEqual(self.hash("there/scenario.yaml", "--turns", 10), whole)
        self.assertEqual(self.hash("there/scenario.yaml", "--from", "there", "--turns", 10), whole)
        self.assertRegex((self.folder / "there/scenario.yaml").read_text(), r"(?s)\nplayers:.*levers:\s.*tax")
        self.clashlab("why", "there", "civ", "Rome", "treasury")
        self.assertEqual(self.clashlab("export", "there", "civ", "treasury", "lever:tax").stdout.splitlines()[1:],
                         ["1,132,0.8", "2,120,", "3,108,0.2"])

    def test_a_save_takes_other_players_and_still_replays(self) -> None:
        self.clashlab("run", self.scenario(SEATED), "--turns", 5, "--out", "half")
        later = self.scenario("""
            score: -civ.treasury
            players: {Rome: {use: ./greedy.lua, rate: 0}, Egypt: ./greedy.lua}
        """, "later.yaml")
        result = self.json("run", later, "--from", "half", "--out", "whole")
        self.assertEqual((list(result["metrics"].values()), result["winners"]), ([140, 175, 135], ["St. Helena"]))
        self.assertEqual(self.hash("whole/scenario.yaml"), result["hash"])
        self.clashlab("why", "whole", "civ", "Rome", "treasury")


class Score(RealmsTest):
    def test_run_gives_the_scores_and_the_winner(self) -> None:
        result = self.json("run", self.scenario(SEATED))
        self.assertEqual(result["winners"], ["Rome"])
        self.assertEqual(result["scores"], [{"civ": "Rome", "score": 180, "player": "./greedy.lua"},
                                            {"civ": "Egypt", "score": 150, "player": None},
                                            {"civ": "St. Helena", "score": 120, "player": "levers"}])
        self.assertRegex(self.clashlab("run", "game.yaml").stdout, r"(?s)\nRome +180 +\./greedy.lua\n.*\nRome wins\n")

    def test_a_tie_is_shared_and_nan_never_wins(self) -> None:
        words = ["run", "realms.yaml", *sets("score=(civ.id - 1) / (civ.id - 1)")]
        self.assertIn("\nEgypt and St. Helena share the win\n", self.clashlab(*words).stdout)
        self.assertEqual([each["score"] for each in self.json(*words)["scores"]], [1, 1, None])

    def test_the_score_is_the_population_by_default(self) -> None:
        result = self.json("run", "realms.yaml", *sets("players.Rome=./greedy.lua"),
                           "--try", "edit square 0,0 province=2 pop=7")
        self.assertEqual(result["scores"][0], {"civ": "Egypt", "score": 7, "player": None})

    def test_a_game_with_neither_says_nothing_of_them(self) -> None:
        self.assertEqual(list(self.json("run", "realms.yaml")),
                         ["turn", "seed", "hash", "metrics", "seconds", "check_seconds", "warnings"])
        self.assertNotIn("score", self.clashlab("run", "realms.yaml").stdout)
