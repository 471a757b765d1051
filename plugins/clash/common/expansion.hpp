// The lever `expansion`, which settlers and soldiers both obey.
#pragma once

#include <clash/player.hpp>
#include <clash/plugin.hpp>

namespace clash_family {
using namespace clash;

struct Expansion {
  Setup setup;
  Lever lever{setup, "expansion", zero_to_one, "Eagerness to settle: 0.5 is the usual, 1 twice that, and 0 none"};

  /// As a multiple of the usual.
  double eagerness(Civ civ) const { return 2 * lever[civ].value_or(0.5); }
  bool any_eager(const Rows<Civ>& civs) const {
    return std::ranges::any_of(civs, [&](Civ civ) { return eagerness(civ) > 1; });
  }
};

} // namespace clash_family
