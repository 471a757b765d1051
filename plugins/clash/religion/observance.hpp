// What living by a faith does to a province: small modifiers for the other models.
#pragma once

#include "congregations.hpp"
#include "doctrines.hpp"

namespace clash_religion {

struct Observance {
  Setup setup;
  Setup tuning = setup.group("observance");
  double victims = tuning.param("victims", 0.002, {0, 0.05}, "Mortality added by full human sacrifice");
  double dread = tuning.param("dread", 0.04, {0, 0.5}, "Discontent between the kindest gods and the cruellest");
  double rites = tuning.param("fertility_rites", 0.02, {0, 0.5}, "Births between the least and most nature worship");
  double stars = tuning.param("astronomy", 0.1, {0, 1}, "Research between the least and most sky worship of a state");
  double thrift = tuning.param("thrift", 0.1, {0, 1}, "Investment between the least and most individualism");
  Congregations congregations{setup};
  Doctrines doctrines{setup};
  Reads<civ::religion> state_religion{setup};
  Contributes<province::mortality> mortality{setup};
  Contributes<province::discontent> discontent{setup};
  Contributes<province::fertility> fertility{setup};
  Contributes<province::investment> investment{setup};
  Contributes<civ::inventiveness> inventiveness{setup};

  void apply(Province province) const {
    mortality[province] = discontent[province] = 0;
    fertility[province] = investment[province] = 1;
    for (const Faith faith : congregations.faiths[province]) {
      const Religion religion = congregations.religion_of[faith];
      const double part = std::min(1.0, congregations.following(faith));
      if (doctrines.has_one_god(religion)) {
        investment[province] *= 1 + part * thrift * (doctrines.individualism[religion] - 0.5);
      } else {
        mortality[province] += part * victims * doctrines.sacrifice[religion];
        discontent[province] += part * dread * (doctrines.evilness[religion] - 0.5);
        fertility[province] *= 1 + part * rites * (doctrines.nature[religion] - 0.5);
      }
    }
  }

  void apply(Civ civ) const {
    const Religion religion = state_religion[civ];
    inventiveness[civ] = doctrines.has_one_god(religion) ? 1 : 1 + stars * (doctrines.sky[religion] - 0.5);
  }
};

} // namespace clash_religion
