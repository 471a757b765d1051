// earth_targets.py measures how earthlike the maps are; these test their causes and parameters.
#include <clash/grid.hpp>

#include "maps.hpp"

namespace {

Fixture earth(const Settings& settings = {}) { return generated("earth.map", settings); }

/// Follows the river to its lowest linked neighbour until it reaches the sea, if it does.
bool reaches_sea(clash::Square square, const Numbers& links, const Numbers& height, const std::string& terrain) {
  const clash::Grid grid{80, 50, clash::Wrap::x};
  while (terrain[square.index] != 'o') {
    clash::Square lowest = square;
    for (const clash::Direction way : clash::every<clash::Direction>)
      if (links[8 * square.index + static_cast<int>(way)] > 0 &&
          height[grid.step(square, way).index] < height[lowest.index])
        lowest = grid.step(square, way);
    if (lowest == square) return false;
    square = lowest;
  }
  return true;
}

} // namespace

TEST_CASE("every river of earth.map runs downhill to the sea") {
  for (const char* seed : {"seed=1", "seed=2", "seed=3"}) {
    const Fixture game = earth({seed});
    const Numbers river = game.column("square.river"), links = game.column("square.rivers");
    const Numbers height = game.column("square.elevation");
    const std::string terrain = initials(game);
    CHECK(total(game, "square.river") == 151);
    for (int square = 0; square < 4000; ++square)
      if (river[square] == 1) REQUIRE(reaches_sea(clash::Square{square}, links, height, terrain));
  }
}

TEST_CASE("mountains cast a rain shadow to the lee of the westerlies") {
  double windward = 0, lee = 0;
  for (int seed = 1; seed <= 12; ++seed) {
    const Fixture game = earth({"seed=" + std::to_string(seed)});
    const Numbers rain = game.column("square.rainfall");
    const std::string terrain = initials(game);
    for (const int y : {9, 10, 11, 12, 13, 36, 37, 38, 39, 40}) {
      for (int square = 80 * y + 2; square < 80 * y + 78; ++square) {
        if (terrain[square] != 'm' || terrain[square - 2] == 'o' || terrain[square + 2] == 'o') continue;
        windward += rain[square - 2];
        lee += rain[square + 2];
      }
    }
  }
  CHECK(windward > 1.3 * lee);
}

TEST_CASE("the parameters of earth.map do what they say") {
  const Fixture usual = earth();
  CHECK(squares_of(usual, "o") == 4000 - 1510);
  CHECK(squares_of(earth({"map.land_share=0.6"}), "o") == 1600);
  CHECK(squares_of(earth({"map.land_share=0"}), "o") == 4000);
  CHECK(squares_of(earth({"map.temperature=-10"}), "at") > 1.5 * squares_of(usual, "at"));
  CHECK(squares_of(earth({"map.wetness=0.5"}), "d") > 1.5 * squares_of(usual, "d"));
  CHECK(squares_of(earth({"map.wetness=2"}), "fj") > 1.5 * squares_of(usual, "fj"));
  CHECK(squares_of(earth({"map.age=9"}), "m") < 0.6 * squares_of(usual, "m"));
  CHECK(total(earth({"map.continents=12"}), "square.coast") > 1.3 * total(earth({"map.continents=1"}), "square.coast"));
}

TEST_CASE("earth.map works at any size, and leaves a sea round a map that does not wrap") {
  for (const auto& [width, height] : {std::pair{1, 1}, {2, 9}, {7, 3}, {200, 2}, {3, 200}, {160, 100}})
    CHECK_THAT(squares_of(earth(sized(width, height)), "o"), WithinAbs(0.6225 * width * height, 0.51));
  const std::string terrain = initials(earth({"world.wrap=none"}));
  for (int y = 0; y < 50; ++y) CHECK(std::string{terrain[80 * y], terrain[80 * y + 79]} == "oo");
}
