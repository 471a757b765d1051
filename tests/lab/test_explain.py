"""`explain` on games whose answers are known."""

import sqlite3

from planted import PlantedTest

TWO_PATHS = dict(rain="w.x = dose + random()", wheat="w.a = 7 * w.x * (0.5 + random())",
                 rye="w.b = 3 * w.x * (0.5 + random())", barn="w.y = w.y + w.a + w.b + 20 * random()")


class Explaining(PlantedTest):
    def question(self, *more):
        return ("explain", "game.yaml", "--vary", f"{self.source}.dose=0,1", "--metric", "score", *more)

    def explained(self, *more):
        return self.json(*self.question(*more))

    def assert_shares(self, answer, known, width=0.15):
        links = {link["through"]: link for link in answer["links"]}
        for name, share in known.items():
            with self.subTest(name):
                self.assertTrue(links[name]["ci_low"] <= share <= links[name]["ci_high"], links[name])
                self.assertLess(links[name]["ci_high"] - links[name]["ci_low"], width)


class Planted(Explaining):
    def test_a_chain_whatever_the_order_of_its_slots(self):
        self.plant("world.c", rain="w.a = dose + random()", mill="w.c = w.c + w.b", farm="w.b = 2 * w.a + random()")
        answer = self.explained()
        self.assert_shares(answer, {"world.a": 1, "world.b": 1, "world.c": 1})
        self.assertEqual(answer["paths"], [["world.a", "world.b", "world.c"]])
        self.assertAlmostEqual(answer["effect"]["difference"], 22)
        self.assertEqual(answer["summary"][1], "All of it passes through world.a, and then world.b, and then world.c.")

    def test_two_paths_of_known_weight(self):
        self.plant("world.y", **TWO_PATHS)
        answer = self.explained()
        self.assert_shares(answer, {"world.a": 0.7, "world.b": 0.3, "world.x": 1})
        self.assertEqual(answer["paths"], [["world.x", "world.a", "world.y"], ["world.x", "world.b", "world.y"]])

    def test_a_path_that_works_against_the_rest(self):
        self.plant("world.y", **{**TWO_PATHS, "barn": "w.y = w.y + w.a - w.b"})
        answer = self.explained()
        self.assert_shares(answer, {"world.a": 1.75, "world.b": -0.75})
        self.assertIn("world.b works against it", answer["summary"][-1])

    def test_an_order_without_which_there_is_no_game(self):
        self.plant("world.y", rain='w.a = dose + random() give("work")',
                   mill='w.y = w.y + #ordered("work") * (5 + w.a)')
        link, = self.explained("--through", "order:work")["links"]
        self.assertRegex(" ".join(link["notes"]), r"Withholding it lowers score by 6\d.* in the baseline itself")
        self.plant("world.y", rain='if dose > 0 then give("work") end', mill='w.y = w.y + #ordered("work") + random()')
        link, = self.explained("--through", "order:work")["links"]
        self.assertEqual((round(link["share"], 6), link["notes"]), (1, []))

    def test_both_are_needed(self):
        self.plant("world.y", rain="w.a = dose; w.b = dose", mill="w.y = w.y + w.a * w.b * random()")
        self.assert_shares(self.explained(), {"world.a": 1, "world.b": 1})

    def test_either_is_enough(self):
        self.plant("world.y", rain="w.a = dose; w.b = dose", mill="w.y = w.y + max(w.a, w.b) * random()")
        answer = self.explained()
        self.assert_shares(answer, {"world.a": 0, "world.b": 0})
        self.assertEqual(answer["together"]["through"], "world.a+world.b")
        self.assertIn("stand in for each other", answer["summary"][-1])
        self.assert_shares(self.explained("--through", "world.a+world.b"), {"world.a+world.b": 1})

    def test_a_feedback_loop(self):
        # The loop doubles whatever comes in, so half is lost without it.
        self.plant("world.y", 40, rain="w.x = dose * random()", town="w.y = w.x + w.back", tax="w.back = w.y / 2")
        answer = self.explained()
        self.assert_shares(answer, {"world.back": 0.5, "world.x": 1})
        self.assertIn(["world.x", "world.y", "world.back", "world.y"], answer["paths"])

    def test_links_by_event_and_by_order(self):
        self.plant("world.y", 30, crowd='if random() < 0.2 + 0.6 * dose then raise("riot", {}) end; w.x = dose',
                   king='for _ in rows(heard("riot")) do give("flog", {}) end',
                   guard='w.y = w.y + 5 * count(ordered("flog")) + w.x')
        answer = self.explained()
        self.assert_shares(answer, {"event:riot": 0.75, "order:flog": 0.75, "world.x": 0.25})
        self.assertIn(["event:riot", "order:flog", "world.y"], answer["paths"])
        self.assertEqual({link["blocked_by"] for link in answer["links"] if ":" in link["through"]},
                         {"withholding in both arms"})

    def test_a_metric_that_counts_events(self):
        self.plant('events("riot")', rain="w.x = dose", crowd='if random() < w.x / 2 then raise("riot", {}) end')
        self.assertEqual(self.explained()["paths"], [["world.x", "event:riot"]])

    def test_a_decoy_that_differs_greatly(self):
        self.plant("world.y", rain="w.a = dose / 100; w.decoy = 1e6 * dose", gossip="w.talk = w.decoy",
                   mill="w.y = w.y + w.a * random() + 0 * w.talk")
        answer = self.explained()
        self.assert_shares(answer, {"world.a": 1, "world.decoy": 0, "world.talk": 0})
        self.assertEqual(answer["paths"], [["world.a", "world.y"]])

    def test_a_link_that_is_wiped_within_the_turn(self):
        self.plant("world.y", rain="w.a = turn == 7 and dose or 0", mill="w.y = w.y + w.a; w.a = 0")
        self.assert_shares(self.explained(), {"world.a": 1})

    def test_a_link_that_the_script_reads(self):
        self.plant("world.y", more="script: [{when: world.a > 0, do: edit world y 5}]", rain="w.a = dose; w.y = w.y")
        self.assert_shares(self.explained(), {"world.a": 1})


