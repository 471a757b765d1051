// What holds on every turn of every history.
#include "worlds.hpp"

using namespace worlds;

namespace {

double people(const Fixture& game) { return total(game, "square.pop") + total(game, "unit.soldiers"); }

void check_people_and_money(Fixture& game, int turns) {
  const double cash = money(game);
  double heads = people(game);
  for (int turn = 1; turn <= turns; ++turn) {
    game.play();
    CAPTURE(turn);
    const double change =
        total(game, "province.births") - total(game, "province.deaths") - total(game, "civ.war_losses");
    const double before = std::exchange(heads, people(game));
    REQUIRE_THAT(heads, WithinRel(before + change, 1e-9));
    REQUIRE_THAT(money(game), WithinRel(cash, 1e-9));
  }
}

} // namespace

TEST_CASE("people and money are conserved in peace") {
  const int seed = GENERATE(range(1, 11));
  CAPTURE(seed);
  Fixture game = peaceful({sentence("seed=", seed), seed % 3 == 0 ? "economy=classic.solow" : "economy=clash.economy"});
  fill(game, "civ.tech", 15);
  check_people_and_money(game, 200);
  CHECK(game.rows("province") > 8);
}

TEST_CASE("people and money are conserved in the whole clash stack") {
  const int seed = GENERATE(range(1, 11));
  CAPTURE(seed);
  Fixture game{"clash", {sentence("seed=", seed), "world.width=40", "world.height=25"}};
  check_people_and_money(game, 300);
}

TEST_CASE("output and imports equal use and exports, for each good in each province") {
  const int seed = GENERATE(range(1, 6));
  CAPTURE(seed);
  Fixture game = peaceful({sentence("seed=", seed), "economy.drought_harvest=0.1"});
  game.play(100);
  for (int turn = 0; turn < 60; ++turn) {
    const Column imports = game.column("province.imports"), exports = game.column("province.exports");
    const Column owed = game.column("province.backlog");
    game.play();
    const Column made = game.column("province.output"), used = game.column("province.consumption");
    const Column owing = game.column("province.backlog");
    double worst = 0;
    for (std::size_t cell = 0; cell < imports.size(); ++cell)
      worst =
          std::max(worst, std::abs(made[cell] + imports[cell] - used[cell] - exports[cell] - owed[cell] + owing[cell]));
    REQUIRE(worst < 1e-9);
    REQUIRE(total(imports) > 0);
    REQUIRE(total(imports) < total(exports));
    REQUIRE_THAT(total(game, "merchant.cargo"), WithinRel(total(game, "province.exports"), 1e-9));
  }
}

TEST_CASE("everybody in a province works") {
  Fixture game = peaceful({sentence("seed=", GENERATE(range(1, 6)))});
  game.play(100);
  const Column pop = game.column("square.pop"), province = game.column("square.province");
  game.play();
  const Column workers = game.column("square.workers");
  for (std::size_t square = 0; square < pop.size(); ++square) {
    const double at_work = std::accumulate(&workers[5 * square], &workers[5 * square] + 5, 0.0);
    REQUIRE_THAT(at_work, WithinAbs(province[square] < 0 ? 0 : pop[square], 1e-9));
  }
}

TEST_CASE("threads and resuming change nothing, in a world large enough to be cut in pieces") {
  const Settings large{"world.width=260", "world.height=140", "start.civs=300", "start.spacing=5", "trade.least_pop=0"};
  Fixture one = peaceful(large);
  Fixture four = peaceful(large, 4);
  one.play(30);
  four.play(15);
  Fixture resumed = four.resumed();
  resumed.play(15);
  CHECK(resumed.hash() == one.hash());
}

TEST_CASE("a civ that secedes takes its share of the treasury") {
  // Without tax or spending, only a secession moves a treasury.
  Fixture game = plain({GENERATE("economy=clash.economy", "economy=classic.solow"), "population=none", "trade=none"});
  game.run("edit province 2 civ Rome\nedit civ Rome treasury 90\nedit civ Rome savings_goal 1000");
  fill(game, "province.tax_rate", 0);
  game.run("use secession " CLASHLAB_SOURCE_DIR "/tests/plugins/economy/secession.lua");
  game.play();
  CHECK(game.column("civ.treasury") == Column{45, 0, 45});
}
