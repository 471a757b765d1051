// What things cost to make and to move.
#pragma once

#include "rules.hpp"

namespace empire {

/// In production units. Set by empire.production.
struct ProductionCosts {
  int research, technology, gun, shell, plane, bar;
  std::vector<Rule> rules();
};

CLASH_ENUM(Ground, highway, regular, wilderness, mountain);

constexpr Ground ground_of(Designation kind) {
  switch (kind) {
  case Designation::highway: return Ground::highway;
  case Designation::wilderness: return Ground::wilderness;
  case Designation::mountain: return Ground::mountain;
  default: return Ground::regular;
  }
}

/// Set by empire.land.
struct Mobilities {
  int mountain, wilderness, regular;
  Per<Commodity, int> weight;
  /// Thousandths of mobility for a soldier, by the ground that he leaves and then that he attacks.
  Per<Ground, Per<Ground, int>> attack;
  std::vector<Rule> rules();

  /// What `amount` units weigh when they set out from a sector of this kind.
  int load(Commodity what, int amount, Designation from) const {
    const int bundle = bundle_size(from, what);
    switch (what) {
    case Commodity::guns:
    case Commodity::planes: return amount / bundle * weight[what];
    case Commodity::bars: return amount * weight[what] / (from == Designation::bank ? 2 : 1);
    default: return divide_up(amount, 5 * bundle) * weight[what];
    }
  }

  Wide entering(Wide cost, Designation kind, int efficiency) const {
    if (is_road(kind)) return cost * (100 - efficiency) / 100;
    if (kind == Designation::mountain) return cost * mountain;
    return cost * (kind == Designation::wilderness ? wilderness : regular);
  }

  /// In tenths of mobility.
  Wide step(int carried, bool diagonal, Designation kind, int efficiency, Weather weather) const {
    return (weathered(entering(slanted(Wide{100} * carried, diagonal), kind, efficiency), weather) + 9) / 10;
  }
};

} // namespace empire
