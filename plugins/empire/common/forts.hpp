// Guns ashore.
#pragma once

#include "orders.hpp"
#include "rules.hpp"
#include "sectors.hpp"

namespace empire {

/// Set by empire.land.
struct Gunnery {
  int most_guns, range_divisor, scale;
  std::vector<Rule> rules();

  bool reaches(Wide power, int distance2) const { return distance2 <= power * power / range_divisor / 100; }
};

struct Forts {
  /// In rows and in columns.
  static constexpr int farthest_defender = 7;
  static constexpr int gun_crew = 5;

  const Sectors& sectors;
  const Gunnery& gunnery;

  int guns(Square fort) const { return std::min(sectors.stock(fort, Commodity::guns), gunnery.most_guns); }

  bool can_fire(Square fort) const {
    return sectors.works_as(fort, Designation::fortress) && sectors.stock(fort, Commodity::military) >= gun_crew &&
           guns(fort) > 0 && sectors.stock(fort, Commodity::shells) > 0;
  }

  bool covers(Square fort, Square target) const {
    return can_fire(fort) &&
           gunnery.reaches(guns(fort) * sectors.technology_factor_at(fort), sectors.distance2(fort, target));
  }

  void require_cover(Square fort, Square target) const;

  /// The sector `to`, which must be one that can be shelled or invaded.
  Square target_ashore(const Command& command) const;

  /// Spends a shell, and returns the percent of damage.
  int fire(Square fort, int frailty = 1) const {
    sectors.take(fort, Commodity::shells, 1);
    return std::min(100, (guns(fort) * sectors.efficiency[fort] / 100 + 10) * frailty * gunnery.scale / 100);
  }

  /// Who may answer for a sector: itself, and then its defender.
  std::array<Square, 2> guardians(Square square) const {
    const Square fort = sectors.defender[square];
    const bool loyal = fort && fort != square && sectors.owner[fort] == sectors.owner[square] &&
                       sectors.grid().distance(fort, square) <= farthest_defender;
    return {square, loyal ? fort : Square{}};
  }
};

} // namespace empire
