// The order of a turn of classic.axelrod. README.md gives the rules.
#include "dissemination.hpp"
#include "risings.hpp"

namespace classic_axelrod {

struct Model {
  Setup setup;
  Customs customs{setup};
  Dissemination dissemination{setup};
  Nations nations{setup};
  Alienation alienation{setup};
  Risings risings{setup};

  void init(Turn& turn) const {
    nations.enrol();
    customs.fill_in();
    dissemination.survey(turn);
    nations.sort_out(turn.grid());
  }

  void step(Turn& turn) const {
    risings.settle(turn);
    customs.carry();
    nations.enrol();
    customs.fill_in();
    dissemination.spread(turn);
    nations.sort_out(turn.grid());
    alienation.weigh();
    risings.rise();
  }
};

} // namespace classic_axelrod

CLASH_MODEL(classic_axelrod::Model, "classic.axelrod", "social",
            "Axelrod's dissemination of culture: like neighbours grow alike, and unlike ones stay apart")
