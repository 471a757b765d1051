// What land outside any province could yield, for whoever thinks of settling it.
#pragma once

#include "production.hpp"

namespace economy {

struct Wilds {
  /// Untouched land hardly changes, so each turn looks at one part in so many.
  static constexpr int parts = 32;

  Setup setup;
  Reads<square::province> province_of{setup};
  Reads<square::pop> pop{setup};

  /// Gives land without capital its first, and rates it by its farms alone.
  void survey(const Production& production, const Sectors& sectors, double farm_yield, double first_capital,
              RowRange<Square> squares, bool settled_too) const {
    const Labour& labour = production.labour;
    const double demand_per_site = clash::pow(farm_yield, 1 / (1 - labour.share)) *
                                   clash::pow(first_capital, sectors.capital_weight[Sector::farm]);
    for (const Square square : squares) {
      if (province_of[square] && !settled_too) continue;
      if (!province_of[square]) production.workers[square] = {};
      const Per<Sector> open = production.open_sites(sectors, square);
      if (production.developed.read(square).sum() == 0)
        for (const Sector sector : every<Sector>) production.developed[square][sector] = first_capital * open[sector];
      const double demand = demand_per_site * open[Sector::farm];
      production.capacity[square] = labour.fed_per_demand * demand;
      production.wage[square] =
          demand > 0 ? labour.share * clash::exp((1 - labour.share) * clash::log(demand / (pop[square] + 1))) : 0;
    }
  }

  static RowRange<Square> part_for(const Turn& turn) {
    const std::int64_t squares = turn.grid().size();
    const int part = turn.number() % parts;
    return {static_cast<int>(squares * part / parts), static_cast<int>(squares * (part + 1) / parts)};
  }
};

} // namespace economy
