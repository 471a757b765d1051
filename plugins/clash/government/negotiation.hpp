// Policy is a bargain. Where the classes want V, a ruler with the share p of power can move it down by
// V p, or up by (100 - V) p.
#pragma once

#include "estates.hpp"

namespace clash_government {

struct Negotiation {
  Setup setup;
  const Estates& estates;
  int interval = setup.param("negotiate_every", 5, {1, 50}, "Turns between rounds of negotiation");
  double stride = setup.param("stride", 10.0, {0, 100}, "Most points that a policy moves in one round");
  Reads<civ::wishes> rulers_wishes{setup};
  Reads<civ::ruler> ruler{setup};

  void hold(Civ civ, const Classes& classes) const {
    const double p = estates.ruler_power[civ];
    for (const Policy policy : every<Policy>) {
      const double wanted = common_wish(classes, policy);
      const double agreed = std::clamp(ruler[civ] ? rulers_wishes[civ][policy] : wanted, wanted - wanted * p,
                                       wanted + (100 - wanted) * p);
      double& law = estates.policy[civ][policy];
      law = std::clamp(agreed, law - stride, law + stride);
    }
  }

private:
  double common_wish(const Classes& classes, Policy policy) const {
    double total = 0;
    for (const SocialClass each : classes) total += estates.power[each] * estates.wishes[each][policy];
    return std::min(100.0, ratio(total, estates.class_power(classes)));
  }
};

} // namespace clash_government
