#include "stage.hpp"

namespace {

/// Its classes are rows 1 to 5 for Rome: upper, middle, lower, clergy, military.
Fixture senate(const Settings& settings = {}) {
  Fixture game =
      stage("ruler: none, government: {use: clash.government, negotiate_every: 1, power_drift: 1}", settings);
  game.run("add character name=Numa civ=Rome\nedit civ Rome ruler Numa");
  game.play();
  return game;
}

double bargain(double ruler_power, double classes_want, double ruler_wants, double stride = 100) {
  Fixture game =
      senate({"government.wish_drift=0", "government.power_drift=0", sentence("government.stride=", stride)});
  game.set_column("class.wishes.tax", std::vector<double>(15, classes_want));
  game.run(sentence("edit civ Rome ruler_power ", ruler_power, "\nedit civ Rome wishes.tax ", ruler_wants,
                    "\nedit civ Rome policy.tax 50"));
  game.play();
  return game.column("civ.policy.tax")[0];
}

} // namespace

TEST_CASE("government: a ruler moves policy as far as his power allows") {
  struct Case {
    double p, wanted, least, most;
  };
  for (const Case& each : {Case{0.5, 50, 25, 75}, {0.5, 0, 0, 50}, {0.5, 25, 12.5, 62.5}, {0.2, 25, 20, 40}}) {
    CHECK_THAT(bargain(each.p, each.wanted, 0), WithinAbs(each.least, 1e-9));
    CHECK_THAT(bargain(each.p, each.wanted, 100), WithinAbs(each.most, 1e-9));
  }
  CHECK_THAT(bargain(0, 30, 90), WithinAbs(30, 1e-9));
  CHECK(bargain(1, 30, 90) == 90);
  CHECK(bargain(1, 30, 5) == 5);
  CHECK(bargain(1, 30, 90, 10) == 60);
}

TEST_CASE("government: powers sum to 1 through wars and revolutions") {
  for (int seed = 1; seed <= 6; ++seed) {
    Fixture game{"basic",
                 {sentence("seed=", seed), "world.width=40", "world.height=25", "government=clash.government"}};
    for (int round = 0; round < 40; ++round) {
      if (round % 7 == 3) game.run("add event kind=revolution civ=Rome");
      game.play(1 + round % 9);
      auto sums = game.column("civ.ruler_power");
      const auto civs = game.column("class.civ");
      const auto powers = game.column("class.power");
      for (std::size_t row = 0; row < civs.size(); ++row) sums[civs[row]] += powers[row];
      for (const double sum : sums) REQUIRE_THAT(sum, WithinAbs(1, 1e-9));
    }
  }
}

TEST_CASE("government: power follows numbers, income and weight") {
  const Fixture game = senate();
  const auto power = game.column("class.power");
  CHECK_THAT(game.column("civ.ruler_power")[0], WithinAbs(0.2 + 0.6 * 0.5 * 0.7, 1e-12));
  CHECK_THAT(power[0] / power[2], WithinRel(4 * std::sqrt(0.02 * 0.27) / (0.4 * std::sqrt(0.89 * 0.55)), 1e-12));
}

TEST_CASE("government: its name follows power") {
  Fixture game = senate();
  CHECK(game.texts("civ.government")[0] == "aristocracy");
  game.run("edit class 4 life_level 0.9\nedit class 1 life_level 0.1");
  game.play();
  CHECK(game.texts("civ.government")[0] == "theocracy");
  game.run("edit culture Rome authority 1");
  game.play();
  CHECK(game.texts("civ.government")[0] == "despotism");
  CHECK_THAT(game.events("reform").back().text, Says("Rome passes from theocracy to despotism"));
}

