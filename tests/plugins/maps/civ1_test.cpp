#include <cmath>
#include <sstream>

#include <zlib.h>

#include "maps.hpp"
#include "sampler/sampler.hpp"

namespace {

/// Of the game's own terrains, in which river is one.
unsigned long checksum(const Fixture& game) {
  std::string letters = initials(game);
  const Numbers river = game.column("square.river");
  for (std::size_t square = 0; square < letters.size(); ++square)
    if (river[square] == 1 && letters[square] == 'g') letters[square] = 'r';
  return crc32(0, reinterpret_cast<const Bytef*>(letters.data()), static_cast<uInt>(letters.size()));
}

void check_summary(const Numbers& values, std::istream& row) {
  double mean = 0, deviation = 0, least = 0, most = 0;
  REQUIRE(row >> mean >> deviation >> least >> most);
  const auto count = static_cast<double>(values.size());
  const double found = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double spread = 0;
  for (const double value : values) spread += (value - found) * (value - found);
  constexpr double rounding = 0.000051;
  CHECK_THAT(found, WithinAbs(mean, rounding));
  CHECK_THAT(std::sqrt(spread / (count - 1)), WithinAbs(deviation, rounding));
  CHECK_THAT(*std::min_element(values.begin(), values.end()), WithinAbs(least, rounding));
  CHECK_THAT(*std::max_element(values.begin(), values.end()), WithinAbs(most, rounding));
}

} // namespace

TEST_CASE("civ1.map gives the five golden maps") {
  const auto check = [](const Settings& settings, unsigned long crc, int huts) {
    const Fixture game = generated("civ1.map", settings);
    CHECK(checksum(game) == crc);
    CHECK(total(game, "square.hut") == huts);
  };
  check({"map.game_seed=1"}, 0xd5def46a, 27);
  check({"map.game_seed=12345"}, 0xf3b776bd, 17);
  check({"map.game_seed=32767", "map.land_mass=2", "map.temperature=0", "map.climate=2", "map.age=0"}, 0x338419cd, 28);
  check({"map.game_seed=1", "map.chunk_length=1"}, 0x73cd36ca, 23);
  check({"map.game_seed=1", "map.chunk_length=65535"}, 0xf7db7f26, 35);
}

TEST_CASE("civ1.map gives the reference statistics of 4,500 maps") {
  std::ifstream file{CLASHLAB_SOURCE_DIR "/tests/plugins/maps/civ1-map-statistics.csv"};
  std::map<std::string, std::map<std::string, Numbers>> samples;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    INFO(line);
    std::replace(line.begin(), line.end(), ',', ' ');
    std::istringstream row{line};
    std::string setting, metric;
    civ1::Settings knobs;
    int maps = 0;
    row >> setting >> knobs.land_mass >> knobs.temperature >> knobs.climate >> knobs.age >> knobs.chunk_length >>
        knobs.land_base >> maps >> metric;
    if (!samples.contains(setting)) samples[setting] = sample_civ1_maps(knobs, maps);
    check_summary(samples[setting].at(metric), row);
  }
  CHECK(samples.size() == 15);
}

TEST_CASE("civ1.map records the seed that it drew") {
  const Fixture game = generated("civ1.map", {"seed=5"});
  const std::string seed = game.texts("world.game_seed").at(0);
  CHECK(checksum(generated("civ1.map", {"seed=6", "map.game_seed=" + seed})) == checksum(game));
  CHECK(checksum(generated("civ1.map", {"seed=6"})) != checksum(game));
}

TEST_CASE("the three knobs of civ1.map make one target") {
  const auto with = [](const char* knob) { return checksum(generated("civ1.map", {knob})); };
  CHECK(with("map.land_shift=4") == with("map.land_multiplier=80"));
  CHECK(with("map.land_base=960") == with("map.land_multiplier=80"));
  CHECK(with("map.land_base=960") != with("map.land_base=640"));
}

TEST_CASE("the specials of Civilization I count in the standard fields") {
  const Fixture game = generated("civ1.map", {"map.game_seed=1"});
  const Texts own = game.texts("square.civ1_special"), standard = game.texts("square.special");
  const Numbers fish = game.column("square.fish"), shield = game.column("square.shield");
  const Numbers resources = game.column("square.sites.resources");
  const std::string terrain = initials(game);
  for (int square = 160; square < 3840; ++square) {
    const int x = square % 80, y = square / 80;
    const bool picked = 4 * (x % 4) + y % 4 == (13 * (x / 4) + 11 * (y / 4) + 1) % 16;
    REQUIRE((own[square] != "none") == (picked && terrain[square] != 'g'));
    if (own[square] == "horses" || own[square] == "coal" || own[square] == "gold")
      REQUIRE(standard[square] == own[square]);
    if (terrain[square] == 'o') REQUIRE(fish[square] == (picked ? 8 : 4));
    if (terrain[square] == 'g') REQUIRE(shield[square] == ((7 * x + 11 * y) % 4 < 2 ? 1 : 0));
    if (terrain[square] == 'g') REQUIRE(resources[square] == 2 + 2 * shield[square]);
  }
}

TEST_CASE("civ1.map works at any size and with any target") {
  for (const auto& [width, height] : {std::pair{1, 1}, {2, 9}, {7, 3}, {200, 2}, {3, 200}, {20, 12}})
    CHECK(generated("civ1.map", sized(width, height)).rows("square") == width * height);
  CHECK(4 * 4000 - squares_of(generated("civ1.map", sized(160, 100)), "o") == Approx(4 * 826 + 400).epsilon(0.15));
  CHECK(squares_of(generated("civ1.map", {"map.land_base=65535", "map.land_shift=15", "map.land_multiplier=65535"}),
                   "o") < 2000);
  const Fixture bare = generated("civ1.map", {"map.land_base=0", "map.land_mass=0", "map.chunk_length=1"});
  CHECK(squares_of(bare, "oat") >= 3997);
}
