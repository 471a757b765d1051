"""clashlab/Civ-v0 keeps Gymnasium's contract."""

import copy
import re
import unittest
import warnings

import numpy as np

import clashlab
import program
from orchard import HAS_GYMNASIUM, SMALL, OrchardTest

if HAS_GYMNASIUM:
    import gymnasium
    from gymnasium.utils.env_checker import check_env

    import clashlab.gym


def orchard(**more):
    return gymnasium.make("clashlab/Civ-v0", **{"scenario": "orchard.yaml", "civ": "NA", "turns_per_step": 4} | more)


@unittest.skipUnless(HAS_GYMNASIUM, "Gymnasium is not installed")
class Environment(OrchardTest):
    def test_gymnasiums_own_checker_finds_nothing(self):
        layers = ["civ", "pop", "terrain", "unrest", "workers"]
        for more in ({}, {"scenario": "civ2", "set": SMALL, "layers": layers, "render_mode": "rgb_array"}):
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(gymnasium.make("clashlab/Civ-v0", **{"scenario": "clash", "civ": "Rome"} | more).unwrapped)

    def test_rewards_are_the_change_in_score_until_it_is_truncated(self):
        env = orchard(fields=["apples", "world.turn"])
        self.assertEqual(env.action_space, gymnasium.spaces.Box(0, 2, (1,)))
        self.assertEqual(env.reset(seed=1)[0].tolist(), [0, 0])
        steps = [env.step(action) for action in ([1.5], None, [-7])]
        self.assertEqual(
            [(seen.tolist(), *rest) for seen, *rest in steps],
            [
                ([6, 4], 6, False, False, {"turn": 4, "score": 6}),
                ([8, 8], 2, False, False, {"turn": 8, "score": 8}),
                ([8, 10], 0, False, True, {"turn": 10, "score": 8}),
            ],
        )

    def test_it_terminates_at_death_or_a_stop(self):
        env = orchard()
        env.reset()
        self.assertEqual(env.step([2])[1:], (2, True, False, {"turn": 1, "score": 2}))
        self.write("short.yaml", "extends: orchard.yaml\nscript: [{at: 0, do: add civ alive=true}, {at: 3, do: stop}]")
        env = orchard(scenario="short.yaml", civ=1)
        env.reset()
        self.assertEqual(env.step([1])[1:], (3, True, False, {"turn": 3, "score": 3}))

    def test_an_episode_is_the_command_lines_game_of_that_seed(self):
        env = gymnasium.make("clashlab/Civ-v0", civ="Rome", set=SMALL, levers=["tax"], turns=20)
        seeds = [env.reset(seed=5)[1]["seed"], env.reset()[1]["seed"], env.reset()[1]["seed"]]
        self.assertEqual((seeds[0], len(set(seeds))), (5, 3))
        env.step([0.25])
        twin = copy.deepcopy(env)
        game = ("clash", *program.SMALL, "--turns", 20, "--seed", seeds[2], "--set", "players.Rome.levers.tax=0.25")
        for each in (env, twin):
            each.step([0.25])
            self.assertEqual(each.unwrapped.game.hash, self.hash(*game))

    def test_layers_and_frames(self):
        env = gymnasium.make("clashlab/Civ-v0", civ=2, set=SMALL, layers=["civ", "pop"], render_mode="rgb_array")
        env.reset(seed=1)
        seen, game = env.step(None)[0], env.unwrapped.game
        np.testing.assert_array_equal(seen["map"][0] == 1, game.grid("civ") == 2)
        np.testing.assert_array_equal(seen["map"][0] == 0, game.grid("civ") == 0)
        np.testing.assert_array_equal(seen["map"][1], game.grid("pop").astype(np.float32))
        fields = dict(zip(env.unwrapped.field_names, seen["fields"], strict=True))
        self.assertEqual(fields["civ.tech.farming"], np.float32(game.eval("civ(2).tech.farming")))
        self.assertEqual(env.render().shape, (25 * 16, 40 * 16, 3))
        env = gymnasium.make("clashlab/Civ-v0", civ=2, set={**SMALL, "world.grid": "hex"}, render_mode="rgb_array")
        env.reset(seed=1)
        self.assertEqual(env.render().shape, (25 * 14 + 4, 40 * 16 + 8, 3))

    def test_vector_environments_agree_and_reset_themselves(self):
        arguments = {"scenario": "orchard.yaml", "set": {"orchard.spread": 1}, "turns_per_step": 5, "num_envs": 2}
        histories = []
        for mode, more in (("sync", {}), ("async", {"context": "fork"}), ("async", {"context": "spawn"})):
            envs = gymnasium.make_vec("clashlab/Civ-v0", vectorization_mode=mode, vector_kwargs=more, **arguments)
            envs.reset(seed=3)
            steps = [envs.step(np.ones((2, 1))) for _ in range(4)]
            envs.close()
            self.assertEqual([step[4]["turn"].tolist() for step in steps], [[5, 5], [10, 10], [0, 0], [5, 5]])
            histories.append([step[1].tolist() for step in steps])
        self.assertEqual(histories, histories[:1] * 3)
        self.assertNotEqual(*histories[0][0])

    def test_refusals(self):
        self.write("bare.yaml", "script: [{at: 0, do: add civ name=NA}]")
        for message, more in (
            ("no model declares a lever", {"scenario": "bare.yaml"}),
            ("did you mean 'effort'", {"levers": ["efort"]}),
            ("did you mean 'Rome'", {"civ": "Rom"}),
            ("did you mean 'apples'", {"fields": ["aples"]}),
            ("only numbers", {"fields": ["name"]}),
            ("turns_per_step", {"turns_per_step": 0}),
        ):
            self.assertRaisesRegex(clashlab.InputError, message, orchard, **more)
        for action in ([np.nan], [1, 1]):
            self.assertRaisesRegex(clashlab.InputError, "a number for each of effort", orchard().unwrapped.step, action)

    def test_the_example_that_learns_runs(self):
        script = (program.SOURCE / "framework/python/examples/learn.py").read_text(encoding="utf-8")
        with self.start_python(script, "--generations", "1", "--trials", "3") as process:
            printed = process.communicate()[0]
        gain, doubt = map(int, re.search(r"gain of (-?\d+) ± (\d+)", printed).groups())
        self.assertEqual(process.returncode, 0 if gain > doubt else 1)
