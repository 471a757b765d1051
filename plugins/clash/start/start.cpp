#include "homelands.hpp"
#include "natives.hpp"
#include "placing.hpp"

namespace clash_start {

struct Start {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Placing placing{setup.group("placing")};
  Heritage heritage{setup.group("heritage")};
  Homelands homelands{setup.group("homelands"), heritage};
  Natives natives{setup.group("natives"), heritage};
  Roster roster{setup};

  void create(Turn& turn) const {
    std::set<std::string> names;
    const std::vector<Entrant> entrants = roster.named(names);
    const std::vector<Square> seats = placing.seats(turn.grid(), entrants, roster.where());
    homelands.lay_out(turn.grid(), entrants, seats);
    natives.scatter(turn.grid(), seats, names);
  }
};

} // namespace clash_start

CLASH_MODEL(clash_start::Start, "clash.start", "start", "Civs on fair, well-spaced homelands, among native tribes")
