// Characters enter, age and die.
#pragma once

#include "common/names.hpp"
#include "realm.hpp"

namespace clash_ruler {

struct Characters {
  Setup setup;
  const Realm& realm;
  double years_per_turn = setup.param("years_per_turn", 5.0, {0, 25}, "Years that a character ages in a turn");
  double entry_age = setup.param("entry_age", 25.0, {10, 60}, "Age at which a character enters public life");
  double death_chance = setup.param("death_chance", 0.04, zero_to_one, "Chance of dying in a turn at that age");
  double frailty = setup.param("frailty", 20.0, {5, 100}, "Years in which that chance grows by the factor e");
  Adds<Character> all{setup};
  Owns<character::name> name{setup};
  Owns<character::civ> master{setup};
  Owns<character::culture> culture{setup};
  Owns<character::religion> religion{setup};
  Owns<character::rank> rank{setup};
  Owns<character::age> age{setup};
  Changes<character::administration> administration{setup};
  Changes<character::generalship> generalship{setup};
  Changes<character::charisma> charisma{setup};
  Changes<character::learning> learning{setup};
  Changes<character::ambition> ambition{setup};
  Changes<character::loyalty> loyalty{setup};
  Owns<own::office> office{setup};
  Owns<own::rising> rising{setup};
  Reads<own::court> court{setup};
  Reads<province::culture> local_culture{setup};
  Reads<province::religion> local_religion{setup};
  Luck<Character> gifts{setup, "gifts"};
  Luck<Character> fate{setup, "fate"};

  /// A newcomer of the state's culture and faith or, given a home, of the majority there.
  Character enter(Civ civ, Rank born, Province home = {}) const {
    const Character who = all.add(home ? realm.provinces.key(home) : realm.civs.key(civ));
    Dice dice = gifts(who);
    name.set(who, clash_family::invented_name(dice));
    master[who] = civ;
    culture[who] = local_culture[home] ? local_culture[home] : realm.culture[civ];
    religion[who] = local_religion[home] ? local_religion[home] : realm.religion[civ];
    rank[who] = born;
    age[who] = entry_age;
    for (double* skill : skills(who)) {
      const double first = dice.uniform();
      *skill = (first + dice.uniform()) / 2;
    }
    return who;
  }

  Character heir_of(Character parent, Civ civ) const {
    const Character heir = enter(civ, rank[parent]);
    const auto inherited = skills(parent);
    const auto drawn = skills(heir);
    for (std::size_t skill = 0; skill < drawn.size(); ++skill) approach(*drawn[skill], *inherited[skill], 0.5);
    return heir;
  }

  /// The row stays until the step ends, so it must serve nobody meanwhile.
  void depart(Character who) const {
    if (!std::exchange(master[who], {})) return;
    all.remove(who);
  }

  bool serves(Character who, Civ civ) const { return master[who] == civ && realm.lives(civ); }

  void grow_old() const {
    for (const Character who : all) {
      const double risk = death_chance * clash::exp(std::min(50.0, (age[who] - entry_age) / frailty));
      age[who] += years_per_turn;
      if (realm.lives(master[who]) && !fate(who).chance(risk)) continue;
      master[who] = {};
      all.remove(who);
    }
  }

private:
  std::array<double*, 6> skills(Character who) const {
    return {&administration[who], &generalship[who], &charisma[who], &learning[who], &ambition[who], &loyalty[who]};
  }
};

} // namespace clash_ruler
