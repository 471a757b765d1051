// Fleets carry armies that have no way by land, put them ashore, and fall on weaker fleets in sight.
#pragma once

#include "campaign.hpp"

namespace clash_military {

struct Navy {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  const Recon& recon;
  const Campaign& campaign;
  Paths& paths;
  double range = setup.param("sea_reach", 24.0, {1, 100}, "Sea squares within which a fleet looks for a landing");
  int port_range = setup.param("embark_range", 12, {0, 100}, "Squares within which troops board a fleet in one turn");

  void plan(Civ civ) const {
    for (const TaskForce fleet : forces.of[civ]) {
      if (forces.duty[fleet] != Duty::fleet || !forces.active(fleet) || forces.rests_until[fleet] > theatre.now)
        continue;
      const bool in_port = !theatre.is_sea(forces.square[fleet]);
      if (in_port) disembark(fleet);
      if (hunt(fleet) || (in_port ? theatre.due(civ) && set_out(fleet) : sail_on(fleet))) continue;
      if (!in_port) make_port(fleet);
    }
  }

  /// Once a fleet has won its beach, the troops march on as an army.
  void disembark(TaskForce fleet) const {
    TaskForce army;
    for (const Unit unit : forces.in[fleet]) {
      if (forces.domain[unit] != Domain::land) continue;
      if (!army) army = forces.form(forces.civ[fleet], Duty::army, forces.square[fleet]);
      forces.join(unit, army);
    }
  }

  /// Over open water, to any shore but not along it.
  template <class Goal> Square search(TaskForce fleet, double limit, const Goal& is_goal) const {
    const Square start = forces.square[fleet];
    const auto cost = [&](Square from, Square to, Direction) {
      const bool way = theatre.is_sea(from) ? theatre.is_sea(to) || theatre.may_enter(forces.civ[fleet], to)
                                            : from == start && theatre.is_sea(to);
      return way ? 1 : unbounded;
    };
    return paths.search(theatre.grid, {&start, 1}, limit, cost, is_goal);
  }

  bool sail(TaskForce fleet, Square goal) const {
    if (goal) campaign.marches.order(fleet, paths.route_to(goal));
    return static_cast<bool>(goal);
  }

  bool hunt(TaskForce fleet) const {
    const Civ civ = forces.civ[fleet];
    if (forces.heads(fleet, Domain::land) > 0) return false;
    for (const Civ enemy : theatre.stance(civ).enemies)
      for (const TaskForce prey : forces.of[enemy]) {
        const Square square = forces.square[prey];
        if (!forces.active(prey) || !theatre.is_sea(square) || !recon.sees(square)) continue;
        if (theatre.grid.distance(forces.square[fleet], square) > range) continue;
        if (forces.power(fleet, Domain::sea) < campaign.odds_needed(civ) * forces.power(prey, Domain::sea)) continue;
        return sail(fleet, chase(fleet, square));
      }
    return false;
  }

  Square chase(TaskForce fleet, Square prey) const {
    constexpr double longest_detour = 4;
    const Square start = forces.square[fleet];
    const auto cost = [&](Square from, Square to, Direction) {
      return theatre.is_sea(to) ? std::max(0.01, 1 + theatre.detour(from, to, prey)) : unbounded;
    };
    return paths.search(theatre.grid, {&start, 1}, longest_detour, cost, [&](Square at) { return at == prey; });
  }

  bool set_out(TaskForce fleet) const {
    const TaskForce army = waiting_army(fleet);
    const double share = std::min(1.0, ratio(forces.berths(fleet), forces.heads(army)));
    if (share <= 0) return false;
    const Square beach = find_beach(fleet, share * forces.power(army, Domain::land));
    if (!beach) return false;
    double berths = forces.berths(fleet);
    for (const Unit unit : forces.in[army])
      if (forces.domain[unit] == Domain::land && berths > 0) berths -= board(unit, fleet, berths);
    return sail(fleet, beach);
  }

  TaskForce waiting_army(TaskForce fleet) const {
    const Civ civ = forces.civ[fleet];
    if (!theatre.at_war(civ) && !campaign.orders.objective[civ]) return {};
    for (const TaskForce army : forces.of[civ])
      if (forces.duty[army] == Duty::army && forces.needs_ships[army] && forces.active(army) &&
          theatre.grid.distance(forces.square[army], forces.square[fleet]) <= port_range)
        return army;
    return {};
  }

  /// A unit too large for the room that is left sends a part of itself.
  double board(Unit unit, TaskForce fleet, double room) const {
    if (forces.soldiers[unit] > room) {
      const Unit part = forces.muster(forces.unit_civ[unit], forces.home[unit]);
      forces.type[part] = forces.type[unit];
      forces.combat[part] = forces.combat[unit];
      forces.unit_recon[part] = forces.unit_recon[unit];
      forces.soldiers[part] = room;
      forces.soldiers[unit] -= room;
      unit = part;
    }
    forces.join(unit, fleet);
    return forces.soldiers[unit];
  }

  /// The nearest enemy shore that the troops could win; under orders, the shore nearest to the objective.
  Square find_beach(TaskForce fleet, double power) const {
    const Civ civ = forces.civ[fleet];
    const Square objective = campaign.orders.objective[civ];
    if (!objective)
      return search(fleet, range, [&](Square square) {
        return theatre.at_war(civ, theatre.holder(square)) &&
               power >= campaign.odds_needed(civ) * recon.resistance(square);
      });
    Square best;
    int least = theatre.grid.distance(forces.square[fleet], objective);
    search(fleet, range, [&](Square square) {
      const int distance = theatre.grid.distance(square, objective);
      if (theatre.is_sea(square) || distance >= least) return false;
      least = distance;
      best = square;
      return distance == 0;
    });
    return best;
  }

  bool sail_on(TaskForce fleet) const {
    return forces.heads(fleet, Domain::land) > 0 && sail(fleet, find_beach(fleet, forces.power(fleet, Domain::land)));
  }

  /// A fleet with no port in reach is paid off.
  void make_port(TaskForce fleet) const {
    const auto is_port = [&](Square square) { return theatre.holder(square) == forces.civ[fleet]; };
    if (sail(fleet, search(fleet, 2 * range, is_port))) return;
    for (const Unit unit : forces.in[fleet]) forces.stand_down(unit);
  }
};

} // namespace clash_military
