#include <map>

#include "stage.hpp"

namespace {
constexpr int rome = 0;
constexpr int carthage = 1;
constexpr int egypt = 2;
} // namespace

TEST_CASE("war: it happens beside simple models, is symmetric and never breaks a truce") {
  for (int seed = 1; seed <= 8; ++seed) {
    INFO("seed " << seed);
    Fixture game{"basic", {sentence("seed=", seed), "world.width=48", "world.height=30"}};
    for (int round = 0; round < 30; ++round) {
      game.play(10);
      const auto civs = game.column("relation.civ");
      const auto others = game.column("relation.other");
      for (const char* field : {"relation.war", "relation.allied", "relation.truce_until"}) {
        const auto values = game.column(field);
        std::map<std::pair<double, double>, double> of;
        for (std::size_t row = 0; row < civs.size(); ++row) of[{civs[row], others[row]}] = values[row];
        for (const auto& [pair, value] : of) REQUIRE(of.at({pair.second, pair.first}) == value);
      }
    }
    std::map<std::pair<std::string, std::string>, int> free_from;
    for (const auto& event : game.events()) {
      int& turn = free_from[std::minmax(event.civ, event.other_civ)];
      if (event.kind == "war") REQUIRE(std::exchange(turn, 1000) <= event.turn);
      if (event.kind == "peace") turn = event.turn + 15;
    }
    CHECK(game.events("war").size() >= 3);
  }
}

TEST_CASE("war: aggression sets how often a civ starts one") {
  std::map<std::string, int> wars;
  for (int seed = 1; seed <= 5; ++seed) {
    Fixture game = stage("ruler: clash.ruler", {sentence("seed=", seed)});
    game.run("set ruler.aggression@Rome 1\nset ruler.aggression@Egypt 0");
    game.play(400);
    for (const auto& war : game.events("war")) ++wars[war.civ];
  }
  CHECK(wars["Egypt"] == 0);
  CHECK(wars["Carthage"] > 0);
  CHECK(wars["Rome"] > wars["Carthage"]);
}

TEST_CASE("war: the score is the sum of motives and restraints") {
  Fixture game = court({"ruler.fog=0"});
  game.run(sentence("edit character ", ruler_id(game), " ambition 0.8\nedit civ Rome policy.militarism 60\n",
                    "edit civ Rome military_power 0.6\nedit province R1 unrest 0.3\nedit province C1 unrest 0.15\n",
                    "add culture_attitude culture=Rome other=Carthage attitude=-0.4"));
  game.play(2);
  const double expected = std::log(2.0) + 0.3 + 0.1 + 0.25 * 0.4 + 0.05 - 2 * 0.1;
  CHECK_THAT(view(game, rome, carthage, "war_score"), WithinAbs(expected, 1e-6));
  CHECK(view(game, rome, egypt, "closeness") == 0);
}

TEST_CASE("war: a strait parts civs until they can sail") {
  Fixture game = court();
  for (const char* square : {"5,0", "5,1"})
    game.run(sentence("edit square ", square, " province none\nedit square ", square, " terrain ocean"));
  game.play();
  CHECK(view(game, rome, carthage, "closeness") == 0);
  game.run("edit civ Rome tech.transport 10");
  game.play();
  CHECK(view(game, rome, carthage, "closeness") == 0.5);
}

TEST_CASE("orders: war and peace are obeyed, but a truce holds") {
  Fixture game = court();
  game.run("add order kind=war civ=Rome other_civ=Egypt");
  game.play();
  CHECK(game.column("civ.at_war") == std::vector<double>{1, 0, 1});
  game.run("add order kind=peace civ=Egypt");
  game.play();
  game.run("add order kind=war civ=Rome other_civ=Egypt\nadd order kind=war\nadd order kind=peace\n"
           "add order kind=war civ=Rome other_civ=Rome");
  game.play();
  CHECK(total(game.column("civ.at_war")) == 0);
  REQUIRE(game.events("refused").size() == 3);
  CHECK_THAT(game.events("refused")[0].text, Says("truce with Egypt until turn 27"));
}

TEST_CASE("war: an edit to one row of a pair begins or ends it for both") {
  Fixture game = court();
  game.run("add relation civ=Egypt other=Rome war=true");
  game.play();
  CHECK(view(game, rome, egypt, "war") == 1);
  game.run("edit relation 1 war false");
  game.play();
  CHECK(total(game.column("relation.war")) == 0);
  CHECK(game.events("war").size() == 1);
  CHECK(game.events("peace").size() == 1);
}

TEST_CASE("peace: it comes with weariness, and the loser pays tribute") {
  Fixture game = court({"ruler.tiring=0.035", "ruler.spoils=0"});
  game.run("add order kind=war civ=Rome other_civ=Carthage\nedit province C1 tax_income 10\n"
           "edit civ Carthage treasury 100");
  game.play();
  SECTION("a bloodless war ends in a white peace") {
    game.play(40);
    REQUIRE(game.events("peace").size() == 1);
    CHECK(game.events("peace")[0].turn == 1 + 18);
    CHECK(game.number("civ('Rome').treasury") == 0);
  }
  SECTION("a lost province costs a tenth of ten turns' tax") {
    game.run("add event kind=conquest civ=Rome other_civ=Carthage");
    game.play(40);
    CHECK_THAT(game.events("peace").at(0).text, Says("Carthage has lost 1 province and will pay tribute"));
    CHECK(game.column("civ.treasury") == std::vector<double>{10, 90, 0});
  }
  SECTION("the side that bleeds sues as soon as the other will listen") {
    game.run("edit civ Carthage war_losses 1");
    game.play(40);
    CHECK(game.events("peace").at(0).turn == 1 + 9);
    CHECK_THAT(game.events("peace")[0].text, Says("Carthage is exhausted"));
  }
}

TEST_CASE("alliances: they form against a giant, bring help, and lapse with the danger") {
  Fixture game = court({"ruler.honour=1", "ruler.aggression=0.01"});
  game.run("set ruler.aggression@Carthage 1");
  game.play(3);
  CHECK(game.events("alliance").empty());
  game.run("edit civ Carthage military_power 1");
  game.play(2);
  REQUIRE(view(game, rome, egypt, "allied") == 1);
  SECTION("help") {
    game.run("edit civ Carthage military_power 50\nset ruler.war_threshold 1");
    game.play(3);
    CHECK(total(game.column("civ.at_war")) == 3);
    CHECK_THAT(game.events("war").at(1).text, Says("to defend its ally"));
  }
  SECTION("lapse") {
    game.run("edit civ Carthage military_power 0");
    game.play();
    CHECK(total(game.column("relation.allied")) == 0);
  }
}

TEST_CASE("peace: a breakaway begins under a truce with its parent") {
  Fixture game = court();
  game.play(3);
  game.run("add civ name=Free parent=Rome");
  CHECK(view(game, rome, 3, "truce_until") == 3 + 25);
}
