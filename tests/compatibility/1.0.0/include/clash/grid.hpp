// Neighbours and distances on the map, with its wrapping.
#pragma once

#include <algorithm>
#include <cstdlib>

#include <clash/model/tables.hpp>

namespace clash {

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>((static_cast<int>(direction) + 4) % 8);
}

struct Offset {
  int x = 0;
  int y = 0;
};

inline constexpr Per<Direction, Offset> offset_of{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The squares beside one, clockwise from the north, without those off the map.
class Neighbours {
public:
  const Square* begin() const { return squares_.data(); }
  const Square* end() const { return squares_.data() + count_; }
  int size() const { return count_; }
  Square operator[](int place) const { return squares_[place]; }

  void add(Square square) {
    if (square) squares_[count_++] = square;
  }

private:
  std::array<Square, 8> squares_;
  int count_ = 0;
};

/// Square 0,0 is the north-west corner, and rows run from west to east.
struct Grid {
  int width = 0;
  int height = 0;
  Wrap wrap = Wrap::none;

  bool operator==(const Grid&) const = default;
  int size() const { return width * height; }
  int x(Square square) const { return square.index % width; }
  int y(Square square) const { return square.index / width; }

  /// No square if the place is off the map.
  Square at(int east, int south) const {
    if (east < 0 || east >= width) {
      if (wrap == Wrap::none) return {};
      east = (east % width + width) % width;
    }
    if (south < 0 || south >= height) {
      if (wrap != Wrap::xy) return {};
      south = (south % height + height) % height;
    }
    return Square{south * width + east};
  }

  Square step(Square from, Direction direction) const {
    return at(x(from) + offset_of[direction].x, y(from) + offset_of[direction].y);
  }

  /// What lies in each direction: a square, or none.
  Per<Direction, Square> around(Square square) const {
    const int east = x(square);
    const int south = y(square);
    const bool inside = east > 0 && east < width - 1 && south > 0 && south < height - 1;
    Per<Direction, Square> all;
    for (const Direction direction : every<Direction>) {
      const Offset by = offset_of[direction];
      all[direction] = inside ? Square{square.index + by.y * width + by.x} : at(east + by.x, south + by.y);
    }
    return all;
  }

  Neighbours neighbours(Square square) const { return ring(square, 1); }
  /// North, east, south and west only.
  Neighbours sides(Square square) const { return ring(square, 2); }

  /// The shortest way from one square to another.
  Offset offset(Square from, Square to) const {
    return {shorter(x(to) - x(from), width, wrap != Wrap::none), shorter(y(to) - y(from), height, wrap == Wrap::xy)};
  }

  /// In steps, where a diagonal counts as one.
  int distance(Square from, Square to) const {
    const Offset way = offset(from, to);
    return std::max(std::abs(way.x), std::abs(way.y));
  }

  /// Visits each square within `radius` steps once, the centre too.
  template <class Visit> void within(Square centre, int radius, const Visit& visit) const {
    const int across = wrap == Wrap::none ? 2 * radius + 1 : std::min(2 * radius + 1, width);
    const int down = wrap == Wrap::xy ? std::min(2 * radius + 1, height) : 2 * radius + 1;
    const int west = x(centre) - radius;
    const int north = y(centre) - radius;
    for (int south = north; south < north + down; ++south)
      for (int east = west; east < west + across; ++east)
        if (const Square square = at(east, south)) visit(square);
  }

private:
  Neighbours ring(Square square, int stride) const {
    const Per<Direction, Square> all = around(square);
    Neighbours found;
    for (int place = 0; place < 8; place += stride) found.add(all.values[place]);
    return found;
  }

  static int shorter(int gap, int span, bool wraps) {
    if (!wraps || 2 * std::abs(gap) <= span) return gap;
    return gap > 0 ? gap - span : gap + span;
  }
};

} // namespace clash
