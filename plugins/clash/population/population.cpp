// clash.population: people are born, die, move and settle. See README.md.
#include "famine.hpp"
#include "migration.hpp"
#include "plague.hpp"
#include "vital.hpp"
#include "voyages.hpp"

namespace population {

struct Population {
  static constexpr int provinces_per_piece = 1024;

  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Vital vital{setup};
  Famine famine{setup};
  Plague plague{setup};
  Moves moves{setup};
  Migrants migrants{setup};
  Settlement settlement{setup};
  Voyages voyages{setup};
  Provinces provinces{setup};
  NewRows<Province> new_provinces{setup};

  void init(Turn&) const {
    for (const Province province : new_provinces)
      if (const Province parent = provinces.parent_of[province]; parent && !new_provinces.has(parent))
        inherit(province, parent);
  }

  void step(Turn& turn) {
    const Scratch<Province> food = famine.step();
    plague.step();
    turn.parallel(provinces.rows, provinces_per_piece,
                  [&](Province province) { vital.live(province, food[province], plague.killed[province]); });
    migrants.step(turn, moves);
    settlement.step(turn, moves);
    const int known = provinces.rows.size();
    voyages.step(turn, settlement, provinces, moves);
    provinces.step(turn);
    for (const Province province : RowRange<Province>{known, provinces.rows.size()})
      inherit(province, provinces.parent_of[province]);
  }

private:
  void inherit(Province province, Province parent) const {
    vital.health[province] = vital.health[parent];
    plague.immunity[province] = plague.immunity[parent];
    famine.starving[province] = famine.starving[parent];
  }
};

} // namespace population

CLASH_MODEL(population::Population, "clash.population", "population",
            "Births and deaths, famine and plague, migration, settlement by land and sea, provinces and cities")
