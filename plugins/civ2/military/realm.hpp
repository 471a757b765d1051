// The map as an army sees it: who rules a square, who is at war, and the people who make soldiers.
#pragma once

#include <clash/plugin.hpp>

namespace civ2 {

using namespace clash;

struct Realm {
  Setup setup;
  Rows<Civ> civs{setup};
  Rows<Province> provinces{setup};
  Reads<square::terrain> terrain{setup};
  Reads<square::river> river{setup};
  Reads<square::province> province_of{setup};
  Reads<province::name> province_name{setup};
  Reads<province::seat> seat{setup};
  Reads<province::squares> squares_of{setup};
  Reads<province::pop> people{setup};
  Reads<civ::name> name{setup};
  Reads<civ::provinces> provinces_of{setup}; // as the turn began
  Reads<civ::at_war> at_war{setup};
  Finds<relation::civ, relation::other> relations{setup};
  Reads<relation::civ> viewer{setup};
  Reads<relation::other> other{setup};
  Reads<relation::war> war{setup};
  Reads<relation::allied> allied{setup};
  Changes<province::civ> civ_of{setup};
  Changes<civ::alive> alive{setup};
  Changes<square::pop> pop{setup};

  Civ ruler_of(Square square) const { return civ_of[province_of[square]]; }
  bool is_land(Square square) const { return terrain[square] != Terrain::ocean; }
  /// A province's seat is its city.
  bool is_city(Square square) const { return ruler_of(square) && seat[province_of[square]] == square; }
  bool is_city_of(Civ civ, Square square) const { return is_city(square) && ruler_of(square) == civ; }

  /// Rebels, who have no civ, fight everyone.
  bool hostile(Civ civ, Civ foe) const { return civ != foe && (!civ || !foe || war[relations.find(civ, foe)]); }

  bool may_cross(Civ civ, Civ ruler) const {
    if (!ruler || ruler == civ) return true;
    const Relation relation = relations.find(civ, ruler);
    return war[relation] || allied[relation];
  }

  std::string side_name(Civ civ) const { return civ ? std::string{name[civ]} : "the rebel army"; }

  std::string place_name(Square square) const {
    const Province province = province_of[square];
    return province ? sentence(is_city(square) ? "at " : "near ", province_name[province]) : "in the wilds";
  }

  /// Takes people from every square of a province alike, and returns how many it found.
  double draft(Province province, double wanted) const {
    double present = 0;
    for (const Square square : squares_of[province]) present += pop[square];
    const double share = std::min(0.5, ratio(wanted, present));
    for (const Square square : squares_of[province]) pop[square] *= 1 - share;
    return share * present;
  }
};

} // namespace civ2
