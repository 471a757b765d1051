// Money follows people: into new provinces and civs, and with migrants.
#pragma once

#include <clash/plugin.hpp>

#include "fields.hpp"

namespace economy {

struct Inheritance {
  Setup setup;
  double first_cash = setup.group("money").param("first_cash", 1.3, {0.001, 1000}, "Cash per head at the start");
  NewRows<Province> new_provinces{setup};
  NewRows<Civ> new_civs{setup};
  Reads<square::province> province_of{setup};
  Reads<province::pop> pop{setup};
  Reads<province::parent> parent_of{setup};
  Reads<province::civ> civ_of{setup};
  Reads<civ::pop> civ_pop{setup};
  Reads<civ::parent> civ_parent{setup};
  Reads<civ::capital> capital{setup};
  Reads<migration::from> from{setup};
  Reads<migration::to> to{setup};
  Reads<migration::people> people{setup};
  Changes<province::cash> cash{setup};
  Changes<civ::treasury> treasury{setup};
  Owns<province::income> income{setup};
  Owns<province::price> price{setup};
  Owns<province::tax_income> tax_income{setup};
  Owns<province::food_per_head> food_per_head{setup};
  Owns<province::infrastructure> level{setup};
  Owns<stock_field> stock{setup};

  /// A parent that is new too means that the game is just starting, or that this model was just swapped in.
  void init() const {
    for (const Province province : new_provinces) {
      const Province donor = donor_of(province);
      provide(province, new_provinces.has(donor) ? Province{} : donor);
    }
    for (const Civ civ : new_civs) {
      const Civ parent = civ_parent[civ];
      if (parent && !new_civs.has(parent))
        hand_over(treasury[parent], treasury[civ], ratio(civ_pop[civ], civ_pop[civ] + civ_pop[parent]));
    }
  }

  /// A Deity adds a province first and its squares later, so at `init` it had no heads to count.
  void provide_for_latecomers() const {
    for (const Province province : pop.rows())
      if (cash[province] == 0 && income[province] == 0 && pop[province] > 0) provide(province, donor_of(province));
  }

  void follow_migrants() const {
    for (const Migration move : people.rows()) {
      const Province left = province_of[from[move]];
      const Province reached = province_of[to[move]];
      if (left && reached && left != reached)
        hand_over(cash[left], cash[reached], ratio(people[move], people[move] + pop[left]));
    }
  }

private:
  static void hand_over(double& giver, double& taker, double share) {
    const double part = giver * share;
    giver -= part;
    taker += part;
  }

  Province donor_of(Province province) const {
    return parent_of[province] ? parent_of[province] : capital[civ_of[province]];
  }

  void provide(Province province, Province donor) const {
    if (donor && donor != province) {
      inherit(province, donor);
    } else if (cash[province] == 0) {
      cash[province] = first_cash * pop[province];
    }
  }

  void inherit(Province heir, Province donor) const {
    const double share = ratio(pop[heir], pop[heir] + pop[donor]);
    hand_over(cash[donor], cash[heir], share);
    hand_over(tax_income[donor], tax_income[heir], share);
    for (const Infra kind : every<Infra>) hand_over(stock[donor][kind], stock[heir][kind], share);
    level[heir] = level[donor];
    price[heir] = price[donor];
    food_per_head[heir] = food_per_head[donor];
  }
};

} // namespace economy
