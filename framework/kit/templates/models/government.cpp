// Policy follows the ruler's wishes, but unrest buys tax cuts, and war or peace sways the army's part.
#include <clash/plugin.hpp>
using namespace clash;

struct Government {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double pace = setup.param("pace", 0.1, {0, 1}, "Share of the way that policy moves each turn");
  double concession = setup.param("concession", 0.8, {0, 1}, "Share of the tax given up when all protest");
  double sway = setup.param("sway", 0.3, {0, 1}, "How far war raises militarism, and peace lowers it");

  Reads<civ::wishes> wishes{setup};
  Reads<civ::at_war> at_war{setup};
  Reads<civ::pop> subjects{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<province::pop> people{setup};
  Reads<province::unrest> unrest{setup};
  Owns<civ::policy> policy{setup};

  void step(Turn&) const {
    for (const Civ civ : policy.rows()) {
      Per<Policy> goal = wishes[civ];
      goal[Policy::tax] *= 1 - concession * protest(civ);
      approach(goal[Policy::militarism], at_war[civ] ? 100 : 0, sway);
      for (const Policy matter : every<Policy>) approach(policy[civ][matter], goal[matter], pace);
    }
  }

  double protest(Civ civ) const {
    double protesters = 0;
    for (const Province province : provinces_of[civ]) protesters += unrest[province] * people[province];
    return ratio(protesters, subjects[civ]);
  }
};

CLASH_MODEL(Government, "@ID@", "government", "Policy follows the ruler's wishes, swayed by unrest and war")
