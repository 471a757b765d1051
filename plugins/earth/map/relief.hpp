// The sea fills the low crust, and the land rises from it to hills and mountains.
#pragma once

#include <clash/paths.hpp>

#include "planet.hpp"

namespace earth {

inline void flood(Planet& planet) {
  const auto wanted = static_cast<std::size_t>(std::lround(planet.settings.land_share * planet.grid.size()));
  planet.land = highest(planet.squares(), std::min<std::size_t>(wanted, planet.grid.size() - 1), planet.crust);
  double sea_level = unbounded;
  for (const Square square : planet.land) {
    planet.terrain[square] = Terrain::plains;
    sea_level = std::min(sea_level, planet.crust[square]);
  }
  for (const Square square : planet.land) planet.crust[square] -= sea_level;
}

/// The sea squares that touch land.
inline std::vector<Square> shallows(const Planet& planet) {
  std::vector<Square> found;
  for (const Square square : planet.squares()) {
    const Neighbours beside = planet.grid.neighbours(square);
    const auto is_land = [&](Square other) { return planet.is_land(other); };
    if (!is_land(square) && std::any_of(beside.begin(), beside.end(), is_land)) found.push_back(square);
  }
  return found;
}

inline void measure_inland(Planet& planet) {
  Paths paths;
  paths.spread(planet.grid, shallows(planet), unbounded, [&](Square, Square to, Direction way) {
    const bool by_a_corner = !planet.grid.is_hex() && static_cast<int>(way) % 2 == 1;
    return !planet.is_land(to) ? unbounded : by_a_corner ? std::numbers::sqrt2 : 1;
  });
  for (const Square square : planet.land) planet.inland[square] = paths.cost_to(square) / planet.league;
}

/// The crest of a ridge is mountain and its flanks are hills. Age wears both down, mountains the faster.
inline void raise_ranges(Planet& planet) {
  const double youth = 2 * Settings{}.age / (Settings{}.age + planet.settings.age);
  const double relief = planet.settings.relief_share * youth;
  for (const Square square : planet.land) planet.uplift[square] *= 0.6 + 0.4 * ramp(planet.inland[square], 0, 2.5);
  for (const Square square : highest(planet.land, planet.of_land(relief), planet.uplift))
    planet.terrain[square] = Terrain::hills;
  for (const Square square : highest(planet.land, planet.of_land(relief * 0.36 * youth), planet.uplift))
    planet.terrain[square] = Terrain::mountains;
}

inline void shape_land(Planet& planet) {
  const Fractal valleys{planet, 10, 0.55};
  for (const Square square : planet.land) {
    const double plain = (60 + 45 * planet.inland[square]) * (0.15 + std::abs(valleys[square]));
    const double range = planet.terrain[square] == Terrain::mountains ? 2200 : planet.is_relief(square) ? 600 : 0;
    planet.elevation[square] = plain + 400 * squared(planet.uplift[square]) + range;
  }
}

} // namespace earth
