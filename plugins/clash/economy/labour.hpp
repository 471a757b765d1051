// Workers drift toward the sectors that pay best.
#pragma once

#include "sectors.hpp"

namespace economy {

struct Labour {
  /// The share of people at the plough that `square.capacity` assumes.
  static constexpr double usual_farmers = 0.75;

  Setup setup;
  Setup tuning = setup.group("production");
  double share = tuning.param("labour_share", 0.6, {0.3, 0.75}, "Share of output that labour earns");
  double mobility = tuning.param("labour_mobility", 0.15, zero_to_one,
                                 "Share of the way to equal wages that workers move a turn; from 0.5 markets swing");
  /// People fed by a square, for each unit of its farms' demand for labour.
  double fed_per_demand = clash::pow(usual_farmers, share / (1 - share));

  /// Wages are equal when each sector has workers in proportion to its means times this. Food is the unit of price.
  Per<Good> pulls(const Per<Good>& price, const Per<Sector>& efficiency) const {
    constexpr double widest_gap = 1e6;
    Per<Good> pull;
    for (const Good good : every<Good>)
      pull[good] = efficiency[sector_of(good)] *
                   std::clamp(ratio(price[good], price[Good::food], 1), 1 / widest_gap, widest_gap);
    pow_all(pull.values, 1 / (1 - share));
    return pull;
  }

  /// Afterwards the workers sum to `pop`. Nobody stays in a sector that has no work.
  void move(Per<Sector>& workers, double pop, const Per<Sector>& demand, const Per<Sector>& first_workers) const {
    const double wanted = demand.sum();
    if (wanted <= 0) {
      workers = {{pop}};
      return;
    }
    for (const Sector sector : every<Sector>) workers[sector] = demand[sector] > 0 ? workers[sector] : 0;
    if (workers.sum() < nobody)
      for (const Sector sector : every<Sector>) workers[sector] = demand[sector] > 0 ? first_workers[sector] : 0;
    const double employed = workers.sum();
    const double moving = employed > 0 ? mobility : 1;
    const double kept = ratio((1 - moving) * pop, employed);
    const double drawn = moving * pop / wanted;
    for (const Sector sector : every<Sector>) workers[sector] = kept * workers[sector] + drawn * demand[sector];
  }

private:
  static constexpr double nobody = 1e-12;
};

} // namespace economy
