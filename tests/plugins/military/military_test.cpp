#include "stage.hpp"

namespace {

const std::string plain = "gggggggggggg\ngggggggggggg\ngggggggggggg\n";
const std::string strait = "gggggg...ggg\ngggggg...ggg\ngggggg...ggg\n";
const std::string at_war = "tables: {relation: [{civ: Rome, other: Gaul, war: true}]}, ";
const std::string fixed_armies = "military: {use: clash.military, recruit_rate: 0, disband_rate: 0, levy: 0.1}";

/// Rome holds the west and Gaul the east; on the strait, Belgica does not exist.
Fixture theatre(const std::string& map, const std::string& rest, const Settings& settings = {},
                const std::string& model = fixed_armies) {
  const std::string belgica = "{name: Belgica, civ: Gaul, rect: [6, 0, 8, 2], seat: [7, 1], pop: 300, cash: 100},";
  return staged(map,
                "civs: [Rome, {name: Gaul, treasury: 40}], provinces: ["
                "{name: Latium, civ: Rome, rect: [0, 0, 2, 2], seat: [1, 1], pop: 300},"
                "{name: Etruria, civ: Rome, rect: [3, 0, 5, 2], seat: [4, 1], pop: 300},"
                "{name: Celtica, civ: Gaul, rect: [9, 0, 11, 2], seat: [10, 1], pop: 300, cash: 100}," +
                    (map == strait ? "" : belgica) + "], " + rest,
                model, settings);
}

const std::string legions = "{civ: Rome, soldiers: 30, type: spearmen, at: Etruria}";
const std::string warband = "{civ: Gaul, soldiers: 8, type: spearmen, at: Belgica}";

} // namespace

TEST_CASE("A stronger civ takes province after province, and the weaker falls") {
  Fixture game = theatre(plain, at_war + "armies: [" + legions + ", " + warband + "]");
  double expected = people(game);
  for (int turn = 0; turn < 20; ++turn) {
    game.play();
    expected -= total(game, "civ.war_losses");
  }
  CHECK_THAT(people(game), WithinRel(expected, 1e-12));
  CHECK(expected < 1230);
  REQUIRE(game.events("conquest").size() == 2);
  CHECK_THAT(game.events("conquest")[0].text, Says("Rome takes"));
  REQUIRE(game.events("fall").size() == 1);
  CHECK(game.column("civ.alive") == std::vector<double>{1, 0});
  CHECK(game.column("civ.treasury") == std::vector<double>{100, 0});
  CHECK(game.column("civ.soldiers")[1] == 0);
}

TEST_CASE("An army attacks at bad odds only under orders") {
  Fixture game = theatre(plain, at_war + "armies: [" + legions + ", " + warband + "]", {"military.attack_odds=10"});
  game.play(6);
  CHECK(game.events("battle").empty());
  game.run("add order kind=attack civ=Rome square=10,1");
  game.play(12);
  CHECK(game.text("square(10, 1).civ.name") == "Rome");
}

TEST_CASE("An order to attack a civ at peace is refused, with the reason") {
  Fixture game = theatre(plain, "armies: [" + legions + "]");
  game.run("add order kind=attack civ=Rome square=10,1");
  game.play(5);
  REQUIRE(game.events("refused").size() == 1);
  CHECK_THAT(game.events("refused")[0].text, Says("not at war"));
  CHECK(game.events("battle").empty());
}

TEST_CASE("Troops cross the sea only in ships") {
  const bool ships = GENERATE(false, true);
  const std::string galleys = ships ? ", {civ: Rome, soldiers: 5, type: galleys, at: [5, 1]}" : "";
  Fixture game = theatre(strait, at_war + "armies: [" + legions + galleys + "]");
  game.play(20);
  CHECK(game.events("beachhead").empty() != ships);
  CHECK(game.events("fall").empty() != ships);
}

TEST_CASE("A stronger fleet stops an invasion at sea") {
  Fixture game = theatre(strait, at_war + "armies: [" + legions +
                                     ", {civ: Rome, soldiers: 5, type: galleys, at: [5, 1]},"
                                     "{civ: Gaul, soldiers: 12, type: galleys, at: [9, 0]}]");
  game.play(12);
  REQUIRE_FALSE(game.events("battle").empty());
  CHECK(game.events("battle")[0].civ == "Gaul");
  CHECK_THAT(game.events("battle")[0].text, Says("at sea"));
  CHECK(game.events("conquest").empty());
}

