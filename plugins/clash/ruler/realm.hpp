// What every part of the ruler looks at: the civ, its provinces, and the temperament of its rulers.
#pragma once

#include <clash/player.hpp>

#include "common/politics.hpp"
#include "fields.hpp"

namespace clash_ruler {

struct Temperament {
  Setup setup;
  PerCiv temper{setup, "aggression", 0.5, zero_to_one, "Taste for war and armies; at 0 it starts no war unbidden"};
  PerCiv greed{setup, "greed", 0.5, zero_to_one, "Taste for high taxes"};
  PerCiv curiosity{setup, "curiosity", 0.5, zero_to_one, "Taste for research"};
  PerCiv thrift{setup, "thrift", 0.5, zero_to_one, "Taste for savings; at 0.5 it keeps one turn's tax"};
  Lever bidden{setup, "aggression", zero_to_one, "Taste for war: 0.5 is the usual, and at 0 it starts none"};

  double aggression(Civ civ) const { return bidden[civ].value_or(temper[civ]); }

  /// A skill or trait of the ruler, bent by a taste. A taste of 0.5 leaves it alone.
  static double bent(double trait, double taste) { return std::clamp(trait + 2 * (taste - 0.5), 0.0, 1.0); }
};

struct Realm {
  Setup setup;
  Temperament temperament{setup.group("temperament")};
  int review_every = setup.param("review_every", 8, {1, 50}, "Turns between reviews of borders, wars and offices");
  Rows<Civ> civs{setup};
  Rows<Province> provinces{setup};
  Reads<civ::name> name{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::ruler> ruler{setup};
  Reads<civ::capital> capital{setup};
  Reads<civ::culture> culture{setup};
  Reads<civ::religion> religion{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<civ::pop> subjects{setup};
  Reads<civ::policy> policy{setup};
  Reads<civ::tax_income> revenue{setup};
  Reads<province::name> province_name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::pop> people{setup};
  Reads<province::unrest> unrest{setup};
  Reads<square::province> province_of{setup};

  /// No civ at all reads as alive, so ask this.
  bool lives(Civ civ) const { return civ && alive[civ]; }
  bool in_review(Civ civ, int turn) const { return clash_family::is_due(civs, civ, turn, review_every); }
  Square throne(Civ civ) const { return seat[capital[civ]]; }
  Civ holder(Square square) const { return civ_of[province_of[square]]; }

  /// The mean of `value(province)` over a civ's people.
  template <class Measure> double mean(Civ civ, const Measure& value) const {
    double total = 0;
    for (const Province province : provinces_of[civ]) total += people[province] * value(province);
    return ratio(total, subjects[civ]);
  }

  double mean_unrest(Civ civ) const {
    return mean(civ, [&](Province province) { return unrest[province]; });
  }
};

} // namespace clash_ruler
