// Orders in general, and moving, fighting and spying on land.
#include "board.hpp"

namespace empire_test {
namespace {

TEST_CASE("a refused order says why, and costs nothing") {
  const auto [order, why] = GENERATE(table<std::string, std::string>({
      {"Red move", "Red's order to move is refused: the order gives no square"},
      {"Red move square=1,1", "no sector `to`"},
      {"Red move square=1,1 to=2,1 size=-3", "whole number"},
      {"Red move square=1,1 to=2,1 size=2.5", "whole number"},
      {"Red move square=1,1 to=2,1 commodity=guns", "no whole bundle of guns"},
      {"Red move square=4,1 to=5,1", "closed to it"},
      {"Red attack to=5,1", "no soldiers"},
      {"Red attack to=2,1", "its own"},
      {"Red attack square=3,1 to=5,1", "one sector north"},
      {"Red fire square=1,1 to=5,1", "no fortress"},
      {"Red war other_civ=Red", "another country"},
      {"Red sail to=5,5", "no ship"},
      {"Red fly square=1,1 to=5,1", "no airport"},
      {"Red lend other_civ=Blue size=6000 days=3", "only $5000"},
      {"Red surrender", "Red's order to surrender is refused: Empire has no such order"},
      {"Red \"moev\"", "did you mean 'move'?"},
  }));
  Board game;
  CHECK_THAT(game.refusal(order), Says(why));
  CHECK(game.country("Red", "BTUs") == 96);
}

TEST_CASE("an order of no known kind is refused once, with or without the other models") {
  Board game{GENERATE(Settings{}, Settings{"land=none"})};
  game.run("add order");
  game.play();
  game.play();
  REQUIRE(game.count("refused") == 1);
  CHECK(game.events("refused").back().text == "Nobody's order is refused: the order gives no kind");
}

TEST_CASE("orders need BTUs and a country in the game") {
  Board game{{"production=none"}};
  game.set_country("Red", "BTUs=1");
  CHECK_THAT(game.refusal("Red move square=1,1 to=2,1"), Says("1 of the 2 BTUs"));
  game.set_country("Red", "status=quit");
  CHECK_THAT(game.refusal("Red move square=1,1 to=2,1"), Says("out of the game"));
}

TEST_CASE("settlers claim the sector in which they stop, and the source pays") {
  Board game;
  game.set_sector("3,3", "weather=storm");
  game.set_sector("2,3", "designation=mountain");
  game.set_sector("3,2", "designation=mountain");
  game.carry_out("Red move square=2,2 to=3,3 size=23");
  CHECK(game.sector("2,2", "mobility") == 78); // 21.2 is spent
  CHECK(game.holder("3,3") == "Red");
  CHECK(game.country("Red", "sectorCount") == 11);
  CHECK(game.country("Red", "area") == 11);
}

TEST_CASE("what does not fit goes back, and what enters the sea is lost") {
  Board game;
  game.set_sector("2,1", "civilians=120");
  game.carry_out("Red move square=1,1 to=2,1 size=20");
  CHECK(game.sector("1,1", "civilians") == 57);
  game.carry_out("Red move square=1,1 to=0,1 size=7");
  CHECK(game.sector("1,1", "civilians") == 50);
  CHECK(game.sector("0,1", "civilians") == 0);
}

TEST_CASE("foreign land opens by highway or by code") {
  Board game;
  game.set_sector("5,1", "designation=highway");
  game.carry_out("Red move square=4,1 to=5,1 size=5");
  game.carry_out("Blue checkpoint square=5,1 code=42");
  CHECK_THAT(game.refusal("Red move square=4,1 to=5,1 size=5 code=41"), Says("closed"));
  game.carry_out("Red move square=4,1 to=5,1 size=5 code=42");
  CHECK(game.holder("5,1") == "Blue");
}

TEST_CASE("a sanctuary is safe until something leaves it") {
  Board game;
  game.set_sector("4,1", "military=100");
  game.set_sector("5,1", "designation=sanctuary");
  CHECK_THAT(game.refusal("Red attack to=5,1"), Says("cannot be harmed"));
  game.carry_out("Blue move square=5,1 to=6,1 size=1");
  CHECK(game.sector_is("5,1") == "capital");
  game.carry_out("Red attack to=5,1");
}

TEST_CASE("mobility limits an attack, and pays for it") {
  const auto [size, sent, mobility] = GENERATE(table<int, int, int>({{0, 80, 0}, {50, 50, 8}}));
  Board game;
  game.set_sector("4,1", "designation=bank military=127 mobility=20");
  game.set_sector("5,1", "designation=radar checkPoint=3 shells=9");
  game.carry_out(sentence("Red attack to=5,1 size=", size));
  CHECK(game.sector("4,1", "mobility") == mobility);
  CHECK(game.sector("5,1", "military") == sent);
  CHECK(game.holder("5,1") == "Red");
  CHECK(game.sector("5,1", "civilians") == 64);
  CHECK(game.sector("5,1", "shells") == 9);
  CHECK(game.sector("5,1", "checkPoint") == 0);
}

TEST_CASE("a fortress's defenders count four to one, and each dead attacker costs 0.15 BTU") {
  Board game{{"production=none"}};
  double attackers_dead = 0, defenders_dead = 0;
  for (int battle = 0; battle < 60; ++battle) {
    game.set_sector("4,1", "military=40 mobility=127");
    game.set_sector("5,1", "designation=fortress military=100");
    game.set_country("Red", "BTUs=96");
    game.carry_out("Red attack to=5,1");
    REQUIRE(game.country("Red", "BTUs") == 96 - 2 - 6);
    attackers_dead += 40 - game.sector("4,1", "military");
    defenders_dead += 100 - game.sector("5,1", "military");
  }
  CHECK(attackers_dead == 60 * 40);
  // By Lanchester's square law, 4 (100^2 - d^2) = 40 * 41 leaves d = 97.9.
  CHECK_THAT(defenders_dead / 60, WithinAbs(2.07, 0.6));
}

TEST_CASE("the melee stops when the BTUs run out") {
  Board game{{"land.deathFactor=100"}};
  game.set_sector("4,1", "military=100");
  game.set_sector("5,1", "designation=fortress military=127");
  game.set_country("Red", "BTUs=7");
  game.carry_out("Red attack to=5,1");
  CHECK(game.sector("4,1", "military") == 95);
  CHECK(game.country("Red", "BTUs") == 0);
}

TEST_CASE("attackers come from all sides, and those beyond 127 go home") {
  Board game;
  game.set_sector("4,2", "military=100");
  game.set_sector("5,1", "owner=Red military=100");
  game.carry_out("Red attack to=5,2");
  CHECK(game.sector("5,2", "military") == 127);
  CHECK(game.sector("4,2", "military") + game.sector("5,1", "military") == 73);
}

TEST_CASE("a country falls with its last sector") {
  Board game;
  std::vector<double> owners = game.column("square.owner");
  std::replace(owners.begin(), owners.end(), 1.0, -1.0);
  game.set_column("square.owner", owners);
  game.set_sector("5,1", "owner=Blue");
  game.set_sector("4,1", "military=10");
  game.add_ship("Blue", "ptBoat", "9,9");
  game.give("Red war other_civ=Blue");
  game.carry_out("Red attack to=5,1");
  CHECK(game.country("Blue", "alive") == 0);
  CHECK(game.country("Red", "at_war") == 0);
  CHECK(game.events("fall").at(0).text == "Blue has lost its last sector to Red");
  CHECK(game.rows("ship") == 0);
}

TEST_CASE("a fortress of seven guns at level 100") {
  Board game{{"production=none"}};
  game.set_country("Red", "technology=100");
  game.set_sector("4,1", "designation=fortress military=5 guns=7 shells=5");
  game.carry_out("Red fire square=4,1 to=7,3"); // 13 squared sectors away
  CHECK(game.sector("7,3", "efficiency") == 83);
  CHECK(game.sector("4,1", "shells") == 4);
  CHECK_THAT(game.refusal("Red fire square=4,1 to=8,1"), Says("out of range"));
  game.add_ship("Blue", "ptBoat", "4,0");
  game.carry_out("Red fire square=4,1 target=1");
  CHECK(game.last_size("shelling") == 51);
}

TEST_CASE("a defender fort answers shells and fires on attackers") {
  Board game{{"production=none"}};
  game.set_sector("4,1", "designation=fortress military=100 guns=12 shells=5");
  game.set_sector("6,1", "designation=fortress military=5 guns=12 shells=5");
  game.carry_out("Blue defend square=5,1 to=6,1");
  game.carry_out("Red fire square=4,1 to=5,1");
  CHECK(game.sector("4,1", "military") == 78);
  game.carry_out("Red attack to=5,1 size=50");
  CHECK(game.sector("5,1", "military") == 39);
  CHECK(game.sector("6,1", "shells") == 3);
}

TEST_CASE("a sector is granted to a neighbour") {
  Board game;
  CHECK_THAT(game.refusal("Red grant square=1,1 other_civ=Blue"), Says("nothing beside"));
  game.carry_out("Red grant square=4,1 other_civ=Blue");
  CHECK(game.holder("4,1") == "Blue");
}

TEST_CASE("a spy reports in tens, or is deported, or shot") {
  Board game{{"scouting.spyFactor=1", "production=none"}};
  game.set_sector("4,1", "military=10");
  game.set_sector("5,1", "military=25 efficiency=74");
  game.carry_out("Red spy to=5,1");
  CHECK_THAT(game.events("spy_caught").at(0).text, Says("deported"));
  game.carry_out("Blue war other_civ=Red");
  game.carry_out("Red spy to=5,1");
  CHECK(game.sector("4,1", "military") == 9);
  CHECK(game.rows("sighting") == 0);
  game.carry_out("Blue ally other_civ=Red");
  game.carry_out("Red spy to=5,1");
  CHECK(game.column("sighting.efficiency") == std::vector<double>{70});
  CHECK(game.column("sighting.stocks") == std::vector<double>{60, 30, 0, 0, 0, 0, 0});
}

TEST_CASE("a radar station at level 0") {
  Board game;
  game.set_sector("4,2", "designation=radar");
  game.add_ship("Blue", "battleship", "6,4"); // 8 squared sectors away
  game.add_ship("Blue", "battleship", "4,5"); // 9
  game.add_ship("Blue", "ptBoat", "4,3");
  game.add_ship("Blue", "submarine", "4,2");
  game.carry_out("Red radar square=4,2");
  CHECK(game.texts("contact.ship") == Settings{"1"});
  CHECK(game.rows("sighting") == 9); // within 14
  CHECK(game.number("count(sighting, function(s) return s.detail == 'designation' end)") == 3);
  game.carry_out("Red radar square=4,2 text=chart");
  CHECK(game.number("count(sighting, function(s) return s.owner ~= nil end)") == 9);
  CHECK(game.number("count(sighting, function(s) return s.owner == nil and s.designation == 'wilderness' end)") == 2);
}

TEST_CASE("lookouts see corners only in fair weather, and sonar finds submarines without their flag") {
  Board game;
  game.set_sector("4,2", "weather=storm");
  game.carry_out("Red lookout square=4,2");
  CHECK(game.rows("sighting") == 1);
  game.add_ship("Blue", "submarine", "8,8");
  game.add_ship("Red", "battleship", "8,8");
  game.add_ship("Red", "destroyer", "8,8");
  game.carry_out("Red lookout ship=2");
  CHECK(game.rows("contact") == 0);
  game.carry_out("Red lookout ship=3");
  CHECK(game.column("contact.flag") == std::vector<double>{-1});
}

TEST_CASE("a forecast comes true") {
  Board game{{"weather=empire.weather", "production=none", sentence("seed=", GENERATE(1, 2, 3, 4))}};
  game.set_sector("2,2", "designation=weather_station");
  CHECK_THAT(game.refusal("Red forecast square=2,2 size=26"), Says("only 25 half hours"));
  game.carry_out("Red forecast square=2,2 to=6,6 size=25");
  game.pass(25);
  CHECK(game.sector("6,6", "pressure") == game.last_size("forecast"));
}

} // namespace
} // namespace empire_test