TEST_CASE("Aircraft in range turn a battle, unharmed by spears") {
  const bool air = GENERATE(false, true);
  const std::string aircraft = air ? ", {civ: Rome, soldiers: 20, type: aircraft, at: Latium}" : "";
  Fixture game = theatre(plain,
                         at_war +
                             "armies: [{civ: Rome, soldiers: 12, at: Etruria}, "
                             "{civ: Gaul, soldiers: 16, at: Belgica}" +
                             aircraft + "]",
                         {"military.attack_odds=10", "military.posted_in_war=0", "military.wear=0"});
  game.run("add order kind=attack civ=Rome square=7,1");
  game.play(2);
  REQUIRE_FALSE(game.events("battle").empty());
  CHECK(game.events("battle")[0].civ == (air ? "Rome" : "Gaul"));
  if (air) CHECK(game.column("unit.soldiers")[2] == 20);
}

TEST_CASE("Rebels win by holding out for three turns, unless troops are near enough to crush them") {
  const bool guarded = GENERATE(false, true);
  Fixture game = theatre(plain, guarded ? "armies: [" + legions + "]" : "armies: []");
  const double before = people(game);
  game.run("add order kind=raise_rebels civ=Rome square=1,1 size=6");
  double dead = 0;
  for (int turn = 0; turn < 6; ++turn) {
    game.play();
    dead += game.column("civ.war_losses")[0];
  }
  CHECK(game.events("rebels_crushed").size() == (guarded ? 1 : 0));
  REQUIRE(game.events("rebels_won").size() == (guarded ? 0 : 1));
  if (!guarded) CHECK(game.events("rebels_won")[0].turn == 4);
  CHECK_FALSE(has(game, "unit.type", "rebels"));
  CHECK_THAT(people(game) + dead, WithinRel(before, 1e-12));
}

TEST_CASE("Units go over with a province that secedes") {
  Fixture game = theatre(plain, "armies: [" + legions + "]");
  game.run("add civ name=Tuscany parent=Rome\nedit province Etruria civ Tuscany");
  game.play();
  CHECK(game.column("civ.soldiers") == std::vector<double>{0, 0, 30});
}

TEST_CASE("Hostile natives are subdued, and friendly ones are left to settlers") {
  const bool hostile = GENERATE(false, true);
  Fixture game =
      staged("ggg\n",
             "natives: 0.3, cultures: [Latin, Oscan], civs: [{name: Rome, culture: Latin}],"
             "provinces: [{name: Latium, civ: Rome, rect: [0, 0, 0, 0], pop: 300}],"
             "armies: [{civ: Rome, soldiers: 5}], tables: {culture_attitude: [{culture: Oscan, other: Latin, "
             "attitude: " +
                 std::string{hostile ? "-0.5" : "0.5"} + "}]}",
             fixed_armies);
  game.set_column("square.cultures", {0, -1, -1, 1, -1, -1, 1, -1, -1});
  game.play(20);
  CHECK(game.column("civ.area")[0] == (hostile ? 3 : 1));
}

TEST_CASE("Recruits follow the budget and technology, and half wait in reserve in peace") {
  Fixture game = theatre(plain, "armies: []", {}, "military: {use: clash.military, levy: 0}");
  game.run("edit civ Rome army_food 9\nedit civ Rome army_equipment 50");
  game.play(30);
  CHECK_THAT(game.column("civ.soldiers")[0], WithinRel(1 / (1 / 12.0 + 1 / (0.05 * 600)), 0.05));
  CHECK(game.column("civ.soldiers")[1] == 0);
  CHECK_THAT(total(game, "task_force.soldiers"), WithinRel(game.column("civ.soldiers")[0] / 2, 0.05));
  CHECK(has(game, "unit.type", "spearmen"));
  game.run("edit civ Rome tech.military 45");
  game.play(8);
  CHECK(has(game, "unit.type", "musketeers"));
  CHECK_FALSE(has(game, "unit.type", "spearmen"));
}

