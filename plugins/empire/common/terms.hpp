// The words of Amiga Empire, and the small formulas that every part of it uses.
// All its arithmetic is in whole numbers, and each division truncates.
#pragma once

#include <algorithm>
#include <cstdint>

#include <clash/grid.hpp>

namespace empire {
using namespace clash;

CLASH_ENUM(Designation, sea, mountain, wilderness, sanctuary, capital, urban, defense_plant, shell_industry, airport,
           harbor, bridge_head, iron_mine, gold_mine, technical_center, laboratory, warehouse, bank, fortress, highway,
           bridge_span, radar, weather_station, exchange);
/// The character of each designation on a map, in the same order.
inline constexpr std::string_view map_symbols = ".^-scudi*h#mgtrwbf+=)!x";
static_assert(map_symbols.size() == count_of<Designation>);

CLASH_ENUM(Commodity, civilians, military, shells, guns, planes, ore, bars);
CLASH_ENUM(ShipType, ptBoat, submarine, battleship, destroyer, freighter, minesweeper, tender, carrier);
CLASH_ENUM(Weather, fair, storm, monsoon, hurricane);
CLASH_ENUM(PlagueStage, healthy, incubating, infectious, lethal);
CLASH_ENUM(Status, active, dead, quit, unclaimed);
CLASH_ENUM(LoanState, offered, declined, outstanding, paid_up);
/// A Direction, or none.
CLASH_ENUM(Route, none, n, ne, e, se, s, sw, w, nw);

using Wide = std::int64_t;

inline constexpr int half_hours_a_day = 48;
/// The most bundles, mobility or production units that play leaves in one place.
inline constexpr int full = 127;
/// The efficiency from which a sector produces, and a ship sails or fights.
inline constexpr int working = 60;
/// Below this efficiency a ship sinks and a span falls.
inline constexpr int sound = 20;
inline constexpr int highest_level = 65535;

template <class T, class... Others> constexpr bool one_of(T value, Others... others) {
  return ((value == others) || ...);
}

constexpr int divide_up(int amount, int by) { return (amount + by - 1) / by; }

constexpr bool is_people(Commodity what) { return one_of(what, Commodity::civilians, Commodity::military); }
constexpr bool is_road(Designation kind) { return one_of(kind, Designation::highway, Designation::bridge_span); }
constexpr bool is_diagonal(Direction direction) { return static_cast<int>(direction) % 2 == 1; }

/// The producers that turn ore into production units.
constexpr bool is_factory(Designation kind) {
  using enum Designation;
  return one_of(kind, defense_plant, shell_industry, airport, harbor, bridge_head, technical_center, laboratory);
}

/// How many units a sector of this kind stores as one.
constexpr int bundle_size(Designation kind, Commodity what) {
  switch (kind) {
  case Designation::urban: return what == Commodity::civilians ? 10 : 1;
  case Designation::warehouse: return one_of(what, Commodity::shells, Commodity::guns, Commodity::ore) ? 10 : 1;
  case Designation::bank: return what == Commodity::bars ? 4 : 1;
  default: return 1;
  }
}

/// In percent: from 25 at level 0 to 101.
constexpr int technology_factor(int level) { return (250000 + 6175 * level) / (10000 + 61 * level); }

constexpr Wide slanted(Wide cost, bool diagonal) { return diagonal ? cost * 141 / 100 : cost; }

/// The cost of travel through weather.
constexpr Wide weathered(Wide cost, Weather weather) {
  constexpr Per<Weather, int> halves{{2, 3, 4, 6}};
  return cost * halves[weather] / 2;
}

inline int squared_distance(const Grid& grid, Square from, Square to) {
  const Offset way = grid.offset(from, to);
  return way.x * way.x + way.y * way.y;
}

} // namespace empire
