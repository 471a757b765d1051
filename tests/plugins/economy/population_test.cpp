#include "worlds.hpp"

using namespace worlds;

namespace {

/// Nobody is born and nobody dies, and wages stay as a test sets them.
Fixture standing_still() {
  Fixture game = plain({"economy=none", "trade=none", "population.birth_rate=0", "population.death_rate=0",
                        "population.hunger_deaths=0"});
  return game;
}

const char* const in_troy = "civ('Troy').pop";

} // namespace

TEST_CASE("births and deaths follow their formulas") {
  Fixture game = plain({"trade=none", "population.migration_rate=0"});
  game.run("edit civ Rome tech.medicine 100");
  game.play(20);
  game.run("edit province 1 fertility 1.5\nedit province 1 mortality 0.01");
  const double people = first(game, "province.pop");
  game.play();
  const double health = 1.5 * first(game, "province.infrastructure.health");
  const double births = 1.5 * 0.2 * (1 - 0.5 * first(game, "province.infrastructure.education"));
  const double deaths = 0.14 * (1 - 0.4 * health) + 0.06 * std::pow(first(game, "province.food_per_head"), -4) + 0.01;
  CHECK_THAT(first(game, "province.health"), WithinRel(health, 1e-12));
  CHECK_THAT(first(game, "province.births"), WithinRel(births * people, 1e-12));
  CHECK_THAT(first(game, "province.deaths"), WithinRel(deaths * people, 1e-12));
}

TEST_CASE("Malthus: better farming brings more people, and only schools more food") {
  const auto settled = [](const std::string& commands) {
    Fixture game = plain({"trade=none", "population.migration_rate=0", "population.care=0", "population.schooling=0"});
    game.run(commands);
    game.play(400);
    return game;
  };
  const Fixture farmers = settled("edit civ Rome tech.farming 30");
  CHECK_THAT(farmers.column("province.food_per_head").at(0), WithinAbs(1, 1e-6));
  CHECK_THAT(farmers.column("province.food_per_head").at(1), WithinAbs(1, 1e-6));
  CHECK(first(farmers, "province.pop") > 2 * farmers.number(in_troy));

  const Fixture scholars = settled("set population.schooling 0.2");
  const double births = 0.2 * (1 - 0.2 * first(scholars, "province.infrastructure.education"));
  CHECK(first(scholars, "province.food_per_head") > 1.02);
  CHECK_THAT(first(scholars, "province.food_per_head"), WithinRel(std::pow(0.06 / (births - 0.14), 0.25), 1e-6));
}

TEST_CASE("people cross a border for a better life") {
  Fixture game = standing_still();
  game.play(8);
  REQUIRE(game.number(in_troy) == 90);
  for (const char* commands : {"edit square 5,3 wage 2", "edit province 1 tax_rate 0.4", "edit province 1 unrest 0.5",
                               "edit province 2 infrastructure.housing 1"}) {
    CAPTURE(commands);
    CHECK(effect(game, commands, in_troy, 8) > 0.05);
  }

  game.run("edit province 1 unrest 0.5");
  CHECK(effect(game, "add culture_attitude culture=1 other=2 attitude=-0.5", in_troy, 8) < 0);
  CHECK(effect(game, "edit province 2 civ Rome", "square(6, 3).province.pop", 8) > 0);
  game.run("add relation civ=Rome other=Troy war=true");
  game.play(8);
  CHECK(game.number(in_troy) == 90);
}

TEST_CASE("a bounty draws immigrants and is paid while the fund lasts") {
  Fixture game = standing_still();
  game.run("edit province 2 bounty_per_head 0.5");
  game.play(8);
  CHECK(game.number(in_troy) == 90);

  game.run("edit province 2 bounty_fund 4");
  game.play(8);
  const double immigrants = game.number(in_troy) - 90;
  CHECK(immigrants > 1);
  CHECK_THAT(total(game, "province.bounty_fund"), WithinRel(4 - 0.5 * immigrants, 1e-9));
  CHECK_THAT(game.column("province.cash").at(1), WithinRel(117 + 0.5 * immigrants, 1e-9));
}

TEST_CASE("migrants take their share of cash along") {
  Fixture game = plain({"trade=none", "population=none"});
  fill(game, "province.tax_rate", 0);
  game.run("add migration from=4,3 to=5,3 people=10");
  game.play();
  CHECK_THAT(first(game, "province.cash"), WithinRel(117 * 0.9, 1e-12));
}

TEST_CASE("the migration table accounts for every move") {
  Fixture game = peaceful({"population.birth_rate=0", "population.death_rate=0", "population.hunger_deaths=0"});
  fill(game, "civ.tech.transport", 10);
  int moves = 0;
  for (int turn = 0; turn < 30; ++turn) {
    Column pop = game.column("square.pop");
    game.play();
    const Column from = game.column("migration.from"), to = game.column("migration.to");
    const Column people = game.column("migration.people");
    for (std::size_t row = 0; row < people.size(); ++row, ++moves) {
      pop.at(static_cast<int>(from[row])) -= people[row];
      pop.at(static_cast<int>(to[row])) += people[row];
    }
    REQUIRE(pop == game.column("square.pop"));
  }
  CHECK(moves > 100);
}

