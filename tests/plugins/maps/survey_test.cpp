#include <cmath>

#include "maps.hpp"

namespace {

constexpr const char* plain_land = ", special_share: 0, terrain_changes: {ocean: {varieties: {shoals: {share: 0}}},"
                                   " plains: {varieties: {black_earth: {share: 0}}}}";

double farm_sites(const Fixture& game, int square) { return game.column("square.sites.farm").at(square); }

} // namespace

TEST_CASE("the survey adds rivers and fish to the sites of a terrain") {
  const Fixture game = Desk{}.load("map.txt", ".PPpp", plain_land);
  CHECK(game.column("square.sites.farm") == Numbers{0, 34, 30, 20, 20});
  CHECK(game.column("square.coast") == Numbers{0, 1, 0, 0, 0});
  CHECK(game.column("square.fish") == Numbers{4, 0, 0, 0, 0});
  CHECK(game.column("square.rivers.e") == Numbers{0, 1, 0, 0, 0});
  CHECK(game.column("square.rivers.w") == Numbers{0, 1, 1, 0, 0});
}

TEST_CASE("the survey follows an edit of the land, and leaves an edit of its own figures") {
  Fixture game = Desk{}.load("map.txt", ".PPpp", plain_land);
  game.run("edit square 4,0 sites.farm 99\nedit square 2,0 terrain ocean\nedit square 1,0 terrain mountains\n"
           "edit square 3,0 special wine");
  game.play();
  CHECK(game.column("square.sites.farm") == Numbers{0, 5.5, 0, 24, 99});
  CHECK(game.column("square.sites.special") == Numbers{0, 0, 0, 5, 0});
  CHECK(game.column("square.defence") == Numbers{1, 2, 1, 1, 1});
  CHECK(game.column("square.move_cost")[1] == 4);
  CHECK(total(game, "square.rivers") == 2); // the mountain's river now meets the sea on both sides
  Fixture resumed = game.resumed();
  game.play();
  resumed.play();
  CHECK(resumed.hash() == game.hash());
  game.run("set map.river_farming 3");
  game.play();
  CHECK(farm_sites(game, 1) == 7);
}

TEST_CASE("river links follow an edit of the rivers") {
  Fixture game = Desk{}.load("map.txt", ".PPpp");
  game.run("edit square 1,0 river 0\nedit square 3,0 river 1");
  game.play();
  CHECK(game.column("square.rivers.e") == Numbers{0, 0, 1, 0, 0});
  CHECK(game.column("square.rivers.w") == Numbers{0, 0, 0, 1, 0});
}

TEST_CASE("a twentieth of the land has specials, of every kind, each in a few regions") {
  const Fixture game = generated("earth.map");
  const Numbers special = game.column("square.special");
  int placed = 0, near_their_kind = 0;
  for (int square = 0; square < 4000; ++square) {
    if (special[square] == 0) continue;
    ++placed;
    bool near = false;
    for (int other = 0; other < 4000; ++other)
      near = near || (other != square && special[other] == special[square] && std::abs(other % 80 - square % 80) <= 2 &&
                      std::abs(other / 80 - square / 80) <= 2);
    near_their_kind += near ? 1 : 0;
  }
  for (int kind = 1; kind <= 8; ++kind) CHECK(std::count(special.begin(), special.end(), kind) == 10);
  CHECK(near_their_kind > 0.4 * placed); // strewn evenly, about 0.13
}

TEST_CASE("a mistake in the terrain data is named") {
  const auto with = [](const std::string& more) { return Desk{}.load("map.txt", "g", ", " + more); };
  CHECK_THROWS_WITH(with("terrain_changes: {hils: {defence: 2}}"), Says("game.yaml:3") && Says("'hills'"));
  CHECK_THROWS_WITH(with("terrain_changes: {hills: {defense: 2}}"), Says("did you mean 'defence'"));
  CHECK_THROWS_WITH(with("terrain_changes: {hills: {sites: {farm: -1}}}"), Says("at least 0"));
  CHECK_THROWS_WITH(with("terrain: {hills: {defence: 2}}"), Says("'ocean' is missing"));
}
