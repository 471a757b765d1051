// Keeps each unit in one task force or reserve and on the lists of one province of its civ, whatever
// a secession, a conquest, an authored start, another model or the console has done.
#pragma once

#include "forces.hpp"

namespace clash_military {

struct Allegiance {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  Reads<civ::parent> parent{setup};
  Reads<civ::founded> founded{setup};

  /// A unit that names a known type and nothing else has that type's values.
  void complete(Unit unit) const {
    const int place = forces.types.place_of(forces.type[unit]);
    if (place < 0 || forces.combat[unit] != unit::combat.initial_cell) return;
    const int recon = forces.unit_recon[unit];
    forces.equip(unit, forces.types[place]);
    if (recon != unit::recon.initial_cell) forces.unit_recon[unit] = recon;
  }

  void step() const {
    for (const TaskForce force : forces.all) claim(force);
    for (const Unit unit : forces.units) settle(unit);
    for (const TaskForce force : forces.all)
      if (forces.civ[force] && forces.active(force)) find_duty(force);
  }

  /// A task force of no civ serves that of its units; failing that, it has risen against whoever holds its square.
  void claim(TaskForce force) const {
    if (forces.civ[force] || forces.risen_against[force]) return;
    forces.civ[force] = forces.unit_civ[forces.in.first(force)];
    forces.of.put(force, forces.civ[force]);
    if (forces.civ[force]) return;
    forces.duty[force] = Duty::rebels;
    forces.risen_against[force] = theatre.holder(forces.square[force]);
    forces.rebels_of.put(force, forces.risen_against[force]);
  }

  void settle(Unit unit) const {
    const TaskForce force = forces.force_of[unit];
    if (force) forces.reserve_of[unit] = {};
    if (force && !forces.civ[force]) {
      forces.unit_civ[unit] = {};
      if (!forces.risen_against[force]) forces.release(unit, 1);
      return;
    }
    Civ& civ = forces.unit_civ[unit];
    if (!civ) civ = force ? forces.civ[force] : theatre.civ_of[forces.home[unit]];
    if (civ && theatre.civ_of[forces.home[unit]] != civ) find_home(unit);
    if (forces.soldiers[unit] <= 0 || !theatre.lives(civ) || theatre.civ_of[forces.home[unit]] != civ) {
      forces.release(unit, 1);
    } else if (!force || forces.civ[force] != civ || !forces.square[force]) {
      forces.stand_down(unit);
    }
  }

  /// Units go over with a province that secedes. Of a conquered one's, only those in the field fight on.
  void find_home(Unit unit) const {
    const Civ civ = forces.unit_civ[unit];
    const Civ lord = theatre.civ_of[forces.home[unit]];
    const TaskForce force = forces.force_of[unit];
    if (lord && parent[lord] == civ && theatre.now - founded[lord] <= 1) {
      forces.unit_civ[unit] = lord;
    } else if (!forces.home[unit] || (force && forces.duty[force] != Duty::post)) {
      if (const Province shelter = shelter_for(civ, forces.place_of(unit))) forces.rehome(unit, shelter);
    }
  }

  Province shelter_for(Civ civ, Square place) const {
    if (theatre.holder(place) == civ) return theatre.province_of[place];
    if (theatre.civ_of[theatre.capital[civ]] == civ) return theatre.capital[civ];
    for (const Province province : theatre.provinces[civ])
      if (theatre.civ_of[province] == civ) return province;
    return {};
  }

  /// At sea only a fleet can stand, and neither ships nor aircraft can march.
  void find_duty(TaskForce force) const {
    Duty& duty = forces.duty[force];
    if (duty == Duty::rebels) duty = Duty::army;
    const bool afloat = theatre.is_sea(forces.square[force]);
    if (duty != Duty::army && !afloat) return;
    const bool has_ships = forces.heads(force, Domain::sea) > 0;
    if (has_ships) {
      duty = Duty::fleet;
    } else if (afloat && forces.heads(force, Domain::land) > 0) {
      for (const Unit unit : forces.in[force]) forces.stand_down(unit);
    } else if (forces.heads(force, Domain::land) <= 0) {
      duty = Duty::wing;
    }
  }
};

} // namespace clash_military
