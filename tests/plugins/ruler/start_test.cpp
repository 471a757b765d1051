#include <set>

#include <clash/grid.hpp>

#include "stage.hpp"

namespace {

Fixture world_with(const std::string& start, const Settings& settings = {}) {
  return Fixture{"world: {width: 80, height: 50, wrap: x}\nmodels:\n  map: earth.map\n  start: {use: clash.start, " +
                     start + "}",
                 settings};
}

std::size_t distinct(const std::vector<std::string>& names) { return std::set(names.begin(), names.end()).size(); }

std::string place_of(const Fixture& game, bool land) {
  const auto terrain = game.texts("square.terrain");
  const auto square = std::ranges::find_if(terrain, [&](const auto& kind) { return (kind != "ocean") == land; });
  const auto index = square - terrain.begin();
  return sentence("[", index % 80, ", ", index / 80, "]");
}

} // namespace

TEST_CASE("start: civs begin on fair land, apart and within reach") {
  const clash::Grid grid{80, 50, clash::Wrap::x};
  for (int seed = 1; seed <= 20; ++seed) {
    INFO("seed " << seed);
    const Fixture game = world_with("civs: 7", {sentence("seed=", seed)});
    const auto pop = game.column("civ.pop");
    REQUIRE(pop.size() == 7);
    CHECK(std::ranges::min(pop) > 0.5 * std::ranges::max(pop));
    const auto seats = game.column("province.seat");
    for (const double seat : seats) {
      int nearest = 1000;
      for (const double other : seats)
        if (other != seat) nearest = std::min(nearest, grid.distance(clash::Square(seat), clash::Square(other)));
      CHECK(nearest >= 4);
      CHECK(nearest <= 28);
    }
    CHECK(game.events("founding").size() == 7);
  }
}

TEST_CASE("start: natives hold their share of the land, and everyone has a culture") {
  const Fixture game = world_with("natives: 0.2");
  const auto terrain = game.texts("square.terrain");
  const auto pop = game.column("square.pop");
  const auto province = game.column("square.province");
  const auto cultures = game.column("square.cultures");
  double land = 0;
  double native = 0;
  double wrong = 0;
  for (std::size_t square = 0; square < pop.size(); ++square) {
    land += terrain[square] != "ocean" ? 1 : 0;
    native += pop[square] > 0 && province[square] < 0 ? 1 : 0;
    wrong +=
        (pop[square] > 0) != (cultures[3 * square] >= 0) || (pop[square] > 0 && terrain[square] == "ocean") ? 1 : 0;
  }
  CHECK_THAT(native / land, WithinAbs(0.2, 0.002));
  CHECK(wrong == 0);
  CHECK(game.rows("religion") == 7);
}

TEST_CASE("start: names begin Rome, Carthage, and are never alike") {
  const Fixture many = world_with("civs: 300");
  CHECK(many.texts("civ.name")[0] == "Rome");
  CHECK(many.texts("civ.name")[1] == "Carthage");
  CHECK(distinct(many.texts("civ.name")) == 300);
  CHECK(distinct(many.texts("province.name")) == 300);
  CHECK(distinct(many.texts("province.seat")) == 300);
  CHECK(distinct(many.texts("culture.name")) == many.texts("culture.name").size());

  const Fixture mixed = world_with("civs: [{}, Rome, {name: Avalon, capital: Camelot}]");
  CHECK(mixed.texts("civ.name") == Settings{"Carthage", "Rome", "Avalon"});
  CHECK(mixed.texts("province.name") == Settings{"Byrsa", "Latium", "Camelot"});
}

TEST_CASE("start: a civ begins where the scenario says") {
  const std::string land = place_of(world_with("civs: 0"), true);
  const Fixture game = world_with("civs: [Carthage, {name: Rome, at: " + land + "}]");
  CHECK(sentence("[", game.number("civ('Rome').origin.x"), ", ", game.number("civ('Rome').origin.y"), "]") == land);
}

TEST_CASE("start: the map's start positions are taken in their order") {
  const std::string map = CLASHLAB_SOURCE_DIR "/tests/plugins/ruler/islands.txt";
  const Fixture game{"models: {map: {use: file.map, path: " + map + "}, start: {use: clash.start, civs: 3}}"};
  const auto seats = game.column("province.seat");
  CHECK(seats[0] == 7);
  CHECK(seats[1] == 0);
  CHECK(game.texts("square.terrain")[seats[2]] != "ocean");
}

TEST_CASE("start: every square of a tiny map can be a seat, and no more") {
  const Settings tiny{"world.width=6", "world.height=5"};
  const auto terrain = world_with("civs: 0", tiny).texts("square.terrain");
  const auto land = 30 - std::ranges::count(terrain, "ocean");
  CHECK(total(world_with(sentence("civs: ", land), tiny).column("civ.area")) == land);
  CHECK_THROWS_WITH(world_with(sentence("civs: ", land + 1), tiny), Says("each civ needs a square of land"));
  CHECK_THROWS_WITH(Fixture{"models: {start: clash.start}"}, Says("the map has no land"));
}

TEST_CASE("start: bad input names its line and cause") {
  const Fixture empty = world_with("civs: 0");
  const std::string land = place_of(empty, true);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"-1", "at least 0"},
      {"2.5", "a whole number"},
      {"many", "must be a number, or a list"},
      {"{name: Rome}", "must be a number, or a list"},
      {"[Rome, Rome]", "two civs are named 'Rome'"},
      {"[7]", "would be taken for an id"},
      {"[{nmae: Rome}]", "did you mean 'name'"},
      {"[{at: 3}]", "'at' must be [x, y]"},
      {"[{at: [80, 0]}]", "the map runs from [0, 0] to [79, 49]"},
      {"[{at: " + place_of(empty, false) + "}]", "that is ocean; the nearest land is at"},
      {"[{at: " + land + "}, {at: " + land + "}]", "Rome starts there"}};
  for (const auto& [civs, cause] : cases) CHECK_THROWS_WITH(world_with("civs: " + civs), Says(":4: ") && Says(cause));
  CHECK_THROWS_WITH(world_with("peoples: {}"), Says("'peoples' must be a list"));
}
