// Warmth from latitude and height; rain from the winds, which lose their water over land.
#pragma once

#include "planet.hpp"

namespace earth {

inline void warm(Planet& planet) {
  constexpr double lapse = 0.005; // degrees a metre
  const Fractal currents{planet, 12, 0.6};
  for (const Square square : planet.squares()) {
    const double polar = planet.latitude(planet.grid.y(square)) / 90;
    planet.temperature[square] = 31 - 60 * squared(polar) + planet.settings.temperature -
                                 lapse * planet.elevation[square] + (1 + 4 * polar) * currents[square];
  }
}

/// What is left of a wind's water, from 0 to 1, once it has crossed a square.
inline double crossed(const Planet& planet, Square square, double water) {
  const double leagues = 1 / planet.league;
  if (!planet.is_land(square)) return water + (1 - water) * std::min(1.0, leagues / 3);
  const double wrung_out = planet.terrain[square] == Terrain::mountains ? 0.45 : planet.is_relief(square) ? 0.12 : 0;
  return water / (1 + leagues * (1 / planet.settings.inland_reach + wrung_out));
}

/// The water that reaches each square in a wind that blows east (1) or west (-1), and mixes as it goes.
inline Layer<> carry_water(const Planet& planet, int heading) {
  const Grid& grid = planet.grid;
  const int sway = std::max(1, static_cast<int>(std::sqrt(planet.league)));
  Layer<> arriving{grid.size()};
  std::vector<double> air(grid.height, 1.0);
  std::vector<double> leaving(grid.height);
  for (int step = 0; step < (grid.wrap == Wrap::none ? 1 : 2) * grid.width; ++step) {
    const int x = heading > 0 ? step % grid.width : grid.width - 1 - step % grid.width;
    for (int y = 0; y < grid.height; ++y) {
      arriving[grid.at(x, y)] = air[y];
      leaving[y] = crossed(planet, grid.at(x, y), air[y]);
    }
    for (int y = 0; y < grid.height; ++y)
      air[y] = (leaving[std::max(0, y - sway)] + 2 * leaving[y] + leaving[std::min(grid.height - 1, y + sway)]) / 4;
  }
  return arriving;
}

/// Millimetres that saturated air gives: most where it rises, at the equator and the polar front.
inline double rain_belt(double latitude) { return 70 + 4400 * bell(latitude, 15) + 1500 * bell(latitude - 49, 16); }

/// Westerlies prevail from 30 to 65 degrees, and easterlies on either side.
inline double westerly_share(double latitude) { return 0.2 + 0.6 * (ramp(latitude, 24, 36) - ramp(latitude, 62, 74)); }

inline void rain(Planet& planet) {
  const Layer<> from_west = carry_water(planet, 1);
  const Layer<> from_east = carry_water(planet, -1);
  const Fractal wander{planet, 14}, showers{planet, 7, 0.7};
  for (const Square square : planet.squares()) {
    const double latitude = std::abs(planet.latitude(planet.grid.y(square)) + 5 * wander[square]);
    const double westerly = westerly_share(latitude);
    const double water = westerly * from_west[square] + (1 - westerly) * from_east[square];
    const double sea_breeze = bell(planet.inland[square], 0.35 * planet.settings.inland_reach);
    const double rain = rain_belt(latitude) * water * (0.45 * water + 0.55 * sea_breeze) + 170 * sea_breeze;
    planet.rainfall[square] = planet.settings.wetness * rain * std::max(0.2, 1 + 0.4 * showers[square]);
  }
}

} // namespace earth
