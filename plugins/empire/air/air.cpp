// Planes exist between sorties only as a commodity, so this model does nothing but carry out `fly`.
#include <clash/plugin.hpp>

#include "sorties.hpp"

namespace empire {
namespace {

struct AirModel {
  Setup setup;
  Sets<Aviation> aviation{setup};
  Sees<Naval> naval{setup};
  Sees<Gunnery> gunnery{setup};
  Sectors sectors{setup};
  Ships ships{setup, naval};
  Flak flak{setup.group("air"), sectors, ships, gunnery};
  Sorties sorties{setup.group("air"), sectors, ships, aviation, flak};
  Orders orders{setup, {{"fly", by(sorties, &Sorties::fly)}}};

  void init(Turn&) const { aviation.show(); }

  void step(Turn& turn) {
    aviation.show();
    naval.look();
    gunnery.look();
    orders.obey(turn.grid());
  }
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::AirModel, "empire.air", "air", "Empire's aircraft, with fuel, flak, bombing and landing")
