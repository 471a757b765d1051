// The formulas of the plague.
#pragma once

#include <algorithm>

namespace empire {

/// What makes a sector sickly or healthy. People and ore are in bundles.
struct Hygiene {
  int people, technology, ore, research, efficiency, mobility;

  /// In hundredths of a percent for each update.
  int plague_factor(int booster) const {
    return people * 100 / 254 * (technology + ore + booster) / (research + efficiency + mobility + 100);
  }

  /// The percent of the people who die in each update of the lethal stage.
  int death_rate(int killer) const { return std::clamp((340 - efficiency - mobility) * 100 / killer, 0, 100); }
};

} // namespace empire
