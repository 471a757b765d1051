// The order of a turn of clash.religion. README.md gives the rules.
#include "conversion.hpp"
#include "inheritance.hpp"
#include "migrants.hpp"
#include "missions.hpp"
#include "observance.hpp"
#include "prophets.hpp"
#include "schism.hpp"
#include "state_religion.hpp"

namespace clash_religion {

struct Model {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Rows<Province> provinces{setup};
  Rows<Civ> civs{setup};
  Doctrines doctrines{setup};
  Congregations congregations{setup};
  Inheritance inheritance{setup};
  Migrants migrants{setup};
  Prophets prophets{setup};
  Schism schism{setup};
  Missions missions{setup};
  Conversion conversion{setup};
  StateReligion state_religion{setup};
  Attitudes attitudes{setup};
  Observance observance{setup};

  void init(Turn& turn) const { inheritance.init(turn); }

  void step(Turn& turn) const {
    inheritance.repair(turn);
    doctrines.age();
    migrants.carry(turn);
    prophets.arise(turn);
    schism.divide(turn);
    missions.send(turn);
    conversion.preach(turn);
    for (const Province province : provinces) congregations.close_books(province);
    turn.parallel(provinces, 1024, [&](Province province) { observance.apply(province); });
    for (const Civ civ : civs) observance.apply(civ);
    state_religion.adopt(turn);
    attitudes.drift();
  }
};

} // namespace clash_religion

CLASH_MODEL(clash_religion::Model, "clash.religion", "religion",
            "Polytheisms and monotheisms compete for each class of each province")
