// Stages 3 to 5: temperature, rain and erosion.
#pragma once

#include <cstdlib>

#include "chart.hpp"

namespace civ1 {

inline Tile lowland(Chart& chart, int y) {
  const int cold = std::abs(chart.settings.game_row(y) - 29 + chart.random.below(8)) + 1 - chart.settings.temperature;
  if (cold < 6) return Tile::desert;
  if (cold < 18) return Tile::plains;
  return cold < 30 ? Tile::tundra : Tile::arctic;
}

inline void apply_temperature(Chart& chart) {
  for (int x = 0; x < chart.settings.width; ++x) {
    for (int y = 0; y < chart.settings.height; ++y) {
      const int height = chart.heights[{x, y}];
      if (height == 1) chart.tiles.set({x, y}, lowland(chart, y));
      if (height > 1) chart.tiles.set({x, y}, height == 2 ? Tile::hills : Tile::mountains);
    }
  }
}

inline Tile rained_on(Tile tile, bool eastward, int latitude) {
  switch (tile) {
  case Tile::desert: return Tile::plains;
  case Tile::plains: return Tile::grassland;
  case Tile::grassland: return latitude < 10 ? Tile::jungle : Tile::swamp;
  case Tile::tundra: return eastward ? Tile::arctic : tile;
  case Tile::hills: return Tile::forest;
  case Tile::mountains: return eastward ? tile : Tile::forest;
  default: return tile;
  }
}

/// A wind crosses one row, gathering water at sea and spending it on land.
inline void blow(Chart& chart, int y, bool eastward) {
  const Settings& knobs = chart.settings;
  const int latitude = std::abs(25 - knobs.game_row(y));
  const int most_water = eastward ? std::abs(latitude - 12) + 4 * knobs.climate : latitude / 2 + knobs.climate;
  int water = 0;
  for (int step = 0; step < knobs.width; ++step) {
    const Point at{eastward ? step : knobs.width - 1 - step, y};
    const Tile tile = chart.tiles[at];
    if (tile == Tile::ocean) {
      if (water < most_water) ++water;
    } else if (water > 0) {
      water -= chart.random.below(7 - 2 * knobs.climate);
      if (tile == Tile::mountains) water -= 3;
      if (tile == Tile::grassland) water = -2;
      chart.tiles.set(at, rained_on(tile, eastward, latitude));
    }
  }
}

inline void apply_climate(Chart& chart) {
  for (int y = 0; y < chart.settings.height; ++y)
    for (const bool eastward : {true, false}) blow(chart, y, eastward);
}

inline Tile eroded(const Chart& chart, Point at) {
  switch (chart.tiles[at]) {
  case Tile::desert: return Tile::plains;
  case Tile::plains:
  case Tile::tundra: return Tile::hills;
  case Tile::hills:
  case Tile::arctic: return Tile::mountains;
  case Tile::grassland: return Tile::forest;
  case Tile::forest: return Tile::jungle;
  case Tile::jungle: return Tile::swamp;
  case Tile::swamp: return Tile::grassland;
  case Tile::mountains: return chart.ocean_at_any(at, diagonals) ? Tile::mountains : Tile::ocean;
  default: return chart.tiles[at];
  }
}

inline void apply_age(Chart& chart) {
  for (auto left = chart.settings.by_area(400 * (chart.settings.age + 1)); left > 0; --left) {
    const Point at = chart.any_square();
    chart.tiles.set(at, eroded(chart, at));
    const Point beside = at + eight_ways[chart.random.below(8)];
    chart.tiles.set(beside, eroded(chart, beside));
  }
}

} // namespace civ1
