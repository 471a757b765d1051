#include "maps.hpp"

namespace {

/// On a 6x3 map whose western column is sea. The parameters of the start slot begin on line 5.
Fixture started(const Desk& desk, const std::vector<std::string>& lines) {
  desk.write("map.txt", ".ggppd\n.ggppd\n.ggppd\n");
  std::string yaml = "world: {wrap: none}\nmodels:\n  map: {use: file.map, path: map.txt}\n  start:\n";
  for (const std::string& line : lines) yaml += "    " + line + "\n";
  return Fixture{desk.write("game.yaml", yaml + "    use: file.start\n")};
}

constexpr const char* two_civs = "civs: [Rome, Carthage]";
constexpr const char* two_provinces =
    "provinces: {Latium: {civ: Rome, rect: [0, 0, 2, 2], pop: 60}, Africa: {civ: Carthage, rect: [3, 0, 5, 1]}}";

} // namespace

TEST_CASE("file.start fills in seats, people, capitals and founding events") {
  const Fixture game = started(Desk{}, {two_civs, two_provinces});
  CHECK(game.column("square.province") == Numbers{-1, 0, 0, 1, 1, 1, -1, 0, 0, 1, 1, 1, -1, 0, 0, -1, -1, -1});
  CHECK(game.column("province.seat")[0] == 7);
  CHECK(game.column("civ.capital") == Numbers{0, 1});
  CHECK(game.column("civ.origin") == game.column("province.seat"));
  const Numbers pop = game.column("square.pop"), farms = game.column("square.sites.farm");
  CHECK(game.column("province.pop")[0] == Approx(60));
  CHECK(pop[1] / pop[2] == Approx(farms[1] / farms[2]));
  CHECK(pop[3] == farms[3] / 2);
  CHECK(pop[15] == 0);
  REQUIRE(game.events("founding").size() == 2);
  CHECK(game.events("founding")[1].civ == "Carthage");
}

TEST_CASE("rows refer to each other by name, in any order and from any file") {
  const Desk desk;
  desk.write("people.csv",
             "Our people;;\r\n\r\nName;Civ;Age;Rank;Notes\r\n\"Scipio; the Elder\";Rome;31,5;Military;a consul\r\n");
  desk.write("paint.txt", "LLA\nL.A\n");
  desk.write("world.yaml",
             "cultures: {Latin: {nationalism: 0.9}}\nreligions: [Jove]\npainting: paint.txt\npainting_at: [1, 1]");
  const Fixture game =
      started(desk, {"path: world.yaml",
                     "civs: [{name: Rome, culture: Latin, religion: Jove, capital: Apulia, ruler: Scipio; the Elder, "
                     "tech: {mining: 7}, budget: [0.5, 0.3, 0.2]}]",
                     "provinces: {Latium: {civ: Rome, paint: L, pop: 50}, Apulia: {civ: Rome, paint: A, seat: [3, 2]}}",
                     "tables: {character: people.csv, square: [{at: [1, 1], pop: 40, city: true}]}"});
  CHECK(game.column("province.area") == Numbers{3, 2});
  CHECK(game.column("civ.origin") == Numbers{15});
  CHECK(game.column("civ.ruler") == Numbers{0});
  CHECK(game.column("civ.tech.mining") == Numbers{7});
  CHECK(game.column("civ.budget") == Numbers{0.5, 0.3, 0.2});
  CHECK(game.column("character.age") == Numbers{31.5});
  CHECK(game.texts("character.rank") == Texts{"military"});
  CHECK(game.column("culture.civ") == Numbers{0});
  CHECK(game.column("province.religion") == Numbers{0, 0});
  CHECK(game.column("square.culture_shares")[3 * 7] == 1);
  CHECK(game.column("square.pop")[7] == 40);
  CHECK(game.column("province.pop")[0] == Approx(50));
}

