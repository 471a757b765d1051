// The squares round each square, and sums and diffusion over them, on squares or hexes. Lua's `neighbours`,
// `sum_around`, `count_around`, `mean_around` and `diffuse` are these. See docs/helpers.md.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <vector>

#include <clash/grid.hpp>
#include <clash/rows.hpp>

namespace clash {

/// Whether a step may go across a corner. By sides only, a neighbourhood of squares is a diamond. Hexes have no such
/// corners, so both are the same there.
enum class Steps { any, sides };

/// The squares within so many steps of a centre, each once, without the centre. Its shape is worked out once, so make
/// it outside the loop, and give each thread its own.
class Neighbourhood {
public:
  explicit Neighbourhood(const Grid& grid, int radius = 1, Steps steps = Steps::any)
      : grid_{grid}, radius_{std::min(radius, grid.width + grid.height)}, steps_{steps} {
    if (radius < 0) throw std::invalid_argument{"a radius must be 0 or more"};
    for (int indent = 0; indent < (grid.is_hex() ? 2 : 1); ++indent) lay_out(indent);
    found_.resize(std::max(shapes_[0].east.size(), shapes_[1].east.size()));
  }

  const Grid& grid() const { return grid_; }
  int radius() const { return radius_; }
  Steps steps() const { return steps_; }
  /// No square has more neighbours than this.
  int most() const { return std::min(static_cast<int>(found_.size()), grid_.size() - 1); }

  /// In the order of Grid::within. It holds until the next call. No square has none round it.
  std::span<const Square> of(Square centre) {
    if (!centre) return {};
    const int x = grid_.x(centre);
    const int y = grid_.y(centre);
    const Shape& shape = shapes_[grid_.is_hex() ? y & 1 : 0];
    const bool is_inside = std::min({x, y, grid_.width - 1 - x, grid_.height - 1 - y}) >= radius_;
    if (!is_inside) return near_edge(shape, x, y);
    std::ranges::transform(shape.inside, found_.begin(), [centre](int way) { return Square{centre.index + way}; });
    return {found_.data(), shape.inside.size()};
  }

private:
  /// The way to each neighbour, in places of a column. Where the map wraps, it is the way east or south.
  struct Shape {
    std::vector<int> east;
    std::vector<int> south;
    std::vector<int> inside; ///< the whole way, for a centre that is far from the edges
  };

  std::span<const Square> near_edge(const Shape& shape, int x, int y) {
    const std::size_t count = shape.east.size();
    // Locals, and no branches, so that the compiler can use vectors.
    const int width = grid_.width;
    const int size = grid_.size();
    const int east_wrap = grid_.wrap == Wrap::none ? 0 : width;
    const int south_wrap = grid_.wrap == Wrap::xy ? size : 0;
    const int* easts = shape.east.data();
    const int* souths = shape.south.data();
    Square* found = found_.data();
    int all = 0;
    for (std::size_t at = 0; at < count; ++at) {
      int east = x + easts[at];
      int south = y * width + souths[at];
      east -= east >= width ? east_wrap : 0;
      south -= south >= size ? south_wrap : 0;
      const int off_map = (east | south | (width - 1 - east) | (size - 1 - south)) >> 31;
      all |= found[at].index = (south + east) | off_map;
    }
    return {found, all >= 0 ? found + count : std::remove(found, found + count, Square{})};
  }

  static int wrapped(int way, int span) { return (way % span + span) % span; }

  /// For a centre in an even row of hexes, or an odd one.
  void lay_out(int indent) {
    const bool round = grid_.wrap == Wrap::xy;
    const int rows = round ? std::min(2 * radius_ + 1, grid_.height) : 2 * radius_ + 1;
    for (int row = -radius_; row < rows - radius_; ++row) {
      const int south = round ? wrapped(row, grid_.height) : row;
      const int away = round ? std::min(south, grid_.height - south) : std::abs(south);
      if (away >= grid_.height) continue;
      const int lost = grid_.is_hex() ? away : steps_ == Steps::sides ? 2 * away : 0;
      const int shift = grid_.is_hex() ? indent - ((indent + row) & 1) : 0;
      add_run(shapes_[indent], row, south, (lost + shift) / 2 - radius_, 2 * radius_ + 1 - lost);
    }
  }

