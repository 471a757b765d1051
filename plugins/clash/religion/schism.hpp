// When two civs of one state religion fight, the smaller may break with the church.
#pragma once

#include "congregations.hpp"
#include "doctrines.hpp"

namespace clash_religion {

struct Schism {
  Setup setup;
  Setup tuning = setup.group("schism");
  double chance = tuning.param("schism_chance", 0.01, {0, 1}, "Chance a turn that a war splits a shared religion");
  double following = tuning.param("schism_following", 0.7, {0, 1}, "Share of the civ's believers who join the sect");
  double novelty = tuning.param("schism_novelty", 0.25, {0, 1}, "How far each attribute of the sect may differ");
  double zeal = tuning.param("schism_zeal", 0.3, {0, 1}, "Zeal that the sect starts with");
  Congregations congregations{setup};
  Doctrines doctrines{setup};
  Reads<relation::civ> belligerent{setup};
  Reads<relation::other> enemy{setup};
  Reads<relation::war> war{setup};
  Reads<civ::name> name{setup};
  Reads<civ::pop> pop{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::capital> capital{setup};
  Reads<province::seat> seat{setup};
  Changes<civ::religion> state_religion{setup};
  Raises schism{setup, "schism"};
  Luck<Relation> quarrel{setup, "schism"};

  void divide(const Turn& turn) const {
    for (const Relation relation : war.rows()) {
      const Civ civ = belligerent[relation];
      const Civ rival = enemy[relation];
      if (!war[relation] || !state_religion[civ] || state_religion[civ] != state_religion[rival]) continue;
      if (provinces[civ].empty() || std::pair{pop[civ], rival} >= std::pair{pop[rival], civ}) continue;
      Dice dice = quarrel(relation);
      if (!dice.chance(chance)) continue;
      break_away(civ, rival, dice);
      turn.refresh();
    }
  }

private:
  void break_away(Civ civ, Civ rival, Dice& dice) const {
    const Religion church = state_religion[civ];
    const Religion sect = doctrines.found(doctrines.kind[church], civ, church, novelty, dice);
    doctrines.zeal[sect] = zeal;
    state_religion[civ] = sect;
    for (const Province province : provinces[civ]) {
      const Faith old = congregations.rows.find(province, church);
      if (!old) continue;
      Per<Rank> leaving = congregations.share[old];
      for (const Rank rank : every<Rank>) {
        leaving[rank] *= following;
        congregations.share[old][rank] -= leaving[rank];
      }
      congregations.join(province, sect, leaving);
    }
    schism({.civ = civ,
            .other_civ = rival,
            .square = seat[capital[civ]],
            .text = sentence(name[civ], ", at war with ", name[rival], ", breaks from ", doctrines.name[church],
                             " and founds ", doctrines.name[sect])});
  }
};

} // namespace clash_religion
