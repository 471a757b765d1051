// Each civ's first province.
#pragma once

#include "heritage.hpp"
#include "roster.hpp"

namespace clash_start {

struct Homelands {
  Setup setup;
  const Heritage& heritage;
  int radius = setup.param("radius", 1, {0, 5}, "Squares that a homeland reaches from its seat");
  double density = setup.param("density", 0.5, {0.01, 5}, "Thousands of people for each farm site of a homeland");
  Reads<square::terrain> terrain{setup};
  Reads<square::sites> sites{setup};
  Reads<square::river> river{setup};
  Reads<square::coast> coast{setup};
  Adds<Civ> civs{setup};
  Adds<Province> provinces{setup};
  Changes<civ::name> civ_name{setup};
  Changes<civ::capital> capital{setup};
  Changes<civ::origin> origin{setup};
  Changes<civ::culture> civ_culture{setup};
  Changes<civ::religion> civ_religion{setup};
  Changes<province::name> province_name{setup};
  Changes<province::civ> civ_of{setup};
  Changes<province::seat> seat_of{setup};
  Changes<province::culture> province_culture{setup};
  Changes<province::religion> province_religion{setup};
  Changes<square::province> province_of{setup};
  Raises founding{setup, "founding"};

  void lay_out(const Grid& grid, const std::vector<Entrant>& entrants, const std::vector<Square>& seats) const {
    for (std::size_t place = 0; place < seats.size(); ++place) found(grid, entrants[place], seats[place]);
    // Ring by ring, so that close neighbours divide the land between them.
    std::vector<Square> ring = seats;
    for (int reached = 0; reached < radius; ++reached)
      for (const Square from : std::exchange(ring, {}))
        for (const Square next : grid.neighbours(from))
          if (terrain[next] != Terrain::ocean && !province_of[next]) {
            claim(next, province_of[from], 0.1);
            ring.push_back(next);
          }
  }

private:
  void found(const Grid& grid, const Entrant& entrant, Square seat) const {
    const Civ civ = civs.add();
    const Province home = provinces.add(civs.key(civ));
    civ_name.set(civ, entrant.name);
    capital[civ] = home;
    origin[civ] = seat;
    province_name.set(home, entrant.capital);
    civ_of[home] = civ;
    seat_of[home] = seat;
    province_culture[home] = civ_culture[civ] = heritage.new_culture(grid, entrant.culture, seat, civ);
    province_religion[home] = civ_religion[civ] = heritage.new_polytheism(entrant.culture, seat, civ);
    claim(seat, home, 1);
    const char* water = river[seat] ? " by a river" : coast[seat] ? " by the sea" : "";
    const bool open = terrain[seat] == Terrain::grassland || terrain[seat] == Terrain::tundra;
    founding({.civ = civ,
              .square = seat,
              .text = sentence(entrant.name, " is founded in ", entrant.capital, open ? ", on " : ", in the ",
                               terrain[seat], water)});
  }

  void claim(Square square, Province home, double fewest) const {
    province_of[square] = home;
    heritage.people(square, province_culture[home], std::max(fewest, density * sites[square][Sector::farm]));
  }
};

} // namespace clash_start
