// All task forces move at once, in ticks, and fight whom they meet.
#pragma once

#include "conquest.hpp"
#include "engagement.hpp"
#include "orders.hpp"

namespace clash_military {

struct Marches {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  const Engagement& engagement;
  const Conquest& conquest;
  const Orders& orders;
  int ticks = setup.param("ticks", 10, {1, 100}, "Steps of simultaneous movement in a turn");

  struct March {
    TaskForce force;
    std::vector<Square> route; ///< from where it stands
    double speed;
    std::size_t next = 1;
    double moves = 0;
  };
  std::vector<March> marches{};

  void order(TaskForce force, std::vector<Square> route) {
    if (route.size() < 2) return;
    forces.bound_for[force] = route.back();
    marches.push_back({force, std::move(route), forces.speed(force)});
  }

  /// Says whether anyone set out.
  bool run() {
    std::ranges::sort(marches, {}, &March::force);
    // The order turns about, so that no force is always first onto a square.
    for (int tick = 0; tick < ticks; ++tick)
      for (std::size_t place = 0; place < marches.size(); ++place)
        advance(marches[(tick + theatre.now) % 2 == 0 ? place : marches.size() - 1 - place]);
    return !std::exchange(marches, {}).empty();
  }

  /// False once it has arrived, been beaten or been driven off its route.
  bool under_way(const March& march) const {
    return march.next < march.route.size() && forces.active(march.force) &&
           forces.square[march.force] == march.route[march.next - 1] && forces.rests_until[march.force] <= theatre.now;
  }

  void advance(March& march) const {
    constexpr double rounding = 1e-9;
    march.moves += march.speed / ticks;
    while (under_way(march)) {
      const Square from = march.route[march.next - 1];
      const Square to = march.route[march.next];
      const double cost = std::min(march.speed, cost_between(from, to));
      if (cost > march.moves + rounding) return;
      march.moves -= cost;
      march.next = enter(march.force, from, to) ? march.next + 1 : march.route.size();
    }
  }

  double cost_between(Square from, Square to) const {
    const Per<Direction, Square> around = theatre.grid.around(from);
    return theatre.step_cost(from, to, static_cast<Direction>(std::ranges::find(around, to) - around.begin()));
  }

  /// Says whether the force may march on.
  bool enter(TaskForce force, Square from, Square to) const {
    const Civ civ = forces.civ[force];
    const bool afloat = theatre.is_sea(to);
    if (!afloat && !theatre.may_enter(civ, to)) return false;
    const bool natives = !theatre.province_of[to] && theatre.pop[to] > 0 &&
                         (to == orders.objective[civ] || theatre.hostile_natives(civ, to));
    const bool foreign = !afloat && (natives || theatre.at_war(civ, theatre.holder(to)));
    const Result result = engagement.fight({force, to, from, afloat || someone_marches_at(to)}, foreign);
    if (result == Result::lost || !forces.active(force)) return false;
    forces.move(force, to);
    if (foreign && conquest.take(force, to, from)) return false;
    return result != Result::won && !(afloat && intercepted(force));
  }

  bool someone_marches_at(Square square) const {
    for (const TaskForce force : forces.at[square]) {
      const auto march = std::ranges::lower_bound(marches, force, {}, &March::force);
      if (march != marches.end() && march->force == force && under_way(*march)) return !theatre.is_seat(square);
    }
    return false;
  }

  /// A stronger enemy fleet sails out against one that enters its recon zone.
  bool intercepted(TaskForce fleet) const {
    const Square square = forces.square[fleet];
    for (const Civ enemy : theatre.stance(forces.civ[fleet]).enemies)
      for (const TaskForce guard : forces.of[enemy]) {
        if (forces.duty[guard] != Duty::fleet || forces.rests_until[guard] > theatre.now) continue;
        if (theatre.grid.distance(forces.square[guard], square) > forces.recon[guard]) continue;
        if (forces.power(guard, Domain::sea) <= forces.power(fleet, Domain::sea)) continue;
        engagement.fight({guard, square, forces.square[guard], true}, false);
        return true;
      }
    return false;
  }
};

} // namespace clash_military
