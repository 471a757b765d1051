// The units on the map. Each is a task force of its own, and those on one square are a stack.
#pragma once

#include "arsenal.hpp"
#include "realm.hpp"

namespace civ2 {

inline constexpr Field<Unit, int> damage_field{"damage", "Hit points that it has lost", {.range = {0, 2550}}};
inline constexpr Field<Unit, bool> veteran_field{"veteran", "Whether battle has made it half as strong again"};
inline constexpr Field<Unit, bool> fortified_field{"fortified", "Whether it has dug in, by spending a turn at rest"};
inline constexpr Field<Unit, Square> goal_field{"goal", "Where it has been ordered to go"};

struct Army {
  Setup setup;
  const Arsenal& arsenal;
  const Realm& realm;
  Adds<Unit> units{setup};
  Adds<TaskForce> forces{setup};
  Changes<task_force::civ> flag{setup};
  Changes<task_force::square> camp{setup};
  Changes<unit::type> type_word{setup};
  Changes<unit::civ> civ{setup};
  Changes<unit::home> home{setup};
  Changes<unit::task_force> force{setup};
  Changes<unit::soldiers> soldiers{setup};
  Owns<damage_field> damage{setup};
  Owns<veteran_field> veteran{setup};
  Owns<fortified_field> fortified{setup};
  Owns<goal_field> goal{setup};
  Owns<civ::war_losses> losses{setup};

  // Scratch, laid out anew each turn.
  std::vector<Unit> top = {};   ///< the first of each square's stack
  std::vector<Unit> below = {}; ///< the next in each unit's stack
  std::vector<bool> serving = {};
  std::vector<Square> trodden = {};

  /// Units then join the map one by one, through `enlist`.
  void clear_map(const Grid& grid) {
    for (const Square square : trodden) top[square.index] = {};
    trodden.clear();
    top.resize(grid.size());
    below.assign(units.size(), Unit{});
    serving.assign(units.size(), false);
  }

  void enlist(Unit unit) {
    serving[unit.index] = true;
    below[unit.index] = std::exchange(top[place(unit).index], unit);
    trodden.push_back(place(unit));
  }

  /// Removed rows stay in the table until the step ends.
  bool serves(Unit unit) const { return serving[unit.index]; }
  Square place(Unit unit) const { return camp[force[unit]]; }
  Unit first_at(Square square) const { return top[square.index]; }
  Unit next(Unit unit) const { return below[unit.index]; }
  const UnitType& type(Unit unit) const { return *arsenal.type_of(type_word[unit]); }
  int hit_points(Unit unit) const { return type(unit).stored.hit_points - damage[unit]; }
  Fighter fighter(Unit unit) const { return {&type(unit), hit_points(unit), veteran[unit]}; }

  template <class Test> Unit find_at(Square square, const Test& test) const {
    Unit unit = first_at(square);
    while (unit && !test(unit)) unit = next(unit);
    return unit;
  }

  Unit stranger_at(Square square, Civ side) const {
    return find_at(square, [&](Unit unit) { return civ[unit] != side; });
  }

  Unit enemy_at(Square square, Civ side) const {
    return find_at(square, [&](Unit unit) { return realm.hostile(side, civ[unit]); });
  }

  /// The unit that stays to hold a city: the best defender of its ruler's there.
  Unit guard_of(Square square) const {
    if (!realm.is_city(square)) return {};
    const auto merit = [&](Unit unit) {
      return std::tuple{Arsenal::worth(type(unit), Role::defend), -type(unit).stored.attack, -unit.index};
    };
    Unit guard;
    for (Unit unit = first_at(square); unit; unit = next(unit))
      if (civ[unit] == realm.ruler_of(square) && (!guard || merit(unit) > merit(guard))) guard = unit;
    return guard;
  }

  void give_own_force(Unit unit, Square square) const {
    const TaskForce made = forces.add(units.key(unit));
    force[unit] = made;
    camp[made] = square;
  }

  Unit raise(const UnitType& kind, Civ side, Square square, double people) {
    const Province province = realm.province_of[square];
    const Unit unit = units.add(realm.provinces.key(province));
    type_word[unit] = arsenal.type_words[kind.row];
    civ[unit] = side;
    home[unit] = province;
    soldiers[unit] = people;
    give_own_force(unit, square);
    below.emplace_back();
    serving.push_back(false);
    enlist(unit);
    return unit;
  }

  void move(Unit unit, Square to) {
    lift(unit);
    camp[force[unit]] = to;
    enlist(unit);
  }

  /// Returns the dead. Those of rebels count against the civ that they fought.
  double kill(Unit unit, Civ foe) {
    const double dead = std::exchange(soldiers[unit], 0);
    if (const Civ side = civ[unit] ? civ[unit] : foe) losses[side] += dead;
    strike_off(unit);
    return dead;
  }

  void disband(Unit unit) {
    const Square square = realm.seat[home[unit]] ? realm.seat[home[unit]] : place(unit);
    if (square) realm.pop[square] += std::exchange(soldiers[unit], 0);
    strike_off(unit);
  }

  void strike_off(Unit unit) {
    if (serves(unit)) lift(unit);
    units.remove(unit);
  }

  void lift(Unit unit) {
    Unit* link = &top[place(unit).index];
    while (*link != unit) link = &below[link->index];
    *link = next(unit);
    serving[unit.index] = false;
  }
};

} // namespace civ2
