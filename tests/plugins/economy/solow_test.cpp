#include "worlds.hpp"

using namespace worlds;

namespace {

/// Capital for each worker, counted by his worth.
double capital_per_worker(const Fixture& game, double people) {
  return total(game, "province.capital") / (people * first(game, "world.efficiency"));
}

} // namespace

TEST_CASE("Solow's steady state is that of the textbook, in discrete time") {
  const double saving = GENERATE(0.1, 0.24, 0.5);
  const double alpha = GENERATE(0.25, 0.4);
  Fixture game{"solow", {sentence("economy.saving=", saving), sentence("economy.capital_share=", alpha)}};
  game.play(399);
  const double people = total(game, "square.pop");
  game.play();
  const double ratio = saving / (1.01 * 1.02 - 0.95);
  CHECK_THAT(total(game, "province.capital") / total(game, "province.wealth"), WithinRel(ratio, 1e-6));
  CHECK_THAT(capital_per_worker(game, people), WithinRel(std::pow(ratio, 1 / (1 - alpha)), 1e-6));
}

TEST_CASE("with land, Solow's people settle at the capacity that he gives") {
  Fixture game = plain({"economy=classic.solow", "trade=none"});
  fill(game, "province.tax_rate", 0);
  game.play(500);
  CHECK_THAT(first(game, "province.food_per_head"), WithinRel(1, 1e-6));
  CHECK_THAT(game.number("square(3, 3).pop"), WithinRel(game.number("square(3, 3).capacity"), 1e-4));
}

TEST_CASE("Solow's one good is eaten, invested or bought by the state") {
  Fixture game = plain({"economy=classic.solow", "trade=none", "population=none"});
  game.play(10);
  const auto capital = [&] { return 18 * game.number("square(3, 3).developed.production"); };
  const double before = capital();
  game.play();
  const double state =
      total(game, "civ.army_food") + total(game, "civ.army_equipment") + total(game, "province.research_effort");
  CHECK(state > 0);
  CHECK_THAT(90 * total(game, "province.food_per_head") + state + capital() - 0.9 * before,
             WithinRel(total(game, "province.wealth"), 1e-9));
  CHECK(effect(game, "edit province 1 harvest 0.5", "sum(province.wealth)") < 0);
  CHECK(effect(game, "edit province 1 productivity 2", "sum(province.wealth)") > 0);
  CHECK(effect(game, "edit civ Rome tech.crafts 20", "sum(province.wealth)") > 0);
  CHECK(effect(game, "edit province 1 investment 2", "sum(province.wealth)", 2) > 0);
}