TEST_CASE("government: restless officers who hate the ruling class stage one coup") {
  Fixture game = senate({"government.daring=20"});
  game.run("set government.power_drift 0\nedit class 5 power 0.1\nedit class 5 unrest 0.9");
  game.play(5);
  REQUIRE(game.events("coup").empty());
  const double ruler = game.column("civ.ruler_power")[0];
  const double officers = game.column("class.power")[4];
  game.run("edit class 5 attitudes.upper -0.1");
  game.play();
  CHECK(game.column("civ.policy.militarism")[0] == 85);
  CHECK(game.texts("civ.government")[0] == "junta");
  game.play(9);
  CHECK(game.events("coup").size() == 1);
  CHECK_THAT(game.column("civ.ruler_power")[0], WithinAbs(ruler / 2, 1e-12));
  CHECK_THAT(game.column("class.power")[4], WithinAbs(officers + ruler / 2, 1e-12));
}

TEST_CASE("government: coups come at power times unrest, and twice as often with a mutinous army") {
  for (const double mutinous : {0, 1}) {
    Fixture game = senate({"government.seized=0", "government.rest=0", "government.daring=2"});
    game.run(sentence("edit class 1 unrest 0.5\nadd agent civ=Rome culture=Rome rank=military religion=Rome people=1 ",
                      "unrest=0.5\nedit agent 1 triggers.desert ", 1 - 0.8 * mutinous));
    game.play(2000);
    const double chance = 2 * game.column("class.power")[0] * 0.5 * (1 + mutinous);
    CHECK_THAT(game.events("coup").size() / 2000.0, WithinAbs(chance, 0.04));
  }
}

TEST_CASE("government: a revolution brings the angriest class to power, with a ruler of its own") {
  Fixture game = stage("ruler: {use: clash.ruler, death_chance: 0}, social: none, government: clash.government");
  game.play();
  const std::string before = ruler_id(game);
  game.run("edit class 4 unrest 0.5\nadd event kind=revolution civ=Rome");
  game.play(2);
  CHECK(ruler_id(game) != before);
  CHECK(game.text("civ('Rome').ruler.rank") == "clergy");
  CHECK(game.column("civ.policy.censorship")[0] > 55);
}

TEST_CASE("government: each field that it reads moves what it decides") {
  std::vector<Lever> levers;
  for (const char* trait : {"traditionalism", "rigidity", "authority", "education", "provincialism"})
    levers.push_back({"", sentence("edit culture Rome ", trait, " 0.9"), "class.power"});
  for (const char* trait : {"nationalism", "humanism"})
    levers.push_back({"", sentence("edit culture Rome ", trait, " 0.9"), "civ.policy"});
  for (const char* trait : {"sacrifice", "sky", "nature", "evilness"})
    levers.push_back({"", sentence("edit religion Rome ", trait, " 0.9"), "class.wishes"});
  for (const char* trait : {"tolerance", "individualism"})
    levers.push_back(
        {"edit religion Rome kind monotheism", sentence("edit religion Rome ", trait, " 0.9"), "class.wishes"});
  const std::string minority =
      "add demography province=R1 culture=Rome religion=Rome\nedit demography 1 people.lower 30";
  levers.insert(levers.end(), {{minority, "edit demography 1 culture Egypt", "class.power"},
                               {minority, "edit demography 1 religion Egypt", "class.power"},
                               {"", "edit class 2 life_level 0.5", "class.power"},
                               {"", "edit class 2 wishes.censorship 100", "civ.policy"},
                               {"", "edit province R1 classes.middle 0.3", "class.power"},
                               {"", "edit province R1 legitimacy 0.2", "civ.ruler_power"},
                               {"", "edit character Numa charisma 0.9", "civ.ruler_power"},
                               {"set government.power_drift 0.05", "edit class 2 power 0.9", "civ.policy"},
                               {"add relation civ=Rome other=Egypt war=true\nadd task_force civ=Egypt square=12,0",
                                "edit task_force 1 square 0,0", "class.wishes"}});
  check_levers([] { return senate(); }, 8, levers);
}

TEST_CASE("government: a bad table of classes is refused") {
  CHECK_THROWS_WITH(stage("government: {use: clash.government, classes: {uper: {}}}"), Says("did you mean 'upper'"));
  CHECK_THROWS_WITH(
      stage("government: {use: clash.government, classes: {upper: {weight: {base: 1}, wishes: {tax: 200}}}}"),
      Says("'tax' must be at most 100"));
}
