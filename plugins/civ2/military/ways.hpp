// Where a unit may step, and what it costs in movement points.
#pragma once

#include "army.hpp"

namespace civ2 {

struct Ways {
  Setup setup;
  const Army& army;
  double road_pop =
      setup.param("road_pop", 10.0, {0, 1e6}, "Thousands of people at which a square of a province has roads all ways");
  bool zones =
      setup.param("zones_of_control", true, "Whether a land unit is barred from slipping along beside enemies");
  Reads<square::roads> roads{setup};
  const Realm& realm = army.realm;
  const Rules& rules = army.arsenal.rules;

  bool suits(Domain domain, Civ civ, Square square) const {
    if (domain == Domain::land) return realm.is_land(square);
    return domain == Domain::air || !realm.is_land(square) || realm.is_city_of(civ, square);
  }

  bool is_settled(Square square) const { return realm.pop[square] >= road_pop && realm.province_of[square]; }

  int cost_by_land(Square from, Square to, Direction direction) const {
    int cost = rules.terrains[terrain_row[realm.terrain[to]]].move_cost * rules.steps.square;
    if ((is_settled(from) && is_settled(to)) || roads[from][direction] > 0 || roads[to][opposite(direction)] > 0)
      cost = std::min(cost, rules.steps.road);
    const bool straight = static_cast<int>(direction) % 2 == 0;
    if (straight && realm.river[from] && realm.river[to]) cost = std::min(cost, rules.steps.river);
    return std::max(1, cost);
  }

  int cost(Domain domain, Square from, Square to, Direction direction) const {
    return domain == Domain::land ? cost_by_land(from, to, direction) : rules.steps.square;
  }

  int cost(const UnitType& type, Square from, Square to, Direction direction) const {
    const int usual = cost(type.domain, from, to, direction);
    return type.domain == Domain::land && type.has(Flag::alpine) ? std::min(usual, std::max(1, rules.steps.alpine))
                                                                 : usual;
  }

  bool beside_enemy(const Grid& grid, Civ civ, Square square) const {
    return std::ranges::any_of(grid.neighbours(square),
                               [&](Square beside) { return realm.is_land(beside) && army.enemy_at(beside, civ); });
  }

  /// Whether the units about it let a unit make this step.
  bool is_clear(const Grid& grid, Unit unit, Square to) const {
    const Civ civ = army.civ[unit];
    const UnitType& type = army.type(unit);
    if (army.stranger_at(to, civ)) return false;
    if (type.domain != Domain::land) return !realm.is_city(to) || realm.is_city_of(civ, to);
    if (!zones || type.has(Flag::ignores_zones) || army.first_at(to) || realm.is_city(to) ||
        realm.is_city(army.place(unit)))
      return true;
    return !beside_enemy(grid, civ, army.place(unit)) || !beside_enemy(grid, civ, to);
  }
};

} // namespace civ2
