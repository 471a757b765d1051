// The minister of the interior keeps a capital, settles the wilderness and keeps the stores filled.
#pragma once

#include "council.hpp"

namespace empire {

struct Interior {
  /// The fewest who multiply at the higher rate.
  static constexpr int settlers = 32;

  Council& council;
  const SectorView& sectors = council.sectors;

  void keep_capital(Agenda& agenda) const {
    const Square origin = sectors.origin[agenda.civ];
    if (sectors.owner[origin] == agenda.civ &&
        one_of(sectors.designation[origin], Designation::capital, Designation::sanctuary))
      return;
    const auto merit = [&](Square square) {
      if (one_of(sectors.designation[square], Designation::mountain, Designation::bridge_span)) return -1;
      const Neighbours around = sectors.grid().neighbours(square);
      const bool exposed =
          std::any_of(around.begin(), around.end(), [&](Square at) { return sectors.is_foreign(at, agenda.civ); });
      return sectors.stock(square, Commodity::civilians) + (exposed ? 0 : full);
    };
    const Square seat = *std::max_element(agenda.held.begin(), agenda.held.end(),
                                          [&](Square a, Square b) { return merit(a) < merit(b); });
    if (merit(seat) >= 0 &&
        council.desk.give(agenda, "designate", {.square = seat, .designation = Designation::capital}))
      agenda.busy.push_back(seat);
  }

  void settle(Agenda& agenda) const {
    std::vector<Square> wanting = agenda.held_where([&](Square square) {
      return sectors.stock(square, Commodity::civilians) < settlers / 2 && !sectors.is(square, Designation::mountain);
    });
    for (const Square square : agenda.held)
      for (const Square beside : sectors.grid().neighbours(square))
        if (is_empty_land(beside) && std::find(wanting.begin(), wanting.end(), beside) == wanting.end())
          wanting.push_back(beside);
    const auto is_near = [&](Square square) {
      const Neighbours around = sectors.grid().neighbours(square);
      return std::any_of(around.begin(), around.end(), [&](Square beside) { return is_empty_land(beside); });
    };
    for (const Square square : agenda.held)
      if (!wanting.empty() && sectors.stock(square, Commodity::civilians) >= crowd(agenda, square) &&
          (agenda.is_due(square.index, 12) || is_near(square)))
        council.send(agenda, square, Commodity::civilians, settlers, wanting);
  }

  /// A sanctuary yields no BTUs, and opens only when something leaves it: a ton of ore will do.
  void leave_sanctuaries(Agenda& agenda) const {
    for (const Square square : agenda.held) {
      if (!sectors.is(square, Designation::sanctuary)) continue;
      std::vector<Square> outside;
      for (const Square beside : sectors.grid().neighbours(square))
        if (is_empty_land(beside) || sectors.owner[beside] == agenda.civ) outside.push_back(beside);
      const Commodity what = sectors.stock(square, Commodity::ore) > 0 ? Commodity::ore : Commodity::civilians;
      council.send(agenda, square, what, 1, outside);
    }
  }

  void supply(Agenda& agenda) const {
    for (const Square square : agenda.held) {
      if (sectors.is(square, Designation::shell_industry)) ship_out(agenda, square, Commodity::shells, 20);
      if (sectors.is(square, Designation::defense_plant)) ship_out(agenda, square, Commodity::guns, 3);
      const int wanting = lack(square, Commodity::military);
      if (wanting >= 10 && sectors.stock(square, Commodity::civilians) >= 3 * settlers && !agenda.is_busy(square))
        council.desk.give(agenda, "enlist", {.square = square, .size = std::min(wanting, 2 * settlers)});
    }
  }

private:
  bool is_empty_land(Square square) const {
    return !sectors.owner[square] && sectors.is(square, Designation::wilderness);
  }

  /// The capital's clerks make the BTUs, so it gives up people last.
  int crowd(const Agenda& agenda, Square square) const {
    if (square == sectors.origin[agenda.civ]) return full;
    return sectors.is(square, Designation::wilderness) || is_road(sectors.designation[square]) ? 2 * settlers
                                                                                               : 3 * settlers;
  }

  int lack(Square square, Commodity what) const {
    return council.programme.stores[sectors.designation[square]][what] - sectors.stock(square, what);
  }

  void ship_out(Agenda& agenda, Square factory, Commodity what, int lot) const {
    if (sectors.stock(factory, what) >= lot && agenda.is_due(factory.index, 2))
      council.send(agenda, factory, what, lot,
                   agenda.held_where([&](Square square) { return 2 * lack(square, what) >= lot; }));
  }
};

} // namespace empire
