// Where armies march: on the enemy in sight or the richest seat that they can hope to take.
#pragma once

#include "common/expansion.hpp"
#include "marches.hpp"
#include "recon.hpp"

namespace clash_military {

struct Campaign {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  const Recon& recon;
  const Orders& orders;
  Marches& marches;
  Paths& paths;
  PerCiv least_odds{setup, "attack_odds", 1.3, {0, 10}, "Odds at which the most ambitious ruler attacks"};
  double caution = setup.param("caution", 0.5, {0, 5}, "Further odds that a ruler without ambition asks for");
  double reach = setup.param("reach", 40.0, {1, 200}, "Moves within which an army looks for an enemy");
  int choices = setup.param("choices", 3, {1, 20}, "How many of the nearest targets an army weighs");
  clash_family::Expansion expansion{setup};
  Reads<civ::ruler> ruler{setup};
  Reads<civ::pop> civ_pop{setup};
  Reads<character::ambition> ambition{setup};

  double odds_needed(Civ civ) const { return least_odds[civ] + caution * (1 - ambition[ruler[civ]]); }

  void plan(Civ civ) const {
    for (const TaskForce force : forces.of[civ])
      if (forces.duty[force] == Duty::army && forces.active(force)) unite(force);
    TaskForce main_army;
    for (const TaskForce force : forces.of[civ]) {
      if (forces.duty[force] != Duty::army || !forces.active(force)) continue;
      if (!main_army || forces.heads(force) > forces.heads(main_army)) main_army = force;
      if (forces.rests_until[force] <= theatre.now && (!forces.needs_ships[force] || theatre.due(civ))) direct(force);
    }
    for (const TaskForce force : forces.of[civ])
      if (forces.duty[force] == Duty::wing && theatre.holder(forces.square[main_army]) == civ)
        forces.move(force, forces.square[main_army]);
  }

  /// Armies that stand close together become one, under the general of the larger.
  void unite(TaskForce army) const {
    constexpr int close = 2;
    for (const TaskForce other : forces.of[forces.civ[army]]) {
      if (other == army || forces.duty[other] != Duty::army || !forces.active(other)) continue;
      if (theatre.grid.distance(forces.square[army], forces.square[other]) > close) continue;
      if (forces.needs_ships[army] != forces.needs_ships[other] || forces.heads(other) > forces.heads(army)) continue;
      for (const Unit unit : forces.in[other]) forces.join(unit, army);
    }
  }

  bool is_target(Civ civ, Square square) const {
    return (theatre.is_seat(square) && theatre.at_war(civ, theatre.holder(square))) || recon.sees_foe(square);
  }

  void direct(TaskForce army) const {
    const Square objective = orders.objective[forces.civ[army]];
    Square goal = objective ? way_to(army, objective) : hold_course(army);
    if (!goal && !objective) goal = seek_target(army);
    forces.needs_ships[army] = !goal;
    forces.bound_for[army] = goal;
    if (goal) marches.order(army, paths.route_to(goal));
  }

  /// Foreign land costs a move more, for the fighting.
  double step_cost(Civ civ, Square from, Square to, Direction direction) const {
    if (!theatre.may_enter(civ, to)) return unbounded;
    return theatre.step_cost(from, to, direction) + (theatre.holder(to) == civ ? 0 : 1);
  }

  Square way_to(TaskForce army, Square goal) const {
    const Square start = forces.square[army];
    const auto cost = [&](Square from, Square to, Direction direction) {
      const double plain = step_cost(forces.civ[army], from, to, direction);
      return plain < unbounded ? std::max(0.01, plain + theatre.detour(from, to, goal)) : plain;
    };
    return paths.search(theatre.grid, {&start, 1}, 3 * reach, cost, [&](Square square) { return square == goal; });
  }

  /// An army still far from its goal thinks again only at a review.
  Square hold_course(TaskForce army) const {
    const Square goal = forces.bound_for[army];
    const bool far = goal && theatre.grid.distance(forces.square[army], goal) > forces.speed(army);
    return far && !theatre.due(forces.civ[army]) ? way_to(army, goal) : Square{};
  }

  /// The best target at good odds; failing that, its own square nearest to one, there to wait for more men.
  Square seek_target(TaskForce army) const {
    const Civ civ = forces.civ[army];
    const double power = forces.power(army, Domain::land);
    const double needed = odds_needed(civ);
    int left = theatre.at_war(civ) ? choices : 1;
    Square nearest;
    Square best;
    double most = -1;
    double horizon = unbounded; // it looks no more than half a turn's march beyond the first target
    bool at_target = false;     // nor through one
    const Square start = forces.square[army];
    const auto cost = [&](Square from, Square to, Direction direction) {
      return at_target ? unbounded : step_cost(civ, from, to, direction);
    };
    paths.search(theatre.grid, {&start, 1}, reach, cost, [&](Square square) {
      if (paths.cost_to(square) > horizon) return true;
      at_target = square != start && is_target(civ, square);
      if (!at_target) return false;
      if (!nearest) {
        nearest = square;
        horizon = paths.cost_to(square) + forces.speed(army) / 2;
      }
      const double merit = prize(civ, square) / (theatre.defence[square] * (1 + paths.cost_to(square)));
      if (merit > most && power >= needed * recon.resistance(square)) {
        most = merit;
        best = square;
      }
      return --left == 0;
    });
    return best || !nearest ? best : camp_before(army, nearest);
  }

  /// Rebels and invaders threaten more than any one province is worth.
  double prize(Civ civ, Square square) const {
    return theatre.holder(square) == civ ? civ_pop[civ] : theatre.province_pop[theatre.province_of[square]];
  }

  Square camp_before(TaskForce army, Square target) const {
    Square camp = paths.came_from(target);
    while (paths.came_from(camp) && theatre.holder(camp) != forces.civ[army]) camp = paths.came_from(camp);
    if (camp == forces.square[army]) forces.rests_until[army] = theatre.now + 3;
    return camp;
  }

  /// In peace a post takes a square from hostile natives beside it.
  void subdue_natives(Civ civ) const {
    if (expansion.eagerness(civ) == 0) return;
    for (const TaskForce post : forces.of[civ]) {
      const Square square = forces.square[post];
      if (forces.duty[post] != Duty::post || !forces.active(post) || !recon.frontier.front_line[square]) continue;
      for (const Square beside : theatre.grid.neighbours(square)) {
        if (!theatre.hostile_natives(civ, beside)) continue;
        const double resistance = recon.frontier.power[beside] * std::sqrt(theatre.defence[beside]);
        if (forces.power(post, Domain::land) < odds_needed(civ) * resistance) continue;
        marches.order(post, {square, beside});
        break;
      }
    }
  }
};

} // namespace clash_military
