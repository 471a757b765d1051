// The order `raise_rebels`: people take up arms, and win if they hold their ground for some turns.
#pragma once

#include <clash/player.hpp>

#include "engagement.hpp"

namespace clash_military {

inline constexpr Field<TaskForce, int> risen_in_field{
    "risen_in", "For rebels, the turn in which they rose", {.range = not_negative}};

struct Rebellion {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  const Engagement& engagement;
  int hold_turns = setup.param("rebel_turns", 3, {0, 50}, "Turns for which rebels must hold out to win");
  double rally = setup.param("rally", 0.05, {0, 0.5}, "Share of those in protest who join the rebels each turn");
  Owns<risen_in_field> risen_in{setup};
  ObeysNoPlayer risings{setup, "raise_rebels"};
  Raises won{setup, "rebels_won"};
  Raises crushed{setup, "rebels_crushed"};
  Raises refusal{setup, "refused"};

  /// Marks the civs that are risen against.
  void rise(Scratch<Civ, bool>& alarmed) const {
    for (const News& order : risings()) {
      const Square square = order.square ? order.square : theatre.seat[theatre.capital[order.civ]];
      const Civ civ = theatre.holder(square);
      if (!theatre.lives(civ) || (order.civ && order.civ != civ)) {
        refusal({order.civ, {}, square, 0, "No rebels rise: the order names no square that the civ rules"});
        continue;
      }
      constexpr double usual_share = 0.02;
      const double men = order.size > 0 ? order.size : usual_share * theatre.province_pop[theatre.province_of[square]];
      const TaskForce rebels = band_at(civ, square);
      recruit(rebels, men);
      if (forces.active(rebels)) engagement.fight({rebels, square, {}, true}, false);
      alarmed[civ] = true;
    }
  }

  TaskForce band_at(Civ civ, Square square) const {
    for (const TaskForce force : forces.rebels_of[civ])
      if (forces.square[force] == square) return force;
    const TaskForce rebels = forces.form({}, Duty::rebels, square);
    forces.risen_against[rebels] = civ;
    forces.rebels_of.put(rebels, civ);
    risen_in[rebels] = theatre.now;
    return rebels;
  }

  void recruit(TaskForce rebels, double men) const {
    const Province province = theatre.province_of[forces.square[rebels]];
    const double joined = theatre.draw(province, men);
    if (joined <= 0) return;
    if (!forces.active(rebels)) {
      const Unit band = forces.muster({}, province);
      forces.type[band] = forces.types.rebels();
      forces.join(band, rebels);
    }
    forces.soldiers[forces.in.first(rebels)] += joined;
  }

  void settle() const {
    for (const Civ civ : theatre.civs)
      for (const TaskForce rebels : forces.rebels_of[civ]) settle(civ, rebels);
  }

  void settle(Civ civ, TaskForce rebels) const {
    constexpr double handful = 0.002;
    const Square square = forces.square[rebels];
    const Province province = theatre.province_of[square];
    const auto tell = [&](const Raises& event, const char* outcome) {
      const std::string place = square ? theatre.place_name(square) : "in hiding";
      event({civ, {}, square, 0, sentence("The rebels against ", theatre.name[civ], " ", place, outcome)});
      forces.disband(rebels);
    };
    if (forces.heads(rebels) < handful) {
      tell(crushed, " are crushed");
    } else if (theatre.civ_of[province] != civ || !theatre.lives(civ)) {
      tell(crushed, " disperse, as it no longer rules there");
    } else if (theatre.now - risen_in[rebels] >= hold_turns) {
      tell(won, " have held out, and win");
    } else {
      recruit(rebels, rally * theatre.unrest[province] * theatre.province_pop[province]);
    }
  }
};

} // namespace clash_military
