// Capital wears out and is renewed, and mines run down.
#pragma once

#include "production.hpp"

namespace economy {

struct Capital {
  Setup setup;
  Setup tuning = setup.group("capital");
  double wear = tuning.param("depreciation", 0.1, {0.01, 1}, "Share of capital that wears out each turn");
  double first = tuning.param("first_capital", 0.1, {0.001, 10}, "Bundles on each site of untouched land");
  double least = tuning.param("least_capital", 0.01, {0.001, 1}, "Bundles on each site that nothing destroys");
  double free_market =
      tuning.param("free_market", 50.0, {0, 100}, "Market freedom below which the ruler directs part of investment");
  double depletion = tuning.param("depletion", 0.0005, {0, 0.1}, "Share of a mine's sites lost a turn while crowded");
  double most_depleted = tuning.param("most_depleted", 0.5, zero_to_one, "Share of a mine's sites that can be lost");
  Reads<square::sites> sites{setup};
  Reads<square::special> special{setup};
  Reads<province::civ> civ_of{setup};
  Reads<civ::policy> policy{setup};
  Reads<civ::sector_priority> priority{setup};
  Reads<square::workers> workers{setup};
  Tracked<Owns<square::developed>> developed{setup};
  Tracked<Owns<square::site_adjustment>> adjustment{setup};
  Owns<province::output> output{setup};
  Owns<province::price> price{setup};
  Owns<province::rent_share> rent_share{setup};
  Owns<province::profit_share> profit_share{setup};

  void invest(const Sectors& sectors, Province province, double bundles, const Workshop& shop) const {
    const Per<Good> per_output = share_out(sectors, province, bundles);
    for (int place = 0; place < shop.size(); ++place) {
      const Square square = shop.squares[place];
      const Per<Sector> rate = by_sector(per_output, special[square]);
      Per<Sector>& capital = developed[square];
      for (const Sector sector : every<Sector>)
        capital[sector] = std::max(least * shop.sites[place][sector],
                                   (1 - wear) * capital[sector] + rate[sector] * shop.made[place][sector]);
    }
  }

  void deplete(const Sectors& sectors, const Workshop& shop) const {
    for (const Sector sector : every<Sector>) {
      if (!sectors.depletes[sector]) continue;
      for (int place = 0; place < shop.size(); ++place) {
        const Square square = shop.squares[place];
        if (workers[square][sector] <= shop.sites[place][sector]) continue;
        double& change = adjustment[square][sector];
        const double floor = -most_depleted * sites[square][sector];
        if (change > floor) change = std::max(floor, change - depletion * sites[square][sector]);
      }
    }
  }

  /// Splits what labour does not earn between capital and sites.
  void publish_shares(const Sectors& sectors, Province province, double not_labour) const {
    double income = 0;
    for (const Good good : every<Good>) income += price[province][good] * output[province][good];
    if (income <= 0) return;
    const double weight = profits(sectors, province) / income;
    profit_share[province] = not_labour * weight;
    rent_share[province] = not_labour * (1 - weight);
  }

private:
  double profits(const Sectors& sectors, Province province) const {
    double total = 0;
    for (const Good good : every<Good>)
      total += sectors.capital_weight[sector_of(good)] * price[province][good] * output[province][good];
    return total;
  }

  /// New bundles for each unit of output: by profit in a free market, by the ruler's weights in a planned one.
  Per<Good> share_out(const Sectors& sectors, Province province, double bundles) const {
    const Civ civ = civ_of[province];
    Per<Sector> made{};
    for (const Good good : every<Good>) made[sector_of(good)] += output[province][good];
    double weights = 0;
    for (const Sector sector : every<Sector>) weights += made[sector] > 0 ? priority[civ][sector] : 0;
    const double planned =
        weights > 0 ? std::max(0.0, 1 - ratio(policy[civ][Policy::market_freedom], free_market, 1)) : 0;

    const double per_profit = ratio(bundles * (1 - planned), profits(sectors, province));
    Per<Sector> by_plan;
    for (const Sector sector : every<Sector>)
      by_plan[sector] = ratio(bundles * planned * priority[civ][sector], weights * made[sector]);
    Per<Good> rate;
    for (const Good good : every<Good>)
      rate[good] =
          per_profit * sectors.capital_weight[sector_of(good)] * price[province][good] + by_plan[sector_of(good)];
    return rate;
  }
};

} // namespace economy
