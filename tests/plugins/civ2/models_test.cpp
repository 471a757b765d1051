#include <clash/fixture.hpp>

#include "civ2/common/tree.hpp"
#include "files.hpp"

namespace civ2::test {
namespace {

using clash::Fixture;

/// A small authored world. `start` continues the map of file.start's parameters.
Fixture world(const std::string& map, const std::string& start, const std::string& slots) {
  const TempFile file{map};
  return Fixture{sentence("world: {wrap: none}\nmodels:\n  map: {use: file.map, path: '", file.path(),
                          "'}\n  start: {use: file.start, ", start, "}\n  ", slots, "\n")};
}

/// Armies without provinces. file.start gives no living civ that, so they come to life afterwards.
Fixture field(const std::string& map, const std::string& armies, const std::string& more = "") {
  const std::string relations = "relation: [{civ: Rome, other: Gaul, war: true}, {civ: Gaul, other: Rome, war: true}]";
  Fixture game = world(map,
                       sentence("civs: [{name: Rome, alive: false}, {name: Gaul, alive: false}], armies: [", armies,
                                "], tables: {", relations, "}"),
                       sentence("military: {use: civ2.military", more, "}"));
  game.run("edit civ Rome alive true\nedit civ Gaul alive true");
  return game;
}

/// Rome at 0,0 and Gaul at 7,0, each with four squares and 100 thousand people.
Fixture neighbours(const std::string& armies, const std::string& slots) {
  return world(
      "gggggggg\n",
      sentence(
          "civs: [{name: Rome}, {name: Gaul, treasury: 50}], provinces: {Roma: {civ: Rome, seat: '0,0', rect: [0, 0, 3, 0], pop: 100}, "
          "Alesia: {civ: Gaul, seat: '7,0', rect: [4, 0, 7, 0], pop: 100, cash: 100}}, armies: [",
          armies, "]"),
      slots);
}

const std::string no_building =
    "military: {use: civ2.military, units_in_peace: 10, units_in_war: 10, shields_per_province: 0, free_units: 10}";
const std::string declare_war = "add relation civ=Rome other=Gaul war=true\nadd relation civ=Gaul other=Rome war=true";
const std::string empty_barracks = "edit civ Rome shields 0\nedit civ Gaul shields 0";

std::string army(const std::string& civ, const std::string& type, int x, int y = 0, const std::string& more = "") {
  return sentence("{civ: ", civ, ", type: ", type, ", soldiers: 1, at: [", x, ", ", y, "]", more.empty() ? "" : ", ",
                  more, "}, ");
}

double east_of(const Fixture& game, int unit) { return game.number(sentence("unit(", unit, ").task_force.square.x")); }
double people(const Fixture& game) { return game.number("sum(square.pop) + sum(unit.soldiers)"); }

TEST_CASE("a step costs a point by road or river, and else what the terrain asks") {
  Fixture game = field("gggggggggg\n..........\ngmmggggggg\n..........\ngfffffffff\n..........\n..........\n",
                       army("Rome", "Outriders", 0, 0, "goal: '9,0'") + army("Rome", "Levies", 0, 2, "goal: '9,2'") +
                           army("Rome", "Rangers", 0, 4, "goal: '9,4'") +
                           army("Rome", "Galleys", 0, 6, "domain: sea, goal: '9,6'"));
  for (int x = 0; x < 9; ++x) game.run(sentence("edit square ", x, ",0 roads.e 1"));
  game.play(2);
  CHECK(east_of(game, 1) == 8);
  CHECK(east_of(game, 2) == 2); // a fresh unit can always go one square
  CHECK(east_of(game, 3) == 6); // alpine
  CHECK(east_of(game, 4) == 6);
}

TEST_CASE("a 4/3 unit averages 4/3 squares over grassland") {
  std::string armies;
  for (int made = 0; made < 50; ++made) armies += army("Rome", "Outriders", 0, 0, "goal: '69,0'");
  Fixture game = field(std::string(70, 'g') + "\n", armies);
  game.play(30);
  double total = 0;
  for (int unit = 1; unit <= 50; ++unit) total += east_of(game, unit);
  CHECK_THAT(total / 50 / 30, WithinAbs(4.0 / 3, 0.045));
}

TEST_CASE("a unit that overflows stands still until it is damaged, or the byte is switched off") {
  const TempFile rules{with(own_rules(), "Levies", "Levies, nil, 0, 43., 0, 1a, 1d, 1h, 1f, 1, 0, 1, nil, 0")};
  Fixture game = field(std::string(60, 'g') + "\n", army("Rome", "Levies", 0, 0, "goal: '59,0'"),
                       ", rules: '" + rules.path() + "'");
  game.play();
  CHECK(east_of(game, 1) == 0);
  game.run("edit unit 1 damage 1");
  game.play();
  CHECK(east_of(game, 1) == 1);
  game.run("edit unit 1 damage 0\nset military.signed_byte false");
  game.play();
  CHECK(east_of(game, 1) == 44);
}

TEST_CASE("zones of control stop a unit beside an enemy") {
  const auto reached = [](const std::string& more) {
    Fixture game =
        field("gggggggg\n....m...\n", army("Rome", "Levies", 0, 0, "goal: '7,0'") + army("Gaul", "Tanks", 4, 1), more);
    game.play(7);
    return east_of(game, 1);
  };
  CHECK(reached("") == 3);
  CHECK(reached(", zones_of_control: false") == 7);
}

TEST_CASE("battles on the map are won as often as the tool says") {
  constexpr int pairs = 400;
  std::string map;
  std::string armies;
  for (int pair = 0; pair < pairs; ++pair) {
    map += "gg\n..\n";
    armies += army("Rome", "Swordsmen", 0, 2 * pair, sentence("goal: '1,", 2 * pair, "'")) +
              army("Gaul", "Spearmen", 1, 2 * pair, "fortified: true");
  }
  Fixture game = field(map, armies);
  game.play();
  CHECK(game.rows("unit") == pairs);
  CHECK(game.events("battle").size() == pairs);
  CHECK_THAT(game.number("civ('Gaul').war_losses") / pairs, WithinAbs(0.835975, 0.055));
  CHECK(game.number("mean(unit.damage)") > 3);
  CHECK(game.number("count(unit, function(u) return u.veteran end)") > pairs / 3.0);
}

TEST_CASE("a stack dies with its defender, but not in a city") {
  const std::string three = army("Gaul", "Levies", 7) + army("Gaul", "Levies", 7) + army("Gaul", "Levies", 7);
  const std::string guns = army("Rome", "Field Guns", 6, 0, "goal: '7,0'");
  Fixture open = field("gggggggg\n", guns + three);
  open.play();
  CHECK(open.number("civ('Gaul').war_losses") == 3);
  CHECK(open.events("defeat").at(0).civ == "Gaul");
  Fixture town = neighbours(guns + three, no_building);
  town.run(declare_war + "\n" + empty_barracks);
  town.play();
  CHECK(town.number("civ('Gaul').war_losses") == 1);
}

TEST_CASE("an army takes a province unbidden, and with the last one the treasury") {
  Fixture game = neighbours(army("Rome", "Levies", 0) + army("Rome", "Raiders", 0) + army("Rome", "Field Guns", 1) +
                                army("Gaul", "Levies", 7),
                            no_building);
  game.run(declare_war + "\n" + empty_barracks);
  const double before = people(game);
  double dead = 0;
  for (int turn = 0; turn < 10; ++turn) {
    game.play();
    dead += game.number("sum(civ.war_losses)");
  }
  CHECK(game.text("province('Alesia').civ.name") == "Rome");
  CHECK(game.number("civ('Gaul').alive") == 0);
  CHECK(game.number("civ('Rome').treasury") == 80);
  CHECK(game.events("conquest").at(0).other_civ == "Gaul");
  CHECK(game.events("fall").size() == 1);
  CHECK(game.number("province('Roma').garrison") >= 1);
  CHECK_THAT(people(game) + dead, WithinAbs(before, 1e-9));
}

TEST_CASE("the order to attack is obeyed at any odds, but not across a border in peace") {
  Fixture game = neighbours(army("Rome", "Levies", 0) + army("Gaul", "Line Infantry", 7), no_building);
  game.run(empty_barracks + "\nadd order kind=attack civ=Rome square=7,0");
  game.play(3);
  CHECK(east_of(game, 1) == 0);
  game.run(declare_war + "\nadd order kind=attack civ=Rome square=7,0");
  game.play(5);
  CHECK(game.events("battle").at(0).civ == "Gaul");
  CHECK(game.number("civ('Rome').soldiers") == 0);
}

TEST_CASE("rebels are crushed by a garrison, and win by holding out") {
  Fixture game = neighbours(army("Rome", "Line Infantry", 0), no_building);
  game.run(empty_barracks +
           "\nadd order kind=raise_rebels civ=Rome square=0,0 size=2\nadd order kind=raise_rebels civ=Gaul");
  game.play();
  CHECK(game.events("rebels_crushed").at(0).civ == "Rome");
  CHECK(game.number("civ('Rome').war_losses") == Approx(2));
  CHECK(game.number("province('Alesia').pop") == Approx(95));
  game.play();
  CHECK(game.events("rebels_won").empty());
  game.play();
  CHECK(game.events("rebels_won").at(0).x == 7);
  CHECK(game.number("province('Alesia').pop") == Approx(100));
}

TEST_CASE("units that a script or another model left behind are put in order") {
  Fixture game = neighbours(army("Rome", "phalanx", 1) + army("Rome", "Raiders", 1) + army("Gaul", "Raiders", 5) +
                                army("Gaul", "Raiders", 7),
                            no_building);
  game.run(
      empty_barracks +
      "\nedit square 5,0 terrain ocean\nedit unit 3 goal 4,0\nadd unit type=Outriders civ=Rome home=Roma soldiers=1 goal=3,0");
  game.play();
  CHECK(game.text("unit(1).type") == "Levies");
  CHECK(game.rows("task_force") == 5);
  CHECK(east_of(game, 3) == 7);
  CHECK(east_of(game, 5) == 3);
  game.run("add civ name=Belgae parent=Gaul\nedit province Alesia civ Belgae");
  game.play();
  CHECK(game.number("civ('Belgae').soldiers") == 2);
  const double before = people(game);
  game.run("edit province Alesia civ Rome");
  game.play();
  CHECK(game.number("civ('Belgae').soldiers") == 0);
  CHECK(people(game) == Approx(before));
}

TEST_CASE("what is built follows the tree, or without one the military level") {
  const auto guard = [](const std::string& research, const std::string& edit) {
    Fixture game = neighbours("", research + "military: civ2.military");
    game.run("edit civ Rome shields 100\n" + edit);
    game.play();
    return game.text("unit(1).type");
  };
  CHECK(guard("", "") == "Levies");
  CHECK(guard("", "edit civ Rome tech.military 65") == "Line Infantry");
  CHECK(guard("", "add unlock civ=Rome what=Halberdiers") == "Halberdiers");
  CHECK(guard("research: civ2.research\n  ", "add advance civ=Rome code=Bri") == "Spearmen");
}

TEST_CASE("advances come in the order of the tree, at the game's costs, and make levels") {
  const Rules rules = read_rules(own_rules());
  Fixture game =
      neighbours("", "research: {use: civ2.research, pace: 100, difficulty: deity, human@Rome: 1, key_civ: itself}");
  CHECK(game.number("civ('Rome').advance_cost") == 11); // 14 x 4 / 5 on a small map
  CHECK(game.number("civ('Gaul').advance_cost") == 8);
  game.play(150);
  Known known;
  for (const Fixture::Event& event : game.events("discovery")) {
    if (event.civ != "Rome") continue;
    const auto told = [&](const Advance& advance) {
      return event.text.starts_with("Rome discovers " + advance.name + " for");
    };
    const int row = static_cast<int>(std::ranges::find_if(rules.advances, told) - rules.advances.begin());
    REQUIRE(can_research(rules, row, known));
    known.set(row);
  }
  CHECK(known.count() == 48);
  CHECK(game.number("civ('Rome').tech_level") == Approx(65));
}

TEST_CASE("knowledge is inherited, seized, and matched to given levels") {
  Fixture game =
      world("gggggggggg\n",
            "civs: [{name: Rome, at: [0, 0], tech: {farming: 90, mining: 90, crafts: 90}}, {name: Gaul, at: [9, 0]}]",
            "research: civ2.research");
  CHECK(game.rows("advance") == 22); // 30 / 65 of 48
  CHECK(game.number("civ('Rome').advances_gained") == 0);
  game.run("add civ name=Byzantium parent=Rome\nadd event kind=conquest civ=Gaul other_civ=Rome");
  game.play();
  CHECK(game.number("civ('Byzantium').tech_level") == game.number("civ('Rome').tech_level"));
  CHECK(game.number("civ('Gaul').advances_gained") == 1);
}

TEST_CASE("a model refuses a bad rules file by its line") {
  const std::string text = with(own_rules(), "Kilns", "Kilns, 1, 0, Zzz, nil, 0, 0");
  const TempFile rules{text};
  for (const char* slot : {"research", "military"})
    CHECK_THROWS_WITH(neighbours("", sentence(slot, ": {use: civ2.", slot, ", rules: '", rules.path(), "'}")),
                      Says(sentence("rules.txt:", line_of(text, "Kilns"), ": unknown advance code 'Zzz'")));
}

TEST_CASE("each model does its slot's work in the clash game, with the other or without") {
  for (const auto& [research, military] : {std::pair{"civ2", "civ2"}, {"clash", "civ2"}, {"civ2", "clash"}}) {
    CAPTURE(research, military);
    Fixture game{"clash", {sentence("research=", research, ".research"), sentence("military=", military, ".military")}};
    game.play(400);
    CHECK(game.number("max(civ.tech_level)") > 30);
    CHECK(!game.events("conquest").empty());
    Fixture resumed = game.resumed();
    game.play(10);
    resumed.play(10);
    CHECK(resumed.hash() == game.hash());
  }
}

TEST_CASE("the models play by every real file") {
  if (!have_real_files()) return;
  for (const auto& entry : std::filesystem::directory_iterator{real_files}) {
    if (entry.path().extension() != ".txt") continue;
    INFO(entry.path());
    const std::string rules = sentence(", rules: '", entry.path().string(), "'}");
    Fixture game = neighbours("", sentence("research: {use: civ2.research, pace: 100", rules,
                                           "\n  military: {use: civ2.military, shields_per_province: 100", rules));
    game.play(60);
    CHECK(game.rows("advance") > 0);
    game.run(declare_war);
    const double before = people(game);
    game.play();
    CHECK_THAT(people(game) + game.number("sum(civ.war_losses)"), WithinAbs(before, 1e-9));
  }
}

} // namespace
} // namespace civ2::test
