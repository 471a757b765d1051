#include "coups.hpp"
#include "negotiation.hpp"
#include "power.hpp"
#include "wishes.hpp"

namespace clash_government {

struct Government {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Estates estates{setup};
  Power power{setup.group("power"), estates};
  Wishes wishes{setup.group("wishes"), estates};
  Negotiation negotiation{setup.group("negotiation"), estates};
  Regime regime{setup.group("power"), estates};
  Coups coups{setup.group("coups"), estates, regime};
  NewRows<Civ> new_civs{setup};
  Reads<civ::parent> parent{setup};

  /// A civ without politics gets those that it would have drifted to; a breakaway keeps its parent's laws for now.
  void init(Turn&) const {
    const auto census = power.census();
    for (const Civ civ : new_civs) {
      if (!estates.alive[civ]) continue;
      const Classes classes = estates.of(civ);
      if (estates.class_power(classes) == 0) {
        // What an authored start or an earlier model left is kept.
        const double ruler_power = estates.ruler_power[civ];
        power.shift(civ, classes, census[civ], 1);
        wishes.shift(civ, classes, false, 1);
        if (ruler_power != civ::ruler_power.initial_cell) estates.ruler_power[civ] = ruler_power;
        if (parent[civ] && !new_civs.has(parent[civ])) estates.policy[civ] = estates.policy[parent[civ]];
      }
      power.shift(civ, classes, census[civ], 0);
      regime.name(civ, classes);
    }
  }

  void step(Turn& turn) const {
    const auto census = power.census();
    const auto invaded = wishes.invaded();
    for (const Civ civ : estates.civs) {
      if (!estates.alive[civ]) continue;
      const Classes classes = estates.of(civ);
      power.shift(civ, classes, census[civ], power.drift);
      wishes.shift(civ, classes, invaded[civ], wishes.drift);
      if (!clash_family::is_due(estates.civs, civ, turn.number(), negotiation.interval)) continue;
      negotiation.hold(civ, classes);
      regime.review(civ, classes);
    }
    coups.step(turn.number());
  }
};

} // namespace clash_government

CLASH_MODEL(clash_government::Government, "clash.government", "government",
            "Classes and ruler share power and bargain over policy; the losers plot coups")
