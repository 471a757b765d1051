"""The history that `run` prints is a story, and a true one."""

import json
import re

from program import SMALL, ProgramTest

# Three civs in four provinces. Each test moves them by a script.
GAME = """
    turns: 100
    world: {wrap: none}
    models:
      map: {use: file.map, path: land.txt}
      start:
        use: file.start
        civs: [Old Kingdom, Ys, Zembla]
        provinces:
          A1: {civ: Old Kingdom, rect: [0, 0, 0, 0], pop: 25}
          A2: {civ: Old Kingdom, rect: [1, 0, 1, 0], pop: 25}
          B: {civ: Ys, rect: [2, 0, 2, 0], pop: 30}
          C: {civ: Zembla, rect: [3, 0, 3, 0], pop: 20}
    """


class Story(ProgramTest):
    def story(self, *words):
        printed = self.clashlab("run", *words, "--threads", 1).stdout
        return [(int(turn), text) for turn, text in re.findall(r"^ *(\d+)  (.+)$", printed, re.MULTILINE)]

    def game(self, **script):
        self.write("land.txt", "gggg\n")
        entries = [{"at": int(turn[1:]), "do": commands} for turn, commands in script.items()]
        return self.write("game.yaml", f"{GAME}script: {json.dumps(entries)}\n")

    def test_a_war_a_lead_and_a_fall(self):
        game = self.game(t10="add event kind=war civ=Ys other_civ=1",
                         t20="edit province A1 civ Ys\nadd event kind=conquest civ=Ys other_civ=1 square=0,0",
                         t30="edit province A2 civ Ys\nadd event kind=conquest civ=Ys other_civ=1 square=1,0\n"
                             "edit civ 1 alive false\nadd event kind=fall civ=1 other_civ=Ys",
                         t40="add event kind=comet text=Comet!")
        self.assertEqual(self.story(game), [
            (0, "The game begins with Old Kingdom, Ys and Zembla"),
            (0, "Old Kingdom leads, with 50% of the people"),
            (10, "Ys declares war on Old Kingdom; Ys takes 2 provinces by turn 30"),
            (20, "Ys takes the lead from Old Kingdom, with 55% of the people"),
            (30, "Ys has risen to 80% of the people, from 30% in turn 19, with 2 provinces taken in war"),
            (30, "Old Kingdom falls to Ys"),
            (40, "Comet!"),
            (100, "Ys ends with 80% of the people, ahead of Zembla with 20%; 1 of the first 3 civs fell")])

    def test_without_events_it_claims_no_war(self):
        told = self.story(self.game(t10="add civ name=Newland parent=1\nedit province A2 civ Newland",
                                    t50="edit province A2 civ Zembla\nedit civ Newland alive false"))
        self.assertIn((10, "Newland breaks away from Old Kingdom with 25% of the people"), told)
        self.assertIn((10, "Old Kingdom has 50% less land than in turn 9"), told)
        self.assertIn((50, "Newland comes to an end"), told)
        self.assertEqual([text for _, text in told if re.search(r"war\b|fight|falls", text)], [])

    def test_a_resumed_game_introduces_its_civs_again(self):
        self.story(self.game(t60="edit square 3,0 pop 120"), "--turns", 50, "--out", "half")
        told = self.story("--from", "half", "--turns", 100)
        self.assertEqual(told[0], (50, "The game goes on with Old Kingdom, Ys and Zembla"))
        self.assertIn((60, "Zembla takes the lead from Old Kingdom, with 60% of the people"), told)

    def test_a_game_without_civs_has_no_story(self):
        self.assertEqual(self.story("caesar3", "--turns", 5), [])

    def test_the_stories_of_the_stacks_agree_with_their_events(self):
        falls = 0
        for stack, seed, more in (("clash", 1, SMALL), ("clash", 2, (*SMALL, "--set", "start.civs=12")),
                                  ("basic", 3, SMALL), ("civ2", 4, SMALL), ("empire", 5, ("--turns", 150))):
            with self.subTest(stack=stack, seed=seed):
                told = self.story(stack, "--seed", seed, *more, "--out", f"out{seed}")
                events = self.table(f"out{seed}/events.csv")
                self.assertTrue(5 < len(told) <= 18)
                self.assertEqual(told, sorted(told, key=lambda line: line[0]))
                self.assert_introduced(told, {event["civ"] for event in events} - {""})
                falls += self.count_true(told, events, r"(\w+) falls to (\w+)", "fall")
                self.count_true(told, events, r"(\w+) declares war on (\w+)", "war")
                self.count_true(told, events, r"(\w+) breaks away from (\w+)", "secession")
        self.assertGreater(falls, 4)

    def assert_introduced(self, told, civs):
        known = set(re.findall(r"\w+", told[0][1]))
        for _, text in told[1:]:
            known.update(re.findall(r"^(\w+) breaks away", text))
            actors = re.match(r"(\w+)(?: (?:falls to|declares war on|fights|[a-z ]+ from) (\w+))?", text).groups()
            self.assertLessEqual(civs & set(actors), known, text)

    def count_true(self, told, events, pattern, kind):
        happened = {(int(event["turn"]), event["civ"], event["other_civ"]) for event in events if event["kind"] == kind}
        claims = {(turn, *found.groups()) for turn, text in told if (found := re.match(pattern, text))}
        self.assertLessEqual(claims, happened)
        return len(claims)
