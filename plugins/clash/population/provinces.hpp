// Provinces are founded, split when they grow too wide, and raise cities.
#pragma once

#include <vector>

#include <clash/plugin.hpp>

#include "common/names.hpp"

namespace population {
using namespace clash;

struct Provinces {
  Setup setup;
  Setup tuning = setup.group("provinces");
  int widest = tuning.param("largest_province", 24, {4, 10000}, "Squares above which a province splits in two");
  double city_pop = tuning.param("city_pop", 100.0, {0, 100000}, "Thousands in a province that make its seat a city");
  Adds<Province> rows{setup};
  Rows<Square> squares{setup};
  Reads<province::squares> squares_of{setup};
  Reads<province::pop> province_pop{setup};
  Reads<civ::name> civ_name{setup};
  Changes<square::pop> pop{setup};
  Changes<square::province> province_of{setup};
  Changes<square::city> city{setup};
  Changes<province::name> name{setup};
  Changes<province::civ> civ_of{setup};
  Changes<province::seat> seat{setup};
  Changes<province::parent> parent_of{setup};
  Changes<province::founded> founded{setup};
  Changes<province::tax_rate> tax_rate{setup};
  Luck<Square> naming{setup, "naming"};
  Raises new_province{setup, "new_province"};
  Raises new_city{setup, "city"};

  void step(const Turn& turn) const {
    for (const Province province : rows) {
      if (!seat[province]) continue;
      if (province_pop[province] >= city_pop && !city[seat[province]]) raise_city(province);
      if (std::ssize(squares_of[province]) > widest) split(turn.grid(), province);
    }
  }

  Province found(Province parent, Square at, int since) const {
    const Province province = rows.add(squares.key(at));
    Dice dice = naming(at);
    name.set(province, clash_family::invented_name(dice));
    civ_of[province] = civ_of[parent];
    tax_rate[province] = tax_rate[parent];
    parent_of[province] = parent;
    founded[province] = since;
    seat[province] = at;
    province_of[at] = province;
    return province;
  }

private:
  void raise_city(Province province) const {
    city[seat[province]] = true;
    new_city(
        {.civ = civ_of[province], .square = seat[province], .text = sentence(name[province], " grows into a city")});
  }

  void split(const Grid& grid, Province province) const {
    const std::vector<Square> shed = far_half(grid, province);
    const Square centre = *std::ranges::max_element(shed, {}, [&](Square square) { return pop[square]; });
    // It keeps its parent's date, or a split would renew the bitterness of an old conquest.
    const Province daughter = found(province, centre, founded[province]);
    for (const Square square : shed) province_of[square] = daughter;
    new_province({.civ = civ_of[province],
                  .square = centre,
                  .text = sentence(name[province], " has grown too wide to rule, and ", civ_name[civ_of[province]],
                                   " makes a province of ", name[daughter])});
  }

  /// The squares that lie most toward the one farthest from the seat.
  std::vector<Square> far_half(const Grid& grid, Province province) const {
    const auto along = [&](Grid::Line way, Square square) {
      const Grid::Line place = grid.line(seat[province], square);
      return place.x * way.x + place.y * way.y;
    };
    std::vector<Square> all(squares_of[province].begin(), squares_of[province].end());
    std::erase(all, seat[province]);
    const Square farthest = *std::ranges::max_element(
        all, {}, [&](Square square) { return along(grid.line(seat[province], square), square); });
    const Grid::Line way = grid.line(seat[province], farthest);
    std::ranges::sort(all, {}, [&](Square square) { return std::pair{-along(way, square), square}; });
    all.resize(all.size() / 2);
    return all;
  }
};

} // namespace population
