#include "reader.hpp"

#include <cstring>
#include <string>

#include <clash/words.hpp>

extern "C" {
#include <libdynamite.h>
}

namespace caesar3 {
namespace {

using clash::sentence;

constexpr std::size_t layer = City::file_side * City::file_side;
constexpr std::size_t map_bytes = 211'692;
constexpr std::size_t scenario_bytes = 1'720;
constexpr std::size_t record_bytes = 128;
constexpr std::size_t records = 2'000;
constexpr std::uint32_t save_version = 0x66;
constexpr std::uint32_t stored_plain = 0x8000'0000; // in place of the length of a compressed piece

int u8(std::string_view bytes, std::size_t at) { return static_cast<unsigned char>(bytes.at(at)); }
int u16(std::string_view bytes, std::size_t at) { return u8(bytes, at) | u8(bytes, at + 1) << 8; }
std::uint32_t u32(std::string_view bytes, std::size_t at) {
  return static_cast<std::uint32_t>(u16(bytes, at + 2)) << 16 | u16(bytes, at);
}

/// PKWARE's "implode". The library does not notice the end of its input, so both ends are watched here.
std::optional<std::string> exploded(std::string_view packed, std::size_t size) {
  struct Stream {
    std::string_view in;
    std::size_t size;
    std::string out = {};
    bool overran = false;
  } stream{packed, size};
  stream.out.reserve(size); // so that nothing throws through the library

  const auto read = [](void* buffer, std::size_t count, void* cookie) {
    Stream& from = *static_cast<Stream*>(cookie);
    const std::size_t given = from.in.copy(static_cast<char*>(buffer), count);
    std::memset(static_cast<char*>(buffer) + given, 0, count - given);
    from.in.remove_prefix(given);
    from.overran |= given < count;
    return given;
  };
  const auto write = [](void* buffer, std::size_t count, void* cookie) -> std::size_t {
    Stream& to = *static_cast<Stream*>(cookie);
    to.overran |= count > to.size - to.out.size();
    if (to.overran) return 0;
    to.out.append(static_cast<const char*>(buffer), count);
    return count;
  };

  // Plain literals, and a window of 1, 2 or 4 KiB.
  if (packed.size() < 2 || packed[0] != 0 || packed[1] < 4 || packed[1] > 6) return std::nullopt;
  if (dynamite_explode(read, write, &stream) != DYNAMITE_SUCCESS) return std::nullopt;
  if (stream.overran || stream.out.size() != size) return std::nullopt;
  return std::move(stream.out);
}

/// The pieces of a file, one after another.
class Pieces {
public:
  explicit Pieces(std::string_view bytes) : bytes_{bytes} {}

  std::string_view plain(std::size_t size, const char* what) {
    if (size > bytes_.size() - at_)
      throw BadFile{
          sentence("the save is cut short or damaged: it ends at byte ", bytes_.size(), ", within its ", what)};
    at_ += size;
    return bytes_.substr(at_ - size, size);
  }

  std::string unpacked(std::size_t size, const char* what) {
    const std::size_t from = at_;
    const std::uint32_t length = u32(plain(4, what), 0);
    if (length == stored_plain) return std::string{plain(size, what)};
    if (auto piece = exploded(plain(length, what), size)) return std::move(*piece);
    throw BadFile{sentence("the save is damaged: its ", what, ", at byte ", from, ", cannot be unpacked")};
  }

