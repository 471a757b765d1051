// Ships and planes.
#include "board.hpp"

namespace empire_test {
namespace {

TEST_CASE("ships cost what the manual says, and are launched half built") {
  const auto [type, price] = GENERATE(table<std::string, int>({{"ptBoat", 270},
                                                               {"submarine", 630},
                                                               {"battleship", 1143},
                                                               {"destroyer", 540},
                                                               {"freighter", 720},
                                                               {"minesweeper", 450},
                                                               {"tender", 900},
                                                               {"carrier", 1143}}));
  Board game;
  game.set_sector("1,3", "production=127");
  game.set_country("Red", "technology=30");
  game.carry_out("Red build square=1,3 type=" + type);
  CHECK(game.country("Red", "treasury") == 5000 - price);
  const int paid = price / 9;
  CHECK(game.sector("1,3", "production") == 127 - paid);
  CHECK(game.sector("1,3", "shipCount") == 1);
  CHECK(game.ship(1, "efficiency") == 50);
  CHECK(game.ship(1, "technology") == 30);
  CHECK_THAT(game.refusal("Red sail ship=1 to=1,4"), Says("below 60%"));
}

TEST_CASE("ships mend by the weather, and a submarine is below it") {
  const auto [weather, efficiency] =
      GENERATE(table<std::string, int>({{"fair", 70}, {"storm", 60}, {"monsoon", 50}, {"hurricane", 40}}));
  Board game{{"sea.hurricaneSeaRand=1"}};
  game.set_sector("8,8", "weather=" + weather);
  game.add_ship("Red", "destroyer", "8,8", "efficiency=50");
  game.add_ship("Red", "submarine", "8,8", "efficiency=50");
  game.pass(20);
  CHECK(game.ship(1, "efficiency") == efficiency);
  CHECK(game.ship(2, "efficiency") == 70);
}

TEST_CASE("cargo goes aboard up to capacity, in a harbor and in fair weather") {
  Board game;
  game.set_sector("1,3", "shells=100");
  game.add_ship("Red", "tender", "1,3");
  game.add_ship("Red", "ptBoat", "1,3");
  game.carry_out("Red load ship=1 commodity=shells size=60");
  game.carry_out("Red tend ship=1 target=2 commodity=shells");
  CHECK(game.column("ship.shells") == std::vector<double>{50, 10});
  game.carry_out("Red unload ship=1 commodity=shells");
  CHECK(game.sector("1,3", "shells") == 90);
  CHECK_THAT(game.refusal("Red load ship=2 commodity=civilians"), Says("no room for civilians"));
  game.set_sector("1,3", "weather=storm");
  CHECK_THAT(game.refusal("Red load ship=1 commodity=shells"), Says("there is a storm"));
}

TEST_CASE("a ship sails as far as its mobility lasts, and pays for foul weather") {
  Board game;
  game.add_ship("Red", "ptBoat", "1,6", "mobility=30");
  game.set_sector("2,6", "weather=monsoon");
  game.carry_out("Red sail ship=1 to=7,6");
  CHECK(game.ship(1, "square.x") == 3); // 15.2 and 7.6, with 7.2 left
  CHECK(game.ship(1, "mobility") == 7);
  CHECK_THAT(game.refusal("Red sail ship=1 to=7,6"), Says("not the mobility"));
  CHECK_THAT(game.refusal("Red sail ship=1 to=8,3"), Says("no water open to it"));
}

TEST_CASE("a fleet keeps to the pace of its slowest ship, behind its minesweeper") {
  Board game;
  game.add_ship("Red", "ptBoat", "1,6", "mobility=127");
  game.add_ship("Red", "minesweeper", "1,6", "mobility=40");
  game.set_sector("2,6", "shells=5");
  game.give("Red fleet ship=1 text=first");
  game.give("Red fleet ship=2 text=first");
  game.play();
  game.carry_out("Red sail fleet=1 to=7,6");
  CHECK(game.sector("3,6", "shipCount") == 2);
  CHECK(game.sector("2,6", "shells") == 0);
  CHECK(game.count("mine") == 0);
}

TEST_CASE("mines strike any surface ship, the layer's too") {
  Board game{{"sea.mineRand=1"}};
  game.add_ship("Red", "destroyer", "2,6", "shells=40");
  game.add_ship("Red", "submarine", "1,6", "mobility=50");
  game.add_ship("Red", "freighter", "1,6", "mobility=50");
  game.give("Red mine ship=1 size=20");
  game.give("Red sail ship=2 to=2,6");
  game.carry_out("Red sail ship=3 to=2,6");
  CHECK(game.column("ship.efficiency") == std::vector<double>{100, 100, 60});
  CHECK(game.sector("2,6", "shells") == 19);
}

TEST_CASE("a battleship of four guns at level 100, and the fire that answers it") {
  Board game;
  game.add_ship("Red", "battleship", "2,6", "guns=4 shells=20 technology=100");
  game.add_ship("Blue", "carrier", "4,6", "guns=3 shells=20 technology=100");
  game.add_ship("Blue", "battleship", "2,8", "guns=4 shells=20 technology=100");
  game.add_ship("Blue", "carrier", "4,7");
  game.add_ship("Blue", "submarine", "2,6");
  game.give("Red fire ship=1 target=5");
  game.give("Red fire ship=1 target=4");
  game.give("Red fire ship=1 target=2");
  game.play();
  CHECK_THAT(game.events("refused").at(0).text, Says("cannot harm a submarine"));
  CHECK_THAT(game.events("refused").at(1).text, Says("out of range"));
  CHECK(game.ship(2, "efficiency") == 79);
  CHECK(game.ship(1, "efficiency") == 91); // one gun of the only ship with the range
  CHECK(game.ship(3, "shells") == 19);
}

TEST_CASE("a torpedo puts the submarine in debt, and the target's escort answers") {
  Board game{{"sea.torpAcc0=100", "sea.torpRand=1", "sea.chargeRand=1"}};
  game.run("add fleet civ=Blue name=convoy");
  game.add_ship("Red", "submarine", "2,6", "guns=1 shells=3 mobility=90");
  game.add_ship("Blue", "freighter", "2,6", "fleet=convoy");
  game.add_ship("Blue", "destroyer", "2,6", "fleet=convoy guns=1 shells=2");
  game.carry_out("Red torpedo ship=1 target=2");
  CHECK(game.column("ship.efficiency") == std::vector<double>{40, 58, 100});
  CHECK(game.column("ship.mobility") == std::vector<double>{-5, 0, -5});
}

TEST_CASE("a torpedo at a target out of range is spent all the same") {
  Board game{{"sea.torpAcc3=100"}};
  game.add_ship("Red", "submarine", "2,6", "guns=1 shells=3");
  game.add_ship("Blue", "freighter", "4,7");
  game.carry_out("Red torpedo ship=1 target=2");
  CHECK(game.ship(1, "shells") == 0);
  CHECK(game.ship(2, "efficiency") == 100);
}

TEST_CASE("a submarine that survives a depth charge answers, and ships sink below 20%") {
  Board game{{"sea.torpAcc0=100", "sea.torpBase=41", "sea.torpRand=1", "sea.damage.submarine=1", "sea.chargeRand=1"}};
  game.add_ship("Red", "destroyer", "2,6", "guns=1 shells=2");
  game.add_ship("Blue", "submarine", "2,6", "guns=10 shells=20");
  game.carry_out("Red drop ship=1 target=2");
  CHECK(game.last_size("torpedo") == 82);
  CHECK(game.events("sinking").at(0).text == "Red's destroyer 1 is sunk by a torpedo");
  CHECK(game.sector("2,6", "shipCount") == 1);
}

TEST_CASE("marines take a coast, and survivors of a landing given up go back aboard") {
  Board game{{"land.deathFactor=100", "production=none"}};
  game.add_ship("Red", "battleship", "6,4", "military=100");
  game.set_sector("7,3", "designation=fortress military=127");
  game.set_country("Red", "BTUs=12");
  game.carry_out("Red assault ship=1 to=7,3");
  CHECK(game.ship(1, "military") == 90);
  game.set_country("Red", "BTUs=12");
  game.carry_out("Red assault ship=1 to=5,3 size=30");
  CHECK(game.holder("5,3") == "Red");
  CHECK(game.ship(1, "military") == 60);
  CHECK_THAT(game.refusal("Red assault ship=1 to=8,3"), Says("not beside"));
}

TEST_CASE("boarding takes a warship by force, and a freighter unless it is guarded") {
  Board game;
  game.run("add fleet civ=Blue name=convoy");
  game.add_ship("Red", "battleship", "2,6", "military=127");
  game.add_ship("Blue", "freighter", "2,6", "fleet=convoy civilians=100");
  game.add_ship("Blue", "ptBoat", "2,6", "fleet=convoy military=3");
  CHECK_THAT(game.refusal("Red board ship=1 target=2"), Says("ptBoat 3 guards it"));
  game.carry_out("Red board ship=1 target=3");
  CHECK(game.ship(3, "military") == 10);
  game.carry_out("Red board ship=1 target=2");
  CHECK(game.column("ship.civ") == std::vector<double>{0, 0, 0});
}

TEST_CASE("five planes with two bombs each at level 100 fly seven sectors") {
  Board game{{"production=none"}};
  game.set_country("Red", "technology=100");
  game.set_sector("1,1", "designation=airport planes=5 military=10 shells=10 mobility=60");
  CHECK_THAT(game.refusal("Red fly square=1,1 to=9,1 landing=9,1 bombs=2"),
             Says("takes 192 tenths of fuel, and each plane has 169"));
  game.carry_out("Red fly square=1,1 to=8,1 landing=8,1 bombs=2");
  CHECK(game.sector("1,1", "mobility") == 20);
  CHECK(game.sector("1,1", "military") == 0);
  CHECK(game.count("raid") == 2);
}

TEST_CASE("a raid comes home with its planes, crews and spare fuel") {
  Board game{{"air.bombRand=1"}};
  game.set_country("Red", "technology=100");
  game.set_sector("4,1", "designation=airport planes=3 military=6 shells=3 mobility=60");
  game.set_sector("5,1", "designation=fortress guns=12 shells=100 military=100");
  game.carry_out("Red fly square=4,1 to=5,1 bombs=1");
  CHECK(game.sector("5,1", "efficiency") == 61);
  CHECK(game.count("flak") == 0); // Blue has declared no war
  for (const auto& [field, value] :
       {std::pair{"planes", 3}, {"military", 6}, {"shells", 0}, {"mobility", 60 - 24 + 3 * 6}})
    CHECK(game.sector("4,1", field) == value);
}

TEST_CASE("flak fires for a country at war, but not at planes that pass with the code") {
  const auto [code, shells] = GENERATE(table<int, int>({{0, 88}, {9, 100}}));
  Board game;
  game.set_sector("4,1", "designation=airport planes=10 military=20");
  game.set_sector("5,1", "designation=bank guns=20 shells=100 military=100 checkPoint=9");
  game.give("Blue war other_civ=Red");
  game.carry_out(sentence("Red fly square=4,1 to=5,1 landing=4,1 code=", code));
  CHECK(game.sector("5,1", "shells") == shells);
  CHECK((game.sector("4,1", "planes") < 10) == (code == 0));
}

TEST_CASE("planes land on a carrier, claim empty land, and are lost on open water") {
  Board game{{"production=none"}};
  game.add_ship("Red", "carrier", "2,4");
  game.set_sector("2,3", "designation=airport planes=24 military=48 mobility=127");
  game.carry_out("Red fly square=2,3 to=2,4 size=2");
  CHECK(game.ship(1, "planes") == 2);
  game.carry_out("Red fly square=2,3 to=3,4 size=2");
  CHECK(game.last_size("crash") == 2);
  game.carry_out("Red fly square=2,3 to=3,3 size=10");
  CHECK(game.sector("3,3", "planes") == 5);
  CHECK(game.holder("3,3") == "Red");
}

} // namespace
} // namespace empire_test