class Rows(Explaining):
    def setUp(self):
        super().setUp()
        self.write("sower.lua", """
            return function(setup)
              local dose = setup.param("dose", 0, {0, 9}, "How much")
              setup.table("plant", {})
              setup.declares("plant.sap", {shares = "add"})
              setup.contributes("plant.sap")
              setup.adds("plant")
              return {step = function()
                if dose > 0 then add(plant, {}, square(0, 0)) end -- which shifts the ids of the others
                add(plant, {}, square(1, 1))
                for p in rows(plant) do p.sap = 1 + 2 * dose end
              end}
            end
            """)
        self.write("reaper.lua", """
            return function(setup)
              setup.declares("world.y", {})
              setup.needs("plant.sap")
              return {step = function() world.y = sum(plant.sap) end}
            end
            """)
        self.source = "sower"
        self.write("game.yaml", "{turns: 10, world: {width: 2, height: 2}, metrics: {score: world.y},"
                                " models: {sower: ./sower.lua, reaper: ./reaper.lua}}")

    def test_rows_are_matched_by_key_and_the_share_is_called_partial(self):
        # 60 against 10. Pinned, the ten plants that both arms have give 10, and the others still give 30.
        answer = self.explained("--through", "plant.sap")
        self.assert_shares(answer, {"plant.sap": 0.4})
        self.assertEqual((answer["links"][0]["partial"], answer["links"][0]["matched"]), (True, 0.5))
        self.assertIn("only 50% of its rows", self.clashlab(*self.question("--through", "plant.sap")).stdout)


