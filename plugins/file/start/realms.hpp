// Fills in what the designer left out: seats, people, capitals, cultures and faiths.
#pragma once

#include <clash/events.hpp>

#include "borders.hpp"

namespace file_family {

struct Realms {
  Setup setup;
  double density =
      setup.param("density", 0.5, {0, 10}, "Thousands of people to a farm site, where a province gives no pop");
  double natives = setup.param("natives", 0.0, {0, 10}, "The same for land outside the provinces");
  Borders borders{setup};
  Reads<square::sites> sites{setup};
  Changes<square::pop> pop{setup};
  Changes<square::cultures> cultures{setup};
  Changes<square::culture_shares> culture_shares{setup};
  Reads<province::squares> squares{setup};
  Changes<province::culture> province_culture{setup};
  Changes<province::religion> province_religion{setup};
  Changes<civ::capital> capital{setup};
  Changes<civ::origin> origin{setup};
  Reads<civ::culture> culture{setup};
  Reads<civ::religion> religion{setup};
  Changes<culture::civ> cradle{setup};
  Changes<religion::civ> patron{setup};
  Reads<religion::kind> creed{setup};
  Raises founding{setup, "founding"};

  /// Never quite 0, so that a barren province can hold the people it is given.
  double farm_sites(Square square) const { return std::max(0.01, sites[square][Sector::farm]); }

  void settle(const Grid& grid, Province province, const Record& record) const {
    const std::string_view name = borders.name[province];
    if (!borders.owner[province]) record.needed("civ");
    if (squares[province].empty())
      refuse(record.where, name,
             " has no land; give it a 'rect' or a 'paint' that covers some, and that no later province takes");
    Square& seat = borders.seat[province];
    if (!seat) seat = best_seat(grid, province);
    if (borders.province_of[seat] != province)
      refuse(record.where, "the seat of ", name, ", ", grid.x(seat), ",", grid.y(seat), ", is not among its squares");
    const Civ civ = borders.owner[province];
    if (!capital[civ]) capital[civ] = province;
    if (!province_culture[province]) province_culture[province] = culture[civ];
    if (!province_religion[province]) province_religion[province] = religion[civ];
    populate(province, record.find("pop"));
  }

  /// Good farmland near the middle.
  Square best_seat(const Grid& grid, Province province) const {
    const std::span<const Square> land = squares[province];
    double east = 0;
    double south = 0;
    for (const Square square : land) {
      east += grid.offset(land.front(), square).x / static_cast<double>(land.size());
      south += grid.offset(land.front(), square).y / static_cast<double>(land.size());
    }
    const auto merit = [&](Square square) {
      const Offset at = grid.offset(land.front(), square);
      return farm_sites(square) / (4 + std::abs(at.x - east) + std::abs(at.y - south));
    };
    return *std::max_element(land.begin(), land.end(), [&](Square a, Square b) { return merit(a) < merit(b); });
  }

  /// People that `tables` put on a square stay, and count toward the province's total.
  void populate(Province province, const Entry* total) const {
    double farmland = 0;
    double placed = 0;
    for (const Square square : squares[province]) {
      placed += pop[square];
      farmland += pop[square] == 0 ? farm_sites(square) : 0;
    }
    const double to_a_site = total == nullptr ? density : ratio(people(*total, placed) - placed, farmland);
    for (const Square square : squares[province]) {
      if (pop[square] == 0) pop[square] = to_a_site * farm_sites(square);
      if (!cultures[square][0]) cultures[square][0] = province_culture[province];
    }
  }

  static double people(const Entry& total, double least) {
    const std::optional<double> number = as_number(total.value);
    if (!number || *number < least || *number > 1e12)
      refuse(total.where, "'pop' must be a number of thousands, at least ", least, ", not '", total.value, "'");
    return *number;
  }

  void finish_squares() const {
    for (const Square square : pop.rows()) {
      if (!borders.province_of[square] && borders.terrain[square] != Terrain::ocean && pop[square] == 0)
        pop[square] = natives * sites[square][Sector::farm];
      if (cultures[square][0] && culture_shares[square][0] == 0)
        culture_shares[square][0] = std::max(0.0, 1 - culture_shares[square][1] - culture_shares[square][2]);
    }
  }

  void proclaim(Civ civ, const Record& record) const {
    if (!borders.alive[civ]) return;
    const std::string_view name = borders.civ_name[civ];
    if (!capital[civ]) refuse(record.where, name, " has no province; give it one, or a square to start 'at'");
    if (borders.owner[capital[civ]] != civ)
      refuse(record.where, "the capital of ", name, ", ", borders.name[capital[civ]], ", is not its own province");
    const Square seat = borders.seat[capital[civ]];
    if (!origin[civ]) origin[civ] = seat;
    if (culture[civ] && !cradle[culture[civ]]) cradle[culture[civ]] = civ;
    if (religion[civ] && creed[religion[civ]] == Creed::polytheism && !patron[religion[civ]])
      patron[religion[civ]] = civ;
    founding({.civ = civ,
              .square = seat,
              .text = sentence(name, " is founded, with its capital in ", borders.name[capital[civ]], ".")});
  }
};

} // namespace file_family
