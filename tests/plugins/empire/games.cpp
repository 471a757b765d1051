// New worlds, whole games, the Deity's page, and the two models that also serve other stacks.
#include <set>

#include "board.hpp"
#include "empire/common/terms.hpp"

namespace empire_test {
namespace {
using clash::Fixture;

int tally(const Fixture& game, const std::string& kind, const std::string& words = "") {
  const auto events = game.events(kind);
  return std::count_if(events.begin(), events.end(),
                       [&](const auto& event) { return event.text.find(words) != std::string::npos; });
}

/// How much land a walk from the square can reach.
int island_size(const clash::Grid& grid, const Settings& designations, clash::Square start) {
  std::vector<clash::Square> found{start};
  std::set<int> known{start.index};
  for (std::size_t next = 0; next < found.size(); ++next)
    for (const clash::Square beside : grid.neighbours(found[next]))
      if (empire::one_of(designations[beside.index], "wilderness", "sanctuary") && known.insert(beside.index).second)
        found.push_back(beside);
  return static_cast<int>(found.size());
}

TEST_CASE("a new world has its shares of land, and fair starts") {
  const Fixture game{"empire", {sentence("seed=", GENERATE(range(1, 9)))}};
  const clash::Grid grid{32, 32, clash::Wrap::xy};
  const Settings designations = game.texts("square.designation");
  CHECK(std::count(designations.begin(), designations.end(), "mountain") == 1024 * 5 / 100);
  CHECK(std::count(designations.begin(), designations.end(), "sea") == 1024 - 1024 * 43 / 100);
  CHECK(std::count(designations.begin(), designations.end(), "sanctuary") == 12);
  CHECK(game.events("unfair_start").empty());
  std::vector<clash::Square> origins;
  for (const double index : game.column("civ.origin")) {
    const clash::Square origin{static_cast<int>(index)};
    for (const clash::Square other : origins) CHECK(empire::squared_distance(grid, origin, other) >= 100);
    CHECK(island_size(grid, designations, origin) >= 40);
    origins.push_back(origin);
  }
  CHECK(game.column("civ.pop") == std::vector<double>(6, 256));
  CHECK(game.column("civ.treasury") == std::vector<double>(6, 5000));
}

TEST_CASE("rich deposits reach their nominal number") {
  const Fixture game{"empire", {"creation.powerTwo=6", "creation.goodIronBase=100"}};
  const int rich = 64 * 64 * 20 / 1000;
  CHECK(game.number("count(square, function(s) return s.iron >= 100 end)") == rich);
}

TEST_CASE("demands that no land meets are eased, and the history says so") {
  const Fixture game{"empire", {"creation.minDist=30"}};
  CHECK(game.rows("civ") == 6);
  CHECK(tally(game, "unfair_start", "minDist") == 1);
}

TEST_CASE("a world written wrongly is refused with the cause") {
  const auto [creation, why] = GENERATE(table<std::string, std::string>({
      {R"(map: "--\n-")", "row 1 of 'map' has 1 sectors, and row 0 has 2"},
      {R"(map: "-?")", "has '?'"},
      {R"(map: "....")", "too little wilderness"},
      {R"(map: "--..", owners: "11")", "same size"},
      {R"(map: "--..", owners: "111.")", "nobody can own the sea at 2,0"},
      {R"(map: "--..", countries: 1, owners: "2...")", "has '2'"},
      {R"(map: "--..", countries: [{name: A, at: [3, 0]}])", "A would start at sea"},
      {"countries: [{name: A, at: [1, 1]}, {name: B, at: [2, 1]}]", "B would start in A's sanctuary"},
      {"countries: [{name: A, at: [1, 99]}]", "at most 31"},
      {"countries: [A, A]", "two countries are called 'A'"},
      {"countries: [{nmae: A}]", "did you mean 'name'"},
  }));
  CHECK_THROWS_WITH(Fixture{"extends: empire\nmodels: {creation: {" + creation + "}}"}, Says(why));
}

TEST_CASE("most games have production, conquest, and fighting at sea and in the air") {
  int full_games = 0;
  for (int seed = 1; seed <= 5; ++seed) {
    Fixture game{"empire", {sentence("seed=", seed)}};
    game.play(300);
    CHECK(game.number("max(civ.technology)") >= 100);
    CHECK(tally(game, "launch") > 0);
    CHECK(game.column("civ.area") == game.column("civ.sectorCount"));
    CHECK(game.number("sum(civ.pop)") == game.number("sum(square.civilians) + sum(square.military)"));
    full_games += tally(game, "conquest") >= 20 && tally(game, "raid") > 0 &&
                  tally(game, "sinking", "gunfire") + tally(game, "sinking", "torpedo") > 0;
  }
  CHECK(full_games >= 4);
}

TEST_CASE("a plan written wrongly is refused with the cause") {
  const auto [plan, why] = GENERATE(table<std::string, std::string>({
      {"{sectors: [harbour]}", "did you mean 'harbor'"},
      {"{sectors: [mountain]}", "cannot plan to build a mountain"},
      {"{stores: {harbor: {guns: 500}}}", "at most 127"},
  }));
  CHECK_THROWS_WITH(Fixture{"extends: empire\nmodels: {player: {plan: " + plan + "}}"}, Says(why));
}

TEST_CASE("a ruler who is alone in the world gives no order that is refused") {
  Fixture game{"empire", {"creation.countries=1"}};
  game.play(120);
  CHECK(game.number("civ(1).sectorCount") > 40);
  for (const auto& refusal : game.events("refused")) FAIL_CHECK(refusal.text);
}

TEST_CASE("a resumed game goes on as the unbroken one") {
  Fixture game{"empire"};
  game.play(120);
  Fixture copy = game.resumed();
  game.play(20);
  copy.play(20);
  CHECK(copy.hash() == game.hash());
}

TEST_CASE("the counts follow the Deity's edits") {
  Board game;
  game.add_ship("Red", "tender", "1,3");
  game.run("edit sector 5,1 owner Red\nedit ship 1 square 9,9");
  CHECK(game.country("Red", "sectorCount") == 11);
  CHECK(game.sector("1,3", "shipCount") == 0);
  CHECK(game.sector("9,9", "shipCount") == 1);
  game.run("edit sector 5,2 designation sea");
  game.play();
  CHECK(game.column("civ.area") == std::vector<double>{11, 11});
  CHECK(game.sector_is("5,2", "terrain") == "ocean");
  CHECK(game.sector("5,2", "civilians") == 0);
}

TEST_CASE("the Deity can make a new country") {
  Board game{{"player=empire.ruler"}};
  game.run("add country name=Green status=active treasury=900\n" + edits("sector 3,3", "owner=Green civilians=100"));
  game.play(2);
  CHECK(game.sector_is("3,3") == "capital");
  CHECK(game.country("Green", "pop") >= 100);
}

TEST_CASE("the Deity examines each thing that his manual lists") {
  Board game;
  game.add_ship("Red", "tender", "1,3");
  game.give("Red fleet ship=1 text=first");
  game.carry_out("Red lend other_civ=Blue size=10 days=1");
  const auto [what, shows] = GENERATE(table<std::string, Settings>({
      {"country Red", {"origin", "technology", "sectorCount", "BTUs", "status", "realm", "relation", "first"}},
      {"sector 1,3", {"harbor", "checkPoint", "shipCount", "contractPrice", "delivery", "threshold", "defender"}},
      {"ship 1", {"tender", "Red", "first", "price"}},
      {"fleet first", {"ships"}},
      {"loan 1", {"offered", "lastPaid", "due"}},
      {"world", {"width", "halfHours", "loPressure"}},
  }));
  const std::string page = game.run("examine " + what);
  for (const std::string& word : shows) CHECK_THAT(page, Says(word));
}

const std::string farmland = R"(
world: {width: 40, height: 30, wrap: x}
models:
  map: earth.map
  start: clash.start
  economy: clash.economy
  population: clash.population
  social: clash.social
)";

TEST_CASE("among provinces, storms spoil harvests") {
  Fixture calm{farmland, {"weather=empire.weather", "weather.loMin=0", "weather.loMax=0"}};
  Fixture wild{farmland, {"weather=empire.weather", "weather.loMin=-20", "weather.loMax=-20"}};
  calm.play(20);
  wild.play(20);
  CHECK(calm.number("min(province.harvest)") > wild.number("min(province.harvest)"));
  CHECK(wild.number("sum(civ.wealth)") < calm.number("sum(civ.wealth)"));
}

TEST_CASE("among provinces, the plague kills and stirs unrest") {
  Fixture spared{farmland, {"plague=empire.plague", "plague.outbreakScale=0"}};
  Fixture stricken{farmland, {"plague=empire.plague", "plague.outbreakScale=100"}};
  spared.play(16);
  stricken.play(16);
  CHECK(tally(spared, "outbreak") == 0);
  CHECK(tally(stricken, "outbreak") > 0);
  CHECK(stricken.number("sum(civ.pop)") < 0.95 * spared.number("sum(civ.pop)"));
  CHECK(stricken.number("mean(province.unrest)") > spared.number("mean(province.unrest)"));
}

} // namespace
} // namespace empire_test
