// Puts right whatever the Deity's edits left at odds, and copies Empire's fields to the standard ones.
#pragma once

#include <clash/model/research.hpp>
#include <clash/turn.hpp>

#include "common/sectors.hpp"

namespace empire {

struct Census {
  Setup setup;
  const Sectors& sectors;
  Changes<square::terrain> terrain{setup};
  Changes<square::city> city{setup};
  Changes<square::pop> pop{setup};
  Changes<square::province> province_of{setup};
  Adds<Province> provinces{setup};
  Changes<province::name> province_name{setup};
  Changes<province::civ> province_civ{setup};
  Changes<province::seat> seat{setup};
  Rows<Civ> civs{setup};
  Changes<civ::capital> heartland{setup};
  Changes<civ::origin> origin{setup};
  Changes<civ::alive> alive{setup};
  Changes<civ::tech_level> tech_level{setup};
  Changes<country::status> status{setup};
  // Bound only so that the Deity finds them in every stack.
  Reads<country::sector_count> sector_count{setup};
  Reads<country::fleets> fleets{setup};
  Reads<sector::ship_count> ship_count{setup};

  void take() const {
    for (const Civ civ : civs) enrol(civ);
    Scratch<Civ, Square> some_sector{civs.size()};
    for (const Square square : terrain.rows()) {
      survey(square);
      some_sector[sectors.owner[square]] = square;
    }
    for (const Civ civ : civs) review(civ, some_sector[civ]);
  }

private:
  /// One province for each country gives the standard tables its ownership and its counts.
  void enrol(Civ civ) const {
    if (heartland[civ] && province_civ[heartland[civ]] == civ) return;
    const Province province = provinces.add(civs.key(civ));
    province_name.set(province, std::string{sectors.name[civ]});
    province_civ[province] = civ;
    heartland[civ] = province;
  }

  void survey(Square square) const {
    using enum Designation;
    const Designation kind = sectors.designation[square];
    if (kind == sea && (sectors.owner[square] || sectors.people(square) > 0)) sectors.flood(square);
    terrain[square] = one_of(kind, sea, bridge_span) ? Terrain::ocean
                      : kind == mountain             ? Terrain::mountains
                                                     : Terrain::plains;
    city[square] = one_of(kind, capital, urban);
    pop[square] = sectors.people(square);
    province_of[square] = heartland[sectors.owner[square]];
  }

  void review(Civ civ, Square some_sector) const {
    if (!some_sector && status[civ] == Status::active) sectors.finish(civ, {}, origin[civ]);
    if (!origin[civ]) origin[civ] = some_sector;
    alive[civ] = some_sector && !one_of(status[civ], Status::dead, Status::quit);
    seat[heartland[civ]] = sectors.owner[origin[civ]] == civ || !some_sector ? origin[civ] : some_sector;
    tech_level[civ] = sectors.technology[civ];
  }
};

} // namespace empire
