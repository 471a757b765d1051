#include <clash/fixture.hpp>

#include "cities.hpp"

using namespace caesar3;
using clash::Fixture;

namespace {

Fixture planned(const std::string& plan, const std::vector<std::string>& settings = {}) {
  return Fixture{"extends: caesar3\nmodels:\n  housing: {arrival: 1}\n  tiles:\n    town: " + plan + "\n", settings};
}

/// A block of lots whose north tile has this byte, and whose other tiles could never merge.
Fixture lots(const std::string& rows, int north_byte, const std::vector<std::string>& settings = {}) {
  Fixture game = planned("{rows: \"" + rows + "\"}", settings);
  std::vector<double> bytes(game.rows("square"), 7);
  bytes.front() = north_byte;
  game.set_column("square.random", bytes);
  return game;
}

} // namespace

TEST_CASE("caesar3.tiles fills the grid as the game does, or from the seed") {
  const Fixture game{"caesar3", {"tiles.generator=1415935623", "world.width=162", "world.height=162"}};
  const std::vector<double> bytes = game.column("square.random");
  CHECK(std::vector(bytes.begin(), bytes.begin() + 4) == std::vector<double>{239, 241, 206, 226});
  CHECK(Fixture{"caesar3", {"seed=1"}}.hash("square.random") != Fixture{"caesar3", {"seed=2"}}.hash("square.random"));
}

TEST_CASE_METHOD(Desk, "a faulty plan is refused with its place") {
  CHECK_THROWS_WITH(planned(write("empty.yaml", "")), Says("the plan of the town is empty"));
  CHECK_THROWS_WITH(planned(R"({rows: "++\n+X"})"), Says("row 2, column 2 of the plan: 'X' is not in the key"));
  CHECK_THROWS_WITH(planned(R"({key: {F: forum}, rows: "FF\nF"})"), Says("a forum needs a square of 2 by 2"));
  CHECK_THROWS_WITH(planned("{key: {F: forun}, rows: F}"), Says("did you mean 'forum'"));
  CHECK_THROWS_WITH(planned("{key: {h: barber}, rows: h}"), Says("cannot be in the key"));
  CHECK_THROWS_WITH(planned("{at: 3, rows: h}"), Says("must be a tile"));
  CHECK_THROWS_WITH(planned("{rows: h}\n    build: {rows: +}"), Says("it would stand at 0,0"));
}

TEST_CASE("four tents merge on seeds 0 to 4, and not on 5 to 7") {
  const int seed = GENERATE(range(0, 8));
  Fixture game = lots("hh\\nhh", 40 + seed);
  game.play(2);
  CHECK(game.column("building.residents") == (seed <= 4 ? std::vector<double>{20} : std::vector<double>(4, 5)));
}

TEST_CASE("merging needs residents in the north tent alone, and four houses of one level") {
  Fixture game = lots("hh\\nhh", 0, {"housing.arrival=0"});
  const auto houses_after = [&](const std::vector<double>& residents, const std::vector<double>& types) {
    game.set_column("building.residents", residents);
    game.set_column("building.type", types);
    game.play();
    return game.rows("building");
  };
  REQUIRE(houses_after({0, 5, 5, 5}, {10, 10, 10, 10}) == 4);
  REQUIRE(houses_after({5, 5, 5, 5}, {10, 10, 10, 11}) == 4);
  REQUIRE(houses_after({5, 5, 5, 5}, {20, 20, 20, 20}) == 4);
  CHECK(houses_after({5, 0, 0, 0}, {10, 10, 10, 10}) == 1);
}

TEST_CASE("of two overlapping blocks, the first in record order merges") {
  Fixture game = planned(R"({rows: "hhh\nhhh"})", {"housing.highest_seed=7"});
  game.play(2);
  CHECK(game.column("building.size") == std::vector<double>{2, 1, 1});
}

TEST_CASE_METHOD(Desk, "caesar3.walkers walks a file's city as the tool predicts") {
  const City city = crossroads();
  const Walk walk = plan_walk(Streets{city}, city.buildings[1], Walker::prefect).value();
  std::vector<double> visits(city.size());
  for (const Route& route : {walk.outbound, walk.random, walk.home.value()})
    for (const Tile tile : route) ++visits[city.place(tile)];

  Fixture game{"caesar3", {"tiles.file=" + write("city.sav", Files{city}.save()), "walkers.rest=40"}};
  game.play(70);
  CHECK(game.column("square.visits") == visits);
  CHECK(game.texts("building.next_direction").front() == "sw");
  CHECK_THROWS_WITH((Fixture{"caesar3", {"tiles.file=" + write("cut.map", "Ave")}}),
                    Says("cut.map: not a Caesar III file"));
}

TEST_CASE("a walker serves houses within two tiles, until the road is cut and they forget") {
  Fixture game = planned(R"({key: {B: barber}, rows: "B+++\n....\n...h\n...h"})", {"walkers.memory=30"});
  game.play(20);
  CHECK(game.number("square(3, 2).served") == 1);
  CHECK(game.number("square(3, 3).served") == 0);
  CHECK(game.column("world.unreached").front() == 0.5);

  game.set_column("square.paved", std::vector<double>(game.rows("square")));
  game.play(60);
  CHECK(game.column("world.coverage").front() == 0);
  CHECK(game.column("world.lapses").front() == 0.5);
}

TEST_CASE("walkers who turn by the tile never find a new street, and those who turn by chance do") {
  const auto unreached = [](const std::string& turning) {
    Fixture game{"caesar3", {"walkers.turning=" + turning}};
    game.play(200);
    const double early = game.column("world.unreached").front();
    game.play(400);
    return std::pair{early, game.column("world.unreached").front()};
  };
  const auto [tile_early, tile_late] = unreached("tile");
  const auto [chance_early, chance_late] = unreached("chance");
  CHECK_THAT(tile_late, WithinAbs(tile_early, 0.002));
  CHECK(chance_late < chance_early - 0.05);
}
