// A civ that has lost its capital chooses another, and one without provinces ends.
#pragma once

#include "realm.hpp"

namespace clash_ruler {

struct Capitals {
  Setup setup;
  const Realm& realm;
  Changes<civ::alive> alive{setup};
  Changes<civ::capital> capital{setup};
  Raises fall{setup, "fall"};
  Raises new_capital{setup, "new_capital"};

  void step() const {
    for (const Civ civ : realm.civs) {
      if (alive[civ] && realm.provinces_of[civ].empty()) {
        alive[civ] = false;
        fall({.civ = civ,
              .square = realm.throne(civ),
              .text = sentence(realm.name[civ], " has no land left, and ends")});
      }
      if (alive[civ]) {
        secure(civ);
      } else {
        capital[civ] = {};
      }
    }
  }

  void secure(Civ civ) const {
    const Province lost = capital[civ];
    const auto held = realm.provinces_of[civ];
    if (realm.civ_of[lost] == civ || held.empty()) return;
    capital[civ] = *std::ranges::max_element(held, {}, [&](Province province) { return realm.people[province]; });
    if (lost)
      new_capital({.civ = civ,
                   .square = realm.throne(civ),
                   .text = sentence(realm.name[civ], " has lost ", realm.province_name[lost],
                                    " and moves its capital to ", realm.province_name[capital[civ]])});
  }
};

} // namespace clash_ruler
