#include <random>

#include "stage.hpp"

namespace {

Fixture politics(int seed, const std::string& government) {
  return Fixture{"basic", {sentence("seed=", seed), "world.width=30", "world.height=20", "government=" + government}};
}

} // namespace

TEST_CASE("politics: a game that is saved and resumed again and again has the same history") {
  for (const char* government : {"clash.government", "classic.turchin"}) {
    Fixture straight = politics(1, government);
    straight.play(150);
    std::optional<Fixture> broken{politics(1, government)};
    while (broken->turn() < 150) {
      broken->play(15);
      broken.emplace(broken->resumed());
    }
    CHECK(broken->hash() == straight.hash());
  }
}

TEST_CASE("politics: every civ keeps a ruler of its own, however offices and relations are muddled") {
  const Settings fields{"civ.ruler",
                        "civ.capital",
                        "civ.policy",
                        "civ.ruler_power",
                        "character.civ",
                        "character.office",
                        "character.rising",
                        "province.administrator",
                        "task_force.general",
                        "province.civ",
                        "province.seat",
                        "relation.war",
                        "relation.allied",
                        "relation.war_began",
                        "relation.tribute_turns",
                        "class.power"};
  for (int seed = 1; seed <= 8; ++seed) {
    std::mt19937 random(seed);
    Fixture game = politics(seed, "clash.government");
    game.play(60);
    game.run("use military none\nuse social none");
    for (int round = 0; round < 100; ++round) {
      const std::string& field = fields[random() % fields.size()];
      INFO("seed " << seed << ", round " << round << ", " << field);
      if (auto values = game.column(field); !values.empty()) {
        const double copied = values[random() % values.size()];
        values[random() % values.size()] = copied;
        game.set_column(field, values);
      }
      if (round % 10 == 0) game.run("add event kind=coup\nadd event kind=revolution civ=Rome\nadd event kind=battle");
      game.play();
      REQUIRE(game.number("count(civ, function(c) return c.alive and (not c.ruler or c.ruler.civ ~= c) end)") == 0);
    }
  }
}
