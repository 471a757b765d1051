#include "valley.hpp"

using namespace valley;

TEST_CASE("a starving province revolts, says why, and then rests") {
  for (int seed = 1; seed <= 5; ++seed) {
    Fixture game = with_social({}, seed);
    put(game, "province.food_per_head", 2, 0.5);
    put(game, "province.tax_rate", 2, 0.4);
    game.play(80);
    const auto revolts = game.events("revolt");
    REQUIRE(revolts.size() >= 2);
    for (std::size_t next = 0; next < revolts.size(); ++next) {
      CHECK(revolts[next].text == "C rises against West over hunger and taxes");
      if (next > 0) CHECK(revolts[next].turn - revolts[next - 1].turn > 10);
    }
  }
}

TEST_CASE("a ruinous tax alone drives a well-fed province to revolt, and a customary one does not") {
  for (int seed = 1; seed <= 5; ++seed) {
    Fixture game = with_social({}, seed);
    put(game, "province.tax_rate", 1, 0.25);
    put(game, "province.tax_rate", 2, 0.8);
    game.play(50);
    REQUIRE_FALSE(game.events("revolt").empty());
    for (const auto& revolt : game.events("revolt")) CHECK(revolt.text.starts_with("C rises against West over taxes"));
  }
}

TEST_CASE("rebels are a twentieth of the protesters; a garrison deters them and a defeat scatters them") {
  Fixture game = with_social({"revolt_chance 1"});
  put(game, "province.food_per_head", 2, 0.6);
  while (game.events("revolt").empty() && game.turn() < 50) game.play();
  REQUIRE(game.texts("order.kind") == Settings{"raise_rebels"});
  const double unrest = at(game, "province.unrest", 2);
  CHECK_THAT(at(game, "order.size", 0), WithinRel(0.05 * unrest * 40, 1e-12));
  SECTION("garrison") { put(game, "province.garrison", 2, 10); }
  SECTION("defeat") { raise(game, "rebels_crushed", "civ=West square=8,0"); }
  game.play();
  CHECK(at(game, "province.unrest", 2) < 0.8 * unrest);
}

TEST_CASE("foreign rebels who win found a civ, with their restless kin") {
  Fixture game = with_social();
  add(game, "culture", {"Hill"});
  for (const int province : {1, 2, 3}) people(game, province, 2);
  game.play();
  game.set_column("province.unrest", {0.9, 0.9, 0.9, 0.1, 0, 0});
  raise(game, "rebels_won", "civ=West square=4,0");
  game.play();
  CHECK(game.column("province.civ") == Numbers{0, 2, 2, 0, 1, 1});
  CHECK(game.column("civ.pop") == Numbers{80, 80, 80});
  CHECK(at(game, "civ.parent", 2) == 0);
  CHECK(at(game, "civ.culture", 2) == 2);
  CHECK(at(game, "civ.capital", 2) == 1);
  CHECK(game.events("secession").at(0).other_civ == "West");
}

TEST_CASE("rebels rejoin a neighbour of their culture") {
  Fixture game = with_social();
  people(game, 3, 1);
  game.play();
  raise(game, "rebels_won", "square=12,0");
  game.play();
  CHECK(game.column("province.civ") == Numbers{0, 0, 0, 1, 1, 1});
  CHECK_THAT(game.events("secession").at(0).text, Says("to join its kin in East"));
}

TEST_CASE("rebels near the capital make a revolution, and a stale victory nothing") {
  Fixture game = with_social();
  raise(game, "rebels_won", "civ=East square=12,0");
  raise(game, "rebels_won", "civ=West square=4,0");
  game.play();
  CHECK(game.events("revolution").size() == 1);
  CHECK(game.rows("civ") == 2);
}

TEST_CASE("a remote province secedes, and fifty turns later is a nation") {
  Fixture game = with_social();
  raise(game, "rebels_won", "civ=West square=12,0");
  game.play(50);
  CHECK(game.column("civ.culture") == Numbers{0, 1, 0});
  game.play();
  CHECK(game.column("civ.culture") == Numbers{0, 1, 2});
  CHECK(nations(game) == Numbers{120, 80, 40});
  CHECK(at(game, "culture.language", 2) != at(game, "culture.language", 0));
}

TEST_CASE("civs and people without a culture or a religion are given them") {
  const std::string model = GENERATE("clash.social", "classic.axelrod");
  Fixture game = bare();
  for (const char* field : {"civ.culture", "civ.religion", "square.cultures"}) fill(game, field, -1);
  use(use(game, "religion", "clash.religion"), "social", model).play();
  CHECK(game.column("province.culture") == Numbers{2, 2, 2, 2, 3, 3});
  CHECK(game.column("province.religion") == Numbers{4, 4, 4, 4, 5, 5});
}
