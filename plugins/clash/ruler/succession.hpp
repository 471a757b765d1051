// Who rules: an heir after a death, a usurper after a coup or revolution, a founder in a new civ.
#pragma once

#include "characters.hpp"

namespace clash_ruler {

struct Succession {
  Setup setup;
  const Realm& realm;
  const Characters& characters;
  Owns<civ::ruler> ruler{setup};
  Reads<civ::parent> parent{setup};
  clash_family::Usurpers usurpers{setup};
  Hears coups{setup, "coup"};
  Hears revolutions{setup, "revolution"};
  Raises succession{setup, "succession"};

  /// A breakaway state is ruled by the rebel who led it out, if there is one.
  void found(Civ civ) const {
    if (!realm.lives(civ) || characters.serves(ruler[civ], civ)) return;
    const Character rebel = rebel_in(civ, parent[civ]);
    crown(civ, rebel ? rebel : characters.enter(civ, Rank::upper));
  }

  /// Returns the civs whose throne changed hands.
  Scratch<Civ, bool> step() const {
    Scratch<Civ, bool> changed{realm.civs.size()};
    for (const News& news : revolutions()) overthrow(news.civ, true, changed);
    for (const News& news : coups()) overthrow(news.civ, false, changed);
    for (const Civ civ : realm.civs) {
      if (!realm.lives(civ)) {
        ruler[civ] = {};
      } else if (!characters.serves(ruler[civ], civ)) {
        inherit(civ);
        changed[civ] = true;
      }
    }
    return changed;
  }

private:
  void inherit(Civ civ) const {
    const Character late = ruler[civ];
    if (!late || characters.master[late]) {
      crown(civ, characters.enter(civ, Rank::upper));
      announce(civ, "takes the empty throne");
      return;
    }
    crown(civ, characters.heir_of(late, civ));
    announce(civ, sentence("succeeds ", characters.name[late], ", dead at ", characters.age[late], ", as ruler"));
  }

  void overthrow(Civ civ, bool by_rebels, Scratch<Civ, bool>& changed) const {
    if (!realm.lives(civ) || std::exchange(changed[civ], true)) return;
    const Character fallen = ruler[civ];
    const std::string fallen_name{fallen ? characters.name[fallen] : "nobody"};
    if (characters.serves(fallen, civ)) characters.depart(fallen);
    const Character rebel = by_rebels ? rebel_in(civ, civ) : Character{};
    crown(civ, rebel ? rebel : characters.enter(civ, usurpers.in(civ, by_rebels)));
    announce(civ, sentence("of ", clash_family::class_names[characters.rank[ruler[civ]]], " replaces ", fallen_name,
                           ", overthrown in a ", by_rebels ? "revolution" : "coup", ", as ruler"));
  }

  /// A servant of `served` who leads a revolt in a province that `civ` now holds.
  Character rebel_in(Civ civ, Civ served) const {
    for (const Character who : characters.court[served])
      if (characters.master[who] == served && realm.civ_of[characters.rising[who]] == civ) return who;
    return {};
  }

  void crown(Civ civ, Character who) const {
    ruler[civ] = who;
    characters.master[who] = civ;
    characters.rising[who] = {};
    characters.office[who] = Office::ruler;
  }

  void announce(Civ civ, const std::string& how) const {
    succession({.civ = civ,
                .square = realm.throne(civ),
                .text = sentence(characters.name[ruler[civ]], " ", how, " of ", realm.name[civ])});
  }
};

} // namespace clash_ruler
