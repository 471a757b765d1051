#include <random>
#include <span>

#include "caesar3/common/ground.hpp"
#include "cities.hpp"

using namespace caesar3;

namespace {

Walk walk_of(const City& city, Walker walker = Walker::labor_seeker) {
  return plan_walk(Streets{city}, city.buildings.at(1), walker).value();
}

} // namespace

TEST_CASE("the generator starts as the game's does") {
  Generator generator;
  generator.draw();
  CHECK(generator.a == 0x292321EF);
  CHECK(generator.b == 0x5D425705);

  City grid{162, 162};
  scatter_bytes(grid, {});
  CHECK(std::ranges::equal(std::span{grid.cells}.first(8), std::array{239, 241, 206, 226, 204, 64, 68, 112}, {},
                           &Cell::random));
  City map{40, 40};
  scatter_bytes(map, {});
  CHECK(map.at({0, 0}).random == grid.cells[9943].random);
}

TEST_CASE("the post: tents merge on the tuft (3) and the crater (2), but not on the bush (5)") {
  CHECK(merges(3));
  CHECK(merges(2));
  CHECK(merges(8 + 4));
  CHECK_FALSE(merges(5));
}

TEST_CASE("the post: a building on a 3-seed sends its first labor seeker SE") {
  const Walk walk = walk_of(crossroads());
  CHECK(direction_names[walk.direction] == "SE");
  CHECK(walk.destination == Tile{28, 20});
}

TEST_CASE("the post: a 3-seed crossroads on the sixth tile of the random phase sends a walker NE") {
  const Walk walk = walk_of(crossroads());
  REQUIRE(walk.random[4] == Tile{33, 20}); // the tile of arrival is the first
  CHECK(direction_names[walk.random[4].bearing(walk.random[5])] == "NE");
}

TEST_CASE("the post: a walker who grounds in a crossroads on a 5-seed goes NW, unless he came from there") {
  City city{40, 40};
  lay(city, {20, 12}, {20, 30});
  lay(city, {15, 19}, {25, 19});
  cell(city, {20, 19}).random = 5;
  city.build(Type::prefecture, {21, 12}, 1);
  city.buildings[1].next_direction = 4;
  const Walk walk = walk_of(city);
  REQUIRE(walk.destination == Tile{20, 19});
  CHECK(direction_names[walk.outbound.back().bearing(walk.random.front())] == "NW");

  city.buildings[1] = {.type = Type::prefecture, .north = {13, 20}, .next_direction = 2};
  lay(city, {13, 19}, {15, 19});
  CHECK(walk_of(city).random.front() == Tile{20, 18});
}

TEST_CASE("the post: a byte under 16 shows through the overlay, and a single row shows every seed") {
  City field{8, 8};
  for (Cell& each : field.cells) each.random = 16;
  cell(field, {5, 1}) = {.random = 11, .alternate = true};
  lay(field, {7, 7}, {7, 7}, terrain::meadow);
  const std::vector<int> pictures = ground_pictures(field);
  CHECK(pictures[field.place({5, 1})] == 476 + 3);
  CHECK(pictures[field.place({0, 0})] == 306 + 42);
  CHECK(pictures[field.place({3, 3})] == 306 + 42 + 15);
  CHECK(pictures[field.place({7, 7})] == 0);

  City row{30, 1};
  scatter_bytes(row, {});
  for (int x = 0; x < row.width; ++x)
    CHECK(ground_pictures(row)[x] == (row.cells[x].random % 2 == 1 ? 476 : 306) + row.cells[x].random % 8);
}

TEST_CASE("a path cuts corners, crosses gardens, and is none without a link") {
  City city{10, 10};
  lay(city, {0, 0}, {2, 0});
  lay(city, {2, 1}, {2, 2}, terrain::garden);
  lay(city, {5, 5}, {5, 5});
  const Streets streets{city};
  CHECK(streets.path({0, 0}, {2, 2}).value() == Route{{1, 0}, {2, 1}, {2, 2}});
  CHECK_FALSE(streets.path({0, 0}, {5, 5}));
  CHECK(streets.path({0, 0}, {0, 0}).value().empty());
}

TEST_CASE("a walker leaves by the largest network, but a prefect by the nearest road") {
  City city = crossroads();
  lay(city, {21, 18}, {21, 18});
  CHECK(walk_of(city).start == Tile{21, 20});
  CHECK(walk_of(city, Walker::prefect).start == Tile{21, 18});
}

TEST_CASE("a gatehouse turns a walker back with what is left of his budget, and leaves an engineer lost") {
  City city = crossroads();
  city.build(Type::gatehouse, {25, 20}, 2);
  const Walk walk = walk_of(city);
  CHECK(walk.outbound == Route{{22, 20}, {23, 20}, {24, 20}});
  CHECK(walk.random.size() == 26 - 3);
  CHECK(std::ranges::all_of(walk.random, [](Tile tile) { return tile.x < 25; }));
  CHECK(walk.home);
  CHECK_FALSE(walk_of(city, Walker::engineer).home);
}

TEST_CASE("on any roads, a walk is unbroken, stays on them, keeps to its budget and ends at home") {
  std::mt19937 dice{7};
  for (int round = 0; round < 300; ++round) {
    City city{24, 24};
    scatter_bytes(city, {static_cast<std::uint32_t>(round + 1)});
    city.build(Type::prefecture, {12, 12}, 1);
    for (Cell& each : city.cells)
      if (each.is_clear() && static_cast<int>(dice() % 100) < 30 + round / 5) each.terrain = terrain::road;
    lay(city, {11, 11}, {12, 11});

    const Walk walk = walk_of(city, Walker::prefect);
    Tile at = walk.start;
    bool sound = true;
    for (const Route& route : {walk.outbound, walk.random, walk.home.value()})
      for (const Tile next : route) {
        sound = sound && at.toward(at.bearing(next)) == next && city.at(next).has(terrain::road);
        at = next;
      }
    CAPTURE(round);
    CHECK(sound);
    CHECK(walk.random.size() == (walk.outbound.size() == 43 ? 0 : 43));
    CHECK((walk.home->empty() || at == Tile{11, 11}));
  }
}
