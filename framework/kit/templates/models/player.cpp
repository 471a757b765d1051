// Taxes hard while the treasury is low, and lightly once it is full.
#include <clash/player.hpp>
#include <clash/plugin.hpp>
using namespace clash;

struct Miser {
  Setup setup;
  double reserve = setup.param("reserve", 100.0, {0, 10000}, "Cash below which it taxes hard");
  double hard = setup.param("hard", 0.3, {0, 1}, "The tax then");
  double light = setup.param("light", 0.1, {0, 1}, "The tax otherwise");

  Player player{setup};
  Reads<civ::treasury> treasury{setup};

  void step(Turn&) const {
    const Civ me = player.civ();
    player.set_lever(me, "tax", treasury[me] < reserve ? hard : light);
  }
};

CLASH_MODEL(Miser, "@ID@", "players", "Taxes hard while the treasury is low, and lightly once it is full")
