#include <random>

#include "cities.hpp"

using namespace caesar3;

TEST_CASE("both formats give back the city that was written") {
  City city = crossroads();
  city.climate = Climate::desert;
  const bool as_save = GENERATE(false, true);
  const City read = read_city(as_save ? Files{city}.save() : Files{city}.map());

  CHECK(read.width == 40);
  CHECK(read.start == 9943);
  CHECK(read.climate == Climate::desert);
  CHECK(std::ranges::equal(city.cells, read.cells, [](const Cell& a, const Cell& b) {
    return a.random == b.random && a.terrain == b.terrain && a.alternate == b.alternate;
  }));
  CHECK(read.building_at({21, 19}).type == (as_save ? Type::prefecture : Type::none));
  CHECK(read.building_at({21, 19}).next_direction == (as_save ? 2 : 0));
}

TEST_CASE("a burning ruin that kept the flag is no merged house") {
  City city = crossroads();
  city.buildings.push_back({.type = Type::burning_ruin, .merged = true});
  city.buildings.push_back({.type = Type::large_tent, .merged = true});
  const City read = read_city(Files{city}.save());
  CHECK_FALSE(read.buildings[2].merged);
  CHECK(read.buildings[3].merged);
}

TEST_CASE("the natives of a map are buildings, known by their pictures") {
  City city{20, 20};
  const auto stands = [&](Tile tile, int picture, int ground = 0) {
    cell(city, tile) = {.terrain = terrain::building | ground, .picture = picture};
  };
  stands({1, 1}, hut_picture);
  stands({2, 1}, hut_picture + 1);
  stands({3, 1}, crops_picture, terrain::meadow);
  for (int part = 0; part < 8; ++part) stands({5 + part % 4, 5 + part / 4}, meeting_picture); // two, side by side
  stands({19, 19}, meeting_picture);
  stands({9, 9}, 77);
  cell(city, {10, 10}).picture = hut_picture;

  const City read = read_city(Files{city}.map());
  CHECK(read.buildings.size() == 1 + 5);
  CHECK(read.building_at({1, 1}).type == Type::native_hut);
  CHECK(read.building_at({2, 1}).type == Type::native_hut);
  CHECK(read.building_at({3, 1}).type == Type::native_crops);
  CHECK(read.at({3, 1}).cover() == Cover::meadow);
  CHECK(read.building_at({6, 6}).type == Type::native_meeting);
  CHECK(read.building_at({6, 6}).north == Tile{5, 5});
  CHECK(read.building_at({8, 6}).north == Tile{7, 5});
  CHECK(read.at({19, 19}).cover() == Cover::occupied);
  CHECK(read.at({9, 9}).cover() == Cover::occupied);
  CHECK(read.at({10, 10}).cover() == Cover::bare);
}

TEST_CASE("a tile looks free only if it is, whatever its terrain") {
  City city{160, 160};
  std::mt19937 dice{5};
  city.buildings.emplace_back(); // a record that is not in use
  for (Cell& each : city.cells)
    each = {.terrain = static_cast<int>(dice() & dice() & dice() & 0xFFFF),
            .building = static_cast<int>(dice() % 2),
            .picture = hut_picture + static_cast<int>(dice() % 6)};
  const City read = read_city(GENERATE(false, true) ? Files{city}.save() : Files{city}.map());
  int misleading = 0;
  for (int place = 0; place < read.size(); ++place) {
    const Cell& each = read.cells[place];
    const bool looks_free = (each.cover() == Cover::bare || each.cover() == Cover::meadow) &&
                            !each.has(terrain::road) && read.building_at(read.tile(place)).type == Type::none;
    misleading += looks_free != each.is_clear() ? 1 : 0;
  }
  CHECK(misleading == 0);
}

TEST_CASE("a foreign file is refused, and told what it is") {
  const Files files{crossroads()};
  CHECK_THROWS_WITH(read_city(""), Says("empty"));
  CHECK_THROWS_WITH(read_city("Dear Caesar, send money."), Says("not a Caesar III file"));
  CHECK_THROWS_WITH(read_city(std::string(211'692, 'x')), Says("not a Caesar III file"));
  CHECK_THROWS_WITH(read_city(files.map().replace(0, 7, "VERSION")), Says("Augustus"));
  CHECK_THROWS_WITH(read_city(files.save().replace(4, 4, word(0x76))), Says("Augustus"));
  CHECK_THROWS_WITH(read_city(files.map().substr(1)), Says("211691 bytes where a .map has 211692"));
}

TEST_CASE("a save that is cut anywhere is refused") {
  const std::string save = Files{crossroads()}.save();
  for (std::size_t lost = 1; lost < save.size() - 8; lost += 997)
    CHECK_THROWS_WITH(read_city(save.substr(0, save.size() - lost)), Says("cut short"));
}

TEST_CASE("a piece that unpacks to the wrong size, or lacks its end, is refused") {
  const Files files{crossroads()};
  const std::string whole = imploded(files.terrain);
  const std::size_t half = whole.size() / 2;
  for (const std::string& piece :
       {imploded(files.terrain + 'x'), imploded(files.terrain.substr(1)), word(half) + whole.substr(4, half)}) {
    std::string save = files.save();
    CHECK_THROWS_WITH(read_city(save.replace(save.find(whole), whole.size(), piece)), Says("terrain grid"));
  }
}

TEST_CASE("a mutated file is refused, or gives a city that can be walked") {
  const Files sound{crossroads()};
  const std::string save = sound.save();
  std::mt19937 dice{3};
  const auto mutated = [&](std::string bytes, std::size_t from, std::size_t span) {
    for (int i = static_cast<int>(dice() % 3); i >= 0; --i) bytes.at(from + dice() % span) = static_cast<char>(dice());
    return bytes;
  };
  const std::string records = imploded(sound.records);
  const auto mutant = [&](int round) {
    if (round % 4 == 0) return mutated(sound.map(), 209'968 + 388, 16);
    if (round % 4 == 1) return mutated(save, 0, 12'000); // the packed grids
    if (round % 4 == 2) return mutated(save, 0, save.size());
    return mutated(save, save.find(records), 200);
  };

  int refused = 0;
  constexpr int rounds = 400;
  for (int round = 0; round < rounds; ++round) try {
      const Streets streets{read_city(mutant(round))};
      REQUIRE(std::ssize(streets.city().cells) == streets.city().size());
      for (const Building& building : streets.city().buildings)
        if (building.type != Type::none) plan_walk(streets, building, Walker::prefect);
    } catch (const BadFile&) {
      ++refused;
    }
  CHECK(refused > rounds / 10);
  CHECK(refused < rounds * 9 / 10);
}
