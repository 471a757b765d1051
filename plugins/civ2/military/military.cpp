// War as in Civilization II: single units from a rules.txt, with movement points, hit points and
// firepower. See README.md.
#include "barracks.hpp"
#include "campaign.hpp"
#include "muster.hpp"
#include "rebels.hpp"

namespace civ2 {

struct Military {
  Setup setup;
  Arsenal arsenal{setup};
  Realm realm{setup};
  Army army{setup, arsenal, realm};
  Muster muster{setup, army};
  Barracks barracks{setup.group("building"), army};
  Battles battles{setup.group("battles"), army};
  Conquest conquest{setup.group("battles"), army};
  Ways ways{setup.group("movement"), army};
  March march{setup.group("movement"), army, ways, battles, conquest};
  Campaign campaign{setup.group("movement"), army, march};
  Rebels rebels{setup.group("rebels"), army, battles};

  explicit Military(Setup& given) : setup{given} { arsenal.load(); }

  void step(Turn& turn) {
    muster.call_roll(turn.grid());
    const auto risings = rebels.rise();
    campaign.step(turn);
    conquest.disband_the_homeless();
    battles.tell();
    rebels.settle(risings);
    barracks.step();
    muster.report();
  }
};

} // namespace civ2

CLASH_MODEL(civ2::Military, "civ2.military", "military",
            "Civilization II's units: movement points in a signed byte, hit points and firepower")
