// A province in deep unrest rises. The military slot settles the fight, and Secession what follows.
#pragma once

#include "fields.hpp"

namespace clash_social {

struct Revolt {
  Setup setup;
  Setup tuning = setup.group("revolt");
  double boiling = tuning.param("revolt_unrest", 0.35, {0, 1}, "Unrest above which a province may revolt");
  double chance = tuning.param("revolt_chance", 0.2, {0, 1}, "Chance of that a turn, at full unrest");
  int rest = tuning.param("revolt_rest", 10, {1, 200}, "Turns after a revolt in which there is no other");
  double armed = tuning.param("rebel_share", 0.05, {0.001, 0.5}, "Share of the protesters who take up arms");
  Owns<province::unrest> unrest{setup};
  Owns<revolt_rest_field> next_revolt{setup};
  Owns<shock_field> shock{setup};
  Reads<grievances_field> grievances{setup};
  Reads<province::name> name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::pop> pop{setup};
  Reads<square::province> province_of{setup};
  Reads<civ::name> civ_name{setup};
  Reads<civ::provinces> provinces{setup};
  Hears crushed{setup, "rebels_crushed"};
  Hears coups{setup, "coup"};
  Raises revolt{setup, "revolt"};
  Gives raise_rebels{setup, "raise_rebels"};
  Luck<Province> spark{setup, "spark"};

  /// A defeat clears the streets, and a change of regime wipes the slate.
  void subside(int now) const {
    for (const News& defeat : crushed())
      if (const Province province = province_of[defeat.square]) quieten(province, now);
    for (const News& coup : coups())
      for (const Province province : provinces[coup.civ]) shock[province] = 0;
  }

  void quieten(Province province, int now) const {
    unrest[province] = 0;
    next_revolt[province] = now + rest;
  }

  void rise(int now) const {
    for (const Province province : unrest.rows()) {
      if (unrest[province] <= boiling || now < next_revolt[province] || !civ_of[province] || !seat[province]) continue;
      if (!spark(province).chance(chance * unrest[province])) continue;
      next_revolt[province] = now + rest + 1;
      const News rising{.civ = civ_of[province],
                        .square = seat[province],
                        .size = armed * unrest[province] * pop[province],
                        .text = sentence(name[province], " rises against ", civ_name[civ_of[province]], " over ",
                                         chief_causes(grievances[province]))};
      revolt(rising);
      raise_rebels(rising);
    }
  }
};

} // namespace clash_social
