// What a rule may look at: the turn, and the numbers and flags of its civ and of the world.
#pragma once

#include "lab/balance/referee.hpp"

namespace clashlab::lab {

struct Gauge {
  std::string name;  ///< "turn", "civ.treasury" or "civ.tech.farming"
  std::string field; ///< that a player must bind for it; "" for the turn
  std::string lua;   ///< how a player reads it
  bool is_flag = false;
  std::vector<double> seen = {}; ///< rising, and not all the same

  /// A round number that about this share of what was seen lies below. Some lies on each side.
  double threshold_at(double share) const;
  double share_below(double threshold) const;
};

/// Watches the first seating of each lineup, and returns the gauges that moved. The turn comes first.
std::vector<Gauge> watch_gauges(Referee& referee, const std::vector<Lineup>& lineups);

/// The number with the fewest digits above `low` and up to `high`.
double roundest(double low, double high);

} // namespace clashlab::lab
