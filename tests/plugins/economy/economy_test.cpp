#include "worlds.hpp"

using namespace worlds;

namespace {

const Settings economy_alone{"trade=none", "population=none"};

Fixture settled_economy(const std::string& commands = "", int turns = 300) {
  Fixture game = plain(economy_alone);
  game.run(commands);
  game.play(turns);
  return game;
}

double bundle_price(const Fixture& game) {
  return std::pow(first(game, "province.price.resources") * first(game, "province.price.goods"), 0.4) *
         std::pow(first(game, "province.price.services"), 0.2);
}

double in_rome(const Fixture& game, const std::string& field) { return 9 * game.column(field).at(at(3, 3)); }

} // namespace

TEST_CASE("output is A S^a K^b L^0.6") {
  Fixture game = plain(economy_alone);
  fill(game, "civ.tech.farming", 60);
  game.play();
  const auto expected = [&](const char* sector, double sites, double a) {
    return 9 * std::pow(sites, a) * std::pow(in_rome(game, sentence("square.workers.", sector)) / 9, 0.6);
  };
  CHECK_THAT(first(game, "province.output.food"), WithinRel(2 * 1.5 * expected("farm", 20, 0.3), 1e-12));
  CHECK_THAT(first(game, "province.output.resources"), WithinRel(expected("resources", 4, 0.25), 1e-12));
  CHECK_THAT(first(game, "province.output.goods"), WithinRel(expected("production", 5, 0.05), 1e-12));
  CHECK_THAT(first(game, "province.output.services"), WithinRel(expected("services", 5, 0.1), 1e-12));
}

TEST_CASE("twice the sites, capital and labour make twice the output") {
  Fixture game = settled_economy("", 5);
  Fixture doubled = game.resumed();
  for (const char* field : {"square.sites", "square.developed", "square.pop"}) scale(doubled, field, 2);
  game.play();
  doubled.play();
  CHECK_THAT(total(doubled, "province.output"), WithinRel(2 * total(game, "province.output"), 1e-12));
}

TEST_CASE("ten times the cash makes ten times the prices and changes nothing real") {
  Fixture poor = peaceful({"economy.first_cash=1.3"});
  Fixture rich = peaceful({"economy.first_cash=13"});
  poor.play(60);
  rich.play(60);
  CHECK_THAT(total(rich, "province.price"), WithinRel(10 * total(poor, "province.price"), 1e-6));
  for (const char* field : {"province.output", "square.pop", "square.developed", "merchant.cargo"})
    CHECK_THAT(total(rich, field), WithinRel(total(poor, field), 1e-6));
}

TEST_CASE("in the steady state") {
  const Fixture game = settled_economy("edit province 1 tax_rate 0", 600);
  const double after_food = 117 - first(game, "province.price.food") * first(game, "province.output.food");

  SECTION("a worker earns the same in every sector, and that is the wage") {
    const auto earnings = [&](const char* good, const char* sector) {
      return 0.6 * first(game, sentence("province.price.", good)) * first(game, sentence("province.output.", good)) /
             in_rome(game, sentence("square.workers.", sector));
    };
    const double farmer = earnings("food", "farm");
    CHECK_THAT(earnings("resources", "resources"), WithinRel(farmer, 1e-6));
    CHECK_THAT(earnings("goods", "production"), WithinRel(farmer, 1e-6));
    CHECK_THAT(earnings("services", "services"), WithinRel(farmer, 1e-6));
    const double newcomer = farmer * std::pow(10.0 / 11, 0.4) / first(game, "province.price.food");
    CHECK_THAT(game.column("square.wage").at(at(3, 3)), WithinRel(newcomer, 1e-6));
  }
  SECTION("capital is 10 turns of investment") {
    double capital = 0;
    for (const Sector sector : every<Sector>)
      if (sector != Sector::special) capital += in_rome(game, sentence("square.developed.", sector));
    CHECK_THAT(capital, WithinRel(10 * 0.35 * after_food / bundle_price(game), 1e-6));
  }
  SECTION("infrastructure is 20 turns of it, and its level is i / (i + 0.5)") {
    const double housing = first(game, "province.infrastructure_stock.housing");
    CHECK_THAT(5 * housing, WithinRel(20 * 0.15 * after_food / bundle_price(game), 1e-6));
    CHECK_THAT(first(game, "province.infrastructure.housing"), WithinRel(housing / (housing + 45), 1e-12));
  }
  SECTION("sites and capital earn what labour does not") {
    CHECK_THAT(first(game, "province.rent_share") + first(game, "province.profit_share"), WithinRel(0.4, 1e-12));
    CHECK(first(game, "province.rent_share") > first(game, "province.profit_share"));
  }
}

