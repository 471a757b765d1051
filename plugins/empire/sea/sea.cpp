// Ships carry out their orders, and then mend or suffer by the weather where they lie.
#include <clash/plugin.hpp>

#include "guns.hpp"
#include "harbors.hpp"
#include "marines.hpp"
#include "sailing.hpp"
#include "submarines.hpp"

namespace empire {
namespace {

struct SeaModel {
  Setup setup;
  Navy navy{setup};
  Harbors harbors{setup, navy};
  Submarines submarines{setup.group("sea"), navy};
  Seas seas{setup, navy};
  Sailing sailing{navy, seas};
  Guns guns{setup, navy};
  Marines marines{setup, navy};
  Orders orders{setup,
                {{"build", by(harbors, &Harbors::build)},
                 {"refit", by(harbors, &Harbors::refit)},
                 {"load", by(harbors, &Harbors::load)},
                 {"unload", by(harbors, &Harbors::unload)},
                 {"tend", by(harbors, &Harbors::tend)},
                 {"fleet", by(harbors, &Harbors::join_fleet)},
                 {"sail", by(sailing, &Sailing::sail)},
                 {"mine", by(seas, &Seas::lay_mines)},
                 {"fire", by(guns, &Guns::fire), [](const Command& fire) { return fire.involves_ship(); }},
                 {"torpedo", by(submarines, &Submarines::torpedo)},
                 {"drop", by(submarines, &Submarines::depth_charge)},
                 {"assault", by(marines, &Marines::assault)},
                 {"board", by(marines, &Marines::board)}}};

  void init(Turn&) const { navy.naval.show(); }

  void step(Turn& turn) {
    navy.naval.show();
    navy.gunnery.look();
    navy.fighting.look();
    const Ship first_new{navy.ships.rows.size()};
    orders.obey(turn.grid());
    for (const Ship ship : navy.ships.rows)
      if (ship < first_new) seas.update(ship);
  }
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::SeaModel, "empire.sea", "sea",
            "Empire's ships and fleets, with guns, torpedoes, depth charges, mines, landings and boarding")
