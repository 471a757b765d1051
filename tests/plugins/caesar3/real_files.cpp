// Against what Julius found in real files, which are not ours to ship. See docs/caesar3.md.
#include <numeric>

#include <clash/fixture.hpp>
#include <nlohmann/json.hpp>

#include "caesar3/common/ground.hpp"
#include "cities.hpp"

using namespace caesar3;
using nlohmann::json;

namespace {

std::string real(const std::string& name) { return CLASHLAB_SOURCE_DIR "/../shared/data/caesar3/" + name; }

bool have_real_files() {
  const bool there = std::filesystem::exists(real("expected.json"));
  if (!there) WARN("Skipped: the real Caesar III files are not in " << real(""));
  return there;
}

json recorded(const std::string& name) { return json::parse(contents(real(name))); }
Tile tile_in(const json& list) { return {list[0], list[1]}; }

void check_routes(const Desk& desk, const std::string& file, const json& building, const json& run) {
  const std::string arguments = "walk '" + file + "' " + building["x"].dump() + "," + building["y"].dump() +
                                " --json --kind " + run["kind"].dump();
  CAPTURE(arguments);
  const json predicted = json::parse(desk.tool(arguments).out)["walkers"];
  REQUIRE(run["walkers"].size() == 4);
  for (int i = 0; i < 4; ++i) {
    // A school sends four at once, and the recording has the first of each four.
    json walker = predicted[run["kind"] == "school child" ? 0 : i];
    walker["number"] = i + 1;
    CHECK(walker == run["walkers"][i]);
  }
}

} // namespace

TEST_CASE("real files: every expected count, sample and merged house") {
  if (!have_real_files()) return;
  const json files = recorded("expected.json")["files"];
  REQUIRE(files.size() == 4);
  for (const auto& [name, expected] : files.items()) {
    INFO(name);
    const std::string bytes = contents(real(name));
    const City city = read_city(bytes);
    CHECK(bytes.size() == expected["bytes"]);

    json facts = json::parse(Desk{}.tool("info --json '" + real(name) + "'").out);
    facts["climate"] = static_cast<int>(clash::named<Climate>(facts["climate"].get<std::string>()).value());
    for (const json& sample : expected["samples_x_y_random"])
      facts["samples_x_y_random"].push_back({sample[0], sample[1], city.at(tile_in(sample)).random});
    facts["merged_x_y_seed"] = json::array();
    for (const Building& house : city.buildings)
      if (house.merged)
        facts["merged_x_y_seed"].push_back({house.north.x, house.north.y, seed_of(city.at(house.north).random)});

    json wanted = expected;
    wanted.erase("bytes");
    wanted.erase("sha256");
    CHECK(facts == wanted);
    for (int percent = 10; percent < 100; percent += 8)
      CHECK_THROWS_WITH(read_city(bytes.substr(0, bytes.size() * percent / 100)), Says("cut short"));
  }
}

TEST_CASE("real files: the generator") {
  if (!have_real_files()) return;
  const json expected = recorded("expected.json")["rng"];
  Generator generator;
  for (const json& state : expected["states_a_b_after_draws_1_to_8"]) {
    generator.draw();
    CHECK(json{generator.a, generator.b} == state);
  }
  City grid{162, 162};
  scatter_bytes(grid, {});
  for (int i = 0; i < 16; ++i) CHECK(grid.cells[i].random == expected["grid_first_16"][i]);
  CHECK(grid.cells.back().random == expected["grid_last"]);
  const auto add = [](int sum, const Cell& each) { return sum + each.random; };
  CHECK(std::accumulate(grid.cells.begin(), grid.cells.end(), 0, add) == expected["grid_sum"]);
}

TEST_CASE("real files: a map's ground is drawn as we compute it, and buildings have the sizes that we assume") {
  if (!have_real_files()) return;
  const City map = read_city(contents(real("Tripontium.map")));
  const std::vector<int> pictures = ground_pictures(map);
  for (int place = 0; place < map.size(); ++place)
    if (map.cells[place].is_clear() && !map.cells[place].has(terrain::meadow))
      REQUIRE(pictures[place] == map.cells[place].picture);

  for (const char* name : {"db-fort1.sav", "brugle-massilia-start.sav", "routing-full.sav"})
    for (const Building& building : read_city(contents(real(name))).buildings)
      if (const auto sends = employer(building.type)) REQUIRE(sends->size == building.size);
}

TEST_CASE("real files: whatever has taken a tile is known") {
  if (!have_real_files()) return;
  for (const char* name : {"Tripontium.map", "db-fort1.sav", "brugle-massilia-start.sav", "routing-full.sav"}) {
    INFO(name);
    CHECK(std::ranges::count(read_city(contents(real(name))).cells, Cover::occupied, &Cell::cover) == 0);
  }
}

TEST_CASE_METHOD(Desk, "real files: every recorded route") {
  if (!have_real_files()) return;
  const json routes = recorded("walker-routes.json");
  REQUIRE(routes["real_cities"].size() == 32);
  for (const json& run : routes["real_cities"]) check_routes(*this, real(run["file"]), run, run);

  REQUIRE(routes["synthetic"].size() == 6);
  for (const json& layout : routes["synthetic"]) {
    City city{layout["width"], layout["height"]};
    for (const json& road : layout["roads_x_y_random"]) cell(city, tile_in(road)) = {road[2], terrain::road};
    for (const json& garden : layout["gardens"]) cell(city, tile_in(garden)).terrain = terrain::garden;
    const json& building = layout["building"];
    const Tile north{building["x"], building["y"]};
    cell(city, north).random = building["random"];
    city.build(static_cast<Type>(building["type"].get<int>()), north, building["size"]);

    const std::string file = write(layout["name"].get<std::string>() + ".sav", Files{city}.save());
    for (const json& run : layout["runs"]) check_routes(*this, file, building, run);
  }
}

TEST_CASE("real files: the game has merged every house that our model would") {
  if (!have_real_files()) return;
  clash::Fixture game{"caesar3", {"tiles.file=" + real("brugle-massilia-start.sav"), "housing.arrival=0"}};
  CHECK(game.rows("square") == 120 * 120);
  game.play(30);
  CHECK(game.number("sum(building.merged)") == 71);
  CHECK(game.column("world.coverage").front() > 0.1);
}
