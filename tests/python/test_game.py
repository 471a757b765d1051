"""A game played from Python is the command line's."""

import copy
import multiprocessing
import pickle
import random
import shutil
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import clashlab
import program
from orchard import SMALL, OrchardTest

POWERS = """
    return function(setup)
      setup.changes("civ.treasury")
      return {step = function()
        for c in rows(civ) do
          for i = 1, 500 do c.treasury = (c.treasury + random(c) + i) ^ 0.731 end
        end
      end}
    end
"""


def hash_after(game, turns):
    game.step(turns)
    return game.hash


class Sameness(OrchardTest):
    def test_every_stack_has_the_command_lines_hash_and_metrics(self):
        for stack in ("clash", "basic", "civ2", "empire", "caesar3"):
            game = clashlab.Game(stack, seed=7)
            run = self.json("run", stack, "--seed", 7, "--turns", 12)
            self.assertEqual((hash_after(game, 12), game.metrics, game.turn), (run["hash"], run["metrics"], 12))

    def test_with_powers_in_lua_after_copying_and_in_children(self):
        self.write("powers.lua", POWERS)
        expected = self.hash("clash", *program.SMALL, "--turns", 20, "--set", "x=./powers.lua")
        game = clashlab.Game("clash", set=SMALL | {"x": self.folder / "powers.lua"}, threads=2)
        game.step(8)
        (self.folder / "powers.lua").unlink()
        twins = (game.copy(), copy.copy(game), copy.deepcopy([game])[0], pickle.loads(pickle.dumps(game)))
        self.assertEqual([hash_after(twin, 12) for twin in twins], [expected] * 4)
        for method in ("fork", "spawn"):
            with multiprocessing.get_context(method).Pool(1) as pool:
                self.assertEqual(pool.apply(hash_after, (game, 12)), expected, method)
        answers = multiprocessing.SimpleQueue()
        heir = multiprocessing.get_context("fork").Process(target=lambda: answers.put(hash_after(game, 12)))
        heir.start()
        heir.join()
        self.assertEqual((heir.exitcode, game.turn), (0, 8))
        self.assertEqual(answers.get(), expected)

    def test_a_pickle_finds_a_plugin_that_was_named_by_its_path(self):
        shutil.copy(program.BUILD / "tests/api/powers_direct.so", "test.powers.so")
        game = clashlab.Game("orchard.yaml", set={"powers": "./test.powers.so"})
        self.assertEqual(hash_after(pickle.loads(pickle.dumps(game)), 2), hash_after(game, 2))
        game.save("game.save")
        with self.assertRaisesRegex(clashlab.InputError, "plugin-path"):
            clashlab.load("game.save")
        self.assertEqual(clashlab.load("game.save", plugin_path=".").hash, game.hash)

    def test_whatever_python_does_replays_at_the_command_line(self):
        for seed in range(3):
            chance, game = random.Random(seed), clashlab.Game("clash", seed=seed, set=SMALL)
            for _ in range(25):
                self.meddle(game, chance)
                game = chance.choice([game, game, game.copy()])
            game = pickle.loads(pickle.dumps(game))
            game.lever("Rome", "tax", 1 / 3)
            game.step(2)
            game.save("game.save")
            self.clashlab("deity", "game.save", input=f"write {seed}.yaml")
            self.assertEqual(self.hash(f"{seed}.yaml"), game.hash)
            said = self.clashlab("why", "game.save", "civ", "Rome", "treasury").stdout
            self.assertEqual(game.why("civ", "Rome", "treasury"), said)

    @staticmethod
    def meddle(game, chance):
        chance.choice(
            [
                lambda: game.step(chance.randrange(5)),
                lambda: game.step(3),
                lambda: game.lever(chance.choice([1, 2, "Rome"]), chance.choice(list(game.levers)), chance.random()),
                lambda: game.lever("Rome", "tax", None),
                lambda: game.do(f"edit civ Rome treasury {chance.random() * 500}"),
                lambda: game.fill("square.pop", game.grid("pop") * (1 + chance.random() / 10)),
                lambda: game.rewind(max(game.turn - 2, 0)),
            ]
        )()


