"""`tournament` on games whose win rates are known."""

from contests import ContestTest

STRONG, WEAK, IDLE = "{levers: {a: 1}}", "{levers: {a: 0.5}}", "{levers: {c1: 0.9}}"
LEVEL = ("--set", "race.luck=0")
MISER = 'return function(setup) return {play = function(me) lever("a", %s) end} end'


class Tournaments(ContestTest):
    def cup(self, *more, **how):
        return self.json("tournament", "game.yaml", *more, **how)

    def rates(self, answer):
        return [each["win_rate"] for each in answer["players"]]


class Rates(Tournaments):
    def test_against_the_rulers_and_each_other(self):
        self.plant("gain = a")
        answer = self.cup("--player", STRONG, "--player", WEAK, "--player", IDLE, "--seeds", 3, *LEVEL)
        self.assertEqual([each["player"] for each in answer["players"]], [STRONG, WEAK, IDLE])
        self.assertEqual(self.rates(answer), [1, 1, 0.25])
        self.assertEqual(answer["matrix"], [[None, 1, 1], [0, None, 1], [0, 0, None]])
        self.assertEqual(answer["games"], 3 * (1 + 4 * 3 + 4 * 3))

    def test_the_luck_of_the_rulers_makes_no_verdict(self) -> None:
        self.plant("")
        one_seat = ("--set", "race.civs=2", "--set", "race.chaos=true", "--set", f"players.2={WEAK}", "--turns", 1)
        answers = [self.cup("--player", STRONG, *one_seat, "--seeds", 3, "--seed", 100 * at) for at in range(1, 31)]
        false = [each for each in answers if each["players"][0]["verdict"] != "undecided"]
        self.assertLessEqual(len(false), 2)
        self.plant("gain = 9 * a")
        self.assertEqual(self.cup("--player", STRONG, *one_seat, "--seeds", 6)["players"][0]["verdict"], "better")

    def test_rotation_cancels_a_better_seat_and_shows_it(self):
        self.plant("gain = a")
        answer = self.cup("--player", IDLE, WEAK, "--seeds", 12, *LEVEL, "--set", "race.head_start=4")
        self.assertEqual([(each["seat"], each["win_rate"]) for each in answer["seats"]],
                         [("Civ 1", 1), ("Civ 2", 0), ("Civ 3", 0), ("Civ 4", 0)])
        self.assertEqual([each["by_seat"] for each in answer["players"]], [[1, 0, 0, 0], [1, 1, 0, 0]])
        self.assertEqual((self.rates(answer), answer["baseline_win_rate"]), ([0.25, 0.5], 0.25))
        self.assertIn("The seat seems to matter: with rulers alone, Civ 1 wins 100%", answer["summary"][1])

    def test_equal_seats_are_seldom_told_apart(self):
        self.plant("gain = a")
        alarms = ["seems to matter" in self.cup("--player", IDLE, "--seeds", 13, "--seed", 13 * trial + 1, "--turns", 1,
                                                "--set", "race.civs=3")["summary"][1] for trial in range(12)]
        self.assertLessEqual(sum(alarms), 1)
        few = self.cup("--player", IDLE, "--seeds", 6, *LEVEL, "--set", "race.head_start=4")
        self.assertIn("do not show", few["summary"][1])  # 6 to 0 has p = 0.03, but there are six pairs of seats

    def test_contests_warn_of_loose_ends(self):
        self.plant("gain = a")
        self.write("cry.lua", 'return function(setup) setup.gives("swam") return {} end')
        for words in (("tournament", "--player", IDLE, WEAK, "--seeds", 2), ("sweep", "--seeds", 2)):
            said = self.clashlab(words[0], "game.yaml", *words[1:], "--set", "cry=./cry.lua",
                                 "--set", "metrics.n=turn").stderr
            self.assertEqual(said.count("cry gives the order 'swam', which nobody obeys"), 1, said)
        self.refused(["exploit", "game.yaml", "--set", "cry=./cry.lua", "--budget", 1], "'swam', which nobody obeys")

    def test_a_pair_meets_in_every_two_seats(self):
        self.plant("gain = a")
        self.cup("--player", STRONG, WEAK, "--seeds", 3, "--out", "out")
        rows = [row for row in self.table("out/games.csv") if row["rival"]]
        pairs = zip(*([row["civ"] for row in rows if row["player"] == player] for player in (STRONG, WEAK)))
        self.assertEqual(len(set(pairs)), 4 * 3)

    def test_a_row_of_the_table_plays_alone_to_its_score(self):
        self.plant("gain = a * c.price")
        self.write("mine.lua", MISER % "turn / 20")
        self.cup("--player", "mine.lua", "--seeds", 2, "--seed", 40, "--out", "out")
        row = self.table("out/games.csv")[-2]
        alone = self.json("run", "game.yaml", "--seed", row["seed"], "--set", f"players.{row['civ']}=mine.lua",
                          "--set", f"metrics.own=civ('{row['civ']}').gold")
        self.assertEqual((row["seed"], row["player"], float(row["score"])), ("41", "mine.lua", alone["metrics"]["own"]))

    def test_the_interval_holds_when_a_seed_decides_all_its_games(self):
        self.plant("if turn == 1 then gain = a * (random(civ(1), 'weather') < 0.5 and 99 or -99) end")
        answers = [self.cup("--player", STRONG, "--seeds", 8, "--seed", 100 * at, "--turns", 1)["players"][0]
                   for at in range(1, 31)]
        self.assertGreaterEqual(sum(each["ci_low"] <= 0.5 <= each["ci_high"] for each in answers), 26)

    def test_a_civ_with_a_player_of_its_own_keeps_it(self):
        self.plant("gain = a")
        answer = self.cup("--player", WEAK, "--seeds", 2, *LEVEL, "--set", f"players.Civ 2={STRONG}")
        self.assertEqual(([each["seat"] for each in answer["seats"]], self.rates(answer)),
                         (["Civ 1", "Civ 3", "Civ 4"], [0]))

    def test_names_that_look_like_ids_or_differ_by_seed(self):
        self.plant("gain = a")
        for name, first in (("tostring(number - 1)", "0"), ('"Civ " .. random()', "seat 1")):
            self.write("other.lua", self.read("race.lua").replace('"Civ " .. number', name))
            answer = self.cup("--player", STRONG, "--seeds", 3, *LEVEL, "--set", "race=./other.lua")
            self.assertEqual((answer["seats"][0]["seat"], self.rates(answer)), (first, [1]))

    def test_a_score_that_is_no_number_never_wins(self):
        self.plant("gain = 1 - a")
        score = ("--set", "score=civ.gold / civ.gold", *LEVEL)
        answer = self.cup("--player", STRONG, "--seeds", 2, *score)
        self.assertEqual(self.rates(answer), [0])
        self.assertIn("In 8 games the score of some civ was not a number", answer["notes"][0])
        self.refused(("tournament", "game.yaml", "--player", STRONG, "--set", "score=civ.stock / civ.stock"),
                     "not a number for every civ")

    def test_a_score_that_nothing_moves_is_pointed_out(self):
        self.plant("gain = a")
        self.assertIn("Is civ.pop the score", self.cup("--player", STRONG, "--set", "score=civ.pop")["notes"][0])


