// The record of who is at war with whom. Everything that begins or ends a war comes through here, so
// that the two rows of a pair always agree.
#pragma once

#include "realm.hpp"

namespace clash_ruler {

struct Relations {
  Setup setup;
  const Realm& realm;
  int truce = setup.param("truce", 25, {0, 500}, "Turns of truce after a peace or a secession");
  Keeps<relation::civ, relation::other> all{setup};
  Reads<own::relations> of{setup};
  Reads<relation::civ> civ_of{setup};
  Reads<relation::other> other_of{setup};
  Owns<relation::war> war{setup};
  Owns<relation::allied> allied{setup};
  Owns<relation::truce_until> truce_until{setup};
  Owns<own::war_began> war_began{setup};
  Owns<own::weariness> weariness{setup};
  Owns<own::provinces_won> provinces_won{setup};
  Owns<own::tribute_turns> tribute_turns{setup};
  Raises war_event{setup, "war"};
  Raises peace_event{setup, "peace"};

  /// Both rows of a pair, the first being `civ`'s.
  std::array<Relation, 2> between(Civ civ, Civ other) const {
    const Relation ours = all.ensure(civ, other);
    return {ours, all.ensure(other, civ)};
  }

  Relation mirror(Relation relation) const { return all.find(other_of[relation], civ_of[relation]); }
  bool is_pair(Civ civ, Civ other) const { return civ != other && realm.lives(civ) && realm.lives(other); }
  bool stands(Relation relation) const { return is_pair(civ_of[relation], other_of[relation]); }
  bool may_fight(Relation relation, int turn) const { return !war[relation] && turn >= truce_until[relation]; }

  int wars_of(Civ civ) const {
    return static_cast<int>(std::ranges::count_if(of[civ], [&](Relation relation) { return war[relation]; }));
  }

  void declare_war(Civ civ, Civ other, int turn, std::string_view why) const {
    for (const Relation side : between(civ, other)) {
      reset(side, turn);
      allied[side] = false;
      truce_until[side] = std::min(truce_until[side], turn);
    }
    war_event({civ, other, realm.throne(other), 0,
               sentence(realm.name[civ], " declares war on ", realm.name[other], " ", why)});
  }

  void make_peace(Civ civ, Civ other, int turn, std::string_view terms) const {
    for (const Relation side : between(civ, other)) reset(side, -1);
    grant_truce(civ, other, turn);
    peace_event({civ, other, realm.throne(other), 0,
                 sentence(realm.name[civ], " and ", realm.name[other], " make peace ", terms)});
  }

  void grant_truce(Civ civ, Civ other, int turn) const {
    for (const Relation side : between(civ, other))
      if (!war[side]) truce_until[side] = std::max(truce_until[side], turn + truce);
  }

  /// Takes over a war that an authored start or an earlier model began, without announcing it.
  void adopt(Civ civ, int turn) const {
    for (const Relation relation : of[civ]) {
      if (!stands(relation)) continue;
      const auto sides = between(civ, other_of[relation]);
      const bool fighting = war[sides[0]] || war[sides[1]];
      for (const Relation side : sides)
        if (war[side] != fighting || (war_began[side] >= 0) != fighting) reset(side, fighting ? turn : -1);
    }
  }

  /// Forgets the dead, and takes an edit to either row of a pair as meant for both.
  void reconcile(int turn) const {
    for (const Relation ours : all) {
      if (!stands(ours)) {
        reset(ours, -1);
        allied[ours] = false;
        all.remove(ours);
        continue;
      }
      const Civ civ = civ_of[ours];
      const Civ other = other_of[ours];
      const Relation theirs = all.ensure(other, civ);
      if (war[ours] != (war_began[ours] >= 0) || (war[ours] && !war[theirs] && war_began[theirs] < 0)) {
        if (war[ours]) {
          declare_war(civ, other, turn, "by decree");
        } else {
          make_peace(civ, other, turn, "by decree");
        }
      }
      allied[ours] = allied[theirs] = (allied[ours] || allied[theirs]) && !war[ours] && !war[theirs];
      truce_until[ours] = truce_until[theirs] = std::max(truce_until[ours], truce_until[theirs]);
    }
  }

private:
  void reset(Relation side, int began) const {
    war[side] = began >= 0;
    war_began[side] = began;
    weariness[side] = 0;
    provinces_won[side] = tribute_turns[side] = 0;
  }
};

} // namespace clash_ruler