TEST_CASE("An army far from a seat starves") {
  Fixture game =
      staged(std::string(30, 'd') + "\n",
             at_war + "civs: [Rome, Gaul], provinces: [{name: Latium, civ: Rome, rect: [0, 0, 0, 0], pop: 300},"
                      "{name: Celtica, civ: Gaul, rect: [29, 0, 29, 0], pop: 300}],"
                      "armies: [{civ: Rome, soldiers: 10, at: [5, 0]}]",
             fixed_armies, {"military.reach=1"});
  game.play();
  const double supply = std::exp(-(10.0 - 3) / 4) + 0.05 * 10 / 10;
  CHECK_THAT(game.column("task_force.supply")[0], WithinRel(supply, 1e-9));
  CHECK_THAT(game.column("civ.war_losses")[0], WithinRel(10 * 0.2 * (1 - supply), 1e-9));
}

TEST_CASE("Borders are surveyed, and a square's power counts its people and its troops") {
  const Fixture game = theatre(plain, "armies: [" + legions + "]");
  CHECK(game.number("square(5, 1).foreign_neighbours") == 3);
  CHECK(game.number("square(5, 1).front_line") == 1);
  CHECK(game.number("square(4, 1).front_line") == 0);
  CHECK_THAT(game.number("square(4, 1).military_power"), WithinRel(30 + 0.02 * 300 * std::sqrt(0.5), 1e-9));
}

TEST_CASE("Each military field of the Clash thread changes the game") {
  const std::string levies = ", {civ: Rome, soldiers: 3, at: Etruria}, {civ: Gaul, soldiers: 2, at: Belgica}]";
  const Fixture war = theatre(plain, at_war + "armies: [" + legions + ", " + warband + levies);
  CHECK(matters(war, "unit.combat.land", to(0.1), "square.pop", 6));
  CHECK(matters(war, "unit.recon", to(5), "task_force.recon", 1));
  CHECK(matters(war, "task_force.recon", to(4), "square.pop", 6));
  CHECK(matters(war, "task_force.supply", to(0), "square.pop", 6));
  // The east is out of sight, and so seems weak however strong it is.
  CHECK_FALSE(matters(war, "square.military_power", to(1000), "square.pop", 1));
  Fixture scouted = war.resumed();
  scouted.run("edit task_force 1 recon 9");
  CHECK(matters(scouted, "square.military_power", to(1000), "square.pop", 1));

  const Fixture peace = theatre(plain, "armies: [" + legions + "]");
  CHECK(matters(peace, "square.front_line", to(0), "task_force.square", 4));
  CHECK(matters(peace, "square.foreign_neighbours", to(0), "task_force.square", 4));

  const Fixture at_sea = theatre(strait, at_war + "armies: [" + legions +
                                             ", {civ: Rome, soldiers: 5, type: galleys, at: [5, 1]},"
                                             "{civ: Gaul, soldiers: 12, type: galleys, at: [9, 0]}]");
  CHECK(matters(at_sea, "unit.combat.sea", to(0), "square.pop", 12));
  const Fixture in_the_air =
      theatre(plain, at_war + "armies: [" + legions + ", " + warband + ", {civ: Rome, soldiers: 2, type: aircraft}]");
  CHECK(matters(in_the_air, "unit.combat.air", to(5), "unit.soldiers", 14));
}

TEST_CASE("A reserve comes forward when its province is attacked") {
  const auto winner_with = [](const std::string& reserve) {
    Fixture game = theatre(plain, "armies: [{civ: Rome, soldiers: 1, at: Latium}]", {"military.posted_in_peace=1"});
    game.play(4);
    game.run(reserve + "add order kind=raise_rebels civ=Rome square=1,1 size=3");
    game.play();
    return game.events("battle").at(0).civ;
  };
  CHECK(winner_with("add unit civ=Rome home=Latium soldiers=20\n") == "Rome");
  CHECK(winner_with("").empty());
}

TEST_CASE("A fault in the unit types is reported with its line") {
  const auto [entry, complaint] = GENERATE(table<std::string, std::string>({
      {"{combat: {lnad: 1}, moves: 1, cost: 1}", "did you mean 'land'"},
      {"{combat: {land: 1}, cost: 1}", "'moves' is missing"},
      {"{moves: 1, cost: 1}", "needs a 'combat'"},
      {"{combat: {land: 1}, moves: 1, cost: 1, replaces: pikes}", "did you mean 'pike'"},
      {"{combat: {land: 1}, moves: 1, cost: 1, carries: 2}", "only a sea unit"},
  }));
  const std::string file = scratch_file("units.yaml", "pike: {combat: {land: 1}, moves: 1, cost: 1}\nguard: " + entry);
  CHECK_THROWS_WITH(theatre(plain, "armies: []", {"military.units=" + file}), Says("units.yaml:2:") && Says(complaint));
}
