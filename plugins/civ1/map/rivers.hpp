// Stage 6: rivers.
#pragma once

#include <cstdlib>
#include <optional>
#include <utility>

#include "chart.hpp"

namespace civ1 {

/// The game draws squares until it hits hills, and hangs if there are none. This gives up instead.
inline std::optional<Point> find_source(Chart& chart) {
  constexpr int patience = 100'000; // one hill on the game's map escapes this once in 10^11 searches
  for (int tries = 0; tries < patience; ++tries)
    if (const Point at = chart.any_square(); chart.tiles[at] == Tile::hills) return at;
  return std::nullopt;
}

/// Meanders from the source, and takes the river back unless it is long and finds the sea or another.
inline bool run_river(Chart& chart, Point at) {
  constexpr int shortest = 5;
  std::vector<std::pair<Point, Tile>> course;
  int heading = chart.random.below(4);
  bool mouth = false;
  const auto stops = [](Tile tile) { return tile == Tile::ocean || tile == Tile::mountains || tile == Tile::river; };
  for (int length = 0; !mouth && !stops(chart.tiles[at]); ++length) {
    course.emplace_back(at, chart.tiles[at]);
    chart.tiles.set(at, Tile::river);
    mouth = chart.ocean_at_any(at, four_ways);
    heading = (heading + chart.random.below(2) - length % 2 + 4) % 4;
    at = at + four_ways[heading];
  }
  if (course.size() >= shortest && (mouth || chart.tiles[at] == Tile::river)) return true;
  for (const auto& [square, was] : course) chart.tiles.set(square, was);
  return false;
}

/// In the 5x5 block about the source, of whose corners the game takes only the south-east.
inline void grow_jungle(Chart& chart, Point source) {
  for (int x = -2; x <= 2; ++x) {
    for (int y = -2; y <= 2; ++y) {
      if (std::abs(x * y) == 4 && x + y != 4) continue;
      if (const Point at = source + Point{x, y}; chart.tiles[at] == Tile::forest) chart.tiles.set(at, Tile::jungle);
    }
  }
}

inline void add_rivers(Chart& chart) {
  const Settings& knobs = chart.settings;
  const auto wanted = std::max<std::int64_t>(1, knobs.by_area(6 + 2 * (knobs.land_mass + knobs.climate)));
  for (auto attempts = knobs.by_area(256); attempts > 0 && chart.rivers < wanted; --attempts) {
    const std::optional<Point> source = find_source(chart);
    if (!source) return;
    if (!run_river(chart, *source)) continue;
    ++chart.rivers;
    grow_jungle(chart, *source);
  }
}

} // namespace civ1