class Playing(OrchardTest):
    def test_a_lever_stands_until_it_is_changed(self):
        game = clashlab.Game("orchard.yaml")
        game.lever("NA", "effort", np.float32(1.5))
        self.assertEqual(game.levers, {"effort": clashlab.Lever("effort", "How hard it works", 0, 2, {2: 1.5})})
        game.step(2)
        game.lever(2, "effort", None)
        game.step()
        self.assertEqual(game.scores.tolist(), [1.5, 3.5])
        self.assertEqual(game.levers["effort"].values, {})

    def test_rewind_and_undo(self):
        game = clashlab.Game("orchard.yaml", set={"orchard.spread": 1})
        third, eighth = hash_after(game, 3), hash_after(game, 5)
        game.rewind(3)
        self.assertEqual((game.turn, game.hash), (3, third))
        game.do("undo")
        self.assertEqual(game.hash, eighth)

    def test_it_stops_where_the_script_does_as_run_would(self):
        self.write("short.yaml", "extends: orchard.yaml\nscript: [{at: 4, do: stop}]")
        game = clashlab.Game("short.yaml")
        self.assertEqual((hash_after(game, 10), game.turn, game.ended), (self.hash("short.yaml"), 4, True))
        game.step()
        self.assertEqual((game.turn, game.last_turn, game.ended), (5, 10, False))

    def test_load_takes_a_folder_and_settings(self):
        self.clashlab("run", "orchard.yaml", "--turns", 2, "--out", "result")
        game = clashlab.load(self.folder / "result", set={"orchard.crop": 10})
        game.step()
        self.assertEqual(game.metrics, {"apples": 12})

    def test_why(self):
        game = clashlab.Game("clash", set=SMALL)
        game.step(60)
        game.save("game.save")
        kind = game.events().kind.iloc[-1]
        for said, words in (
            (game.why("square", (3, 4), "pop", turn=(2, 9)), ("square", "3,4", "pop", "--turns", "2..9")),
            (game.why("civ", 1, "treasury", turn=5, depth=1), ("civ", 1, "treasury", "--turn", 5, "--depth", 1)),
            (game.why(event=kind, depth=1), ("--event", kind, "--depth", 1)),
        ):
            self.assertEqual(said, self.clashlab("why", "game.save", *words).stdout)

    def test_text_stays_text(self):
        for name in ('a "b" \\', "*x", "(1)", "[a], {b", "é # ü", "a=b", " 'q"):
            game = clashlab.Game("orchard.yaml", set={"name": name, "metrics": {"n": f"#[==[{name}]==]"}})
            self.assertEqual(game.metrics["n"], len(name.encode()))
            game.do("edit civ 2 name " + clashlab._text.word(name))
            game.lever(name, "effort", 1)
            game.step()
            self.assertEqual(game.table("civ").name[1], name)
            self.assertIn("orchard", game.why("civ", name, "apples"))
            self.assertEqual(hash_after(pickle.loads(pickle.dumps(game)), 1), hash_after(game, 1))


class Failing(OrchardTest):
    def test_errors_carry_the_programs_message(self):
        with self.assertRaises(clashlab.InputError) as caught:
            clashlab.Game("orchard.yaml", set={"orchard.crp": 2})
        said = self.refused(["run", "orchard.yaml", "--set", "orchard.crp=2"])
        self.assertEqual(str(caught.exception), said.strip())
        game = clashlab.Game("orchard.yaml", set={"orchard.blight": 4})
        with self.assertRaisesRegex(clashlab.ModelError, "orchard.lua:9.*blight"):
            game.step(9)
        self.assertEqual((game.turn, game.metrics), (3, {"apples": 3}))
        for message, call in (
            ("^civ has no field 'aples'; did you mean 'apples'", lambda: game.do("edit civ Rome aples 1")),
            ("^commands:2: ", lambda: game.do("print 1\nnonsense")),
            ("no civ 'Rom'; did you mean 'Rome'", lambda: game.lever("Rom", "effort", 1)),
            ("out of its range 0..2", lambda: game.lever("Rome", "effort", 3)),
            ("NaN", lambda: game.lever("Rome", "effort", float("nan"))),
            ("did you mean 'apples'", lambda: game.grid("aples")),
            ("yet to be played", lambda: game.rewind(4)),
            ("number of turns", lambda: game.step(2**32 + 1)),
            ("NUL", lambda: game.do("print 1\0")),
            ("line break", lambda: game.why("civ", "Rome\nstep", "apples")),
            ("4 high by 6 wide", lambda: game.fill("square.pop", np.zeros((6, 4)))),
            ("has no element 'x'", lambda: game.grid("tech.x")),
            ("is a save, not a scenario", lambda: game.save("a.save") or clashlab.Game("a.save")),
            ("is no save", lambda: game.save("orchard.yaml")),
        ):
            self.assertRaisesRegex(clashlab.InputError, message, call)

    def test_no_argument_crashes_or_raises_anything_odd(self):
        cycle = []
        cycle.append(cycle)
        values = [None, True, -1, 0, 1, 2**31, 2**70, 0.5, float("inf"), float("nan"), "", "civ", "Rome", "effort"]
        values += ["civ.apples", "civ.name", "square.pop", "pop", "civ.", ".", "\0", "\ud800", "\udcff", "(", '"', "*"]
        values += [b"civ", [], ["name", 3], (1, 2), {}, {"a": cycle}, {1: 2}, object(), np.ones(2), np.ones((4, 6))]
        game, chance = clashlab.Game("orchard.yaml"), random.Random(1)
        calls = [(getattr(game, name), 1) for name in ("step", "rewind", "do", "grid", "describe", "events", "eval")]
        calls += [(game.save, 1), (game.table, 2), (game.fill, 2), (game.map, 2), (game.lever, 3), (game.why, 3)]
        calls += [(clashlab.Game, 1), (clashlab.load, 1)]
        for key in ("seed", "turns", "set", "plugin_path", "threads"):
            calls.append((lambda value, key=key: clashlab.Game("orchard.yaml", **{key: value}), 1))
        refusals = 0
        for call, count in calls:
            for at in range(len(values) if count == 1 else 400):
                try:
                    call(*([values[at]] if count == 1 else chance.choices(values, k=count)))
                except (ValueError, TypeError, OverflowError):
                    refusals += 1
        self.assertGreater(refusals, 2000)
        self.assertEqual(game.copy().hash, game.hash)


