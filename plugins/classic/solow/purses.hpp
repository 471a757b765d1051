// Money is a veil in Solow's world: it decides only how the one good is shared between households and the state.
#pragma once

#include <clash/plugin.hpp>

namespace solow {
using namespace clash;

struct Purses {
  Setup setup;
  double first_cash = setup.param("first_cash", 1.3, {0.001, 1000}, "Cash per head at the start");
  double most_taken = setup.param("most_taken", 0.5, {0.01, 0.9}, "Most of a province's output that the state can buy");
  NewRows<Civ> new_civs{setup};
  NewRows<Province> new_provinces{setup};
  Reads<province::pop> pop{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::parent> parent_of{setup};
  Reads<province::tax_rate> tax_rate{setup};
  Reads<province::tax_evasion> evasion{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<civ::pop> civ_pop{setup};
  Reads<civ::parent> broke_from{setup};
  Reads<civ::savings_goal> savings_goal{setup};
  Changes<civ::treasury> treasury{setup};
  Changes<province::cash> cash{setup};
  Owns<province::tax_income> tax_income{setup};

  /// New provinces of an old civ need nothing, since `circulate` shares its cash by output.
  void init() const {
    for (const Province province : new_provinces) {
      const Civ civ = civ_of[province];
      const bool from_nowhere = !parent_of[province] && (!civ || (new_civs.has(civ) && !broke_from[civ]));
      if (from_nowhere && cash[province] == 0) cash[province] = first_cash * pop[province];
    }
    for (const Civ civ : new_civs) {
      const Civ old = broke_from[civ];
      if (!old || new_civs.has(old)) continue;
      const double dowry = treasury[old] * ratio(civ_pop[civ], civ_pop[old] + civ_pop[civ]);
      treasury[civ] += dowry;
      treasury[old] -= dowry;
    }
  }

  struct Market {
    double price = 0;
    double state_share = 0; ///< of output
  };

  /// One civ is one market. Households and the state spend, and each province is paid for its output, less tax.
  Market circulate(Civ civ, const In<Province, double>& output) const {
    double held = 0;
    double made = 0;
    for (const Province province : provinces_of[civ]) {
      held += cash[province];
      made += output[province];
      tax_income[province] = 0;
    }
    constexpr double nothing = 1e-290; // the output of a people that has died out; a price for less would overflow
    if (made <= nothing) return {};
    const double most = held > 0 ? held * most_taken / (1 - most_taken) : unbounded;
    const double spent = std::clamp(treasury[civ] - savings_goal[civ], 0.0, most);
    const double price = (held + spent) / made;
    treasury[civ] -= spent;
    for (const Province province : provinces_of[civ]) {
      const double receipts = price * output[province];
      tax_income[province] = receipts * (tax_rate[province] * (1 - evasion[province]));
      cash[province] = receipts - tax_income[province];
      treasury[civ] += tax_income[province];
    }
    return {price, std::min(most_taken, ratio(spent, held + spent))};
  }
};

} // namespace solow
