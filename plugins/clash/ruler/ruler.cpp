#include "administrators.hpp"
#include "bounties.hpp"
#include "budget.hpp"
#include "capitals.hpp"
#include "offices.hpp"
#include "orders.hpp"
#include "peace.hpp"
#include "priorities.hpp"
#include "succession.hpp"
#include "taxes.hpp"
#include "war.hpp"

namespace clash_ruler {

struct Ruler {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Realm realm{setup};
  Capitals capitals{setup, realm};
  Characters characters{setup.group("characters"), realm};
  Succession succession{setup, realm, characters};
  Offices offices{setup.group("offices"), realm, characters};
  Administrators administrators{setup.group("offices"), realm, characters};
  Relations relations{setup.group("peace"), realm};
  Orders orders{setup, realm, relations};
  Borders borders{setup.group("borders"), realm, relations};
  Intelligence intelligence{setup.group("intelligence"), realm};
  Alliances alliances{setup.group("alliances"), realm, relations, intelligence};
  War war{setup.group("war"), realm, relations, borders, intelligence, alliances};
  Peace peace{setup.group("peace"), realm, relations};
  Budget budget{setup.group("budget"), realm};
  Priorities priorities{setup.group("budget"), realm};
  Taxes taxes{setup.group("taxes"), realm};
  Bounties bounties{setup.group("bounties"), realm};
  NewRows<Civ> new_civs{setup};
  NewRows<Province> new_provinces{setup};
  Reads<civ::parent> mother_civ{setup};

  void init(Turn& turn) const {
    for (const Civ civ : new_civs) {
      if (!realm.lives(civ)) continue;
      capitals.secure(civ);
      succession.found(civ);
      relations.adopt(civ, turn.number());
      if (const Civ mother = mother_civ[civ]; relations.is_pair(civ, mother) && !new_civs.has(mother))
        relations.grant_truce(civ, mother, turn.number());
      budget.plan(civ);
    }
    for (const Province province : new_provinces) {
      taxes.levy(province);
      if (!new_provinces.has(bounties.parent[province])) bounties.inherit(province);
    }
  }

  void step(Turn& turn) const {
    capitals.step();
    hold_court(turn);
    conduct_diplomacy(turn);
    turn.refresh(); // wars have begun and ended
    for (const Civ civ : realm.civs)
      if (realm.lives(civ)) budget.plan(civ);
    priorities.step(turn.number());
    for (const Province province : realm.provinces) taxes.levy(province);
    bounties.step();
  }

  void hold_court(const Turn& turn) const {
    characters.grow_old();
    const Scratch<Civ, bool> new_ruler = succession.step();
    offices.step(turn);
    administrators.step(new_ruler);
  }

  void conduct_diplomacy(const Turn& turn) const {
    relations.reconcile(turn.number());
    orders.step(turn.number());
    peace.step(turn.number());
    std::vector<Civ> reviewing;
    for (const Civ civ : realm.civs)
      if (realm.lives(civ) && realm.in_review(civ, turn.number())) reviewing.push_back(civ);
    borders.survey(turn, reviewing);
    for (const Civ civ : reviewing) {
      alliances.review(civ);
      war.consider(turn.grid(), civ, turn.number());
    }
  }
};

} // namespace clash_ruler

CLASH_MODEL(clash_ruler::Ruler, "clash.ruler", "ruler",
            "Rulers and their officers: budgets, taxes, alliances, war and peace")
