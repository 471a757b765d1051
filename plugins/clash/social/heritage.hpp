// Where cultures come from: a new civ or province inherits one, and a breakaway state grows its own.
#pragma once

#include "cultures.hpp"
#include "mix.hpp"

namespace clash_social {

struct Heritage {
  Setup setup;
  int estrangement = setup.param("nationhood", 50, {1, 1000}, "Turns after which a breakaway civ has its own culture");
  Cultures cultures{setup};
  Mixes mixes{setup};
  NewRows<Civ> new_civs{setup};
  NewRows<Province> new_provinces{setup};
  Reads<civ::name> name{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::parent> mother_country{setup};
  Reads<civ::founded> founded{setup};
  Reads<civ::capital> capital{setup};
  Reads<civ::provinces> provinces{setup};
  Changes<civ::culture> ruling{setup};
  Reads<province::parent> parent{setup};
  Reads<province::seat> seat{setup};
  Reads<province::squares> squares{setup};
  Owns<province::culture> largest{setup};
  Owns<province::classes> classes{setup};
  Owns<province::unrest> unrest{setup};
  Owns<shock_field> shock{setup};
  Owns<cohesion_field> cohesion{setup};
  Raises new_culture{setup, "new_culture"};
  Luck<Civ> customs{setup, "customs"};

  void init(const Turn& turn) const {
    for (const Civ civ : new_civs)
      if (alive[civ] && !ruling[civ]) ruling[civ] = first_culture(civ);
    for (const Province province : new_provinces)
      if (turn.number() > 0 && parent[province] && !largest[province]) inherit(province, parent[province]);
  }

  /// The oldest living civ of a culture keeps it.
  void part_ways(const Turn& turn) const {
    Scratch<Culture, Civ> keeper{cultures.rows.size()};
    for (const Civ civ : ruling.rows()) {
      if (provinces[civ].empty()) continue;
      if (!ruling[civ]) {
        ruling[civ] = first_culture(civ);
      } else if (!keeper[ruling[civ]]) {
        keeper[ruling[civ]] = civ;
      } else if (mother_country[civ] && turn.number() - founded[civ] >= estrangement) {
        become_nation(civ, keeper[ruling[civ]]);
      }
    }
  }

private:
  Culture first_culture(Civ civ) const {
    for (const Culture known :
         {largest[capital[civ]], mixes.cultures.read(seat[capital[civ]])[0], ruling[mother_country[civ]]})
      if (known) return known;
    Dice dice = customs(civ);
    return cultures.found(civ, {}, dice);
  }

  void inherit(Province province, Province from) const {
    const auto copy = [&](const auto&... field) { ((field[province] = field[from]), ...); };
    copy(largest, classes, unrest, shock, cohesion);
  }

  void become_nation(Civ civ, Civ kin) const {
    const Culture old = ruling[civ];
    Dice dice = customs(civ);
    const Culture culture = cultures.found(civ, old, dice);
    ruling[civ] = culture;
    for (const Province province : provinces[civ])
      for (const Square square : squares[province]) std::ranges::replace(mixes.cultures[square], old, culture);
    new_culture(
        {.civ = civ,
         .other_civ = kin,
         .square = seat[capital[civ]],
         .text = sentence("Long parted from ", name[kin], ", the ", cultures.name[old], " people of ", name[civ],
                          " now speak their own tongue and call themselves ", cultures.name[culture])});
  }
};

} // namespace clash_social
