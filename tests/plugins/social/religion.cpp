#include <cmath>

#include "valley.hpp"

using namespace valley;

TEST_CASE("the log-odds of two faiths move by 0.15 times their gap in appeal") {
  Fixture game = with_religion({"mixing 0", "conformity 0", "adoption 1"});
  convert(game, 1, "One", 0.2);
  // With every trait at a half: the monotheism has 0.6 + 0.5 x 0.25 + 0.1, the state's gods 0.2 + 0.225.
  const double gap = 0.825 - 0.425;
  for (int turn = 1; turn <= 10; ++turn) {
    game.play();
    const double odds = following(game, 1, 2) / following(game, 1, 0);
    CHECK_THAT(std::log(odds / 0.25), WithinAbs(0.15 * gap * turn, 1e-12));
  }
}

TEST_CASE("hardship helps a monotheism, and persecution the state religion") {
  const auto after = [](const std::string& field, double value) {
    Fixture game = with_religion();
    convert(game, 1, "One", 0.3);
    fill(game, field, value);
    game.play(10);
    return following(game, 1, 2);
  };
  CHECK(after("province.hardship", 0.9) > after("province.hardship", 0.1) + 0.05);
  CHECK(after("civ.policy.religious_discrimination", 100) < after("civ.policy.religious_discrimination", 0) - 0.05);
}

TEST_CASE("migrants keep their faith") {
  Fixture game = with_religion({"mixing 0", "conversion_pace 0"});
  migrate(game, 16, 15, 5);
  migrate(game, 14, 17, 2);
  game.play();
  CHECK_THAT(following(game, 3, 1), WithinAbs(5.0 / 43, 1e-12));
  CHECK_THAT(following(game, 4, 0), WithinAbs(2.0 / 37, 1e-12));
}

TEST_CASE("faith crosses borders and follows merchants") {
  Fixture game = with_religion();
  game.run("add merchant home=A source=F cargo=1");
  game.play(8); // each province is visited once
  CHECK(following(game, 3, 1) > 0);
  CHECK(following(game, 0, 1) > 0);
  CHECK(following(game, 2, 1) == 0);
}

TEST_CASE("a scripted prophet founds a monotheism, which the state comes to adopt") {
  for (int seed = 1; seed <= 5; ++seed) {
    Fixture game = with_religion({}, seed);
    fill(game, "province.hardship", 0.5);
    raise(game, "prophet", "square=5,0");
    game.play();
    REQUIRE(game.rows("religion") == 5);
    CHECK(game.texts("religion.kind").back() == "monotheism");
    CHECK_THAT(following(game, 1, 4), WithinAbs(0.05, 0.015));
    game.play(150);
    CHECK(at(game, "civ.religion", 0) == 4);
    CHECK_THAT(game.events("conversion").at(0).text, Says("West adopts") && Says("in place of Sun"));
  }
}

TEST_CASE("prophets need a city and theory") {
  const auto prophets = [](bool city, double theory) {
    Fixture game = with_religion({"prophet_chance 0.02"});
    fill(game, "square.city", city ? 1 : 0);
    fill(game, "civ.tech.theory", theory);
    game.play(80);
    return game.events("prophet").size();
  };
  CHECK(prophets(true, 15) > 0);
  CHECK(prophets(true, 14) == 0);
  CHECK(prophets(false, 15) == 0);
}

TEST_CASE("the state follows the powerful classes, not the many") {
  Fixture game = with_religion({"mixing 0", "conversion_pace 0"});
  for (const int province : {4, 5}) convert(game, province, "One", 0.1);
  game.set_column("faith.share.upper", {1, 1, 1, 1, 0, 0, 1, 1});
  game.play(5);
  CHECK(at(game, "civ.religion", 1) == 1);
  game.run("add class civ=East rank=upper power=0.6\nadd class civ=East rank=lower power=0.3");
  game.play(5);
  CHECK(at(game, "civ.religion", 1) == 2);
}

TEST_CASE("war splits a shared religion, and the smaller civ takes the sect") {
  Fixture game = bare();
  fill(game, "civ.religion", 2);
  use(game, "religion", "clash.religion", {"schism_chance 1"}).play(3);
  CHECK(game.events("schism").empty());
  declare_war(game);
  game.play();
  CHECK(game.column("civ.religion") == Numbers{2, 4});
  CHECK(at(game, "religion.parent", 4) == 2);
  CHECK(following(game, 5, 4) > 0.6);
  CHECK(following(game, 0, 4) == 0);
}

TEST_CASE("a religion's attitude tends to its tolerance, less a half and the distance") {
  Fixture game = with_religion({"conversion_pace 0"});
  game.play(5);
  game.set_column("religion.sacrifice", {0.2, 0.6, 0.5, 0.5});
  game.play(300);
  REQUIRE(game.rows("religion_attitude") == 2);
  for (int row = 0; row < 2; ++row)
    CHECK_THAT(at(game, "religion_attitude.attitude", row),
               WithinAbs(at(game, "religion_attitude.religion", row) == 0 ? 0.1 : -0.1, 1e-4));
}
