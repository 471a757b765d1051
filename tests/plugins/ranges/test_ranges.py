"""Parameters inside their stated ranges break no game. sweep.py, beside this file, looks for longer."""

import sweep
from program import ProgramTest

TINY = ["world.width=14", "world.height=10", "start.civs=2"]


class Ranges(ProgramTest):
    def assert_sound(self, turns, *settings):
        self.assertEqual(sweep.play(sweep.command("clash", [*TINY, *settings], turns)), ("sound", "{}"))

    def metrics(self, turns, *settings):
        return self.json(*sweep.command("clash", [*TINY, *settings], turns))["metrics"]

    def test_every_parameter_at_both_ends(self):
        known = sweep.models()
        outcomes = []
        for model in known:
            for game in sweep.games(model, known, 0):
                outcome, said = sweep.play(sweep.command(*game, 150))
                self.assertNotEqual(outcome, "broken", f"{said}\n{game}")
                outcomes.append(outcome)
        self.assertGreater(outcomes.count("sound"), 0.9 * 2 * len(known))

    def test_prices_stay_finite_where_people_die_out(self):
        for economy in ("basic.economy", "clash.economy", "classic.solow"):
            with self.subTest(economy):
                self.assert_sound(1300, "economy=" + economy, "population.birth_rate=0", "population.death_rate=0.5")
        self.assert_sound(800, "economy=basic.economy", "economy.yield=0", "population.most_deaths=1")

    def test_the_starving_do_not_multiply(self):
        for setting in ("population.birth_rate=0.5", "population.hunger_deaths=0"):
            with self.subTest(setting):
                food = "metrics.food=sum(province.output.food) / sum(province.pop)"
                self.assertGreater(self.metrics(800, setting, food)["food"], 0.05)

    def test_people_stop_at_the_ceiling_and_are_all_accounted_for(self):
        for population in (["population.hunger_deaths=0"], ["population=basic.population", "population.growth=0"]):
            with self.subTest(population):
                self.write("fertile.lua", """
                    return function(setup)
                      setup.contributes("province.fertility")
                      setup.declares("world.expected")
                      setup.reads("province.births", "province.deaths", "square.pop")
                      return {init = function() world.expected = sum(square.pop) end, step = function()
                        for p in rows(province) do p.fertility = 2 end
                        world.expected = world.expected + sum(province.births) - sum(province.deaths)
                      end}
                    end""")
                metrics = self.metrics(200, *population, "population.most_people=500", "economy=none", "military=none",
                                       "fertile=./fertile.lua", "fertile.after=standings",
                                       "metrics.most=max(square.pop)", "metrics.books=world.expected / sum(square.pop)")
                self.assertTrue(499 < metrics["most"] < 1000, metrics)
                self.assertAlmostEqual(metrics["books"], 1)
