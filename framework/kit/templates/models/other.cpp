// Ill omens frighten a province, and the fright fades.
#include <clash/plugin.hpp>
using namespace clash;

inline constexpr Field<Province, double> dread_field{"@NAME@_dread", "Fear left by omens", {.range = {0, 1}}};

struct Omens {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double chance = setup.param("chance", 0.03, {0, 1}, "Chance of an omen in a province each turn");
  double fading = setup.param("fading", 0.2, {0, 1}, "Share of the dread that fades each turn");
  double weight = setup.param("weight", 0.2, {0, 1}, "Discontent at full dread");

  Reads<province::name> name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Owns<dread_field> dread{setup};
  Contributes<province::discontent> discontent{setup};
  Luck<Province> sky{setup, "sky"};
  Raises omen{setup, "omen"};

  void step(Turn&) const {
    for (const Province province : dread.rows()) {
      dread[province] *= 1 - fading;
      if (sky(province).chance(chance)) {
        dread[province] = 1;
        omen({.civ = civ_of[province], .square = seat[province], .text = sentence("A comet over ", name[province])});
      }
      discontent[province] = weight * dread[province];
    }
  }
};

CLASH_MODEL(Omens, "@ID@", "@SLOT@", "Ill omens frighten a province, and the fright fades")
