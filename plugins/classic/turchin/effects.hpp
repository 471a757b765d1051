// What the state's condition does to the game: policy, and modifiers for the other slots.
#pragma once

#include "phases.hpp"

namespace turchin {

struct Effects {
  Setup setup;
  const Equations& equations;
  const Ledger& ledger;
  const Phases& phases;
  double squeeze = setup.param("squeeze", 25.0, {0, 100}, "Tax policy that a state adds as its resources run out");
  double resentment = setup.param("resentment", 0.1, zero_to_one, "Discontent that it then causes");
  double strife = setup.param("strife", 0.3, zero_to_one, "Discontent during civil strife");
  double bloodshed = setup.param("bloodshed", 0.04, zero_to_one, "Share of people whom civil strife kills in a turn");
  double anarchy = setup.param("anarchy", 0.5, zero_to_one, "Share of the tax that goes unpaid in civil strife");
  double rout = setup.param("rout", 0.3, zero_to_one, "Share of the army's morale that is lost in civil strife");
  Owns<civ::policy> policy{setup};
  Owns<civ::ruler_power> ruler_power{setup};
  Owns<civ::government> government{setup};
  Contributes<province::harvest> harvest{setup};
  Contributes<province::discontent> discontent{setup};
  Contributes<province::mortality> mortality{setup};
  Contributes<province::tax_evasion> tax_evasion{setup};
  Contributes<civ::morale> morale{setup};
  Reads<civ::wishes> wishes{setup};
  Reads<province::civ> civ_of{setup};
  Per<Phase, Word> labels{{setup.word(civ::government, "chiefdom"), setup.word(civ::government, "rising_state"),
                           setup.word(civ::government, "strained_state"), setup.word(civ::government, "anarchy")}};

  /// A ruler gets his way as far as there is a state to carry it out.
  void govern(Civ civ) const {
    ruler_power[civ] = 0.2 + 0.8 * equations.strength(ledger.resources[civ]);
    policy[civ] = civ::policy.initial_cell;
    for (const Policy each : every<Policy>) approach(policy[civ][each], wishes[civ][each], ruler_power[civ]);
    policy[civ][Policy::tax] = std::min(100.0, policy[civ][Policy::tax] + squeeze * strain(civ));
    government[civ] = labels[phases.phase[civ]];
    morale[civ] = in_strife(civ) ? 1 - rout : 1;
  }

  void touch_provinces() const {
    for (const Province province : civ_of.rows()) {
      const Civ civ = civ_of[province];
      harvest[province] = equations.capacity(ledger.resources[civ]);
      discontent[province] = in_strife(civ) ? strife : resentment * strain(civ);
      mortality[province] = in_strife(civ) ? bloodshed : 0;
      tax_evasion[province] = in_strife(civ) ? anarchy : 0;
    }
  }

private:
  bool in_strife(Civ civ) const { return phases.phase[civ] == Phase::crisis && phases.troubles_left[civ] > 0; }

  /// The share of its peak resources that a declining state has spent.
  double strain(Civ civ) const {
    if (phases.phase[civ] != Phase::stagflation) return 0;
    return std::max(0.0, 1 - ratio(ledger.resources[civ], phases.peak[civ]));
  }
};

} // namespace turchin
