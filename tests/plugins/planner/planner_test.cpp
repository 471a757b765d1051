#include <algorithm>
#include <cmath>

#include <clash/fixture.hpp>
#include <clash/words.hpp>

#include "support/catch.hpp"

namespace {
using clash::Fixture;
using clash::sentence;
using Settings = std::vector<std::string>;

/// The planner plays Rome, against a Carthage that leaves its levers alone.
Fixture orchard(const std::string& rule, const Settings& settings = {}) {
  return Fixture{sentence("world: {width: 2, height: 1}\nscore: civ.points\nplayers: {Rome: clash.planner}\n"
                          "models:\n"
                          "  orchard: {use: '" CLASHLAB_SOURCE_DIR "/tests/plugins/planner/orchard.lua', rule: ",
                          rule, "}\n"),
                 settings};
}

double points(const Fixture& game) { return game.column("civ.points")[0]; }
double lever(const Fixture& game, const std::string& name) { return game.number("lever(civ('Rome'), '" + name + "')"); }
bool is_set(const Fixture& game, const std::string& name, const std::string& civ = "Rome") {
  return game.number(sentence("lever(civ('", civ, "'), '", name, "') ~= nil")) == 1;
}

TEST_CASE("it finds the best value of a designer's lever, and leaves alone those that do nothing") {
  for (int seed = 1; seed <= 10; ++seed) {
    Fixture game = orchard("pruning", {sentence("seed=", seed), "players.Rome.horizon=5"});
    game.play();
    CHECK_THAT(lever(game, "pruning"), WithinAbs(17, 1));
    CHECK_FALSE(is_set(game, "grafting"));
    CHECK_FALSE(is_set(game, "planting"));
    CHECK_FALSE(is_set(game, "pruning", "Carthage"));
  }
}

TEST_CASE("it finds what pays only when two levers are pulled together") {
  for (int seed = 1; seed <= 10; ++seed) {
    Fixture game = orchard("grafting", {sentence("seed=", seed), "players.Rome.horizon=5"});
    game.play();
    CHECK(points(game) == 10);
  }
}

TEST_CASE("told the last turn, it plants first and eats last") {
  const double best_constant = 0.25 * (std::pow(1.15, 30) - 1) / 0.15; // planting three quarters throughout
  for (int seed = 1; seed <= 5; ++seed) {
    Fixture game = orchard("planting", {sentence("seed=", seed), "players.Rome={use: clash.planner, last_turn: 30, "
                                                                 "interval: 3, budget: 200}"});
    game.play();
    CHECK_THAT(lever(game, "planting"), WithinAbs(0.75, 0.15));
    game.play(29);
    CHECK(points(game) > 0.95 * best_constant);
    CHECK(lever(game, "planting") == 0);
  }
}

TEST_CASE("with its defaults it wins each of those games") {
  for (const char* rule : {"pruning", "grafting", "planting"}) {
    INFO(rule);
    Fixture game = orchard(rule);
    game.play(150);
    CHECK(points(game) > game.column("civ.points")[1]);
  }
}

TEST_CASE("it plans round a lever that the scenario fixes") {
  Fixture game = orchard("grafting", {"players.Rome={use: clash.planner, horizon: 5, levers: {planting: 0.5}}"});
  game.play(2);
  CHECK(points(game) == -1);
}

TEST_CASE("it calls a coin no better than anyone") {
  Fixture game = orchard("luck", {"players.Rome={use: clash.planner, interval: 1, horizon: 1}"});
  game.play(200);
  CHECK(is_set(game, "planting"));
  CHECK_THAT(points(game), WithinAbs(100, 25));
}

TEST_CASE("it spends its budget, and no more") {
  for (const int budget : {1, 3, 20})
    for (const int horizon : {1, 7, 1000}) {
      INFO("budget " << budget << ", horizon " << horizon);
      const auto plan_within = [&](int most_steps) {
        orchard("pruning", {sentence("players.Rome={use: clash.planner, interval: 40, budget: ", budget,
                                     ", horizon: ", horizon, "}"),
                            sentence("orchard.most_steps=", most_steps)})
            .play();
      };
      CHECK_NOTHROW(plan_within(40 * budget));
      CHECK_THROWS_WITH(plan_within(30 * budget), Says("too many steps"));
    }
}

TEST_CASE("with no budget, no lever or no turn left it does nothing") {
  Fixture idle = orchard("pruning", {"players.Rome.budget=0"});
  idle.play(3);
  CHECK_FALSE(is_set(idle, "pruning"));
  Fixture late = orchard("pruning", {"players.Rome=none"});
  late.play(3);
  late.run("use players.Rome clash.planner\nset players.Rome.last_turn 3");
  late.play();
  CHECK_FALSE(is_set(late, "pruning"));
  Fixture bare{"clash",
               {"world.width=24", "world.height=14", "start.civs=1", "ruler=none", "population=none", "military=none",
                "players.Rome=clash.planner"}};
  CHECK_NOTHROW(bare.play(3));
}

TEST_CASE("it plans when it is seated, and then at its interval") {
  Fixture game = orchard("pruning", {"players.Rome=none"});
  game.play(7);
  game.run("use players.Rome clash.planner\nset players.Rome.interval 5");
  std::vector<double> planned;
  for (int turn = 8; turn <= 13; ++turn) {
    game.play();
    planned.push_back(game.column("civ.planned_in")[0]);
  }
  CHECK(planned == std::vector<double>{8, 8, 8, 8, 8, 13});
}

TEST_CASE("two planners play the same game on any threads, and across a resume") {
  const Settings settings{"world.width=24",
                          "world.height=14",
                          "start.civs=3",
                          "score=civ.wealth",
                          "players.Rome={use: clash.planner, interval: 10, horizon: 10, budget: 6}",
                          "players.Egypt={use: clash.planner, interval: 7, horizon: 10, budget: 6}"};
  Fixture straight{"clash", settings};
  straight.play(30);
  Fixture first{"clash", settings, 4};
  first.play(13);
  Fixture second = first.resumed();
  second.play(17);
  CHECK(second.hash() == straight.hash());
  Fixture unplanned{"clash", {settings.begin(), settings.begin() + 4}};
  unplanned.play(30);
  CHECK(unplanned.column("civ.wealth") != straight.column("civ.wealth"));
}

} // namespace