class Running(Tournaments):
    def test_it_resumes_gains_seeds_and_is_the_same_with_any_jobs(self):
        self.plant("gain = a / 9")
        words = ("--player", STRONG, WEAK, "--seeds")
        whole = self.cup(*words, 4, "--jobs", 3)
        self.cup(*words, 2, "--jobs", 1, "--out", "out")
        self.assertEqual(self.cup(*words, 4, "--out", "out"), whole)
        # A game that was played again would lose its forged answer.
        self.sql("out", "UPDATE jobs SET answer = (SELECT answer FROM jobs WHERE key = 'seed 2') WHERE key = 'seed 1'")
        self.cup(*words, 4, "--out", "out")
        scores = [row["score"] for row in self.table("out/games.csv")]
        self.assertEqual(scores[:4], scores[4:8])

    def test_a_changed_player_is_another_question(self):
        self.plant("gain = a")
        words = ("tournament", "game.yaml", "--player", "mine.lua", "--seeds", 1, "--out", "out", *LEVEL)
        self.write("mine.lua", MISER % 1)
        self.clashlab(*words)
        self.write("mine.lua", MISER % 0)
        self.refused(words, "another question")
        self.assertEqual(self.rates(self.json(*words, "--overwrite")), [0.25])

    def test_failed_games_are_left_out_and_named(self):
        self.plant("gain = a")
        self.write("mine.lua", MISER % "me.id == 2 and 7 or 1")
        answer = self.cup("--player", "mine.lua", "--seeds", 2, *LEVEL, status=3)
        self.assertEqual((answer["failed"], answer["players"][0]["games"], self.rates(answer)), (2, 6, [1]))
        self.assertRegex(answer["notes"][0], "seed 1, mine.lua as Civ 2: .*lever a is 7, out of its range 0..1")

    def test_bad_input(self):
        self.plant("gain = a")
        for flags, part in (((), "needs --player"), (("--player", "absent.lua"), "absent.lua"),
                            (("--player", "{levers: {aa: 1}}"), "no lever 'aa'"), (("--player", " "), "is empty"),
                            (("--player", STRONG, "--seeds", 0), "--seeds"),
                            (("--player", STRONG, "--seeds", 10 ** 6), "more than the limit"),
                            (("--player", STRONG, "--seed", 2 ** 53 - 2), "would pass the largest"),
                            (("--player", STRONG, "--set", "race.civs=1"), "two civs or more"),
                            (("--player", STRONG, "--set", "race.civs=2", "--set", f"players.1={WEAK}",
                              "--set", f"players.2={WEAK}"), "no seat is free")):
            with self.subTest(flags):
                self.refused(("tournament", "game.yaml", *flags, "--out", "out"), part)
                self.assertFalse((self.folder / "out").exists())
