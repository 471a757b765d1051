// What becomes of the beaten: they flee, are pursued, drown or surrender.
#pragma once

#include "forces.hpp"

namespace clash_military {

struct Retreat {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  double pursuit = setup.param("pursuit", 0.1, {0, 1}, "Share of a beaten force that faster pursuers cut down");
  double hopeless = setup.param("surrender_odds", 8.0, {1, 100}, "Odds in men at which the beaten surrender");

  /// `back` is where it came from, if it attacked. Rebels scatter, and a force with no hope or no way out goes home
  /// disarmed.
  double flee(TaskForce force, Square field, Square back, double pursuers_speed, double victors) const {
    double dead = 0;
    if (pursuers_speed > forces.speed(force))
      for (const Unit unit : forces.in[force]) dead += forces.kill(unit, pursuit);
    const bool yields = !forces.civ[force] || victors > hopeless * forces.heads(force);
    if (yields || !withdraw(force, back ? back : way_out(force, field))) forces.disband(force);
    return dead + drown(force);
  }

  bool withdraw(TaskForce force, Square to) const {
    if (!to) return false;
    forces.move(force, to);
    forces.rests_until[force] = std::max(forces.rests_until[force], theatre.now + 2);
    return true;
  }

  /// Open sea for a fleet; for the others, the best ground on their own soil, or else on free soil.
  Square way_out(TaskForce force, Square field) const {
    const Civ civ = forces.civ[force];
    const bool sails = forces.duty[force] == Duty::fleet && forces.heads(force, Domain::sea) > 0;
    Square best;
    double most = 0;
    for (const Square square : theatre.grid.neighbours(field)) {
      const Civ holder = theatre.holder(square);
      const bool open = sails ? theatre.is_sea(square) : theatre.may_enter(civ, square) && !theatre.at_war(civ, holder);
      const double safety = theatre.defence[square] + (holder == civ ? square::defence.max : 0);
      if (!open || safety <= most || forces.hostiles_at(civ, square)) continue;
      most = safety;
      best = square;
    }
    return best;
  }

  /// Troops at sea go down with the ships that carried them.
  double drown(TaskForce force) const {
    if (!theatre.is_sea(forces.square[force])) return 0;
    const double share = 1 - ratio(forces.berths(force), forces.heads(force, Domain::land), 1);
    double dead = 0;
    for (const Unit unit : forces.in[force])
      if (share > 0 && forces.domain[unit] == Domain::land) dead += forces.kill(unit, share);
    return dead;
  }
};

} // namespace clash_military
