// The order `attack`: a civ's armies make for one square, whatever the odds.
#pragma once

#include <clash/player.hpp>

#include "forces.hpp"

namespace clash_military {

inline constexpr Field<Civ, Square> objective_field{"objective", "The square that its armies are ordered to"};
inline constexpr Field<Civ, int> objective_since_field{
    "objective_since", "The turn in which that order was given", {.range = not_negative}};

struct Orders {
  Setup setup;
  const Theatre& theatre;
  const Forces& forces;
  int patience = setup.param("order_turns", 12, {1, 500}, "Turns for which an order to attack stands");
  Owns<objective_field> objective{setup};
  Owns<objective_since_field> since{setup};
  Obeys attacks = described_order(setup, "attack", "Sends the civ's armies to one square, whatever the odds",
                                  {{"square", "Land held by an enemy at war, by rebels or by natives"}});
  Raises refusal{setup, "refused"};

  void step() const {
    for (const Civ civ : theatre.civs)
      if (objective[civ] && (theatre.now - since[civ] >= patience || obstacle(civ, objective[civ]) != nullptr))
        objective[civ] = {};
    for (const News& order : attacks()) {
      if (const char* why = obstacle(order.civ, order.square)) {
        refusal({.civ = order.civ, .square = order.square, .text = sentence("An order to attack is refused: ", why)});
      } else {
        objective[order.civ] = order.square;
        since[order.civ] = theatre.now;
        for (const TaskForce force : forces.of[order.civ]) forces.rests_until[force] = 0;
      }
    }
  }

  const char* obstacle(Civ civ, Square square) const {
    if (!theatre.lives(civ)) return "it names no living civ";
    if (!square || theatre.is_sea(square)) return "it names no land square";
    const Civ holder = theatre.holder(square);
    if (holder == civ) return forces.hostiles_at(civ, square) ? nullptr : "the civ holds that square already";
    if (holder) return theatre.at_war(civ, holder) ? nullptr : "the civ is not at war with the holder of that square";
    return theatre.pop[square] > 0 || forces.hostiles_at(civ, square) ? nullptr : "nobody is there";
  }
};

} // namespace clash_military
