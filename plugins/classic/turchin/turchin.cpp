#include "effects.hpp"

namespace turchin {

struct Turchin {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Equations equations{setup.group("equations")};
  Ledger ledger{setup.group("equations"), equations};
  Phases phases{setup.group("cycle"), equations, ledger};
  Effects effects{setup.group("effects"), equations, ledger, phases};
  NewRows<Civ> new_civs{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::parent> parent{setup};

  /// S is measured for each unit of land, so a breakaway's share is the same figure as its parent's.
  void init(Turn&) const {
    for (const Civ civ : new_civs) {
      if (parent[civ] && !new_civs.has(parent[civ])) ledger.resources[civ] = ledger.resources[parent[civ]];
      if (alive[civ]) effects.govern(civ);
    }
  }

  void step(Turn&) const {
    phases.suffer_upheavals();
    for (const Civ civ : alive.rows()) {
      if (!alive[civ]) continue;
      ledger.step(civ);
      phases.step(civ);
      effects.govern(civ);
    }
    effects.touch_provinces();
  }
};

} // namespace turchin

CLASH_MODEL(turchin::Turchin, "classic.turchin", "government",
            "Turchin's demographic-fiscal cycle: states rise on a surplus and fall when people outgrow it")