class Honesty(Explaining):
    def test_an_undecided_effect_gets_no_shares(self):
        self.plant("world.y", rain='w.a = random(dose > 0 and "wet" or "dry")', mill="w.y = w.a")
        answer = self.explained("--budget", 200)
        self.assertEqual((answer["effect"]["verdict"], answer["links"], answer["paths"]), ("undecided", [], []))
        self.assertLess(answer["effect"]["ci_low"], 0)
        self.assertGreater(answer["effect"]["ci_high"], 0)
        self.assertIn("is undecided", self.clashlab(*self.question("--budget", 200, "--through", "world.a")).stdout)

    def test_an_effect_that_fresh_seeds_do_not_confirm_is_undecided(self) -> None:
        self.plant("world.y", 1, rain='w.a = random(dose > 0 and "wet" or "dry")', mill="w.y = w.a")
        answer = self.explained("--budget", 64, "--seed", 3600)
        effect = answer["effect"]
        self.assertGreater(effect["seeds"], 8, "the first 8 pairs must seem to decide it")
        self.assertTrue(effect["ci_low"] < 0 < effect["ci_high"], effect)
        self.assertEqual((effect["verdict"], answer["links"]), ("undecided", []))

    def test_no_effect_at_all(self):
        self.plant("world.y", rain="w.a = dose", mill="w.y = random() + 0 * w.a")
        self.assertIn("no effect to explain", self.explained("--budget", 100)["summary"][0])

    def test_what_a_writer_does_within_its_step(self):
        self.plant("world.y", crowd='if dose > 0 then raise("riot", {}); w.y = w.y + 1 end', king='heard("riot")')
        answer = self.explained("--through", "event:riot")
        self.assert_shares(answer, {"event:riot": 0})
        self.assertIn("Its writer (crowd) may also act on it", answer["links"][0]["notes"][0])

    def test_many_small_paths(self):
        names = "abcdefgh"
        self.plant(" + ".join(f"world.{name}" for name in names), rain="; ".join(f"w.{name} = dose" for name in names))
        self.assertIn("world.h explains much alone", self.explained()["summary"][-1])
        self.assertIn("No link that was blocked explains much",
                      self.explained("--through", "world.a", "--through", "world.b")["summary"][-1])

    def test_a_block_that_a_model_cannot_bear_spoils_no_other(self):
        self.plant("world.y", rain="w.a = dose; w.b = dose; w.c = dose", mill="assert(w.a == w.b); w.y = w.c")
        answer = self.explained()
        self.assert_shares(answer, {"world.c": 1})
        spoilt = next(link for link in answer["links"] if link["through"] == "world.a")
        self.assertEqual((spoilt["share"], spoilt["failed"] > 0), (None, True))

    def test_intervals_cover_the_truth(self):
        self.plant("world.y", 2, rain="w.x = dose", wheat="w.a = w.x * 14 * random() ^ 2 * 1.5",
                   barn="w.y = w.a + w.x * 6 * random()")
        links = [self.explained("--through", "world.a", "--budget", 60, "--seed", 1000 * trial)["links"][0]
                 for trial in range(1, 41)]
        self.assertGreaterEqual(sum(link["ci_low"] <= 0.7 <= link["ci_high"] for link in links), 36)
        self.assertLess(max(link["ci_high"] - link["ci_low"] for link in links), 1)


class Running(Explaining):
    def setUp(self):
        super().setUp()
        self.plant("world.y", **TWO_PATHS)

    def test_the_budget_holds_and_jobs_change_nothing(self):
        for budget in (24, 77, 300):
            answer = self.explained("--budget", budget, "--jobs", 1)
            self.assertLessEqual(answer["runs"], budget)
            self.assertGreater(len(answer["links"]), 0)
            self.assertEqual(answer, self.explained("--budget", budget, "--jobs", 3))

    def test_each_printed_command_tests_its_link(self):
        link = self.explained("--set", "wheat.dose=2")["links"][-1]
        self.assertEqual(link["command"], "clashlab explain game.yaml --vary rain.dose=0,1 --metric score "
                                          "--set wheat.dose=2 --through world.b")

    def test_it_resumes_and_keeps_another_question_out(self):
        whole = self.explained("--out", "cause")
        self.assertEqual([row["through"] for row in self.table("cause/links.csv")],
                         [link["through"] for link in whole["links"]])
        with sqlite3.connect(self.folder / "cause/jobs.db") as jobs:
            jobs.execute("DELETE FROM jobs WHERE rowid % 2 = 0")
            kept = jobs.execute("SELECT rowid, key FROM jobs").fetchall()
        jobs.close()
        self.assertEqual(self.explained("--out", "cause"), whole)
        with sqlite3.connect(self.folder / "cause/jobs.db") as jobs:  # one that was played again would have moved
            self.assertLess(set(kept), set(jobs.execute("SELECT rowid, key FROM jobs")))
        jobs.close()
        self.refused(self.question("--out", "cause", "--turns", 5), "another question", "--overwrite")
        self.clashlab("run", "game.yaml", "--out", "cause", "--overwrite")
        self.assertFalse((self.folder / "cause/links.csv").exists())

    def test_bad_input(self):
        for vary in ((), ("--vary", "research.cost=1"), ("--vary", "research.cost=1..2")):
            self.refused(("explain", "clash", "--metric", "wars", *vary), "explain needs --vary with two values")
        self.refused(("explain", "--metric", "wars"), "SCENARIO is required")
        for more, parts in {
            ("--through", "world.aa"): ["--through world.aa", "did you mean"],
            ("--through", "event:rot"): ["riot"],
            ("--through", "wheat"): ["TABLE.FIELD"],
            ("--through", "world.turn"): ["only the host"],
            ("--through", "civ:war"): ["civ.FIELD"],
            ("--through", "event.kind"): ["event:KIND"],
            ("--metric", "scor"): ["score"],
            ("--vary", "wheat.dose=1,2"): ["one key with two values"],
            ("--budget", "3"): ["--budget", "24"],
        }.items():
            with self.subTest(more):
                question = self.question()
                self.refused((*(question[:-2] if more[0] == "--metric" else question), *more), *parts)
