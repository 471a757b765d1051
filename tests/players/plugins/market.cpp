// The market of realms.py, in C++.
#include <clash/player.hpp>
#include <clash/plugin.hpp>
using namespace clash;

struct Market {
  Setup setup;
  Lever tax{setup, "tax", {0, 1}, "Share of ten coins to take"};
  Changes<civ::treasury> treasury{setup};
  Obeys gifts =
      described_order(setup, "gift", "Hands coins over", {{"other_civ", "Who gets them"}, {"size", "How many"}});

  void step(Turn&) const {
    for (const Civ civ : treasury.rows()) treasury[civ] += 10 * tax[civ].value_or(0.5);
    for (const News& gift : gifts()) {
      treasury[gift.civ] -= gift.size;
      treasury[gift.other_civ] += gift.size;
    }
  }
};

CLASH_MODEL(Market, "test.market", "market", "Pays each civ its tax")