TEST_CASE("pioneers") {
  Fixture game = standing_still();
  game.run("set population.settle_chance 1\nset population.migration_rate 0");
  const auto owner = [&](int x, int y) { return game.column("square.province").at(at(x, y)); };
  paint(game, "square.pop", 2, 2, 7, 4, 1);
  game.run("edit square 2,3 pop 3");

  SECTION("take the best square beside them") {
    game.run("edit square 1,4 terrain grassland");
    game.play(5);
    CHECK(game.column("province.area") == Column{10, 9});
    CHECK(game.column("square.pop").at(at(1, 4)) == 1);
  }
  SECTION("absorb friendly natives, and leave hostile ones alone") {
    const double attitude = GENERATE(-0.1, 0.1);
    game.run("edit square 1,4 terrain grassland\nedit square 1,4 pop 5");
    Column cultures = game.column("square.cultures");
    cultures.at(3 * at(1, 4)) = 1;
    game.set_column("square.cultures", cultures);
    game.run(sentence("add culture_attitude culture=2 other=1 attitude=", attitude));
    game.play();
    CHECK(owner(1, 4) == (attitude > 0 ? 0 : -1));
  }
}

TEST_CASE("colonists cross up to five squares of sea, once they can sail") {
  const int strait = GENERATE(5, 6);
  Fixture game = standing_still();
  paint(game, "square.terrain", 8, 0, 7 + strait, 6, static_cast<int>(Terrain::ocean));
  paint(game, "square.terrain", 0, 0, 7, 1, static_cast<int>(Terrain::arctic));
  paint(game, "square.terrain", 0, 5, 7, 6, static_cast<int>(Terrain::arctic));
  game.run("set population.voyage_chance 1\nset population.poorest_land 10");
  game.play(5);
  CHECK(game.rows("province") == 2);
  game.run("edit civ Troy tech.transport 10");
  game.play();
  REQUIRE(game.rows("province") == (strait == 5 ? 3 : 2));
  if (strait != 5) return;
  CHECK(game.events("colony").at(0).x == 13);
  CHECK(game.column("province.pop").at(2) == 1);
  CHECK(game.column("province.parent").at(2) == 1);
}

TEST_CASE("a province of 25 squares sheds the 12 farthest, with their share of cash") {
  Fixture game = plain({"trade=none", "population.migration_rate=0"});
  paint(game, "square.province", 6, 2, 13, 4, 1);
  paint(game, "square.province", 5, 2, 5, 2, -1);
  paint(game, "square.province", 5, 4, 5, 4, -1);
  paint(game, "square.pop", 6, 2, 13, 4, 10);
  game.run("edit square 12,3 pop 20");
  game.play();
  CHECK(game.column("province.area") == Column{9, 13, 12});
  CHECK(game.column("province.seat") == Column{at(3, 3), at(6, 3), at(12, 3)});
  const Column cash = game.column("province.cash"), pop = game.column("province.pop");
  CHECK_THAT(cash.at(2) / cash.at(1), WithinRel(pop.at(2) / pop.at(1), 1e-12));
  CHECK(game.events("new_province").size() == 1);
}

TEST_CASE("a seat becomes a city at 100 heads") {
  Fixture game = standing_still();
  game.run("set population.city_pop 100\nedit square 2,2 pop 20");
  game.play(3);
  CHECK(total(game, "square.city") == 1);
  CHECK(game.column("square.city").at(at(3, 3)) == 1);
  CHECK(game.events("city").size() == 1);
}

TEST_CASE("a famine is reported once, with its cause") {
  Fixture game = plain({"trade=none"});
  game.play(50);
  REQUIRE(game.events("famine").empty());
  game.run("set economy.drought_chance 1\nset economy.drought_harvest 0.5");
  game.play(2);
  REQUIRE(game.events("famine").size() == 2);
  CHECK_THAT(game.events("famine").at(0).text, Says("the harvest has failed"));
}

TEST_CASE("an announced famine kills where it is announced") {
  Fixture game = plain({"trade=none"});
  game.play(20);
  for (const char* famine : {"add event kind=famine square=3,3", "add event kind=famine civ=Rome size=0.5"}) {
    CHECK(effect(game, famine, "square(3, 3).province.deaths") > 5);
    CHECK(effect(game, famine, "square(6, 3).province.deaths") == 0);
  }
  CHECK(effect(game, "add event kind=famine", "sum(province.deaths)") == 0);
}

TEST_CASE("plague") {
  Fixture game = standing_still();

  SECTION("kills a quarter, travels with merchants, and does not come back to the immune") {
    const bool trading = GENERATE(false, true);
    if (trading) game.run("add merchant home=2 source=1 cargo=1");
    game.run("set population.plague_spread 1\nadd event kind=plague square=3,3");
    game.play(10);
    CHECK(game.column("province.pop") == Column{67.5, trading ? 67.5 : 90});
  }
  SECTION("breaks out only in cities, again after 20 turns, and health softens it") {
    game.run("set population.plague_chance 1\nedit square 3,3 city true");
    game.play(21);
    REQUIRE(game.events("plague").size() == 2);
    CHECK(game.events("plague").at(1).turn == 21);
    CHECK(game.number(in_troy) == 90);
    game.run("edit province 2 infrastructure.health 0.6");
    game.play();
    CHECK_THAT(effect(game, "add event kind=plague civ=Troy", in_troy), WithinRel(-0.1 * 90, 1e-9));
  }
}
