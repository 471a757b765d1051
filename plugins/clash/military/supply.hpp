// Supplies thin out with the way from a seat; what is lacking is foraged, or costs men.
#pragma once

#include "recruitment.hpp"

namespace clash_military {

struct Supply {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  const Recruitment& recruitment;
  Paths& paths;
  double free_range = setup.param("supply_range", 3.0, {0, 20}, "Moves from a seat within which all supplies arrive");
  double decay = setup.param("supply_decay", 4.0, {0.1, 20}, "Further moves that cut them to 37%");
  double forage_share = setup.param("forage", 0.05, {0, 1}, "Share of a square's food that an army can seize");
  double attrition =
      setup.param("attrition", 0.2, {0, 1}, "Share of a force without any supply that is lost in a turn");
  Reads<square::capacity> food{setup};
  Contributes<province::forage> foraged{setup};

  void step() const {
    foraged.fill(0);
    for (const TaskForce force : forces.all) {
      const Civ civ = forces.civ[force];
      if (!civ || !forces.active(force)) continue;
      const bool campaigns = forces.duty[force] == Duty::army;
      double met = recruitment.paid[civ] * (campaigns ? delivered(force) : 1);
      if (met < 1) met += forage(force, 1 - met);
      forces.supply[force] = std::min(1.0, met);
      if (met >= 1) continue;
      // Unpaid men near home walk away; on campaign they die.
      for (const Unit unit : forces.in[force]) {
        if (campaigns)
          forces.kill(unit, attrition * (1 - met));
        else
          forces.release(unit, attrition * (1 - met));
      }
    }
  }

  /// The share that gets through, by a way that avoids enemy forces.
  double delivered(TaskForce army) const {
    const Civ civ = forces.civ[army];
    const Square start = forces.square[army];
    const auto cost = [&](Square from, Square to, Direction direction) {
      return theatre.may_enter(civ, to) && !forces.hostiles_at(civ, to) ? theatre.step_cost(from, to, direction)
                                                                        : unbounded;
    };
    const auto is_depot = [&](Square square) { return theatre.is_seat(square) && theatre.holder(square) == civ; };
    const Square depot = paths.search(theatre.grid, {&start, 1}, free_range + 4 * decay, cost, is_depot);
    return depot ? clash::exp(-std::max(0.0, paths.cost_to(depot) - free_range) / decay) : 0;
  }

  /// The share of its needs that it takes from the square.
  double forage(TaskForce force, double lacking) const {
    const Square square = forces.square[force];
    if (theatre.is_sea(square)) return 0;
    const double men = forces.heads(force);
    const double taken = std::min(lacking * men, forage_share * food[square]);
    if (const Province province = theatre.province_of[square]) foraged[province] += taken;
    return ratio(taken, men);
  }
};

} // namespace clash_military
