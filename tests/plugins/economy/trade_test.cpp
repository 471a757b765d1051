#include "worlds.hpp"

using namespace worlds;

namespace {

/// Troy has silk, and Rome has none.
Fixture silk_road() {
  Fixture game = plain({"population=none", "economy.longest_road=0", "trade.chart_period=5", "trade.most_routes=1"});
  paint(game, "square.special", 5, 2, 7, 4, static_cast<int>(Special::silk));
  game.run("set trade.least_margin 3");
  return game;
}

double silk_gap(const Fixture& game) {
  const Column price = game.column("province.price.silk");
  return price.at(0) / price.at(1);
}

double way_to_troy(Fixture& game) {
  game.play(6);
  return game.column("province.market_costs").at(0);
}

} // namespace

TEST_CASE("a steady route pays, and narrows the gap in price") {
  Fixture game = silk_road();
  Fixture closed = game.resumed();
  closed.run("use trade none");
  game.play(200);
  closed.play(200);
  REQUIRE(game.texts("merchant.good") == Settings{"silk"});
  CHECK(first(game, "merchant.cargo") > 0);
  CHECK(first(game, "merchant.margin") >= 1);
  CHECK(silk_gap(game) > 1);
  CHECK(silk_gap(game) < silk_gap(closed) / 5);
  CHECK_THAT(total(game, "province.imports"), WithinRel(std::exp(-0.005 * 3) * total(game, "province.exports"), 1e-12));
  CHECK(first(game, "merchant.cash") <= first(game, "merchant.cargo") * game.column("province.price.silk").at(1));
}

TEST_CASE("war, thieves, tariffs and limits bear on a route") {
  Fixture game = silk_road();
  game.play(60);
  REQUIRE(first(game, "merchant.cargo") > 0);

  SECTION("war closes it after three idle turns, and the merchant's cash goes home") {
    const double before = money(game);
    game.run("add relation civ=Rome other=Troy war=true\nadd relation civ=Troy other=Rome war=true");
    game.play(2);
    CHECK(game.column("merchant.cargo") == Column{0});
    game.play(10);
    CHECK(game.rows("merchant") == 0);
    CHECK_THAT(money(game), WithinRel(before, 1e-12));
  }
  SECTION("thieves take their share") {
    game.run("edit province 1 crime 0.2");
    game.play();
    CHECK_THAT(total(game, "province.imports") / total(game, "province.exports"),
               WithinRel(0.9 * std::exp(-0.015), 1e-12));
  }
  SECTION("the importer's state taxes the profit") {
    CHECK(effect(game, "set trade.tariff 5", "civ('Rome').treasury") > 0);
    CHECK(effect(game, "set trade.tariff 5", "civ('Troy').treasury") == 0);
  }
  SECTION("a source spares only so much, and no purse goes below nothing") {
    const double before = money(game);
    fill(game, "merchant.cargo", 1e6);
    game.play();
    CHECK_THAT(total(game, "province.exports"), WithinRel(0.8 * total(game, "province.output.silk"), 1e-12));
    game.play(5);
    CHECK_THAT(money(game), WithinRel(before, 1e-12));
  }
  SECTION("exports that a collapse leaves unmade are owed") {
    const double sold = total(game, "province.exports");
    game.run("edit province 2 productivity 0");
    game.play();
    CHECK(total(game, "province.backlog") == sold);
  }
}

TEST_CASE("the cost of a way") {
  Fixture game = silk_road();
  CHECK(way_to_troy(game) == 3);

  SECTION("falls with each grade of road") {
    const double grade = GENERATE(0, 1, 3);
    paint(game, "square.roads.e", 3, 3, 5, 3, grade);
    CHECK_THAT(way_to_troy(game), WithinRel(3 / (1 + 0.5 * grade), 1e-12));
  }
  SECTION("falls with the size of a river") {
    const double size = GENERATE(1, 2, 3);
    paint(game, "square.river", 3, 3, 6, 3, 1);
    paint(game, "square.rivers.e", 3, 3, 5, 3, size);
    paint(game, "square.rivers.w", 4, 3, 6, 3, size);
    CHECK_THAT(way_to_troy(game), WithinRel(3 / (1 + size), 1e-12));
  }
  SECTION("over the sea is open only to sailors") {
    paint(game, "square.terrain", 4, 0, 5, 6, static_cast<int>(Terrain::ocean));
    game.play(6);
    CHECK(first(game, "province.markets") == -1);
    game.run(GENERATE("edit civ Rome tech.transport 10", "add unlock civ=Rome what=sea_travel"));
    CHECK_THAT(way_to_troy(game), WithinRel(1.6, 1e-12));
  }
  SECTION("is halved for a merchant by 60 levels of transport") {
    game.run("edit civ Rome tech.transport 60");
    game.play(20);
    CHECK_THAT(first(game, "merchant.distance"), WithinRel(1.5, 1e-12));
  }
}

TEST_CASE("merchants hear of more markets than a search finds") {
  Fixture game = peaceful({"trade.neighbour_markets=2", "population.largest_province=8"});
  game.play(200);
  const Column markets = game.column("province.markets");
  CHECK(std::ranges::count_if(markets, [](double market) { return market >= 0; }) > 3 * game.rows("province"));
}
