// How far planes can fly.
#pragma once

#include <vector>

#include "rules.hpp"

namespace empire {

/// Set by empire.air.
struct Aviation {
  static constexpr int crew = 2;

  int tank, richness;

  std::vector<Rule> rules() {
    return {{&tank, "air", "fuelTankSize", 32, {0, 500}, "The most fuel that a plane carries"},
            {&richness, "air", "fuelRichneess", 4, {1, 400}, "Fuel from a point of mobility", "fuelRichness"}};
  }

  /// What each plane draws from a base with this mobility.
  int fuel_drawn(int mobility, int planes) const { return std::clamp(mobility / planes * richness, 0, tank); }

  /// In tenths of flying fuel.
  static int step(int bombs, bool diagonal, Weather left_behind) {
    const Wide cost = weathered(slanted(100 + 100 * divide_up(bombs, 3) + 20 * bombs, diagonal), left_behind);
    return divide_up(static_cast<int>(cost), 10);
  }
};

/// The next sector of a flight: diagonally until it is in line with its goal.
inline Square toward(const Grid& grid, Square from, Square goal) {
  const Offset way = grid.offset(from, goal);
  return grid.at(grid.x(from) + std::clamp(way.x, -1, 1), grid.y(from) + std::clamp(way.y, -1, 1));
}

/// In tenths of flying fuel.
template <class Columns> int fuel_needed(const Columns& sectors, Square from, Square goal, int bombs) {
  int fuel = 0;
  while (from != goal) {
    const Square next = toward(sectors.grid(), from, goal);
    fuel += Aviation::step(bombs, sectors.distance2(from, next) == 2, sectors.weather[from]);
    from = next;
  }
  return fuel;
}

} // namespace empire
