// Who is in the race, and how even their starts were.
#pragma once

#include <clash/plugin.hpp>

#include "fields.hpp"
#include "statistics.hpp"

namespace standings {

struct Entries {
  Setup setup;
  int reach = setup.param("reach", 4, {0, 30}, "How many squares from its start a civ's land is counted, for fairness");

  NewRows<Civ> newcomers{setup}; ///< bound so that the host calls `init` when a civ arises
  Reads<civ::alive> alive{setup};
  Reads<civ::origin> origin{setup};
  Reads<civ::capital> capital{setup};
  Reads<province::seat> seat{setup};
  Reads<square::sites> sites{setup};
  Owns<contender_field> contender{setup};
  Owns<start_land_field> start_land{setup};
  Owns<began_field> began{setup};
  Owns<world::survival> survival{setup};
  Owns<world::fairness> fairness{setup};

  /// The list closes after turn 0. A model that is swapped in later enters whoever is alive then.
  void enter(const Turn& turn) const {
    if (turn.number() > 0 && !contenders().empty()) return;
    began[the_world] = turn.number();
    for (const Civ civ : contender.rows()) contender[civ] = alive[civ];
    survey(turn.grid());
  }

  void take_stock() const {
    std::vector<double> lands;
    double living = 0;
    for (const Civ civ : contenders()) {
      lands.push_back(start_land[civ]);
      living += alive[civ] ? 1 : 0;
    }
    survival[the_world] = lands.empty() ? 1 : living / static_cast<double>(lands.size());
    fairness[the_world] = evenness(lands);
  }

  std::vector<Civ> contenders() const {
    std::vector<Civ> found;
    for (const Civ civ : contender.rows())
      if (contender[civ]) found.push_back(civ);
    return found;
  }

  /// A square in reach of several starts is divided among them, so a crowded start counts as a poor one.
  void survey(const Grid& grid) const {
    Scratch<Square, int> claims{sites.size()};
    const std::vector<Civ> civs = contenders();
    for (const Civ civ : civs) each_in_reach(grid, civ, [&](Square square) { ++claims[square]; });
    for (const Civ civ : civs) {
      start_land[civ] = 0;
      each_in_reach(grid, civ, [&](Square square) { start_land[civ] += sites[square][Sector::farm] / claims[square]; });
    }
  }

  template <class Visit> void each_in_reach(const Grid& grid, Civ civ, const Visit& visit) const {
    if (const Square start = origin[civ] ? origin[civ] : seat[capital[civ]]) grid.within(start, reach, visit);
  }
};

} // namespace standings
