// The agreed tax, with relief for provinces that cannot bear it; or else the rate that the player has set.
#pragma once

#include "realm.hpp"

namespace clash_ruler {

struct Taxes {
  Setup setup;
  const Realm& realm;
  double top_rate = setup.param("top_rate", 0.4, zero_to_one, "The tax rate at a tax policy of 100");
  double relief = setup.param("relief", 0.5, zero_to_one, "Share of the tax that a troubled province is spared");
  double restless = setup.param("restless", 0.15, zero_to_one, "Unrest above which a province gets relief");
  double hungry = setup.param("hungry", 1.0, {0, 2}, "Food per head below which it does");
  double drained = setup.param("drained", 0.1, zero_to_one, "Soldiers per head above which it does");
  Lever decree{setup, "tax", zero_to_one, "Share of receipts taken as tax in every province; about 0.1 is usual"};
  Owns<province::tax_rate> tax_rate{setup};
  Reads<province::food_per_head> food_per_head{setup};
  Reads<province::soldiers> soldiers{setup};

  void levy(Province province) const {
    const Civ civ = realm.civ_of[province];
    const std::optional<double> decreed = decree[civ];
    tax_rate[province] = !realm.lives(civ) ? 0 : decreed ? *decreed : agreed_rate(civ, province);
  }

private:
  double agreed_rate(Civ civ, Province province) const {
    const bool troubled = realm.unrest[province] > restless || food_per_head[province] < hungry ||
                          soldiers[province] > drained * realm.people[province];
    const double rate = top_rate * realm.policy[civ][Policy::tax] / 100;
    return troubled ? (1 - relief) * rate : rate;
  }
};

} // namespace clash_ruler
