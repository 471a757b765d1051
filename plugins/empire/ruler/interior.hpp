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
    const auto wants_people = [&](Square square) {
      if (!sectors.owner[square]) return sectors.is(square, Designation::wilderness);
      return sectors.stock(square, Commodity::civilians) < settlers / 2 && !sectors.is(square, Designation::mountain);
    };
    const auto borders_want = [&](Square square) {
      const Neighbours around = sectors.grid().neighbours(square);
      return std::any_of(around.begin(), around.end(),
                         [&](Square at) { return !sectors.is_foreign(at, agenda.civ) && wants_people(at); });
    };
    if (std::none_of(agenda.held.begin(), agenda.held.end(), borders_want)) return;
    for (const Square square : agenda.held)
      if (sectors.stock(square, Commodity::civilians) >= crowd(agenda, square) &&
          (borders_want(square) || agenda.is_due(square.index, 6)))
        council.send(agenda, square, Commodity::civilians, settlers, wants_people);
  }

  /// A sanctuary yields no BTUs, and opens only when something leaves it.
  void leave_sanctuaries(Agenda& agenda) const {
    for (const Square square : agenda.held) {
      if (!sectors.is(square, Designation::sanctuary)) continue;
      const bool is_origin = square == sectors.origin[agenda.civ];
      const auto is_wild = [&](Square at) { return sectors.is(at, Designation::wilderness); };
      if (is_origin || !council.send(agenda, square, Commodity::civilians,
                                     std::min(settlers, sectors.stock(square, Commodity::civilians)), is_wild))
        council.send(agenda, square, Commodity::ore, std::min(1, sectors.stock(square, Commodity::ore)),
                     [](Square) { return true; });
    }
  }

  void supply(Agenda& agenda) const {
    for (const Square square : agenda.held) {
      if (sectors.is(square, Designation::shell_industry)) ship_out(agenda, square, Commodity::shells, 20);
      if (sectors.is(square, Designation::defense_plant)) ship_out(agenda, square, Commodity::guns, 3);
      const int wanting = lack(square, Commodity::military);
      if (wanting >= 10 && sectors.stock(square, Commodity::civilians) >= 2 * settlers + 10 && !agenda.is_busy(square))
        council.desk.give(agenda, "enlist", {.square = square, .size = std::min(wanting, settlers)});
    }
  }

private:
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
    const auto wants = [&](Square square) {
      return sectors.owner[square] == agenda.civ && 2 * lack(square, what) >= lot;
    };
    if (sectors.stock(factory, what) >= lot && std::any_of(agenda.held.begin(), agenda.held.end(), wants))
      council.send(agenda, factory, what, lot, wants);
  }
};

} // namespace empire
