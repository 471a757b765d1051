#include "listings.hpp"

#include <algorithm>

#include <clash/text.hpp>
#include <fmt/core.h>

#include "base/json.hpp"
#include "common/ground.hpp"

namespace caesar3 {
namespace {

using clash::name_of;
using clashlab::Json;

Json json_of(Tile tile) { return std::vector{tile.x, tile.y}; }

Json json_of(const Route& route) {
  Json tiles = Json::array();
  for (const Tile tile : route) tiles.add(json_of(tile));
  return tiles;
}

template <class T> Json json_of(const std::optional<T>& value) { return value ? json_of(*value) : Json{}; }

std::string tile_row(const City& city, Tile tile, int ground) {
  const Cell& cell = city.at(tile);
  const Type type = city.building_at(tile).type;
  return fmt::format("{},{},{},{},{:d},{:d},{},{},{:d},{:d},{},{},{}\n", tile.x, tile.y, cell.random,
                     seed_of(cell.random), merges(cell.random), cell.has(terrain::road),
                     direction_names[first_direction(cell.random)], ground == 0 ? "" : std::to_string(ground),
                     cell.shows_seed(), cell.alternate, cell.picture, name_of(cell.cover()),
                     type == Type::none ? "" : name_of(type));
}

/// A route by its straight stretches, as a player would tell it.
std::string stretches(Tile& at, const Route& route) {
  if (route.empty()) return "none";
  std::string text = fmt::format("{} {}:", route.size(), route.size() == 1 ? "step" : "steps");
  for (std::size_t next = 0; next < route.size();) {
    const int direction = at.bearing(route[next]);
    const char* joint = next == 0 ? "" : ",";
    while (next < route.size() && at.bearing(route[next]) == direction) at = route[next++];
    text += fmt::format("{} {} to {},{}", joint, direction_names[direction], at.x, at.y);
  }
  return text;
}

} // namespace

std::string tiles_csv(const City& city, Area area) {
  const std::vector<int> ground = ground_pictures(city);
  std::string csv =
      "x,y,random,seed,merges,road,first_direction,ground_picture,shows_seed,alternate,stored_picture,cover,building\n";
  for (int y = area.first.y; y <= area.last.y; ++y)
    for (int x = area.first.x; x <= area.last.x; ++x) csv += tile_row(city, {x, y}, ground[city.place({x, y})]);
  return csv;
}

std::string buildings_csv(const City& city) {
  std::string csv = "record,type,x,y,size,seed,merged,residents,walker,next_direction\n";
  for (std::size_t record = 0; record < city.buildings.size(); ++record) {
    const Building& building = city.buildings[record];
    if (building.type == Type::none) continue;
    const auto sends = employer(building.type);
    csv += fmt::format("{},{},{},{},{},{},{:d},{},{},{}\n", record, name_of(building.type), building.north.x,
                       building.north.y, building.size, seed_of(city.at(building.north).random), building.merged,
                       is_house(building.type) ? building.residents : 0, sends ? name_of(sends->walker) : "",
                       sends ? direction_names[building.next_direction] : "");
  }
  return csv;
}

std::string summary(const City& city, bool as_json) {
  std::vector<int> seeds(8);
  std::vector<int> merged_seeds(8);
  for (const Cell& cell : city.cells) ++seeds[seed_of(cell.random)];
  for (const Building& house : city.buildings)
    merged_seeds[seed_of(city.at(house.north).random)] += house.merged ? 1 : 0;
  const auto tiles = [&](const auto& test) { return std::ranges::count_if(city.cells, test); };

  const std::initializer_list<Json::Member> facts{
      {"width", city.width},
      {"height", city.height},
      {"start_offset", city.start},
      {"border", City::file_side - city.width},
      {"climate", name_of(city.climate)},
      {"seed_counts", seeds},
      {"road_tiles", tiles([](const Cell& cell) { return cell.has(terrain::road); })},
      {"alternate_bit_tiles", tiles(&Cell::alternate)},
      {"show_through_tiles", tiles(&Cell::shows_seed)},
      {"merged_houses", std::ranges::count_if(city.buildings, &Building::merged)},
      {"merged_north_seed_counts", merged_seeds}};
  if (as_json) return Json::object(facts).compact() + "\n";
  std::string text;
  for (const auto& [key, value] : facts) text += fmt::format("{:<26}{}\n", key, clash::trimmed(value.compact(), "\""));
  return text;
}

std::string walks_text(const Building& building, Walker walker, const std::vector<Walk>& walks) {
  std::string text = fmt::format("The {} at {},{}\n", name_of(building.type), building.north.x, building.north.y);
  int number = 0;
  for (const Walk& walk : walks) {
    Tile at = walk.start;
    text += fmt::format("\n{} {} starts at {},{}, looks {} and {}\n", name_of(walker), ++number, at.x, at.y,
                        direction_names[walk.direction],
                        walk.destination ? fmt::format("aims for {},{}", walk.destination->x, walk.destination->y)
                                         : "finds no road to aim for");
    text += fmt::format("  outbound  {}\n", stretches(at, walk.outbound));
    text += fmt::format("  random    {}\n", stretches(at, walk.random));
    text += fmt::format("  return    {}\n", walk.home ? stretches(at, *walk.home) : "unknown: he plans no way home");
  }
  return text;
}

std::string walks_json(const Building& building, Walker walker, const std::vector<Walk>& walks) {
  Json list = Json::array();
  int number = 0;
  for (const Walk& walk : walks)
    list.add(Json::object({{"number", ++number},
                           {"direction", walk.direction},
                           {"start", json_of(walk.start)},
                           {"destination", json_of(walk.destination)},
                           {"outbound", json_of(walk.outbound)},
                           {"random", json_of(walk.random)},
                           {"return", json_of(walk.home)}}));
  const Json all = Json::object({{"building", name_of(building.type)},
                                 {"x", building.north.x},
                                 {"y", building.north.y},
                                 {"size", building.size},
                                 {"kind", name_of(walker)},
                                 {"walkers", list}});
  return all.compact() + "\n";
}

} // namespace caesar3
