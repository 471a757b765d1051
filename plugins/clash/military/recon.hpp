// A civ sees its own land and the recon zones of its task forces, and plans on nothing else.
#pragma once

#include "frontier.hpp"

namespace clash_military {

struct Recon {
  const Theatre& theatre;
  const Forces& forces;
  const Frontier& frontier;
  Civ viewer{};
  std::vector<std::uint64_t> seen_in{}; ///< the last look that covered each square, so that none has to be wiped
  std::uint64_t looks = 0;

  int radius(TaskForce force) const { return std::min(forces.recon[force], widest_recon); }

  void look(Civ civ) {
    viewer = civ;
    ++looks;
    seen_in.resize(theatre.grid.size());
    for (const TaskForce force : forces.of[civ])
      if (forces.active(force))
        theatre.grid.within(forces.square[force], radius(force), [&](Square at) { seen_in[at.index] = looks; });
  }

  bool sees(Square square) const { return seen_in[square.index] == looks || theatre.holder(square) == viewer; }

  /// The hostile army, fleet or rebels that it can see on a square; a post does not count.
  bool sees_foe(Square square) const {
    for (const TaskForce force : forces.at[square])
      if (forces.duty[force] != Duty::post && forces.hostile(viewer, force)) return sees(square);
    return false;
  }

  /// The power that it expects to meet on a square, with the ground and the walls.
  double resistance(Square square) const {
    const Civ holder = theatre.holder(square);
    const bool held_against = holder != viewer;
    double power = 0;
    if (held_against) power = sees(square) ? frontier.power[square] : frontier.militia_power(square);
    for (const TaskForce force : forces.at[square])
      if (forces.civ[force] != holder && forces.hostile(viewer, force) && sees(square))
        power += forces.power(force, Domain::land);
    if (held_against && holder) power += support_at(square, holder);
    return power * std::sqrt(theatre.defence[square] * (1 + theatre.walls(square)));
  }

  double support_at(Square square, Civ holder) const {
    double power = 0;
    for (const Square beside : theatre.grid.neighbours(square))
      for (const TaskForce force : forces.at[beside])
        if (forces.civ[force] == holder && sees(beside)) power += forces.power(force, Domain::land);
    return power;
  }
};

} // namespace clash_military
