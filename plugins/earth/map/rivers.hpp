// Rain runs downhill to the sea, and where enough of it gathers there is a river.
#pragma once

#include <queue>

#include "relief.hpp"

namespace earth {

/// Climbs from the sea, lowest square first, so that each drains to the one it was reached from.
/// A hollow silts up to its brim. Returns the land in that order.
inline std::vector<Square> drain(Planet& planet) {
  using Entry = std::pair<double, Square>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (const Square square : shallows(planet)) open.emplace(0, square);
  Layer<bool> reached{planet.grid.size()};
  std::vector<Square> order;
  while (!open.empty()) {
    const auto [level, square] = open.top();
    open.pop();
    for (const Direction way : planet.grid.side_directions()) {
      const Square above = planet.grid.step(square, way);
      if (!planet.is_land(above) || reached[above]) continue;
      reached[above] = true;
      planet.downstream[above] = opposite(way);
      planet.elevation[above] = std::max(planet.elevation[above], level + planet.between(0.1, 1) / planet.league);
      open.emplace(planet.elevation[above], above);
      order.push_back(above);
    }
  }
  return order;
}

inline void run_rivers(Planet& planet) {
  const std::vector<Square> order = drain(planet);
  for (auto square = order.rbegin(); square != order.rend(); ++square) {
    planet.flow[*square] +=
        1 + std::sqrt(std::min(1200.0, planet.rainfall[*square])) * ramp(planet.temperature[*square], -6, 2);
    planet.flow[planet.grid.step(*square, planet.downstream[*square])] += planet.flow[*square];
  }
  // Flow only grows downstream, so the squares with the most of it are whole rivers.
  const double share = planet.settings.river_share * std::sqrt(planet.settings.wetness / std::max(1.0, planet.league));
  for (const double part : {1.0, 0.3, 0.08})
    for (const Square square : highest(planet.land, planet.of_land(share * part), planet.flow)) ++planet.river[square];
}

} // namespace earth