  void add_run(Shape& shape, int row, int south, int west, int length) const {
    const bool round = grid_.wrap != Wrap::none;
    for (int way = west; way < west + (round ? std::min(length, grid_.width) : length); ++way) {
      const int east = round ? wrapped(way, grid_.width) : way;
      if (std::abs(east) >= grid_.width || (east == 0 && south == 0)) continue;
      shape.east.push_back(east);
      shape.south.push_back(south * grid_.width);
      shape.inside.push_back(static_cast<int>(std::int64_t{row} * grid_.width + way));
    }
  }

  Grid grid_;
  int radius_;
  Steps steps_;
  std::array<Shape, 2> shapes_;
  std::vector<Square> found_;
};

namespace detail {

/// Of a binding, or of a function of a square.
template <class Value> std::vector<double> on_each_square(const Grid& grid, const Value& value) {
  std::vector<double> values(grid.size());
  for (int at = 0; at < grid.size(); ++at) {
    if constexpr (std::invocable<Value, Square>) {
      values[at] = value(Square{at});
    } else {
      values[at] = value[Square{at}];
    }
  }
  return values;
}

/// Calls `finish(centre, sum, neighbours)` for each square.
template <class Finish> void add_around(Neighbourhood& around, std::span<const double> values, const Finish& finish) {
  for (int centre = 0; centre < around.grid().size(); ++centre) {
    const std::span<const Square> near = around.of(Square{centre});
    double sum = 0;
    for (const Square square : near) sum += values[square.index];
    finish(Square{centre}, sum, static_cast<double>(near.size()));
  }
}

} // namespace detail

// These give a number for each square. `value` is a binding or a function of a square.

template <class Value> Scratch<Square> sum_around(Neighbourhood around, const Value& value) {
  Scratch<Square> sums{around.grid().size()};
  detail::add_around(around, detail::on_each_square(around.grid(), value),
                     [&](Square centre, double sum, double) { sums[centre] = sum; });
  return sums;
}

/// How many neighbours pass.
template <class Test> Scratch<Square> count_around(const Neighbourhood& around, const Test& passes) {
  return sum_around(around, passes);
}

/// 0 for a square with no neighbours.
template <class Value> Scratch<Square> mean_around(Neighbourhood around, const Value& value) {
  Scratch<Square> means{around.grid().size()};
  detail::add_around(around, detail::on_each_square(around.grid(), value),
                     [&](Square centre, double sum, double count) { means[centre] = count > 0 ? sum / count : 0; });
  return means;
}

/// Each open square offers `share` of its value in equal parts, one for each way out, and keeps those that lead off the
/// map or to a closed square. So the total stays.
template <class Value, class Open>
Scratch<Square> diffuse(const Grid& grid, const Value& value, double share, Steps steps, const Open& is_open) {
  if (!(share >= 0 && share <= 1)) throw std::invalid_argument{"the share that diffuses must be from 0 to 1"};
  const auto ways = static_cast<double>((steps == Steps::sides ? grid.side_directions() : grid.directions()).size());
  const std::vector<double> before = detail::on_each_square(grid, value);
  const std::vector<double> open = detail::on_each_square(grid, is_open);
  Scratch<Square> after{grid.size()};
  Neighbourhood around{grid, 1, steps};
  for (int centre = 0; centre < grid.size(); ++centre) {
    after[Square{centre}] = before[centre];
    if (open[centre] == 0) continue;
    double sum = 0;
    int outlets = 0;
    for (const Square square : around.of(Square{centre})) {
      sum += open[square.index] != 0 ? before[square.index] : 0;
      outlets += open[square.index] != 0 ? 1 : 0;
    }
    after[Square{centre}] = before[centre] * (1 - share * outlets / ways) + share * sum / ways;
  }
  return after;
}

template <class Value>
Scratch<Square> diffuse(const Grid& grid, const Value& value, double share, Steps steps = Steps::any) {
  return diffuse(grid, value, share, steps, [](Square) { return true; });
}

} // namespace clash
