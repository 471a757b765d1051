#include "stage.hpp"

namespace {

Fixture duel(const Settings& settings) {
  return staged(
      "gggg\n",
      "civs: [Red, Blue], provinces: [{name: A, civ: Red, rect: [0, 0, 0, 0], pop: 100},"
      "{name: B, civ: Blue, rect: [1, 0, 1, 0], pop: 100}, {name: C, civ: Blue, rect: [2, 0, 3, 0], pop: 100}],"
      "armies: [{civ: Red, soldiers: 1000}, {civ: Blue, soldiers: 600}],"
      "tables: {relation: [{civ: Red, other: Blue, war: true}]}",
      "military: {use: classic.lanchester, recruitment: 0}", settings);
}

} // namespace

TEST_CASE("1,000 against 600 leaves 800 by the square law and 400 by the linear law") {
  const auto [law, left] = GENERATE(table<std::string, double>({{"square", 800}, {"linear", 400}}));
  Fixture game = duel({"military.advance=0", "military.law=" + law});
  game.play(300);
  CHECK_THAT(game.column("civ.soldiers")[0], WithinRel(left, 1e-4));
  CHECK(game.column("civ.soldiers")[1] < 1e-6);
}

TEST_CASE("The stronger side takes the border province first, unless it is ordered elsewhere") {
  const bool ordered = GENERATE(false, true);
  Fixture game = duel({"military.advance=0.4"});
  if (ordered) game.run("add order kind=attack civ=Red square=3,0");
  game.play(20);
  REQUIRE(game.events("conquest").size() == 2);
  CHECK(game.events("conquest")[0].text == (ordered ? "Red takes C from Blue" : "Red takes B from Blue"));
  CHECK(game.events("fall").size() == 1);
}

TEST_CASE("A rising is settled at once by the square law") {
  const auto [size, outcome] =
      GENERATE(table<std::string, std::string>({{"40", "rebels_won"}, {"30", "rebels_crushed"}}));
  Fixture game = duel({"military.effectiveness=0", "military.relief=0.05"});
  game.run("add order kind=raise_rebels civ=Blue square=2,0 size=" + size); // against 5% of 600: 30 / sqrt(0.7) = 35.9
  game.play();
  CHECK(game.events(outcome).size() == 1);
}

TEST_CASE("Reinforcements for an unknown civ are refused") {
  CHECK_THROWS_WITH(duel({"military.reinforcements=[{civ: Rde, from: 0, to: 1, rate: 1}]"}),
                    Says("did you mean 'Red'"));
}

TEST_CASE("Iwo Jima matches the solution of Engel's equations") {
  Fixture game{"iwo-jima"};
  for (const auto& [day, americans, japanese] :
       {std::tuple{7, 65.479, 17.575}, {12, 61.159, 14.223}, {24, 54.302, 6.930}, {36, 51.985, 0.217}}) {
    game.play(day - game.turn());
    CHECK_THAT(game.column("civ.soldiers")[0], WithinAbs(americans, 0.02));
    CHECK_THAT(game.column("civ.soldiers")[1], WithinAbs(japanese, 0.02));
  }
  game.play();
  CHECK_THAT(game.column("civ.destroyed_at")[1], WithinAbs(36.39, 0.03));
}
