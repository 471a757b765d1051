// Stages 1 and 2: chunks of land, and the closing of diagonal passages.
#pragma once

#include "chart.hpp"

namespace civ1 {

/// The game reads a length of 32768 or more as negative, which makes the walk all but endless.
inline int chunk_steps(Chart& chart) {
  const int length = chart.settings.chunk_length;
  return 1 + (chart.random.below(length < 0x8000 ? length : length - 0x10000) & 0xffff);
}

/// A random walk with a brush of three squares, each of which rises once however often it is passed.
inline void paint_chunk(Chart& chart, Layer<int>& painted_by, int chunk) {
  const Settings& size = chart.settings;
  const auto columns = [&](int count) { return std::min(count, count * size.width / game_width); };
  const auto rows = [&](int count) { return count * size.height / game_height; };
  const auto inside = [&](Point at) {
    return at.x >= columns(3) && at.x < size.width - columns(3) && at.y >= rows(3) && at.y < size.height - rows(4);
  };
  Point at{columns(4) + chart.random.below(size.width - 2 * columns(4)),
           rows(8) + chart.random.below(size.height - 2 * rows(8))};
  for (int steps = chunk_steps(chart); steps > 0 && inside(at); --steps) {
    for (const Point square : {at, at + Point{1, 0}, at + Point{0, 1}}) {
      if (!painted_by.has(square) || painted_by[square] == chunk) continue;
      painted_by.set(square, chunk);
      chart.heights.set(square, chart.heights[square] + 1);
      ++chart.painted;
    }
    at = at + four_ways[chart.random.below(4)];
  }
}

inline void paint_land(Chart& chart) {
  // By then all that the brush can reach is mountain, so a higher target would only take longer.
  constexpr std::int64_t most_paint = 16 * game_width * game_height;
  const Settings& knobs = chart.settings;
  const std::int64_t asked =
      knobs.land_base + (std::int64_t{knobs.land_mass} << knobs.land_shift) * knobs.land_multiplier;
  const std::int64_t target = knobs.by_area(std::min(asked, most_paint));
  Layer<int> painted_by{knobs, 0};
  int chunk = 0;
  do paint_chunk(chart, painted_by, ++chunk);
  while (chart.painted < target);
}

/// Fills each 2x2 block in which land touches only by a corner, then looks again one column back.
inline void close_diagonals(Chart& chart) {
  const auto land = [&](int x, int y) { return chart.heights[{x, y}] > 0; };
  for (int x = 1; x < chart.settings.width - 1; ++x) {
    for (int y = 1; y < chart.settings.height - 1;) {
      const bool corner = land(x, y);
      if (corner != land(x + 1, y) && corner != land(x, y + 1) && corner == land(x + 1, y + 1)) {
        for (const Point square : {Point{x + 1, y}, {x, y + 1}, {x + 1, y + 1}}) chart.heights.set(square, 1);
        x = std::max(0, x - 1);
      } else {
        ++y;
      }
    }
  }
}

} // namespace civ1
