// Sector updates, deliveries, the plague and loans.
#include "board.hpp"

namespace empire_test {
namespace {

TEST_CASE("the update of a defense plant") {
  Board game;
  game.isolate("2,2",
               "designation=defense_plant civilians=60 military=40 efficiency=50 mobility=10 ore=100 production=25");
  game.pass(24);
  for (const auto& [field, value] :
       {std::pair{"efficiency", 66}, {"mobility", 34}, {"civilians", 67}, {"guns", 2}, {"production", 105}, {"ore", 0}})
    CHECK(game.sector("2,2", field) == value);
  CHECK(game.country("Red", "treasury") == 5000 - 19);
  CHECK(game.country("Red", "pop") == 107);
}

TEST_CASE("mines, the capital and a bank") {
  Board game;
  game.set_sector("2,2", "designation=iron_mine civilians=100 iron=80");
  game.set_sector("3,2", "designation=gold_mine civilians=100 gold=100");
  game.set_country("Red", "BTUs=0");
  game.pass(10);
  CHECK(game.sector("2,2", "ore") == 8);
  CHECK(game.sector("2,2", "iron") == 80);
  CHECK(game.sector("3,2", "production") == 20);
  CHECK(game.sector("3,2", "gold") == 90);
  CHECK(game.sector("1,1", "civilians") == 67);
  CHECK(game.country("Red", "BTUs") == 13);

  game.set_country("Red", "technology=200");
  game.pass(48);
  CHECK(game.country("Red", "technology") == 198);
  CHECK(game.country("Red", "tech_level") == 198);
  CHECK(game.sector("3,2", "bars") == 4);

  game.isolate("2,2", "designation=bank civilians=10 bars=40");
  game.set_country("Red", "treasury=0");
  game.pass(48);
  CHECK(game.country("Red", "treasury") == 230);
}

TEST_CASE("weather slows building, stops it, or undoes it") {
  const auto [weather, efficiency, mobility] = GENERATE(
      table<std::string, int, int>({{"fair", 62, 70}, {"storm", 56, 60}, {"monsoon", 50, 50}, {"hurricane", 40, 40}}));
  Board game{{"production.hurricaneLandBase=80", "production.hurricaneLandRand=1"}};
  game.set_sector("2,2", "efficiency=50 mobility=50 weather=" + weather);
  game.pass(20);
  CHECK(game.sector("2,2", "efficiency") == efficiency);
  CHECK(game.sector("2,2", "mobility") == mobility);
}

TEST_CASE("a sector with few hands saves up its time, and newcomers do not work it") {
  Board game;
  game.set_sector("2,2", "civilians=2 efficiency=0 mobility=0");
  game.pass(40);
  CHECK(game.sector("2,2", "pending") == 40);
  game.carry_out("Red move square=2,1 to=2,2 size=6");
  CHECK(game.sector("2,2", "pending") == 11);
  CHECK(game.sector("2,2", "mobility") == 30);
  game.pass(14);
  CHECK(game.sector("2,2", "efficiency") == 2);
}

TEST_CASE("a country in debt builds and makes nothing, and wastes no ore") {
  Board game;
  game.set_country("Red", "treasury=-1");
  game.set_sector("2,2", "designation=shell_industry efficiency=70 ore=50 production=20");
  game.pass(24);
  for (const auto& [field, value] : {std::pair{"efficiency", 70}, {"ore", 50}, {"production", 20}, {"shells", 0}})
    CHECK(game.sector("2,2", field) == value);
}

TEST_CASE("efficiency stops at 100, and deaths on a span at nobody") {
  Board game{{"production.efficScale=1000", "production.bridgeDieFactor=10"}};
  game.set_sector("2,2", "efficiency=90");
  game.set_sector("1,3", "designation=bridge_head");
  game.set_sector("1,4", "designation=bridge_span efficiency=100 owner=Red civilians=50");
  game.pass(24);
  CHECK(game.sector("2,2", "efficiency") == 100);
  CHECK(game.sector("1,4", "civilians") == 0);
  CHECK(game.holder("1,4") == "nobody");
}

TEST_CASE("a designation starts anew and rebundles the goods") {
  Board game;
  game.set_sector("2,2", "shells=127 production=9 contractPrice=50");
  game.carry_out("Red designate square=2,2 designation=warehouse");
  CHECK(game.sector("2,2", "shells") == 120);
  for (const char* field : {"efficiency", "production", "contractPrice"}) CHECK(game.sector("2,2", field) == 0);
  CHECK(game.country("Red", "BTUs") == 95);
  game.carry_out("Red designate square=3,2 designation=capital");
  CHECK(game.number("civ('Red').origin.x") == 3);
  CHECK_THAT(game.refusal("Red designate square=2,2 designation=mountain"), Says("only the Deity"));
  CHECK_THAT(game.refusal("Red designate square=5,2 designation=bank"), Says("does not hold Blue's wilderness at 5,2"));
}

TEST_CASE("an order to a realm goes to each sector held in it") {
  Board game;
  game.carry_out("Red enlist realm=0 size=5");
  CHECK(game.number("sum(square.military)") == 6 * 5);
  CHECK(game.country("Red", "BTUs") == 96 - 6 * 2);
}

TEST_CASE("a contract sells the output, and turning one down ends it") {
  Board game;
  game.isolate("2,2", "designation=shell_industry civilians=50");
  game.carry_out("Red contract square=2,2");
  const double price = game.sector("2,2", "contractPrice");
  REQUIRE(price > 0);
  game.set_sector("2,2", "ore=100");
  game.pass(24);
  CHECK(game.country("Red", "treasury") == 5000 + 5 * price);
  CHECK(game.sector("2,2", "production") == 0);
  game.carry_out("Red contract square=2,2 size=256");
  CHECK(game.sector("2,2", "contractPrice") == 0);
}

TEST_CASE("a delivery is held to the surplus, whole bundles, mobility and open borders") {
  Board game{{"production.mobilScale=1"}};
  game.set_sector("2,2", "ore=100");
  game.set_sector("3,2", "designation=warehouse");
  game.give("Red deliver square=2,2 to=3,2 commodity=ore size=35");
  game.set_sector("2,1", "guns=50 mobility=9");
  game.give("Red deliver square=2,1 to=1,1 commodity=guns");
  game.set_sector("4,1", "ore=50");
  game.give("Red deliver square=4,1 to=5,1 commodity=ore");
  game.pass(2);
  CHECK(game.sector("3,2", "ore") == 60);
  CHECK(game.sector("2,2", "mobility") == 88);
  CHECK(game.sector("1,1", "guns") == 4);
  CHECK(game.sector("5,1", "ore") == 0);
  game.set_sector("5,1", "checkPoint=7");
  game.pass(2);
  CHECK(game.sector("5,1", "ore") == 50);
  CHECK_THAT(game.refusal("Red deliver square=2,2 to=4,2"), Says("only to a sector beside"));
}

TEST_CASE("a span is built from a full bridge head, and falls with it") {
  Board game;
  game.set_sector("1,3", "designation=bridge_head production=126");
  CHECK_THAT(game.refusal("Red bridge square=1,3 to=1,4"), Says("127 production units"));
  game.set_sector("1,3", "production=127");
  CHECK_THAT(game.refusal("Red bridge square=1,3 to=2,4"), Says("north, east, south or west"));
  const double money = game.country("Red", "treasury");
  game.carry_out("Red bridge square=1,3 to=1,4");
  CHECK(game.sector_is("1,4") == "bridge_span");
  CHECK(game.country("Red", "treasury") == money - 2000);
  game.set_sector("1,3", "efficiency=10");
  game.play();
  CHECK(game.sector_is("1,4") == "sea");
}

TEST_CASE("the plague goes through its three stages, one an update") {
  Board game{{"production=none", "plague.plagueOneRand=1", "plague.plagueTwoRand=1", "plague.plagueThreeRand=1"}};
  game.set_sector("2,2", "civilians=127 military=127 mobility=127");
  game.run("add event kind=plague square=2,2");
  game.play();
  CHECK(game.sector_is("2,2", "plagueStage") == "incubating");
  game.pass(31);
  CHECK(game.sector("2,2", "plagueTime") == 1);
  game.pass(200);
  CHECK(game.sector_is("2,2", "plagueStage") == "infectious");
  CHECK_THAT(game.events("plague").back().text, Says("Red's wilderness at 2,2"));
  game.pass(32);
  CHECK(game.sector("2,2", "civilians") == 127);
  game.pass(32);
  CHECK(game.sector("2,2", "civilians") == 127 - 62);
  CHECK(game.sector("2,2", "military") == 127 - 62);
  CHECK(game.sector_is("2,2", "plagueStage") == "healthy");
}

TEST_CASE("travellers and deliveries carry the plague on") {
  Board game;
  game.set_sector("2,1", "plagueStage=infectious plagueTime=100 ore=10");
  game.set_sector("2,2", "designation=mountain");
  game.give("Red deliver square=2,1 to=1,2 commodity=ore");
  game.give("Red move square=1,1 to=4,1 size=5");
  game.pass(2);
  for (const char* at : {"3,1", "4,1", "1,2"}) CHECK(game.sector_is(at, "plagueStage") == "incubating");
  for (const char* at : {"1,1", "3,2"}) CHECK(game.sector_is(at, "plagueStage") == "healthy");
}

TEST_CASE("interest runs evenly, and double when overdue") {
  Board game{{"production=none"}};
  game.carry_out("Red lend other_civ=Blue size=1000 rate=20 days=5");
  CHECK_THAT(game.refusal("Red accept loan=1"), Says("to another country"));
  game.carry_out("Blue accept loan=1");
  CHECK(game.country("Blue", "treasury") == 6000);
  for (const auto& [wait, owed] : {std::pair{120, 1099}, {120, 1199}, {48, 1278}}) {
    game.pass(wait);
    CHECK(game.number("loan(1).owed") == owed);
  }
  game.carry_out("Blue repay loan=1 size=280");
  CHECK(game.number("loan(1).amount") == 1000);
  game.carry_out("Blue repay loan=1");
  CHECK(game.text("loan(1).state") == "paid_up");
  CHECK(game.number("sum(civ.treasury)") == 10000);
}

TEST_CASE("an offer lapses after one term") {
  Board game;
  game.carry_out("Red lend other_civ=Blue size=1000 days=1");
  game.pass(48);
  CHECK_THAT(game.refusal("Blue accept loan=1"), Says("declined"));
}

TEST_CASE("an overdue loan is collected in land") {
  Board game{{"production=none", "creation.initialMoney=9000"}};
  game.set_sector("5,1", "designation=harbor iron=50 gold=10 mobility=30 civilians=40 military=5 ore=20");
  game.carry_out("Red lend other_civ=Blue size=7000 days=1");
  game.carry_out("Blue accept loan=1");
  CHECK_THAT(game.refusal("Red collect loan=1 to=5,1"), Says("not yet overdue"));
  game.pass(48);
  CHECK_THAT(game.refusal("Red collect loan=1 to=7,1"), Says("nothing beside"));
  game.carry_out("Red collect loan=1 to=5,1");
  CHECK(game.last_size("collection") == 5550);
  CHECK(game.holder("5,1") == "Red");
  CHECK(game.number("loan(1).owed") == 1450);
  CHECK_THAT(game.refusal("Red collect loan=1 to=6,1"), Says("only $1450 is owed"));
}

TEST_CASE("a ship is sold by the ton") {
  Board game{{"production=none"}};
  game.add_ship("Red", "destroyer", "1,3");
  CHECK_THAT(game.refusal("Blue buy target=1"), Says("not for sale"));
  game.carry_out("Red offer ship=1 size=10");
  game.carry_out("Blue buy target=1");
  CHECK(game.text("ship(1).civ.name") == "Blue");
  CHECK(game.country("Red", "treasury") == 5600);
  CHECK(game.country("Blue", "treasury") == 4400);
}

} // namespace
} // namespace empire_test
