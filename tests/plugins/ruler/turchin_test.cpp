#include "stage.hpp"

TEST_CASE("turchin: the standard runs peak and collapse when the equations do") {
  struct Run {
    double most_resources = 0, most_people = 0;
    int richest = 0, fullest = 0, bankrupt = 0;
  };
  std::array<Run, 3> runs;
  Fixture game{"turchin-cycle"};
  while (game.turn() < 700) {
    game.play();
    const auto resources = game.column("civ.state_resources");
    const auto pop = game.column("civ.pop");
    for (std::size_t civ = 0; civ < runs.size(); ++civ) {
      Run& run = runs[civ];
      if (resources[civ] > run.most_resources) run.most_resources = resources[civ], run.richest = game.turn();
      if (pop[civ] / 10 > run.most_people) run.most_people = pop[civ] / 10, run.fullest = game.turn();
      if (resources[civ] > 0) run.bankrupt = game.turn() + 1;
    }
  }
  const std::array<std::array<double, 3>, 3> expected{
      {{48.87, 3.130, 245.7}, {100.9, 3.650, 462.4}, {11.91, 1.902, 146.8}}};
  for (std::size_t civ = 0; civ < runs.size(); ++civ) {
    CHECK_THAT(runs[civ].most_resources, WithinRel(expected[civ][0], 0.01));
    CHECK_THAT(runs[civ].most_people, WithinRel(expected[civ][1], 0.01));
    CHECK_THAT(runs[civ].bankrupt, WithinAbs(expected[civ][2], 3));
    CHECK_THAT(game.column("civ.density")[civ], WithinAbs(1, 0.01));
  }
  CHECK_THAT(runs[0].richest, WithinAbs(159, 3));
  CHECK_THAT(runs[0].fullest, WithinAbs(227, 3));
}

TEST_CASE("turchin: a surplus builds a state, crowding strains it, and its collapse brings strife") {
  Fixture game = stage("government: {use: classic.turchin, luxury: 0}");
  game.set_column("square.capacity", std::vector<double>(36, 20));
  game.play(20);
  const double resources = game.column("civ.state_resources")[0];
  CHECK(game.texts("civ.government")[0] == "rising_state");
  CHECK_THAT(game.number("province('R1').harvest"), WithinAbs(1 + 0.3 * resources / (10 + resources), 1e-12));

  game.set_column("square.capacity", std::vector<double>(36, 10));
  game.play(5);
  CHECK(game.texts("civ.government")[0] == "strained_state");
  CHECK(game.column("civ.policy.tax")[0] > 30);
  while (game.events("collapse").empty() && game.turn() < 60) game.play();
  CHECK(game.number("province('R1').harvest") == 1);
  CHECK(game.number("province('R1').mortality") == 0.04);
  game.play(8);
  CHECK(game.number("province('R1').mortality") == 0);
  CHECK(game.events("collapse").size() == 3);
}

TEST_CASE("turchin: in a whole game states fall, and rise again") {
  for (int seed = 1; seed <= 3; ++seed) {
    Fixture game{"basic", {sentence("seed=", seed), "world.width=40", "world.height=25", "government=classic.turchin"}};
    game.play(500);
    CHECK(game.events("collapse").size() >= 2);
    CHECK(std::ssize(game.events("consolidation")) > game.rows("civ"));
  }
}
