// Whether to attack a neighbour: motives and restraints are summed, and the sum sets the odds.
#pragma once

#include "alliances.hpp"
#include "borders.hpp"

namespace clash_ruler {

CLASH_ENUM(Motive, strength, ambition, militarism, culture, faith, kin, disorder);

struct War {
  Setup setup;
  const Realm& realm;
  const Relations& relations;
  const Borders& borders;
  const Intelligence& intelligence;
  const Alliances& alliances;
  double threshold = setup.param("war_threshold", 0.5, {-10, 10}, "Score at which war is declared one time in two");
  double decisiveness = setup.param("decisiveness", 4.0, {0, 20}, "How sharply the chance of war rises with the score");
  double odds_cap = setup.param("odds_cap", 1.5, {0, 10}, "The most that greater strength adds to the score");
  double zeal = setup.param("zeal", 1.0, {0, 5}, "What an aggression of 1 adds to it, and one of 0 takes away");
  double hatred = setup.param("hatred", 0.5, {0, 5}, "What utter hatred of their culture and faith adds");
  double irredentism = setup.param("irredentism", 0.5, {0, 5}, "What their rule over our kin adds");
  double opportunism = setup.param("opportunism", 1.0, {0, 5}, "What their unrest adds");
  double soft_border = setup.param("soft_border", 0.2, {0, 5}, "What their undefended border adds");
  double home_front = setup.param("home_front", 2.0, {0, 10}, "What our own unrest takes away");
  double second_front = setup.param("second_front", 1.0, {0, 10}, "What each war that we have takes away");
  double open_country = setup.param("open_country", 0.7, {0, 10}, "What plenty of free land takes away");
  double commerce = setup.param("commerce", 10.0, {0, 100}, "What trade with them as large as our income takes away");
  double remoteness = setup.param("remoteness", 1.0, {0, 10}, "What the lack of a common border takes away");
  Owns<own::war_score> war_score{setup};
  Reads<civ::income> income{setup};
  Reads<character::ambition> ambition{setup};
  Reads<character::name> ruler_name{setup};
  Finds<culture_attitude::culture, culture_attitude::other> culture_views{setup};
  Reads<culture_attitude::attitude> culture_attitude{setup};
  Finds<religion_attitude::religion, religion_attitude::other> religion_views{setup};
  Reads<religion_attitude::attitude> religion_attitude{setup};
  Luck<Relation> resolve{setup, "war"};

  /// Declares at most one war: the most tempting of those that the dice allow.
  void consider(const Grid& grid, Civ civ, int turn) const {
    const auto is_target = [&](Relation relation) {
      return borders.closeness[relation] > 0 && relations.stands(relation) && !relations.allied[relation] &&
             relations.may_fight(relation, turn);
    };
    if (std::ranges::none_of(relations.of[civ], is_target)) return;
    const Outlook outlook{intelligence.striking_power(civ), restraint(civ), intelligence.sightings(grid, civ)};
    Relation chosen;
    for (const Relation relation : relations.of[civ]) {
      if (!is_target(relation)) continue;
      war_score[relation] = motives(relation, outlook).sum() - outlook.restraint - obstacles(relation);
      if (resolve(relation).chance(chance(civ, war_score[relation])) &&
          (!chosen || war_score[relation] > war_score[chosen]))
        chosen = relation;
    }
    if (!chosen) return;
    const Civ enemy = relations.other_of[chosen];
    relations.declare_war(civ, enemy, turn, explain(chosen, motives(chosen, outlook)));
    alliances.call_to_arms(enemy, civ, turn);
  }

private:
  struct Outlook {
    double strength;
    double restraint;
    std::vector<TaskForce> seen;
  };

  double chance(Civ civ, double score) const {
    const double willing = std::min(1.0, 2 * realm.temperament.aggression(civ));
    return willing / (1 + clash::exp(std::min(100.0, -decisiveness * (score - threshold))));
  }

  Per<Motive> motives(Relation relation, const Outlook& outlook) const {
    const Civ civ = relations.civ_of[relation];
    const Civ other = relations.other_of[relation];
    const double defence = intelligence.estimate(civ, other, outlook.seen) + alliances.allied_power(other) / 2;
    Per<Motive> all{};
    all[Motive::strength] = std::min(odds_cap, clash::log(outlook.strength) - clash::log(defence)) +
                            soft_border * borders.border_edge[relation];
    all[Motive::ambition] = ambition[realm.ruler[civ]] - 0.5 + zeal * (2 * realm.temperament.aggression(civ) - 1);
    all[Motive::militarism] = realm.policy[civ][Policy::militarism] / 100 - 0.5;
    all[Motive::culture] = -hatred / 2 * culture_attitude[culture_views.find(realm.culture[civ], realm.culture[other])];
    all[Motive::faith] =
        -hatred / 2 * religion_attitude[religion_views.find(realm.religion[civ], realm.religion[other])];
    all[Motive::kin] = irredentism * std::min(1.0, 2 * borders.kin[relation]);
    all[Motive::disorder] = opportunism * realm.mean_unrest(other);
    return all;
  }

  double restraint(Civ civ) const {
    return home_front * realm.mean_unrest(civ) + second_front * relations.wars_of(civ) +
           open_country * borders.free_land[civ];
  }

  double obstacles(Relation relation) const {
    const double trade = borders.purchases[relation] + borders.purchases[relations.mirror(relation)];
    const double dependence = std::min(1.0, ratio(trade, income[relations.civ_of[relation]]));
    return commerce * dependence + remoteness * (1 - borders.closeness[relation]);
  }

  std::string explain(Relation relation, const Per<Motive>& all) const {
    const Civ civ = relations.civ_of[relation];
    const std::string_view enemy = realm.name[relations.other_of[relation]];
    const Motive chief = *std::ranges::max_element(every<Motive>, {}, [&](Motive motive) { return all[motive]; });
    if (all[chief] <= 0) return "over a border quarrel";
    switch (chief) {
    case Motive::strength: return sentence("because ", enemy, " looks weak");
    case Motive::ambition: return sentence("for the glory of ", ruler_name[realm.ruler[civ]]);
    case Motive::militarism: return "at the urging of its war party";
    case Motive::culture: return "out of hatred for its people";
    case Motive::faith: return "out of hatred for its faith";
    case Motive::kin: return sentence("to free its kin, whom ", enemy, " rules");
    case Motive::disorder: return sentence("while ", enemy, " is torn by unrest");
    }
    return {};
  }
};

} // namespace clash_ruler
