// The people drift to the faith of their rulers, and resent it until they have.
#include <clash/plugin.hpp>
using namespace clash;

struct Faiths {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double zeal = setup.param("zeal", 0.03, {0, 1}, "Share of the dissenters who convert each turn");
  double resentment = setup.param("resentment", 0.1, {0, 1}, "Discontent where all dissent");

  Rows<Civ> civs{setup};
  NewRows<Civ> new_civs{setup};
  NewRows<Province> new_provinces{setup};
  Adds<Religion> religions{setup};
  Keeps<faith::province, faith::religion> faiths{setup};
  Reads<civ::name> civ_name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::faiths> faiths_of{setup};
  Owns<faith::share> share{setup};
  Changes<civ::religion> state_religion{setup};
  Changes<religion::name> name{setup};
  Changes<province::religion> largest{setup};
  Contributes<province::discontent> discontent{setup};

  /// What a start or an earlier model has filled in is kept.
  void init(Turn&) const {
    for (const Civ civ : new_civs) {
      if (state_religion[civ]) continue;
      state_religion[civ] = religions.add(civs.key(civ));
      name.set(state_religion[civ], sentence("Gods of ", civ_name[civ]));
    }
    for (const Province province : new_provinces) {
      if (!largest[province]) largest[province] = state_religion[civ_of[province]];
      if (largest[province] && faiths_of[province].empty())
        share[faiths.ensure(province, largest[province])] = Per<Rank>::all(1);
    }
  }

  void step(Turn&) const {
    for (const Province province : largest.rows())
      if (const Religion official = state_religion[civ_of[province]]) preach(province, official);
  }

  void preach(Province province, Religion official) const {
    for (const Faith faith : faiths_of[province])
      for (double& following : share[faith]) following *= 1 - zeal;
    const Faith favoured = faiths.ensure(province, official);
    for (double& following : share[favoured]) following += zeal;
    if (share[favoured].sum() > share[faiths.find(province, largest[province])].sum()) largest[province] = official;
    discontent[province] = resentment * (1 - share[favoured][Rank::lower]);
  }
};

CLASH_MODEL(Faiths, "@ID@", "religion", "The people drift to the faith of their rulers")
