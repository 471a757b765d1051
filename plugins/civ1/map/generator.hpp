// The seven stages in order, and what the game works out from a square's position.
#pragma once

#include "land.hpp"
#include "rivers.hpp"
#include "weather.hpp"

namespace civ1 {

inline void add_poles(Chart& chart) {
  const Settings& size = chart.settings;
  if (size.height < 10) return; // they would be most of the map
  for (int x = 0; x < size.width; ++x)
    for (const int y : {0, size.height - 1}) chart.tiles.set({x, y}, Tile::arctic);
  for (int left = 20 * size.width / game_width; left > 0; --left)
    for (const int y : {0, 1, size.height - 2, size.height - 1})
      chart.tiles.set({chart.random.below(size.width), y}, Tile::tundra);
}

inline Chart generate(const Settings& settings) {
  Chart chart{settings};
  for (const auto stage :
       {paint_land, close_diagonals, apply_temperature, apply_climate, apply_age, add_rivers, add_poles})
    stage(chart);
  return chart;
}

/// Whether this is the one square that the seed picks in its 4x4 block; a period of 32 skips half the blocks.
inline bool is_picked(const Settings& settings, Point at, int offset, int period) {
  if (at.y < 2 || at.y >= settings.height - 2) return false;
  return 4 * (at.x % 4) + at.y % 4 == (13 * (at.x / 4) + 11 * (at.y / 4) + settings.seed + offset) % period;
}

inline bool has_special(const Chart& chart, Point at) { return is_picked(chart.settings, at, 0, 16); }

inline bool has_hut(const Chart& chart, Point at) {
  return chart.tiles[at] != Tile::ocean && is_picked(chart.settings, at, 8, 32);
}

inline bool has_shield(const Chart& chart, Point at) {
  return (chart.tiles[at] == Tile::grassland || chart.tiles[at] == Tile::river) && (7 * at.x + 11 * at.y) % 4 < 2;
}

} // namespace civ1
