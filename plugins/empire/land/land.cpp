// Everything that countries do to each other over land.
#include <clash/plugin.hpp>

#include "borders.hpp"
#include "moves.hpp"
#include "warfare.hpp"

namespace empire {
namespace {

struct LandModel {
  Setup setup;
  Sets<Mobilities> mobilities{setup};
  Sets<Fighting> fighting{setup};
  Sets<Gunnery> gunnery{setup};
  Sectors sectors{setup};
  Forts forts{sectors, gunnery};
  Moves moves{setup, sectors, mobilities};
  Warfare warfare{setup, forts, mobilities, fighting};
  Borders borders{setup, sectors};
  Orders orders{setup,
                {{"move", by(moves, &Moves::move)},
                 {"attack", by(warfare, &Warfare::attack)},
                 {"fire", by(warfare, &Warfare::fire), [](const Command& fire) { return !fire.involves_ship(); }},
                 {"defend", by(warfare, &Warfare::defend)},
                 {"checkpoint", by(borders, &Borders::set_checkpoint)},
                 {"grant", by(borders, &Borders::grant)},
                 {"war", by(borders, &Borders::declare_war)},
                 {"peace", by(borders, &Borders::declare_peace)},
                 {"ally", by(borders, &Borders::declare_alliance)}}};

  void init(Turn&) const {
    mobilities.show();
    fighting.show();
    gunnery.show();
  }

  void step(Turn& turn) const {
    init(turn);
    orders.obey(turn.grid());
    borders.forget_the_dead();
  }
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::LandModel, "empire.land", "land", "Empire's moves, attacks, fortresses, borders and declarations")
