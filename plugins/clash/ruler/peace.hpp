// Wars end when both sides are weary, and the loser pays tribute.
#pragma once

#include "relations.hpp"

namespace clash_ruler {

struct Peace {
  Setup setup;
  const Realm& realm;
  const Relations& relations;
  double tiring = setup.param("tiring", 0.03, zero_to_one, "Weariness that a turn of war adds, beside its losses");
  double spoils = setup.param("spoils", 0.1, zero_to_one, "Weariness that a conquest moves from taker to loser");
  double weary = setup.param("weary", 0.6, {0, 5}, "Weariness at which both sides make peace");
  double spent = setup.param("spent", 1.0, {0, 5}, "Weariness at which one sues, if the other is half weary");
  double tribute = setup.param("tribute", 0.1, zero_to_one, "Share of its revenue that the loser pays");
  int tribute_for = setup.param("tribute_turns", 10, {0, 500}, "Turns for which it pays");
  Changes<civ::treasury> treasury{setup};
  Reads<civ::soldiers> soldiers{setup};
  Reads<civ::war_losses> losses{setup};
  Hears conquests{setup, "conquest"};

  void step(int turn) const {
    for (const News& conquest : conquests()) count_conquest(conquest.civ, conquest.other_civ);
    for (const Relation relation : relations.all) {
      if (relations.war[relation] && relations.war_began[relation] < turn) tire(relation);
      if (relations.tribute_turns[relation] > 0) pay(relation);
    }
    for (const Relation ours : relations.all)
      if (relations.war[ours] && relations.war_began[ours] < turn && relations.civ_of[ours] < relations.other_of[ours])
        parley(ours, relations.mirror(ours), turn);
  }

private:
  void add_weariness(Relation relation, double more) const {
    relations.weariness[relation] = std::clamp(relations.weariness[relation] + more, 0.0, own::weariness.max);
  }

  void count_conquest(Civ taker, Civ loser) const {
    const Relation ours = relations.all.find(taker, loser);
    if (!relations.war[ours]) return;
    if (relations.provinces_won[ours] < std::numeric_limits<int>::max()) ++relations.provinces_won[ours];
    add_weariness(ours, -spoils);
    add_weariness(relations.mirror(ours), spoils);
  }

  /// The dead include militia and civilians, so they are weighed against more than the army.
  void tire(Relation relation) const {
    constexpr double militia_share = 0.02;
    const Civ civ = relations.civ_of[relation];
    const double bled = ratio(losses[civ], losses[civ] + soldiers[civ] + militia_share * realm.subjects[civ]);
    add_weariness(relation, tiring * (1.5 - realm.temperament.aggression(civ)) + bled);
  }

  void pay(Relation relation) const {
    const Civ payer = relations.civ_of[relation];
    const double cash = std::min(tribute * realm.revenue[payer], std::max(0.0, treasury[payer]));
    treasury[payer] -= cash;
    treasury[relations.other_of[relation]] += cash;
    --relations.tribute_turns[relation];
  }

  void parley(Relation ours, Relation theirs, int turn) const {
    const double less = std::min(relations.weariness[ours], relations.weariness[theirs]);
    const double more = std::max(relations.weariness[ours], relations.weariness[theirs]);
    if (less <= weary && (more <= spent || less <= weary / 2)) return;
    const auto standing = [&](Relation side) {
      return std::pair{relations.provinces_won[side], -relations.weariness[side]};
    };
    if (standing(ours) < standing(theirs)) std::swap(ours, theirs);
    const Civ winner = relations.civ_of[ours];
    const Civ loser = relations.civ_of[theirs];
    const int gain = relations.provinces_won[ours] - relations.provinces_won[theirs];
    const bool beaten = gain > 0 || (more > spent && less <= weary);
    const bool pays = beaten && tribute_for > 0 && tribute > 0;
    std::string terms = sentence("after ", turn - relations.war_began[ours], " turns: ");
    if (gain > 0) terms += sentence(realm.name[loser], " has lost ", gain, gain == 1 ? " province" : " provinces");
    if (gain == 0) terms += beaten ? sentence(realm.name[loser], " is exhausted") : "both are weary";
    relations.make_peace(winner, loser, turn, pays ? terms + " and will pay tribute" : terms);
    if (pays) relations.tribute_turns[theirs] = tribute_for;
  }
};

} // namespace clash_ruler
