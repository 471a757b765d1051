#include "commands.hpp"

#include <clash/text.hpp>

#include "base/files.hpp"
#include "common/reader.hpp"
#include "listings.hpp"

namespace caesar3 {
namespace {

template <class... Parts> [[noreturn]] void refuse(const Parts&... parts) {
  throw std::runtime_error{clash::sentence(parts...)};
}

std::string named_tile(Tile tile) { return clash::sentence(tile.x, ",", tile.y); }

City load(const std::string& path) {
  constexpr std::size_t most_bytes = 4 << 20; // thrice a save with nothing compressed
  try {
    return read_city(clashlab::read_file(path, most_bytes));
  } catch (const BadFile& error) {
    refuse(path, ": ", error.what());
  }
}

Tile tile_of(const City& city, std::string_view text) {
  const auto number = [&](std::string_view digits) {
    digits = clash::trimmed(digits, " ");
    int value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
    if (error != std::errc{} || end != digits.end()) refuse("'", text, "' is not a tile; write it as X,Y, like 12,30");
    return value;
  };
  const std::size_t comma = std::min(text.find(','), text.size());
  const Tile tile{number(text.substr(0, comma)), number(text.substr(std::min(comma + 1, text.size())))};
  if (!city.holds(tile))
    refuse("tile ", text, " is off the map, which runs from 0,0 to ", named_tile({city.width - 1, city.height - 1}));
  return tile;
}

Area area_of(const City& city, std::string_view text) {
  if (text.empty()) return {{0, 0}, {city.width - 1, city.height - 1}};
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) refuse("'", text, "' is not an area; write two corners, like 10,10..40,30");
  const Tile a = tile_of(city, text.substr(0, dots));
  const Tile b = tile_of(city, text.substr(dots + 2));
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

/// Takes "Labor seeker" and "engineer's post" too.
template <class Kind> Kind kind_of(std::string typed, const char* what) {
  std::erase(typed, '\'');
  typed = clash::snake_case(typed);
  if (const auto kind = clash::named<Kind>(typed)) return *kind;
  std::vector<std::string_view> known = clash::names_of<Kind>();
  std::erase_if(known, [](std::string_view name) { return name == "none" || name.starts_with("type_"); });
  refuse("unknown ", what, " '", typed, "'", clash::suggestion(typed, known));
}

void save(const clashlab::draw::Picture& picture, const Request& request) {
  if (std::filesystem::exists(request.png)) {
    if (std::filesystem::equivalent(request.png, request.file)) refuse(request.png, ": this is the file being read");
    if (!request.overwrite) refuse(request.png, ": it exists already; --overwrite replaces it");
  }
  picture.save(request.png);
}

void try_out(City& city, Type type, Tile north) {
  const auto sends = employer(type);
  if (!sends) refuse("a ", type, " sends no roaming walkers");
  const int side = type == Type::warehouse ? 3 : sends->size;
  for (int part = 0; part < (type == Type::hippodrome ? 3 : 1); ++part)
    if (!city.has_room({north.x + part * side, north.y}, side))
      refuse("a ", type, " has no room with its north tile at ", named_tile(north), ": the ground is not clear");
  city.build(type, north, sends->size);
}

/// A warehouse and a hippodrome are several records, of which the north one sends the walkers.
Building sender_at(const City& city, Tile tile) {
  Building building = city.building_at(tile);
  if (building.type == Type::none)
    refuse("there is no building at ", named_tile(tile),
           "; `buildings` lists them, and --build TYPE tries out a new one");
  if (building.type == Type::warehouse_space)
    refuse(named_tile(tile), " is storage space of a warehouse; name the warehouse's north tile");
  for (int part = 0; part < 2 && building.type == Type::hippodrome; ++part)
    if (const Building& before = city.building_at(building.north.toward(6)); before.type == Type::hippodrome)
      building = before;
  if (!city.holds(building.north)) refuse("the save is damaged: the building at ", named_tile(tile), " is off the map");
  return building;
}

Walker walker_of(const Building& building, const std::string& kind) {
  if (!kind.empty()) return kind_of<Walker>(kind, "walker");
  if (const auto sends = employer(building.type)) return sends->walker;
  if (between(building.type, Type::small_villa, Type::luxury_palace)) return Walker::patrician;
  throw NoWalker{
      clash::sentence("the ", building.type, " at ", named_tile(building.north), " sends no roaming walkers")};
}

} // namespace

std::string run_tiles(const Request& request) {
  const City city = load(request.file);
  const Area area = area_of(city, request.area);
  if (request.png.empty()) return tiles_csv(city, area);
  save(chart_tiles(city, area), request);
  return "";
}

std::string run_buildings(const Request& request) { return buildings_csv(load(request.file)); }

std::string run_info(const Request& request) { return summary(load(request.file), request.json); }

std::string run_walk(const Request& request) {
  City city = load(request.file);
  const Tile tile = tile_of(city, request.tile);
  if (!request.build.empty()) try_out(city, kind_of<Type>(request.build, "building"), tile);
  Building building = sender_at(city, tile);
  const Walker walker = walker_of(building, request.kind);

  const Streets streets{city};
  std::vector<Walk> walks;
  for (; walks.size() < 4; building.next_direction = following(building.next_direction)) {
    const std::optional<Walk> walk = plan_walk(streets, building, walker);
    if (!walk)
      throw NoWalker{
          clash::sentence("nobody sets out: no road touches the ", building.type, " at ", named_tile(building.north))};
    walks.push_back(*walk);
  }
  if (!request.png.empty()) save(chart_walks(city, building, walks), request);
  return request.json ? walks_json(building, walker, walks) : walks_text(building, walker, walks);
}

} // namespace caesar3
