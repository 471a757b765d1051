// Shields: earning them, paying for the units that a civ has, and building more.
#pragma once

#include <clash/player.hpp>

#include "army.hpp"

namespace civ2 {

inline constexpr Field<Civ, double> shields_field{
    "shields", "What it has put by to build units", {.unit = "shields", .range = not_negative, .initial = 10}};

struct Barracks {
  Setup setup;
  Army& army;
  double per_bundle =
      setup.param("shields_per_bundle", 0.15, {0, 100}, "Shields for each bundle of equipment that the state buys");
  double per_province = setup.param("shields_per_province", 0.5, {0, 100}, "Shields that each province makes unasked");
  double free_units = setup.param("free_units", 1.0, {0, 10}, "Units a province that need no shield of support");
  PerCiv in_peace{setup, "units_in_peace", 1.5, {0, 10}, "Units a province that a civ wants in peace"};
  PerCiv in_war{setup, "units_in_war", 3, {0, 10}, "Units a province that it wants in war"};
  double levy = setup.param("levy", 0.01, {0.001, 0.1}, "Share of a province's people that make one unit");
  Lever funded{setup, "army", {0, 1}, "Weight of the army in the budget"};
  Reads<civ::army_equipment> equipment{setup};
  Reads<province::desertion> desertion{setup};
  Owns<shields_field> shields{setup};
  Luck<Unit> homesickness{setup, "desertion"};
  const Realm& realm = army.realm;
  const Arsenal& arsenal = army.arsenal;

  void step() const {
    Scratch<Civ, std::vector<Unit>> units_of{realm.civs.size()};
    Scratch<Province, int> supported{realm.provinces.size()};
    for (const Unit unit : army.units) {
      if (!army.serves(unit) || !army.civ[unit] || deserts(unit)) continue;
      units_of[army.civ[unit]].push_back(unit);
      ++supported[army.home[unit]];
    }
    for (const Civ civ : realm.civs)
      if (realm.alive[civ] && !realm.provinces_of[civ].empty()) provide(civ, units_of[civ], supported);
  }

  bool deserts(Unit unit) const {
    const double chance = desertion[army.home[unit]];
    if (chance <= 0 || !homesickness(unit).chance(chance)) return false;
    army.disband(unit);
    return true;
  }

  /// For each province. A player who sets the army's budget gets what it pays for, whatever the ruler would want.
  double units_wanted(Civ civ) const {
    constexpr double most = 10;
    if (funded[civ]) return most;
    return realm.at_war[civ] ? in_war[civ] : in_peace[civ];
  }

  void provide(Civ civ, const std::vector<Unit>& units, Scratch<Province, int>& supported) const {
    const auto provinces = static_cast<double>(realm.provinces_of[civ].size());
    const auto count = static_cast<double>(units.size());
    const double income = per_bundle * std::min(equipment[civ], 1e9) + per_province * provinces;
    const double wanted = std::ceil(provinces * units_wanted(civ));
    const double affordable = std::floor(free_units * provinces + income);
    const double balance = shields[civ] + income - std::max(0.0, count - free_units * provinces);
    shields[civ] = std::max(0.0, balance);
    if (balance < 0 || count > wanted) stand_down(units, balance < 0);

    const UnitType* defender = arsenal.best(civ, Role::defend);
    const UnitType* attacker = arsenal.best(civ, Role::attack);
    if (defender == nullptr) return;
    if (attacker == nullptr) attacker = defender;
    int room = static_cast<int>(std::min(wanted, affordable) - count);
    const bool guarded = guard_cities(civ, *defender, wanted > 0, supported, room);
    if (guarded) build_attackers(civ, *attacker, supported, room);
    if (guarded) refit(civ, units, *defender, *attacker);
    // A city of the game can store only what one unit costs.
    const int dearest = std::max(shield_cost(arsenal.rules, *defender), shield_cost(arsenal.rules, *attacker));
    shields[civ] = std::min(shields[civ], provinces * dearest);
  }

  /// Sends home the weakest unit that holds no city; unless it cannot be paid, only one that is idle in a city.
  void stand_down(const std::vector<Unit>& units, bool unpaid) const {
    const auto worth = [&](Unit unit) { return Arsenal::worth(army.type(unit), Role::attack); };
    Unit weakest;
    for (const Unit unit : units) {
      const bool idle = !army.goal[unit] && realm.is_city(army.place(unit));
      if ((unpaid || idle) && (!weakest || worth(unit) < worth(weakest)) && army.guard_of(army.place(unit)) != unit)
        weakest = unit;
    }
    if (weakest) army.disband(weakest);
  }

  bool pay(Civ civ, const UnitType& type) const {
    const int cost = shield_cost(arsenal.rules, type);
    if (shields[civ] < cost) return false;
    shields[civ] -= cost;
    return true;
  }

  bool can_raise(Civ civ, Province province) const {
    const Square seat = realm.seat[province];
    return seat && realm.is_city_of(civ, seat) && realm.people[province] > 0 && !army.stranger_at(seat, civ);
  }

  bool build(Civ civ, const UnitType& type, Province province, Scratch<Province, int>& supported) const {
    if (!pay(civ, type)) return false;
    army.raise(type, civ, realm.seat[province], realm.draft(province, levy * realm.people[province]));
    ++supported[province];
    return true;
  }

  /// Returns false if a city still waits for its guard.
  bool guard_cities(Civ civ, const UnitType& type, bool wanted, Scratch<Province, int>& supported, int& room) const {
    for (const Province province : realm.provinces_of[civ]) {
      if (!wanted || !can_raise(civ, province) || army.first_at(realm.seat[province])) continue;
      if (!build(civ, type, province, supported)) return false;
      --room;
    }
    return true;
  }

  /// One a turn in each province, beginning with those that support fewest.
  void build_attackers(Civ civ, const UnitType& type, Scratch<Province, int>& supported, int room) const {
    if (room <= 0 || shields[civ] < shield_cost(arsenal.rules, type)) return;
    std::vector<Province> able;
    for (const Province province : realm.provinces_of[civ])
      if (can_raise(civ, province)) able.push_back(province);
    std::ranges::stable_sort(able, {}, [&](Province province) { return supported[province]; });
    for (const Province province : able)
      if (room-- <= 0 || !build(civ, type, province, supported)) return;
  }

  /// An obsolete unit in a city is built anew, at the full price.
  void refit(Civ civ, const std::vector<Unit>& units, const UnitType& defender, const UnitType& attacker) const {
    for (const Unit unit : units) {
      if (!army.serves(unit) || army.type(unit).domain != Domain::land || !realm.is_city_of(civ, army.place(unit)))
        continue;
      if (army.type(unit).row == defender.row || army.type(unit).row == attacker.row ||
          !arsenal.is_obsolete(civ, army.type(unit)))
        continue;
      const UnitType& type = army.guard_of(army.place(unit)) == unit ? defender : attacker;
      if (!pay(civ, type)) return;
      army.type_word[unit] = arsenal.type_words[type.row];
      army.damage[unit] = 0;
      army.veteran[unit] = false;
    }
  }
};

} // namespace civ2
