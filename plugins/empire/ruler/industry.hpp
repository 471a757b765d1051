// The minister of industry sites factories beside the mines that feed them, sells the ore of all
// other good mines under contract, and paves the rest.
#pragma once

#include "council.hpp"

namespace empire {

struct Industry {
  static constexpr int sectors_to_a_project = 3;
  static constexpr int feeders = 2;
  static constexpr int poorest_mine = 30;
  static constexpr int cost_of_building = 100;
  /// No contract is ever this good, so asking for it ends the one that there is.
  static constexpr int impossible_price = 256;

  Setup setup;
  Council& council;
  const SectorView& sectors = council.sectors;
  Reads<sector::iron> iron{setup};
  Reads<sector::gold> gold{setup};
  Reads<sector::delivery> delivery{setup};

  void work(Agenda& agenda) const {
    start_project(agenda);
    for (const Square square : agenda.held) {
      if (!agenda.can_spend(1)) return;
      if (agenda.is_busy(square)) continue;
      if (is_factory(sectors.designation[square]) && agenda.is_due(square.index, 3))
        feed(agenda, square, Designation::iron_mine);
      if (sectors.is(square, Designation::bank) && agenda.is_due(square.index, 3))
        feed(agenda, square, Designation::gold_mine);
      tidy(agenda, square);
    }
  }

private:
  static Commodity yield_of(Designation mine) {
    return mine == Designation::gold_mine ? Commodity::bars : Commodity::ore;
  }
  int deposit(Square square, Designation mine) const {
    return mine == Designation::gold_mine ? gold[square] : iron[square];
  }

  Square customer(Square square, Commodity what) const {
    const Route route = delivery[square][what];
    return route == Route::none ? Square{}
                                : sectors.grid().step(square, static_cast<Direction>(static_cast<int>(route) - 1));
  }

  bool is_feeder(Square square) const {
    const Designation kind = sectors.designation[square];
    if (!one_of(kind, Designation::iron_mine, Designation::gold_mine)) return false;
    const Square to = customer(square, yield_of(kind));
    if (sectors.owner[to] != sectors.owner[square]) return false;
    if (kind == Designation::iron_mine) return is_factory(sectors.designation[to]);
    return gold[square] >= 5 || sectors.stock(square, Commodity::bars) >= 4;
  }

  bool is_spare(const Agenda& agenda, Square square) const {
    using enum Designation;
    return sectors.owner[square] == agenda.civ && square != sectors.origin[agenda.civ] &&
           one_of(sectors.designation[square], wilderness, highway, iron_mine, gold_mine, capital) &&
           !is_feeder(square) && !agenda.is_busy(square);
  }

  bool designate(Agenda& agenda, Square square, Designation kind) const {
    // Mines are what gets a country out of debt.
    const int reserve = kind == Designation::iron_mine ? 1 : kind == Designation::highway ? 30 : 15;
    if (agenda.money < reserve * cost_of_building) return false;
    if (!council.desk.give(agenda, "designate", {.square = square, .designation = kind})) return false;
    agenda.money -= cost_of_building;
    agenda.busy.push_back(square);
    return true;
  }

  void start_project(Agenda& agenda) const {
    Per<Designation, int> owned{};
    for (const Square square : agenda.held) ++owned[sectors.designation[square]];
    const std::vector<Designation>& wishes = council.programme.sectors;
    for (std::size_t next = first_missing(wishes, owned);
         next < wishes.size() && agenda.held.size() > sectors_to_a_project * (next + 1);
         next = first_missing(wishes, owned)) {
      if (const Square site = best_site(agenda, wishes[next])) {
        designate(agenda, site, wishes[next]);
        return;
      }
      ++owned[wishes[next]]; // there is no place for it: pass on
    }
  }

  Square best_site(const Agenda& agenda, Designation kind) const {
    Square best;
    int best_merit = 0;
    for (const Square square : agenda.held)
      if (const int found = is_spare(agenda, square) ? merit(agenda, square, kind) : 0; found > best_merit) {
        best = square;
        best_merit = found;
      }
    return best;
  }

  int merit(const Agenda& agenda, Square square, Designation kind) const {
    using enum Designation;
    if (kind == harbor && !faces_open_sea(square)) return 0;
    int worth = 50 - iron[square] / 8;
    if (is_factory(kind) || kind == bank) {
      const Designation mine = kind == bank ? gold_mine : iron_mine;
      const Square feeder = richest_beside(agenda, square, mine);
      if (!feeder) return 0;
      worth += deposit(feeder, mine);
    }
    if (one_of(kind, airport, fortress, radar))
      sectors.grid().within(square, 3, [&](Square near) { worth += sectors.is_foreign(near, agenda.civ) ? 6 : 0; });
    return std::max(1, worth);
  }

  bool faces_open_sea(Square square) const {
    constexpr std::size_t smallest_sea = 40;
    const auto cost = [&](Square, Square next, Direction) {
      return sectors.is(next, Designation::sea) ? 1 : unbounded;
    };
    const auto is_far = [&](Square) { return council.paths.reached().size() > smallest_sea; };
    return static_cast<bool>(council.paths.search(sectors.grid(), {&square, 1}, smallest_sea, cost, is_far));
  }

  Square richest_beside(const Agenda& agenda, Square square, Designation mine) const {
    Square best;
    for (const Square beside : sectors.grid().neighbours(square))
      if (deposit(beside, mine) >= std::max(poorest_mine, deposit(best, mine) + 1) && is_spare(agenda, beside))
        best = beside;
    return best;
  }

  void feed(Agenda& agenda, Square works, Designation mine) const {
    const Commodity what = yield_of(mine);
    const Neighbours around = sectors.grid().neighbours(works);
    const auto feeds_it = [&](Square beside) {
      return customer(beside, what) == works && sectors.is(beside, mine) && is_feeder(beside);
    };
    if (std::count_if(around.begin(), around.end(), feeds_it) >= feeders || !agenda.can_spend(3)) return;
    const Square site = richest_beside(agenda, works, mine);
    if (!site || (!sectors.is(site, mine) && !designate(agenda, site, mine))) return;
    if (sectors.is(site, mine) && sectors.contract[site] > 0)
      council.desk.give(agenda, "contract", {.square = site, .size = impossible_price});
    council.desk.give(agenda, "deliver", {.square = site, .to = works, .commodity = what});
    agenda.busy.push_back(site);
  }

  void tidy(Agenda& agenda, Square square) const {
    using enum Designation;
    if (is_feeder(square)) return;
    for (const Commodity what : {Commodity::ore, Commodity::bars})
      if (customer(square, what)) council.desk.give(agenda, "deliver", {.square = square, .commodity = what});
    if (!is_spare(agenda, square)) return;
    if (sectors.is(square, iron_mine)) {
      if (sectors.contract[square] == 0 && sectors.efficiency[square] >= working / 2)
        council.desk.give(agenda, "contract", {.square = square});
    } else if (!sectors.is(square, highway)) {
      designate(agenda, square, iron[square] >= 3 * poorest_mine / 2 ? iron_mine : highway);
    }
  }
};

} // namespace empire
