// Neighbours of a far stronger civ stand together for as long as it looms over them.
#pragma once

#include "intelligence.hpp"
#include "relations.hpp"

namespace clash_ruler {

struct Alliances {
  Setup setup;
  const Realm& realm;
  const Relations& relations;
  const Intelligence& intelligence;
  double menace = setup.param("menace", 1.5, {1, 100}, "How many times stronger a neighbour is that two ally against");
  double lapse = setup.param("lapse", 0.7, zero_to_one, "Share of that lead below which their alliance lapses");
  int most_allies = setup.param("most_allies", 3, {0, 20}, "Most allies that a civ seeks");
  double honour = setup.param("honour", 0.5, zero_to_one, "Chance that a civ goes to war for an ally who is attacked");
  Reads<own::closeness> closeness{setup};
  Luck<Relation> faithfulness{setup, "honour"};
  Raises alliance{setup, "alliance"};
  Raises alliance_ended{setup, "alliance_ended"};

  void review(Civ civ) const {
    for (const Relation relation : relations.of[civ])
      if (relations.allied[relation] && !share_a_menace(civ, relations.other_of[relation]))
        part(civ, relations.other_of[relation]);
    for (const Relation relation : relations.of[civ])
      if (looms(relation, menace)) seek_allies(civ, relations.other_of[relation]);
  }

  double allied_power(Civ civ) const {
    double total = 0;
    for (const Relation relation : relations.of[civ])
      if (relations.allied[relation]) total += intelligence.power(relations.other_of[relation]);
    return total;
  }

  void call_to_arms(Civ victim, Civ attacker, int turn) const {
    for (const Relation bond : relations.of[victim]) {
      const Civ ally = relations.other_of[bond];
      if (!relations.allied[bond] || realm.temperament.aggression(ally) == 0) continue;
      const Relation toward = relations.all.find(ally, attacker);
      if (closeness[toward] > 0 && !relations.allied[toward] && relations.may_fight(toward, turn) &&
          faithfulness(toward).chance(honour))
        relations.declare_war(ally, attacker, turn, sentence("to defend its ally ", realm.name[victim]));
    }
  }

private:
  /// Whether the other civ of a relation is a neighbour, no friend, and `lead` times as strong.
  bool looms(Relation relation, double lead) const {
    return closeness[relation] > 0 && relations.stands(relation) && !relations.allied[relation] &&
           intelligence.power(relations.other_of[relation]) >= lead * intelligence.power(relations.civ_of[relation]);
  }

  bool share_a_menace(Civ civ, Civ ally) const {
    return std::ranges::any_of(relations.of[civ], [&](Relation ours) {
      const Relation theirs = relations.all.find(ally, relations.other_of[ours]);
      return (relations.war[ours] && relations.war[theirs]) ||
             (looms(ours, lapse * menace) && looms(theirs, lapse * menace));
    });
  }

  bool wants_allies(Civ civ) const {
    return std::ranges::count_if(relations.of[civ], [&](Relation bond) { return relations.allied[bond]; }) <
           most_allies;
  }

  void seek_allies(Civ civ, Civ giant) const {
    if (!wants_allies(civ)) return;
    for (const Relation from_giant : relations.of[giant]) {
      const Civ other = relations.other_of[from_giant];
      if (other == civ || !looms(relations.mirror(from_giant), menace) || !wants_allies(other)) continue;
      const Relation known = relations.all.find(civ, other);
      if (relations.war[known] || relations.allied[known]) continue;
      for (const Relation side : relations.between(civ, other)) relations.allied[side] = true;
      alliance({civ, other, realm.throne(civ), 0,
                sentence(realm.name[civ], " and ", realm.name[other], " ally in fear of ", realm.name[giant])});
      return;
    }
  }

  void part(Civ civ, Civ other) const {
    for (const Relation side : relations.between(civ, other)) relations.allied[side] = false;
    alliance_ended({civ, other, realm.throne(civ), 0,
                    sentence(realm.name[civ], " and ", realm.name[other], " end their alliance, with no common foe")});
  }
};

} // namespace clash_ruler
