// Begins a turn by putting every unit on the map, whatever a script or another model left behind,
// and ends it by writing the standard fields.
#pragma once

#include "army.hpp"

namespace civ2 {

struct Muster {
  Setup setup;
  Army& army;
  const Realm& realm = army.realm;
  Reads<civ::parent> parent{setup};
  Reads<civ::capital> capital{setup};
  Changes<unit::reserve> reserve{setup};
  Changes<unit::domain> domain{setup};
  Changes<unit::combat> combat{setup};
  Changes<unit::recon> recon{setup};
  Changes<task_force::recon> force_recon{setup};
  Owns<civ::military_power> power{setup};
  Owns<province::garrison> garrison{setup};

  void call_roll(const Grid& grid) const {
    army.clear_map(grid);
    army.losses.fill(0);
    Scratch<TaskForce, bool> taken{army.forces.size()};
    for (const Unit unit : army.units) {
      const Square square = army.place(unit) ? army.place(unit) : realm.seat[home_for(unit)];
      if (!square || !settle_allegiance(unit, square) || !arm(unit)) {
        if (!army.home[unit]) army.home[unit] = home_for(unit);
        army.disband(unit);
        continue;
      }
      if (!army.place(unit) || std::exchange(taken[army.force[unit]], true)) army.give_own_force(unit, square);
      reserve[unit] = {};
      // No ship carries troops here, so those whom another model left at sea go home.
      const bool adrift = army.type(unit).domain == Domain::land && !realm.is_land(square);
      if (adrift && realm.seat[army.home[unit]]) army.camp[army.force[unit]] = realm.seat[army.home[unit]];
      army.enlist(unit);
    }
  }

  Province home_for(Unit unit) const {
    if (army.home[unit]) return army.home[unit];
    const Civ civ = army.civ[unit];
    if (realm.civ_of[capital[civ]] == civ) return capital[civ];
    return civ && !realm.provinces_of[civ].empty() ? realm.provinces_of[civ].front() : Province{};
  }

  /// A unit goes over to a civ that secedes with its home, and is lost with a home that is conquered.
  bool settle_allegiance(Unit unit, Square square) const {
    Civ& civ = army.civ[unit];
    if (!civ) return static_cast<bool>(realm.ruler_of(square));
    const Province home = army.home[unit] = home_for(unit);
    const Civ ruler = realm.civ_of[home];
    if (home && ruler != civ) {
      if (parent[ruler] != civ || realm.ruler_of(square) != ruler) return false;
      civ = ruler;
      army.goal[unit] = {};
    }
    return realm.alive[civ];
  }

  /// Land units of a type that these rules lack become the civ's best defenders.
  bool arm(Unit unit) const {
    const UnitType* type = army.arsenal.type_of(army.type_word[unit]);
    if (type == nullptr && domain[unit] == Domain::land) type = army.arsenal.best(army.civ[unit], Role::defend);
    if (type == nullptr) return false;
    army.type_word[unit] = army.arsenal.type_words[type->row];
    army.damage[unit] = std::min(army.damage[unit], std::max(0, type->stored.hit_points - 1));
    return true;
  }

  void report() const {
    power.fill(0);
    garrison.fill(0);
    Scratch<TaskForce, bool> manned{army.forces.size()};
    for (const Unit unit : army.units) {
      if (!army.serves(unit)) continue;
      manned[army.force[unit]] = true;
      describe(unit);
      const Civ civ = army.civ[unit];
      if (!civ) continue;
      power[civ] += strength(unit);
      if (realm.ruler_of(army.place(unit)) == civ) garrison[realm.province_of[army.place(unit)]] += army.soldiers[unit];
    }
    for (const TaskForce force : army.forces)
      if (!manned[force]) army.forces.remove(force);
  }

  void describe(Unit unit) const {
    const UnitType& type = army.type(unit);
    const double attack = std::max(0, type.stored.attack);
    domain[unit] = type.domain;
    combat[unit] = {{attack, type.domain == Domain::land ? 0 : attack, type.has(Flag::fighter) ? attack : 0}};
    recon[unit] = force_recon[army.force[unit]] = type.has(Flag::sees_two) ? 2 : 1;
    army.flag[army.force[unit]] = army.civ[unit];
  }

  double strength(Unit unit) const {
    const UnitType& type = army.type(unit);
    const double worth = (Arsenal::worth(type, Role::attack) + Arsenal::worth(type, Role::defend)) / 2;
    return army.soldiers[unit] * worth * ratio(army.hit_points(unit), type.stored.hit_points) *
           (army.veteran[unit] ? 1.5 : 1);
  }
};

} // namespace civ2