  void skip_packed(std::initializer_list<std::size_t> sizes, const char* what) {
    for (const std::size_t size : sizes) {
      const std::uint32_t length = u32(plain(4, what), 0);
      plain(length == stored_plain ? size : length, what);
    }
  }

private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

/// What both formats hold.
struct Layers {
  std::string pictures;
  std::string terrain;
  std::string bitfield;
  std::string random;
  std::string scenario;
  std::string building_grid = std::string(2 * layer, '\0');
};

City empty_city(std::string_view scenario) {
  const std::uint32_t width = u32(scenario, 388);
  const std::uint32_t height = u32(scenario, 392);
  const std::uint32_t start = u32(scenario, 396);
  constexpr std::uint32_t side = City::file_side;
  const bool fits = width >= 1 && width <= side && height >= 1 && height <= side && start % side + width <= side &&
                    start / side + height <= side && u32(scenario, 400) == side - width;
  if (!fits)
    throw BadFile{sentence("not a Caesar III file, or a damaged one: a map of ", width, " by ", height,
                           " tiles from cell ", start, " does not fit the game's grid")};
  const int climate = u8(scenario, 1'704);
  if (climate >= clash::count_of<Climate>)
    throw BadFile{sentence("the file is damaged: there is no climate ", climate)};

  City city{static_cast<int>(width), static_cast<int>(height)};
  city.start = static_cast<int>(start);
  city.climate = static_cast<Climate>(climate);
  return city;
}

City city_of(const Layers& layers) {
  City city = empty_city(layers.scenario);
  for (int place = 0; place < city.size(); ++place) {
    const Tile tile = city.tile(place);
    const std::size_t at = city.start + tile.x + City::file_side * tile.y;
    city.cells[place] = {.random = u8(layers.random, at),
                         .terrain = u16(layers.terrain, 2 * at),
                         .building = u16(layers.building_grid, 2 * at),
                         .picture = u16(layers.pictures, 2 * at),
                         .alternate = (u8(layers.bitfield, at) & 0x20) != 0};
    if (city.cells[place].building >= static_cast<int>(records))
      throw BadFile{sentence("the save is damaged: tile ", tile.x, ",", tile.y, " has a building that cannot exist")};
  }
  return city;
}

Building building_of(std::string_view record, std::size_t number) {
  constexpr int in_use = 1;
  constexpr int just_placed = 3;
  if (u8(record, 0) != in_use && u8(record, 0) != just_placed) return {};
  const int type = u16(record, 10);
  const int size = u8(record, 3);
  if (type >= clash::count_of<Type> || size > 5)
    throw BadFile{sentence("the save is damaged: building ", number, " has type ", type, " and size ", size)};
  return {.type = static_cast<Type>(type),
          .north = {u8(record, 6), u8(record, 7)},
          .size = std::max(size, 1),
          .next_direction = u8(record, 44) & 6,
          .residents = std::max<int>(0, static_cast<std::int16_t>(u16(record, 22))),
          .merged = u8(record, 4) != 0 && may_merge(static_cast<Type>(type)), // a ruin can keep the flag
          .lane_along_x = static_cast<Type>(type) == Type::triumphal_arch && u16(record, 12) == 3};
}

/// A map has no records of buildings. The natives' are known by their pictures, whose numbers the scenario holds.
void settle_natives(City& city, std::string_view scenario) {
  const auto type_of = [&](std::uint32_t picture) {
    const std::uint32_t hut = u32(scenario, 1'692);
    if (picture == hut || picture == hut + 1) return Type::native_hut;
    if (picture == u32(scenario, 1'696)) return Type::native_meeting;
    return picture == u32(scenario, 1'700) ? Type::native_crops : Type::none;
  };
  const auto unclaimed = [&](Tile tile) { return city.at(tile).has(terrain::building) && city.at(tile).building == 0; };
  for (int place = 0; place < city.size(); ++place) {
    const Type type = type_of(city.cells[place].picture);
    const int side = type == Type::native_meeting ? 2 : 1;
    if (type != Type::none && city.all_of(city.tile(place), side, unclaimed)) city.build(type, city.tile(place), side);
  }
}

City read_map(std::string_view bytes) {
  const auto piece = [&](std::size_t at, std::size_t size) { return std::string{bytes.substr(at, size)}; };
  const Layers layers{.pictures = piece(0, 2 * layer),
                      .terrain = piece(3 * layer, 2 * layer),
                      .bitfield = piece(5 * layer, layer),
                      .random = piece(6 * layer, layer),
                      .scenario = piece(209'968, scenario_bytes)};
  City city = city_of(layers);
  settle_natives(city, layers.scenario);
  return city;
}

/// Nothing after the scenario is of use, but a save that lacks it is not whole.
void skip_closing_pieces(Pieces& pieces) {
  constexpr const char* what = "closing pieces";
  pieces.plain(68, what);
  pieces.skip_packed({16'000}, what);
  pieces.plain(206, what);
  pieces.skip_packed({3'232}, what);
  pieces.plain(13'772, what);
  pieces.skip_packed({1'000, 1'000, 4'000}, what);
  pieces.plain(6'544, what);
  pieces.skip_packed({1'280, 1'280}, what);
  pieces.plain(1'099, what); // padding of no fixed length follows
}

City read_save(std::string_view bytes) {
  Pieces pieces{bytes};
  Layers layers;
  pieces.plain(8, "header");
  layers.pictures = pieces.unpacked(2 * layer, "picture grid");
  pieces.skip_packed({layer}, "edge grid");
  layers.building_grid = pieces.unpacked(2 * layer, "building grid");
  layers.terrain = pieces.unpacked(2 * layer, "terrain grid");
  pieces.skip_packed({layer, 2 * layer}, "aqueduct and figure grids");
  layers.bitfield = pieces.unpacked(layer, "grid of flags");
  pieces.skip_packed({layer}, "sprite grid");
  layers.random = pieces.plain(layer, "random grid");
  pieces.skip_packed({layer, layer, layer, layer, layer}, "later grids");
  pieces.skip_packed({128'000, 1'200, 300'000, 6'400}, "figures and routes");
  pieces.plain(12, "city data");
  pieces.skip_packed({36'136}, "city data");
  pieces.plain(70, "city data");
  const std::string buildings = pieces.unpacked(records * record_bytes, "list of buildings");
  pieces.plain(208, "empire data");
  pieces.skip_packed({2'706}, "empire data");
  pieces.plain(400, "empire data");
  layers.scenario = pieces.plain(scenario_bytes, "scenario");
  skip_closing_pieces(pieces);

  City city = city_of(layers);
  for (std::size_t number = 1; number < records; ++number)
    city.buildings.push_back(building_of(std::string_view{buildings}.substr(number * record_bytes), number));
  for (Cell& cell : city.cells) // a record that is not in use says nothing of its tiles
    if (city.buildings[cell.building].type == Type::none) cell.building = 0;
  return city;
}

} // namespace

City read_city(std::string_view bytes) {
  constexpr std::uint32_t last_likely_version = 0x3FF;
  const std::uint32_t version = bytes.size() >= 8 ? u32(bytes, 4) : 0;
  if (bytes.empty()) throw BadFile{"the file is empty"};
  if (bytes.starts_with("VERSION"))
    throw BadFile{"this map is in the later format of Augustus; only maps of Caesar III and Julius can be read"};
  if (version == save_version) return read_save(bytes);
  if (bytes.size() == map_bytes) return read_map(bytes);
  if (version > save_version && version <= last_likely_version)
    throw BadFile{sentence("this looks like a save of version ", version, ", as Augustus writes; only version ",
                           save_version, ", of Caesar III and Julius, can be read")};
  throw BadFile{
      sentence("not a Caesar III file, or a map that is cut short: it does not begin as a .sav does, and has ",
               bytes.size(), " bytes where a .map has ", map_bytes)};
}

} // namespace caesar3
