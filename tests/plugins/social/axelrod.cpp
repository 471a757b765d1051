#include "valley.hpp"

using namespace valley;

namespace {

double mean_regions(int side, int features, int traits, int runs) {
  double regions = 0;
  for (int seed = 1; seed <= runs; ++seed) {
    Fixture game{"axelrod",
                 {"seed=" + std::to_string(seed), "world.width=" + std::to_string(side),
                  "world.height=" + std::to_string(side), "social.features=" + std::to_string(features),
                  "social.traits=" + std::to_string(traits)}};
    while (at(game, "world.cultures_settled", 0) == 0) game.play();
    regions += at(game, "world.cultural_regions", 0);
  }
  UNSCOPED_INFO("side " << side << ", F " << features << ", q " << traits << ": " << regions / runs);
  return regions / runs;
}

} // namespace

// The bounds are about four standard errors of a mean of 200 runs.
TEST_CASE("Axelrod's table 2: more traits leave more regions, and more features fewer") {
  CHECK_THAT(mean_regions(10, 5, 10, 200), WithinAbs(4.2, 0.8));
  CHECK_THAT(mean_regions(10, 5, 15, 200), WithinAbs(20.2, 3));
  CHECK_THAT(mean_regions(10, 10, 15, 200), WithinAbs(1.575, 0.275));
  for (const auto& [features, traits] : {std::pair{5, 5}, {10, 5}, {10, 10}, {15, 5}, {15, 10}, {15, 15}})
    CHECK(mean_regions(10, features, traits, 200) <= 1.15);
}

TEST_CASE("Axelrod's territories: a middling one keeps the most regions") {
  const double middling = mean_regions(12, 5, 15, 100);
  CHECK(middling >= mean_regions(5, 5, 15, 100) + 5);
  CHECK(middling >= mean_regions(30, 5, 15, 20) + 5);
}

// Most of a minute, so it runs only when asked for by its tag.
TEST_CASE("Axelrod's territories, with 100 runs of the largest", "[.slow]") {
  CHECK(mean_regions(12, 5, 15, 100) >= mean_regions(30, 5, 15, 100) + 5);
}

TEST_CASE("under Axelrod, utter strangers never mingle, and rise and leave when ruled") {
  Fixture game = bare();
  use(game, "social", "classic.axelrod", {"innovation 0"});
  Numbers features;
  for (int x = 0; x < width; ++x) features.insert(features.end(), 16, x < 16 ? 1 : 2);
  game.set_column("square.features", features);
  put(game, "province.civ", 4, 0);
  game.play(100);
  CHECK(game.column("square.features") == features);
  CHECK(at(game, "world.cultural_regions", 0) == 2);
  CHECK(game.column("province.alienation") == Numbers{0, 0, 0, 0, 1, 0});
  CHECK_THAT(game.events("revolt").at(0).text, Says("E rises against West"));

  SECTION("they leave") {
    raise(game, "rebels_won", "square=16,0");
    game.play();
    CHECK(at(game, "province.civ", 4) == 2);
    CHECK(at(game, "civ.culture", 2) == 1);
  }
  SECTION("one trait in common opens the border") {
    for (int x = 0; x < width; ++x) features[16 * x] = 1;
    game.set_column("square.features", features);
    game.play(1000);
    CHECK(at(game, "world.cultural_regions", 0) == 1);
    CHECK(at(game, "province.alienation", 4) == 0);
  }
}

TEST_CASE("under Axelrod, settlers bring their ways") {
  Fixture game = bare();
  put(game, "square.pop", 0, 0);
  use(game, "social", "classic.axelrod", {"innovation 0", "sweeps 0", "traits 255"});
  migrate(game, 23, 0, 1);
  game.play();
  const Numbers features = game.column("square.features");
  CHECK(Numbers(features.begin(), features.begin() + 16) == Numbers(features.end() - 16, features.end()));
}
