// The generator's map, settings and random numbers. Nothing here depends on the host.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace civ1 {

/// The game's terrains, by their initials. River is one of them.
enum class Tile : char {
  ocean = 'o',
  grassland = 'g',
  plains = 'p',
  desert = 'd',
  tundra = 't',
  arctic = 'a',
  forest = 'f',
  jungle = 'j',
  swamp = 's',
  hills = 'h',
  mountains = 'm',
  river = 'r'
};

struct Point {
  int x = 0;
  int y = 0;

  Point operator+(Point by) const { return {x + by.x, y + by.y}; }
};

inline constexpr std::array<Point, 4> four_ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<Point, 4> diagonals{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
inline constexpr std::array<Point, 8> eight_ways{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

inline constexpr int game_width = 80;
inline constexpr int game_height = 50;

struct Settings {
  int land_mass = 1;
  int temperature = 1;
  int climate = 1;
  int age = 1;
  int chunk_length = 64;
  int land_base = 640;
  int land_shift = 3;
  int land_multiplier = 40;
  int seed = 0;
  int width = game_width;
  int height = game_height;

  /// A count that the game gives for its own map, for the area of this one.
  std::int64_t by_area(std::int64_t count) const { return count * width * height / (game_width * game_height); }
  /// The row of the game's map that lies at the same latitude.
  int game_row(int y) const { return (2 * y + 1) * game_height / (2 * height); }
};

/// The game's linear congruential generator. The order of the draws is part of the rules.
class Random {
public:
  explicit Random(int seed) : state_{static_cast<std::uint32_t>(seed)} {}

  /// Scales a 15-bit draw, rounding down; the game also passes a negative count.
  int below(int count) {
    state_ = state_ * 214013U + 2531011U;
    return static_cast<int>(static_cast<std::int64_t>((state_ >> 16) & 0x7fffU) * count >> 15);
  }

private:
  std::uint32_t state_;
};

/// One value a square. Generation never wraps: beyond the edge lies the blank value.
template <class Cell> class Layer {
public:
  Layer(const Settings& size, Cell blank)
      : width_{size.width}, height_{size.height}, blank_{blank},
        cells_(static_cast<std::size_t>(width_) * height_, blank) {}

  bool has(Point at) const { return at.x >= 0 && at.x < width_ && at.y >= 0 && at.y < height_; }
  Cell operator[](Point at) const { return has(at) ? cells_[at.y * width_ + at.x] : blank_; }
  void set(Point at, Cell value) {
    if (has(at)) cells_[at.y * width_ + at.x] = value;
  }
  /// Row by row from the north.
  const std::vector<Cell>& cells() const { return cells_; }

private:
  int width_;
  int height_;
  Cell blank_;
  std::vector<Cell> cells_;
};

/// A map in the making.
struct Chart {
  Settings settings;
  Random random{settings.seed};
  Layer<int> heights{settings, 0};
  Layer<Tile> tiles{settings, Tile::ocean};
  std::int64_t painted = 0; ///< squares painted, counting those painted over
  int rivers = 0;

  Point any_square() { return {random.below(settings.width), random.below(settings.height)}; }

  bool ocean_at_any(Point at, const std::array<Point, 4>& ways) const {
    return std::any_of(ways.begin(), ways.end(), [&](Point way) { return tiles[at + way] == Tile::ocean; });
  }
};

} // namespace civ1
