// The five basic models, each in a world small enough to work out by hand, and then together.
#include <cmath>

#include <clash/fixture.hpp>

#include "support/catch.hpp"

using clash::Fixture;

namespace {

/// Rome holds squares 0 and 1 of a strip, each a province of 100 thousand, and Gaul square 2.
Fixture strip(const std::string& models) {
  Fixture game{"world: {width: 6, height: 1, wrap: none}\nmodels: " + models};
  game.run("add civ name=Rome\nadd civ name=Gaul\n"
           "add province name=Latium\nadd province name=Etruria\nadd province name=Belgica");
  game.set_column("square.terrain", {1, 1, 1, 1, 0, 1});
  game.set_column("square.sites.farm", {100, 100, 100, 100, 0, 100});
  game.set_column("square.pop", {100, 100, 100, 0, 0, 0});
  game.set_column("square.province", {0, 1, 2, -1, -1, -1});
  game.set_column("province.seat", {0, 1, 2});
  game.set_column("province.civ", {0, 0, 1});
  game.set_column("civ.capital", {0, 2});
  return game;
}

double total(const Fixture& game, std::initializer_list<const char*> fields) {
  double sum = 0;
  for (const char* field : fields)
    for (const double value : game.column(field)) sum += value;
  return sum;
}

} // namespace

TEST_CASE("basic.economy: food has diminishing returns, and the state spends last turn's tax") {
  Fixture game = strip("{economy: {use: basic.economy, yield: 4}}");
  game.set_column("province.cash", {100, 100, 100});
  game.play();
  CHECK_THAT(game.column("province.food_per_head")[0], WithinRel(2.0));
  CHECK_THAT(game.column("civ.treasury")[0], WithinRel(20.0));
  CHECK(game.column("province.research_effort")[0] == 0);
  game.play();
  CHECK_THAT(game.column("province.research_effort")[0], WithinRel(230 * 0.1 * 0.15, 1e-9));
}

TEST_CASE("basic.population: people settle up to the sea, and fill the land to its ceiling") {
  Fixture game = strip("{population: basic.population}");
  game.play(300);
  CHECK(game.column("square.province") == std::vector<double>{0, 1, 2, 2, -1, -1});
  CHECK_THAT(game.column("square.pop")[3], WithinRel(6.0, 1e-6));

  game.run("add event kind=plague square=0,0");
  game.play();
  CHECK_THAT(game.column("square.pop")[0], WithinRel(6 * 0.85, 1e-6));
}

TEST_CASE("basic.research: four times the points teach twice as much") {
  Fixture game = strip("{research: {use: basic.research, imitation: 0}}");
  game.set_column("square.pop", {200, 200, 100, 0, 0, 0});
  game.play(100);
  const auto learnt = [&](int civ) { return std::exp2(game.column("civ.tech_level")[civ] / 10) - 1; };
  CHECK_THAT(learnt(1), WithinRel(100 * 0.004 * std::sqrt(10.0 / 9), 1e-9));
  CHECK_THAT(learnt(0), WithinRel(2 * learnt(1), 1e-9));
}

TEST_CASE("basic.social: the conquered are restless, assimilate, and secede if their rebels win") {
  Fixture game = strip("{social: {use: basic.social, temper: 0}}");
  game.play();
  game.set_column("province.civ", {0, 1, 1});
  game.play(20);
  CHECK_THAT(game.column("square.culture_shares")[3], WithinRel(std::pow(0.99, 20), 1e-9));
  CHECK(game.column("province.unrest")[1] > 2 * game.column("province.unrest")[0]);

  game.run("add event kind=rebels_won civ=Rome square=2,0"); // against a civ that does not hold it
  game.play();
  CHECK(game.column("province.civ") == std::vector<double>{0, 1, 1});

  game.run("add event kind=rebels_won square=1,0\nadd event kind=rebels_won square=0,0");
  game.play();
  CHECK(game.column("province.civ") == std::vector<double>{0, 2, 1});
  CHECK(game.column("civ.culture") == std::vector<double>{0, 1, 0});
  CHECK(game.column("province.founded")[1] == game.events("secession").at(0).turn);
  CHECK(game.events("revolution").size() == 1);
}

TEST_CASE("basic.military: an army obeys an order to attack only in war, and a beaten civ falls") {
  Fixture game = strip("{military: {use: basic.military, boldness: 0, militia: 0}}");
  game.set_column("civ.army_food", {4, 0});
  game.set_column("civ.treasury", {0, 50});
  game.play(60);
  CHECK_THAT(game.column("civ.soldiers")[0], WithinRel(4.0, 1e-3));

  const std::string attack = "add order kind=attack civ=Rome square=2,0";
  game.run(attack);
  game.play();
  CHECK(game.events("battle").empty());
  game.run("add relation civ=Rome other=Gaul war=true\n" + attack);
  game.play();
  CHECK(game.column("civ.alive") == std::vector<double>{1, 0});
  CHECK(game.column("civ.treasury") == std::vector<double>{50, 0});
}

TEST_CASE("basic.military: units that another model left behind go home, and nobody is lost") {
  Fixture game = strip("{military: basic.military}");
  game.set_column("civ.army_food", {4, 0});
  game.run("add unit home=Latium soldiers=1\nadd unit home=Latium soldiers=30");
  game.play();
  CHECK(game.rows("unit") == 3);
  CHECK_THAT(total(game, {"square.pop", "unit.soldiers"}), WithinRel(331.0, 1e-12));
}

TEST_CASE("the basic stack makes a history, and keeps its books of people and money") {
  Fixture game{"basic", {"seed=" + std::to_string(GENERATE(1, 2))}};
  const auto money = [&] { return total(game, {"province.cash", "province.bounty_fund", "civ.treasury"}); };
  const auto people = [&] { return total(game, {"square.pop", "unit.soldiers"}); };
  const double money_at_first = money();
  const double people_at_first = people();
  double counted = people_at_first;
  while (game.turn() < 500) {
    game.play();
    counted += total(game, {"province.births"}) - total(game, {"province.deaths", "civ.war_losses"});
  }
  CHECK_THAT(people(), WithinRel(counted, 1e-9));
  CHECK_THAT(money(), WithinRel(money_at_first, 1e-9));
  CHECK(people() > 20 * people_at_first);
  for (const char* kind : {"war", "battle", "conquest", "revolt", "discovery"}) {
    INFO(kind);
    CHECK_FALSE(game.events(kind).empty());
  }
}
