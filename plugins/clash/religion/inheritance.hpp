// A new civ or province takes its faith from where it came, or else finds gods of its own.
#pragma once

#include "congregations.hpp"
#include "doctrines.hpp"

namespace clash_religion {

struct Inheritance {
  Setup setup;
  Congregations congregations{setup};
  Doctrines doctrines{setup};
  NewRows<Civ> new_civs{setup};
  NewRows<Province> new_provinces{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::parent> mother_country{setup};
  Reads<civ::capital> capital{setup};
  Changes<civ::religion> state_religion{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::parent> parent{setup};
  Luck<Civ> civ_gods{setup, "gods of a civ"};
  Luck<Province> local_gods{setup, "gods of a province"};

  void init(const Turn& turn) const {
    for (const Civ civ : new_civs)
      if (alive[civ] && !state_religion[civ]) state_religion[civ] = first_religion(civ);
    for (const Province province : new_provinces)
      if (congregations.faiths[province].empty()) endow(province);
    turn.refresh();
    for (const Province province : new_provinces) {
      congregations.rescale(province);
      congregations.close_books(province);
    }
  }

  /// Makes good what edits have broken, so that the rest may rely on shares that sum to 1.
  void repair(const Turn& turn) const {
    bool endowed = false;
    for (const Faith faith : congregations.rows) {
      if (congregations.place[faith] && congregations.religion_of[faith]) continue;
      congregations.share[faith] = {};
      if (!congregations.place[faith]) congregations.rows.remove(faith);
    }
    for (const Province province : civ_of.rows()) {
      if (!congregations.faiths[province].empty()) continue;
      endow(province);
      endowed = true;
    }
    if (endowed) turn.refresh();
  }

private:
  Religion first_religion(Civ civ) const {
    if (const Religion local = congregations.largest[capital[civ]]) return local;
    if (const Religion inherited = state_religion[mother_country[civ]]) return inherited;
    Dice dice = civ_gods(civ);
    return doctrines.found(Creed::polytheism, civ, {}, 0.5, dice);
  }

  void endow(Province province) const {
    const auto inherited = congregations.faiths[parent[province]];
    for (const Faith faith : inherited) plant(province, congregations.religion_of[faith], congregations.share[faith]);
    if (inherited.empty()) plant(province, local_religion(province), Per<Rank>::all(1));
  }

  Religion local_religion(Province province) const {
    if (const Religion local = congregations.largest[province]) return local;
    if (const Religion official = state_religion[civ_of[province]]) return official;
    Dice dice = local_gods(province);
    return doctrines.found(Creed::polytheism, civ_of[province], {}, 0.5, dice);
  }

  void plant(Province province, Religion religion, Per<Rank> shares) const {
    const Faith faith = congregations.rows.ensure(province, religion);
    congregations.share[faith] = shares;
  }
};

} // namespace clash_religion
