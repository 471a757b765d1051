// The eight types of ship.
#pragma once

#include "rules.hpp"

namespace empire {

/// Set by empire.sea.
struct Naval {
  using Column = Per<ShipType, int>;
  Column cost, size, lookout_range, gun_range, speed, damage;
  Per<ShipType, Per<Commodity, int>> capacity;
  std::vector<Rule> rules();

  /// In tenths of mobility.
  int step(ShipType type, int technology, bool diagonal, Weather weather) const {
    const int backwardness = 10000 / technology_factor(technology);
    const int straight = speed[type] * 2 * backwardness / (backwardness + 100) / 10;
    return static_cast<int>(weathered(slanted(straight, diagonal), weather));
  }

private:
  void add_capacities(std::vector<Rule>& all);
};

} // namespace empire
