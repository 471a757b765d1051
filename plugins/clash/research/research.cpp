// The tag system of the Clash thread: a tree of projects whose costs follow what people need.
#include "common/scholars.hpp"
#include "funding.hpp"

namespace clash_research {

struct Research {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Scholars scholars{setup};
  Circumstances circumstances{setup};
  Acquaintances acquaintances{setup, circumstances};
  Catalogue catalogue{setup, tree};
  Knowledge knowledge{setup, catalogue};
  Pricing pricing{setup, knowledge, acquaintances};
  Funding funding{setup, knowledge, pricing};
  NewRows<Civ> new_civs{setup};
  Reads<civ::alive> alive{setup};
  Owns<civ::tech_level> tech_level{setup};
  Tree tree{setup};

  void init(Turn&) {
    catalogue.adopt_tree();
    knowledge.index();
    for (const Civ civ : new_civs) {
      knowledge.welcome(civ);
      circumstances.review(civ);
      pricing.standing_of(civ);
      publish(civ);
    }
  }

  void step(Turn& turn) {
    scholars.step();
    circumstances.step(turn);
    acquaintances.step(turn);
    // The projects of a former tree are listed until the step ends, so the points wait for a turn.
    const bool new_tree = catalogue.adopt_tree();
    knowledge.index();
    for (const Civ civ : alive.rows()) {
      if (!alive[civ]) continue;
      const Pricing::Standing standing = pricing.standing_of(civ);
      if (new_tree) {
        funding.spare[civ] += scholars.points[civ];
      } else {
        funding.spend(civ, scholars.points[civ], standing);
      }
      pricing.follow_demand(civ, standing);
      publish(civ);
    }
  }

  void publish(Civ civ) const { tech_level[civ] = knowledge.tech[civ].sum() / count_of<Tech>; }
};

} // namespace clash_research

CLASH_MODEL(clash_research::Research, "clash.research", "research",
            "Tagged projects, made cheaper by public demand, experience and neighbours")
