#include <set>

#include "stage.hpp"

TEST_CASE("characters: one office each, none for the dead, and a ruler for every living civ") {
  for (int seed = 1; seed <= 6; ++seed) {
    Fixture game{"basic", {sentence("seed=", seed), "world.width=40", "world.height=25"}};
    for (int round = 0; round < 40; ++round) {
      game.play(6);
      INFO("seed " << seed << ", turn " << game.turn());
      const auto alive = game.column("civ.alive");
      const auto rulers = game.column("civ.ruler");
      const auto masters = game.column("character.civ");
      for (std::size_t civ = 0; civ < alive.size(); ++civ)
        if (alive[civ] == 1) REQUIRE((rulers[civ] >= 0 && masters[rulers[civ]] == civ));
      std::set<double> busy;
      for (const char* post : {"civ.ruler", "province.administrator", "task_force.general"})
        for (const double holder : game.column(post))
          if (holder >= 0) REQUIRE(busy.insert(holder).second);
    }
    CHECK(game.events("succession").size() > 50);
  }
}

TEST_CASE("characters: reigns last as long as the chance of death implies") {
  double expected = 0;
  double surviving = 1;
  for (int turn = 0; turn < 13; ++turn) {
    expected += surviving;
    surviving *= 1 - 0.04 * std::exp(5.0 * turn / 20);
  }
  Fixture game = court({"ruler.death_chance=0.04"});
  game.play(2000);
  CHECK_THAT(3 * 2000.0 / game.events("succession").size(), WithinRel(expected, 0.06));
}

TEST_CASE("characters: an heir takes half after the parent") {
  for (int seed = 1; seed <= 10; ++seed) {
    Fixture game = court({sentence("seed=", seed), "ruler.death_chance=1"});
    game.run(
        sentence("edit character ", ruler_id(game), " learning 1\nedit character ", ruler_id(game), " ambition 0"));
    game.play();
    CHECK(game.number("civ('Rome').ruler.learning") > 0.5);
    CHECK(game.number("civ('Rome').ruler.ambition") < 0.5);
    CHECK(game.number("civ('Rome').ruler.age") == 25);
  }
}

TEST_CASE("characters: the best administrator gets the largest province, and scales its corruption") {
  Fixture game = court({"ruler.governed=0.6"});
  game.run("edit square 4,0 pop 90\nedit square 2,0 pop 50");
  game.play();
  const double best = game.number("province('R3').administrator.administration");
  CHECK(best > game.number("province('R2').administrator.administration"));
  CHECK(game.column("province.administrator")[0] == -1);
  CHECK_THAT(game.number("province('R3').corruption"), WithinAbs(1.5 - best, 1e-12));
  CHECK(game.number("province('R1').corruption") == 1);
}

TEST_CASE("characters: a victory teaches the general who was there") {
  Fixture game = court();
  game.run("add task_force civ=Rome square=1,0\nadd task_force civ=Rome square=5,0");
  game.play();
  const auto generals = game.column("task_force.general");
  const auto before = game.column("character.generalship");
  game.run("add event kind=battle civ=Rome other_civ=Carthage square=5,0");
  game.play();
  const auto after = game.column("character.generalship");
  CHECK(after[generals[0]] == before[generals[0]]);
  CHECK_THAT(after[generals[1]], WithinAbs(before[generals[1]] + 0.02, 1e-12));
}

TEST_CASE("characters: an ambitious administrator far from the capital rebels") {
  Fixture game = court({"ruler.treason_chance=1"});
  game.run("edit square 4,0 pop 70");
  game.play();
  const std::string traitor = game.texts("province.administrator")[2];
  const std::string name = game.text("province('R3').administrator.name");
  game.run(sentence("edit character ", traitor, " ambition 1\nedit character ", traitor, " loyalty 0"));
  game.play();
  REQUIRE(game.events("revolt").empty());
  game.run("edit province R3 signal 0.4\nedit province R3 garrison 3");
  game.play();
  REQUIRE(game.events("revolt").size() == 1);
  CHECK(game.texts("order.kind") == Settings{"raise_rebels"});
  CHECK(game.column("order.size")[0] == 3 + 0.02 * 100);

  SECTION("and rules the state that breaks away") {
    // The ruler must not see the new civ before it has its province.
    game.run("use ruler none\nadd civ name=Free parent=Rome\nedit province R3 civ Free\nuse ruler clash.ruler");
    CHECK(game.text("civ('Free').ruler.name") == name);
  }
  SECTION("and takes the throne in a revolution") {
    game.run("add event kind=revolution civ=Rome");
    game.play();
    CHECK(game.text("civ('Rome').ruler.name") == name);
  }
  SECTION("and dies when he is beaten") {
    game.run("add event kind=rebels_crushed civ=Rome square=4,0");
    game.play();
    CHECK(std::ranges::count(game.texts("character.name"), name) == 0);
  }
}

TEST_CASE("capitals: a lost capital moves, and a civ without land ends with its wars") {
  Fixture game = court();
  game.run("add order kind=war civ=Rome other_civ=Carthage\nedit province C1 civ Rome\nedit square 10,0 pop 20");
  game.play();
  CHECK(game.text("civ('Carthage').capital.name") == "C3");
  CHECK(game.number("civ('Rome').at_war") == 1);
  game.run("edit province C2 civ Rome\nedit province C3 civ Rome");
  game.play(2);
  CHECK(game.column("civ.alive") == std::vector<double>{1, 0, 1});
  CHECK(game.events("fall").size() == 1);
  CHECK(game.number("civ('Rome').at_war") == 0);
  CHECK(std::ranges::count(game.column("character.civ"), 1) == 0);
}
