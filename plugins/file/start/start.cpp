#include <clash/plugin.hpp>

#include "armies.hpp"
#include "realms.hpp"

namespace {
using namespace clash;
using namespace file_family;

/// A world that a designer has laid out.
struct FileStart {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Author author{setup};
  Changes<civ::name> civ_name{setup}; // written through the author, and bound for the contract of the slot
  Realms realms{setup};
  Armies armies{setup};
  Plan plan{setup};

  void create(Turn& turn) const {
    const Grid& grid = turn.grid();
    const Scribe scribe{author, plan};
    scribe.write_fields();
    Written<Province> provinces = scribe.written<Province>();
    realms.borders.draw(grid, plan, provinces);
    const Written<Civ> civs = scribe.written<Civ>();
    realms.borders.place_civs(grid, civs, provinces);
    scribe.edit_fixed_rows(plan, grid);
    turn.refresh();
    for (const auto& [province, record] : provinces) realms.settle(grid, province, *record);
    realms.finish_squares();
    for (const auto& [civ, record] : civs) realms.proclaim(civ, *record);
    armies.muster(grid, plan.armies, scribe);
  }
};

} // namespace

CLASH_MODEL(FileStart, "file.start", "start", "An authored world: civs, provinces, armies and any other rows")