TEST_CASE("armies on one square form a task force, and a war has two sides") {
  const Fixture game = started(
      Desk{},
      {two_civs, two_provinces,
       "armies: [{civ: Rome, soldiers: 5}, {civ: Rome, soldiers: 2, at: Latium}, {civ: Rome, soldiers: 1, at: [4, 0]}]",
       "tables: {relation: [{civ: Carthage, other: Rome, war: true}]}"});
  CHECK(game.column("task_force.soldiers") == Numbers{7, 1});
  CHECK(game.column("task_force.square") == Numbers{7, 4});
  CHECK(game.column("unit.home") == Numbers{0, 0, 0});
  CHECK(game.column("civ.at_war") == Numbers{1, 1});
}

TEST_CASE("a civ that is only placed gets the land about it") {
  const Fixture game = started(Desk{}, {"civs: [{name: Rome, at: [1, 1]}]", "natives: 0.25"});
  CHECK(game.column("province.area") == Numbers{6});
  CHECK(game.column("square.pop")[3] == game.column("square.sites.farm")[3] / 4);
}

TEST_CASE("a civ without land takes the map's next free start position") {
  const Desk desk;
  desk.write("map.txt", "3gg1gg2g");
  const Fixture game{desk.write("game.yaml", "models:\n  map: {use: file.map, path: map.txt}\n"
                                             "  start: {use: file.start, civs: [Rome, {name: Veii, at: [4, 0]}]}")};
  CHECK(game.column("civ.origin") == Numbers{6, 4});
}

TEST_CASE("a mistake in an authored start is given with its place") {
  const Desk desk;
  const auto province = [&](const std::string& fields) {
    return started(desk, {"civs: [Rome]", "provinces: {Latium: {" + fields + "}}"});
  };
  CHECK_THROWS_WITH(province("civ: Roma, rect: [1, 0, 2, 2]"), Says("game.yaml:6") && Says("'Rome'"));
  CHECK_THROWS_WITH(province("civ: Rome, rect: [1, 0, 2, 2], tax_rate: 7"), Says("game.yaml:6") && Says("tax_rate"));
  CHECK_THROWS_WITH(province("rect: [1, 0, 2, 2]"), Says("game.yaml:6: 'civ' is missing"));
  CHECK_THROWS_WITH(province("civ: Rome, rect: [0, 0, 0, 2]"), Says("Latium has no land"));
  CHECK_THROWS_WITH(province("civ: Rome, rect: [1, 0, 6, 2]"), Says("square 6,2 is not on this 6x3 map"));
  CHECK_THROWS_WITH(province("civ: Rome, rect: [3, 2, 1, 1]"), Says("two corners"));
  CHECK_THROWS_WITH(province("civ: Rome, rect: [1, 0, 2, 2], seat: [4, 1]"), Says("is not among its squares"));
  CHECK_THROWS_WITH(province("civ: Rome, rect: [1, 0, 2, 2], pop: many"), Says("'pop' must be a number"));
  CHECK_THROWS_WITH(province("civ: Rome, paint: L"), Says("needs a painting"));
  CHECK_THROWS_WITH(started(desk, {"civs: [Rome]"}), Says("game.yaml:5: Rome has no province"));
  CHECK_THROWS_WITH(started(desk, {"civs: [Rome, Rome]"}), Says("already a civ called 'Rome'"));
  CHECK_THROWS_WITH(started(desk, {"civs: [{name: Rome, at: [0, 1]}]"}), Says("in the ocean"));
  CHECK_THROWS_WITH(started(desk, {"tables: {charcter: [Hanno]}"}), Says("'character'"));
  desk.write("paint.txt", "......\n..x...\n......\n");
  CHECK_THROWS_WITH(started(desk, {"painting: paint.txt"}),
                    Says("paint.txt:2: column 3: no province has the paint 'x'"));
  desk.write("civs.csv", "name,treasury\nRome,\"1,500\"\n");
  CHECK_THROWS_WITH(started(desk, {"civs: civs.csv"}), Says("civs.csv:2: '1,500' could be thousands or a fraction"));
}