class Threads(OrchardTest):
    def test_other_threads_run_while_it_steps(self):
        # The turn is one call into C, which cannot end until its output is read.
        script = """
            import os, threading, clashlab
            game = clashlab.Game("orchard.yaml", set={"loud": "./loud.lua"})
            out, into = os.pipe()
            os.dup2(into, 2)
            threading.Thread(target=lambda: [None for _ in open(out)], daemon=True).start()
            game.step()
            print(game.turn)
        """
        self.write("loud.lua", "return function() return {step = function() for i = 1, 5e4 do print(i) end end} end")
        self.assertEqual(self.python(script), "1\n")

    def test_threads_that_share_a_game_take_turns(self):
        game, together = clashlab.Game("clash", set=SMALL), threading.Barrier(4)

        def play(_):
            together.wait()
            for _ in range(10):
                game.step()
                game.table("unit")
                game.grid("civ")

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(play, range(4)))
        self.assertEqual(game.hash, self.hash("clash", *program.SMALL, "--turns", 40))

    def test_ctrl_c_leaves_a_whole_turn(self):
        script = """
            import signal, sys, clashlab
            signal.signal(signal.SIGINT, signal.default_int_handler)
            game = clashlab.Game("clash", set={"world.width": 40, "world.height": 25, "x": "./begun.lua"})
            try:
                exec(sys.argv[1])
            except KeyboardInterrupt:
                print(game.turn, game.hash)
        """
        self.write("begun.lua", "return function() return {step = function() return turn == 3 and print() end} end")
        for call in ("game.step(10**9)", "game.do('until false\\nstep 1000000000')"):
            with self.start_python(script, call, stderr=subprocess.STDOUT) as process:
                self.addCleanup(process.kill)
                process.stdout.readline()
                time.sleep(0.05)
                process.send_signal(signal.SIGINT)
                turn, found = process.communicate(timeout=60)[0].split()
            self.assertEqual(found, self.hash("clash", *program.SMALL, "--turns", turn))

    def test_ctrl_c_gives_up_a_why(self):
        script = """
            import signal, sys, time, clashlab
            signal.signal(signal.SIGALRM, signal.default_int_handler)
            game = clashlab.Game("slow.yaml")
            began = time.process_time()
            game.step(200)
            whole_game, before = time.process_time() - began, game.hash
            for question in ({"table": "world", "field": "sum"}, {"event": "tick"}):
                began = time.process_time()
                try:
                    signal.setitimer(signal.ITIMER_REAL, 0.02)
                    game.why(**question)
                except KeyboardInterrupt:
                    print(time.process_time() - began < whole_game / 2, game.hash == before)
        """
        self.write(
            "slow.lua",
            """return function(setup)
            setup.declares("world.sum", {doc = "Work"}) setup.raises("tick")
            return {step = function() local sum = 0 for n = 1, 400000 do sum = sum + n end
                                      world.sum = sum raise("tick", {}) end} end""",
        )
        self.write("slow.yaml", "{models: {slow: ./slow.lua}, silence: [event:tick]}")
        with self.start_python(script) as process:
            self.assertEqual(process.communicate(timeout=120)[0].split(), ["True"] * 4)
