// Neighbours and distances on the map, of squares or of hexes, with its wrapping.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include <clash/model/tables.hpp>

namespace clash {

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>((static_cast<int>(direction) + 4) % 8);
}

struct Offset {
  int x = 0;
  int y = 0;
};

/// On squares. Grid::toward is right on hexes too.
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
/// Hexes are rows of `square` too. Each odd row of them lies half a hex to the east, so a hex has no neighbour due
/// north or south. If they wrap from north to south, the height is even.
struct Grid {
  enum Kind { squares = CLASH_SQUARES, hexes = CLASH_HEXES };

  /// A way across the map as it is drawn, in which squares that share a side are 1 apart.
  struct Line {
    double x = 0;
    double y = 0;
  };

  int width = 0;
  int height = 0;
  Wrap wrap = Wrap::none;
  Kind kind = squares;

  bool operator==(const Grid&) const = default;
  bool is_hex() const { return kind == hexes; }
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

  /// Those in which a square has neighbours: eight, or six on hexes.
  std::span<const Direction> directions() const {
    if (is_hex()) return hex_ways;
    return square_ways;
  }
  /// Those in which it shares a side: four, or the same six.
  std::span<const Direction> side_directions() const {
    if (is_hex()) return hex_ways;
    return side_ways;
  }

  /// The square that lies from `from` as the square at `by` lies from 0,0; none if that is off the map.
  Square shifted(Square from, Offset by) const {
    const int south = y(from);
    return at(x(from) + by.x + (indent(south) & by.y), south + by.y);
  }

  /// The offset of so many steps in a straight line, in one of `directions`.
  Offset toward(Direction direction, int steps = 1) const {
    const Offset by{steps * offset_of[direction].x, steps * offset_of[direction].y};
    return is_hex() && by.y != 0 ? Offset{by.x >> 1, by.y} : by;
  }

  Square step(Square from, Direction direction) const {
    return is_hex() && offset_of[direction].x == 0 ? Square{} : shifted(from, toward(direction));
  }

  /// What lies in each direction: a square, or none.
  Per<Direction, Square> around(Square square) const {
    if (is_hex()) return around_hex(square);
    const int east = x(square);
    const int south = y(square);
    if (east > 0 && east < width - 1 && south > 0 && south < height - 1) return around_inner(square.index);
    Per<Direction, Square> all;
    for (const Direction direction : every<Direction>)
      all[direction] = at(east + offset_of[direction].x, south + offset_of[direction].y);
    return all;
  }

  Neighbours neighbours(Square square) const { return ring(square, 1); }
  /// North, east, south and west only; of a hex, all six.
  Neighbours sides(Square square) const { return ring(square, is_hex() ? 1 : 2); }

  /// The shortest way from one square to another, as `shifted` takes it.
  Offset offset(Square from, Square to) const {
    const int south = shorter(y(to) - y(from), height, wrap == Wrap::xy);
    if (!is_hex()) return {shorter(x(to) - x(from), width, wrap != Wrap::none), south};
    return {shorter(halves(to) - halves(from), 2 * width, wrap != Wrap::none) >> 1, south};
  }

  /// The way from the end of one offset to the end of another.
  Offset between(Offset from, Offset to) const { return {to.x - from.x - (indent(from.y) & ~to.y), to.y - from.y}; }

  /// As the crow flies.
  Line line(Square from, Square to) const { return line(offset(from, to)); }
  Line line(Offset way) const {
    constexpr double between_hex_rows = 0.8660254037844386;
    return {way.x + 0.5 * indent(way.y), way.y * (is_hex() ? between_hex_rows : 1)};
  }

  /// In steps, where a diagonal counts as one.
  int distance(Square from, Square to) const { return steps(offset(from, to)); }
  int steps(Offset way) const {
    const int across = is_hex() ? (std::abs(2 * way.x + indent(way.y)) + std::abs(way.y)) / 2 : std::abs(way.x);
    return std::max(across, std::abs(way.y));
  }

  /// Visits each square within `radius` steps once, the centre too.
  template <class Visit> void within(Square centre, int radius, const Visit& visit) const {
    const int down = wrap == Wrap::xy ? std::min(2 * radius + 1, height) : 2 * radius + 1;
    const Offset middle{x(centre), y(centre)};
    for (int south = middle.y - radius; south < middle.y - radius + down; ++south) {
      // Each row further off, a run of hexes is shorter by one.
      const int lost = is_hex() ? std::abs(shorter((south - middle.y) % rows_round(), height, wrap == Wrap::xy)) : 0;
      const int west = middle.x - radius + (lost + indent(middle.y) - indent(south)) / 2;
      const int across = wrap == Wrap::none ? 2 * radius + 1 - lost : std::min(2 * radius + 1 - lost, width);
      for (int east = west; east < west + across; ++east)
        if (const Square square = at(east, south)) visit(square);
    }
  }

private:
  static constexpr std::array square_ways{Direction::n, Direction::ne, Direction::e, Direction::se,
                                          Direction::s, Direction::sw, Direction::w, Direction::nw};
  static constexpr std::array side_ways{Direction::n, Direction::e, Direction::s, Direction::w};
  static constexpr std::array hex_ways{Direction::ne, Direction::e, Direction::se,
                                       Direction::sw, Direction::w, Direction::nw};

  /// 1 for a row that lies half a hex to the east.
  int indent(int row) const { return is_hex() ? row & 1 : 0; }
  /// How far east a hex lies, in halves.
  int halves(Square square) const { return 2 * x(square) + indent(y(square)); }
  int rows_round() const { return wrap == Wrap::xy ? height : INT32_MAX; }

  Per<Direction, Square> around_hex(Square square) const {
    const int east = x(square);
    const int south = y(square);
    const int left = east - 1 + indent(south); // of the two above it, and of the two below
    return {{Square{}, at(left + 1, south - 1), at(east + 1, south), at(left + 1, south + 1), Square{},
             at(left, south + 1), at(east - 1, south), at(left, south - 1)}};
  }

  /// Written out, since -O2 would keep a loop, and this is the most common question that a rule asks.
  Per<Direction, Square> around_inner(int index) const {
    const int north = index - width;
    const int south = index + width;
    return {{Square{north}, Square{north + 1}, Square{index + 1}, Square{south + 1}, Square{south}, Square{south - 1},
             Square{index - 1}, Square{north - 1}}};
  }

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
