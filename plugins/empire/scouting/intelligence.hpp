// What each country has learnt of foreign sectors and ships. It stands until the next look.
#pragma once

#include "common/ships.hpp"

namespace empire {

struct Sighting : Row<Sighting> {
  using Row::Row;
  static constexpr Table table{"sighting", "What a country last learnt of a sector", {.key = "sector, viewer"}};
};

/// How much a sighting tells, from only that somebody holds the sector.
CLASH_ENUM(Detail, held, designation, efficiency, stocks);

namespace sighting {
inline constexpr Field<Sighting, Square> sector{"sector", "The sector", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Sighting, Civ> viewer{"viewer", "Who looked", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Sighting, int> seen{"seen", "The turn in which it looked", {.range = not_negative}};
inline constexpr Field<Sighting, Detail> detail{"detail", "How much it learnt; the other fields are left at 0"};
inline constexpr Field<Sighting, Civ> owner{"owner", "Who held it"};
inline constexpr Field<Sighting, Designation> designation{"designation", "What it was"};
inline constexpr Field<Sighting, int> efficiency{"efficiency", "Its efficiency, in tens", {.range = percent}};
inline constexpr Field<Sighting, Per<Commodity, int>> stocks{
    "stocks", "Its people and arms, to the nearest ten", {.range = empire::sector::stock}};
} // namespace sighting

struct Intelligence {
  Setup setup;
  const Sectors& sectors;
  const ShipView& ships;
  Keeps<sighting::sector, sighting::viewer> sightings{setup};
  Owns<sighting::seen> seen{setup};
  Owns<sighting::detail> detail{setup};
  Owns<sighting::owner> owner{setup};
  Owns<sighting::designation> designation{setup};
  Owns<sighting::efficiency> efficiency{setup};
  Owns<sighting::stocks> stocks{setup};
  Keeps<contact::ship, contact::viewer> contacts{setup};
  Owns<contact::sector> contact_at{setup};
  Owns<contact::flag> flag{setup};
  Owns<contact::seen> contact_seen{setup};
  int today = 0;

  void note(Civ viewer, Square square, Detail learnt) const {
    const Sighting row = sightings.ensure(square, viewer);
    if (seen[row] == today && detail[row] > learnt) return;
    const auto nearest_ten = [](int amount) { return (amount + 5) / 10 * 10; };
    const int built = sectors.efficiency[square];
    seen[row] = today;
    detail[row] = learnt;
    owner[row] = sectors.owner[square];
    designation[row] = learnt >= Detail::designation ? sectors.designation[square] : Designation{};
    efficiency[row] = learnt == Detail::stocks       ? nearest_ten(built)
                      : learnt == Detail::efficiency ? built / 10 * 10
                                                     : 0;
    for (const Commodity what : every<Commodity>)
      stocks[row][what] =
          learnt == Detail::stocks && what <= Commodity::planes ? nearest_ten(sectors.stock(square, what)) : 0;
  }

  void note(Civ viewer, Ship ship) const {
    const Contact row = contacts.ensure(ship, viewer);
    contact_at[row] = ships.square[ship];
    flag[row] = ships.is(ship, ShipType::submarine) ? Civ{} : ships.owner[ship];
    contact_seen[row] = today;
  }
};

} // namespace empire
