// A Caesar III map with what stands on it. Tile 0,0 is the north corner; x grows to the south-east
// and y to the south-west.
#pragma once

#include <cstdint>
#include <vector>

#include "kinds.hpp"

namespace caesar3 {

/// Directions are numbered clockwise from the north-east; the even ones run along the grid.
inline constexpr std::array<std::string_view, 8> direction_names{"NE", "E", "SE", "S", "SW", "W", "NW", "N"};

struct Tile {
  int x = 0;
  int y = 0;

  bool operator==(const Tile&) const = default;

  constexpr Tile toward(int direction, int tiles = 1) const {
    constexpr std::array<int, 8> across{0, 1, 1, 1, 0, -1, -1, -1};
    return {x + tiles * across[direction], y + tiles * across[(direction + 6) % 8]};
  }

  /// The direction in which another tile lies, by the signs of the differences; 0 for this tile.
  constexpr int bearing(Tile other) const {
    const Tile next{x + (other.x > x) - (other.x < x), y + (other.y > y) - (other.y < y)};
    for (int direction = 0; direction < 8; ++direction)
      if (toward(direction) == next) return direction;
    return 0;
  }
};

namespace terrain {
enum Bit : std::uint16_t {
  tree = 0x1,
  rock = 0x2,
  water = 0x4,
  building = 0x8,
  shrub = 0x10,
  garden = 0x20,
  road = 0x40,
  aqueduct = 0x100,
  cliff = 0x200,
  ramp = 0x400,
  meadow = 0x800,
  rubble = 0x1000,
  wall = 0x4000,
  gatehouse = 0x8000,
  wood = tree | shrub,
  not_clear = 0xD77F
};
} // namespace terrain

/// What is on a tile, besides a road or a building. It is `occupied` if the file does not say what has taken it.
CLASH_ENUM(Cover, bare, ramp, garden, rubble, water, wall, aqueduct, cliff, rock, tree, shrub, meadow, occupied);
inline constexpr clash::Per<Cover, int> bit_of{{0, terrain::ramp, terrain::garden, terrain::rubble, terrain::water,
                                                terrain::wall, terrain::aqueduct, terrain::cliff, terrain::rock,
                                                terrain::tree, terrain::shrub, terrain::meadow, terrain::building}};

struct Cell {
  int random = 0; ///< the byte that the map was made with; it never changes
  int terrain = 0;
  int building = 0;       ///< a place in City::buildings, or 0
  int picture = 0;        ///< as stored in the file
  bool alternate = false; ///< drawn from the second set of ground pictures

  bool has(int bits) const { return (terrain & bits) != 0; }
  bool is_clear() const { return !has(terrain::not_clear); }
  /// Whether bare ground here is drawn with the picture of its seed, whatever lies around it.
  bool shows_seed() const { return random < 16 && is_clear() && !has(terrain::meadow); }

  Cover cover() const {
    if (has(terrain::building | terrain::gatehouse) && building == 0) return Cover::occupied;
    for (const Cover cover : clash::every<Cover>)
      if (cover != Cover::occupied && has(bit_of[cover])) return cover;
    return Cover::bare;
  }
};

constexpr int seed_of(int random) { return random & 7; }
inline constexpr int highest_merging_seed = 4;
/// Whether a block of four small houses merges if its north tile has this byte.
constexpr bool merges(int random) { return seed_of(random) <= highest_merging_seed; }
/// Where a new building with this byte under its north tile sends its first walker.
constexpr int first_direction(int random) { return random & 6; }

struct Building {
  Type type = Type::none; ///< none for a record that is free, or being removed
  Tile north = {};
  int size = 1;
  int next_direction = 0;
  int residents = 0;
  bool merged = false;
  bool lane_along_x = false; ///< of a triumphal arch
};

CLASH_ENUM(Climate, central, northern, desert);

struct City {
  /// Files hold every layer as a square of this side, with the map somewhere inside it.
  static constexpr int file_side = 162;

  int width = 0;
  int height = 0;
  int start = 0; ///< where tile 0,0 is in a layer of the file
  Climate climate = Climate::central;
  std::vector<Cell> cells;
  std::vector<Building> buildings{Building{}}; ///< by record number; 0 is never used

  City(int across, int down) : width{across}, height{down}, cells(static_cast<std::size_t>(across) * down) {}

  bool holds(Tile tile) const { return tile.x >= 0 && tile.x < width && tile.y >= 0 && tile.y < height; }
  int place(Tile tile) const { return tile.y * width + tile.x; }
  Tile tile(int place) const { return {place % width, place / width}; }
  int size() const { return width * height; }

  /// Off the map there is only rock.
  const Cell& at(Tile tile) const {
    static constexpr Cell outside{.terrain = terrain::rock};
    return holds(tile) ? cells[place(tile)] : outside;
  }
  const Building& building_at(Tile tile) const {
    return buildings[at(tile).has(terrain::building) ? at(tile).building : 0];
  }

  /// Whether a square of this side lies on the map, with every tile passing the test.
  template <class Test> bool all_of(Tile north, int side, const Test& test) const {
    for (int y = north.y; y < north.y + side; ++y)
      for (int x = north.x; x < north.x + side; ++x)
        if (!holds({x, y}) || !test(Tile{x, y})) return false;
    return true;
  }

  /// Whether the ground is clear, or will be once its trees are felled.
  bool has_room(Tile north, int side) const {
    return all_of(north, side, [&](Tile tile) { return !at(tile).has(terrain::not_clear & ~terrain::wood); });
  }

  /// Fells any trees for a road, a garden or a building.
  Cell& lay(Tile tile, int bits) {
    Cell& cell = cells[place(tile)];
    cell.terrain = (cell.terrain & ~terrain::wood) | bits;
    return cell;
  }

  void build(Type type, Tile north, int side) {
    const int record = static_cast<int>(buildings.size());
    buildings.push_back({type, north, side, first_direction(at(north).random)});
    for (int i = 0; i < side * side; ++i)
      lay({north.x + i % side, north.y + i / side}, terrain::building).building = record;
  }
};

} // namespace caesar3
