// A merchant pays his source's price, and gets his home's for what arrives. No purse goes below nothing.
#pragma once

#include "cargoes.hpp"

namespace trade {

struct Payments {
  Setup setup;
  PerCiv tariff{setup.group("routes"), "tariff", 1.0, {0, 10}, "Tax on the profit of foreign routes, in tax rates"};
  Reads<province::tax_rate> tax_rate{setup};
  Changes<province::cash> household_cash{setup};
  Changes<civ::treasury> treasury{setup};
  Owns<merchant::cash> cash{setup};

  void step(const Cargoes& cargoes, const Terms& terms) const {
    for (const Merchant merchant : cash.rows())
      if (cargoes.cargo[merchant] > 0) settle(merchant, cargoes, terms);
  }

private:
  void settle(Merchant merchant, const Cargoes& cargoes, const Terms& terms) const {
    const Province home = cargoes.home_of[merchant];
    const Province source = cargoes.source_of[merchant];
    const Good good = cargoes.good_of[merchant];
    const double cost = cargoes.cargo[merchant] * cargoes.price[source][good];
    const double takings = std::min(household_cash[home], cargoes.arrived(merchant) * cargoes.price[home][good]);
    household_cash[home] -= takings;
    double purse = cash[merchant] + takings;

    const double paid = std::min(purse, cost); // a loss beyond his cash falls on the sellers
    purse -= paid;
    household_cash[source] += paid;

    if (const Civ civ = terms.civ_of[home]; civ && takings > cost && terms.foreign(home, source)) {
      const double duty = std::min(purse, std::min(1.0, tariff[civ] * tax_rate[home]) * (takings - cost));
      purse -= duty;
      treasury[civ] += duty;
    }
    cash[merchant] = std::min(purse, cost);
    household_cash[home] += purse - cash[merchant];
  }
};

} // namespace trade