TEST_CASE("what others decide moves the economy the right way") {
  static const Fixture game = settled_economy("edit square 3,3 special gold", 40);
  const auto [commands, outcome, sign] = GENERATE(table<const char*, const char*, int>({
      {"edit province 1 harvest 0.5", "sum(province.food_per_head)", -1},
      {"edit province 1 productivity 2", "sum(province.wealth)", 1},
      {"edit province 1 investment 2", "square(3, 3).developed.farm", 1},
      {"edit province 1 corruption 5", "sum(province.tax_income)", -1},
      {"edit province 1 signal 0", "sum(province.tax_income)", -1},
      {"edit province 1 tax_evasion 0.5", "sum(province.tax_income)", -1},
      {"edit province 1 tax_rate 0.3", "sum(civ.treasury)", 1},
      {"edit province 1 forage 10", "sum(province.food_per_head)", -1},
      {"edit province 1 imports.food 10", "sum(province.food_per_head)", 1},
      {"edit province 1 exports.food 10", "sum(province.food_per_head)", -1},
      {"edit civ Rome savings_goal 1000", "sum(civ.army_food)", -1},
      {"edit civ Rome budget.army 1", "sum(civ.army_equipment)", 1},
      {"edit civ Rome budget.research 1", "sum(province.research_effort)", 1},
      {"edit civ Rome tech.crafts 30", "sum(province.wealth)", 1},
      {"edit civ Rome tech.governance 50", "sum(province.tax_income)", 1},
      {"edit civ Rome policy.market_freedom 0", "square(3, 3).developed.farm", -1},
      {"edit culture 1 education 1", "square(3, 3).province.infrastructure.education", 1},
      {"edit culture 1 traditionalism 1", "square(3, 3).province.infrastructure.religion", 1},
      {"edit square 3,3 city true", "square(3, 3).wage", 1},
      {"edit square 3,3 river true", "square(3, 3).capacity", 1},
      {"edit square 3,3 site_type 1", "square(3, 3).capacity", 1},
      {"edit square 3,3 site_adjustment.farm -10", "square(3, 3).capacity", -1},
      {"edit square 3,3 developed.farm 0", "sum(province.food_per_head)", -1},
      {"edit square 3,3 workers.farm 0", "sum(province.farm_share)", -1},
      {"edit square 2,2 special silk", "square(3, 3).province.output.silk", 1},
  }));
  CAPTURE(commands);
  CHECK(sign * effect(game, commands, outcome) > 1e-6);
}

TEST_CASE("a planned economy invests by the ruler's weights, and makes less") {
  const std::string plan = "edit civ Rome policy.market_freedom 0\nedit civ Rome sector_priority.resources 20";
  const Fixture planned = settled_economy(plan);
  CHECK_THAT(in_rome(planned, "square.developed.resources"),
             WithinRel(20 * in_rome(planned, "square.developed.services"), 1e-6));
  CHECK(planned.column("province.food_per_head").at(0) < planned.column("province.food_per_head").at(1));
}

TEST_CASE("a crowded mine runs down to half its sites, and farms never do") {
  const Fixture game =
      settled_economy("set economy.depletion 0.02\nedit square 3,3 pop 500\nset economy.farm_yield 5", 100);
  CHECK(game.column("square.site_adjustment.resources").at(at(3, 3)) == -2);
  CHECK(total(game, "square.site_adjustment.farm") == 0);
  CHECK(game.column("square.site_adjustment.resources").at(at(6, 3)) == 0);
}

TEST_CASE("minting gold adds just what is minted") {
  Fixture game = settled_economy("edit square 3,3 special gold\nset economy.mint 2", 10);
  const double before = money(game);
  game.play();
  CHECK(first(game, "province.output.gold") > 0);
  CHECK_THAT(money(game) - before, WithinRel(2 * first(game, "province.output.gold"), 1e-9));
}

TEST_CASE("a windfall is spent by degrees, and starves nobody") {
  Fixture game = settled_economy("", 30);
  const double food = first(game, "province.food_per_head");
  game.run("edit civ Rome treasury 100000");
  game.play();
  CHECK(first(game, "civ.treasury") > 99000);
  CHECK(first(game, "province.food_per_head") > 0.9 * food);
}

TEST_CASE("a province builds a road to the capital, and paves it only when its civ knows how") {
  Fixture game = settled_economy("edit province 2 civ Rome");
  const auto grades = [&] {
    const Column west = game.column("square.roads.w");
    return Column(west.begin() + at(3, 3), west.begin() + at(8, 3));
  };
  CHECK(grades() == Column{-1, 2, 2, 2, -1});
  CHECK(game.column("square.roads.e").at(at(3, 3)) == 2);
  game.run("edit civ Rome tech.transport 25");
  game.play(100);
  CHECK(grades() == Column{-1, 3, 3, 3, -1});
}

TEST_CASE("a province that a Deity carves out takes its share of cash by heads") {
  Fixture game = settled_economy("edit province 1 tax_rate 0", 20);
  game.run("add province name=Veii civ=Rome seat=2,2 parent=1 tax_rate=0\nedit square 2,2 province Veii");
  game.play();
  CHECK_THAT(game.column("province.cash").at(2), WithinRel(117.0 / 9, 1e-12));
  CHECK_THAT(money(game), WithinRel(2 * 117.0, 1e-12));
}

TEST_CASE("no people, cash or sites give no NaN, and people without money eat what they grow") {
  const std::string field =
      GENERATE("square.pop", "province.cash", "square.sites", "province.price", "square.developed");
  Fixture game = plain();
  game.play(3);
  fill(game, field, 0);
  fill(game, "civ.treasury", 0);
  game.play(20);
  CHECK(std::isfinite(total(game, "province.price") + total(game, "square.wage")));
  if (field == "province.cash") CHECK(first(game, "province.food_per_head") > 0.8);
}

TEST_CASE("a fault in the table of sectors is named") {
  CHECK_THROWS_WITH(plain({"economy.sectors={farms: {}}"}), Says("did you mean 'farm'"));
  CHECK_THROWS_WITH(plain({"economy.sectors={farm: {tech: farming, capital_weight: 2}}"}), Says("at most 0.95"));
  CHECK_THROWS_WITH(plain({"economy.sectors={farm: {tech: farming, capital_weight: 0.2, first_workers: 1}}"}),
                    Says("the sector 'resources' is missing"));
}
