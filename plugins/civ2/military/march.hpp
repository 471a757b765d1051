// One unit's turn: it spends its movement points on steps and attacks, or else it rests.
#pragma once

#include "battles.hpp"
#include "conquest.hpp"
#include "ways.hpp"

namespace civ2 {

struct March {
  Setup setup;
  Army& army;
  const Ways& ways;
  Battles& battles;
  Conquest& conquest;
  double field_healing =
      setup.param("field_healing", 0.1, {0, 1}, "Share of its hit points that a resting unit regains");
  double city_healing = setup.param("city_healing", 0.3, {0, 1}, "The same in a city of its own civ");
  Luck<Unit> last_step{setup, "last step"};

  int per_square() const { return army.arsenal.rules.steps.square; }
  int points_of(Unit unit) const { return allowance(army.type(unit), army.hit_points(unit), per_square()); }

  /// `paths` has spread from where the unit is bound. Returns whether it did anything.
  bool advance(const Turn& turn, Unit unit, const Paths& paths) const {
    const Grid& grid = turn.grid();
    int spent = 0;
    for (int left = points_of(unit); left > 0; left = army.serves(unit) ? points_of(unit) - spent : 0) {
      if (const Unit defender = quarry(grid, unit, left)) {
        battles.attack(unit, defender, left);
        spent += per_square();
        continue;
      }
      const auto [to, cost] = next_step(grid, unit, paths);
      if (!to) break;
      // A fresh unit can always go one square; after that, a step beyond its means is a gamble.
      if (cost > left && spent > 0 && last_step(unit).below(cost) >= left) break;
      army.move(unit, to);
      spent += cost;
      if (conquest.occupy(turn, unit)) break;
    }
    if (army.place(unit) == army.goal[unit]) army.goal[unit] = {};
    return spent > 0;
  }

  /// A unit beside its goal attacks whatever the odds.
  Unit quarry(const Grid& grid, Unit unit, int left) const {
    if (army.type(unit).stored.attack <= 0) return {};
    for (const Square square : grid.neighbours(army.place(unit))) {
      const Unit defender = battles.defender_at(square, unit, left);
      if (defender && (square == army.goal[unit] || battles.dares(grid, unit, defender, left))) return defender;
    }
    return {};
  }

  struct Step {
    Square to = {};
    int cost = 0;
  };

  /// The cheapest way on that is open; of equals, one that goes straight.
  Step next_step(const Grid& grid, Unit unit, const Paths& paths) const {
    const Square from = army.place(unit);
    const Per<Direction, Square> around = grid.around(from);
    Step best;
    double least = unbounded;
    for (const int place : {0, 2, 4, 6, 1, 3, 5, 7}) {
      const auto direction = static_cast<Direction>(place);
      const Square to = around[direction];
      if (!to || paths.cost_to(to) >= paths.cost_to(from) || !ways.suits(army.type(unit).domain, army.civ[unit], to))
        continue;
      const int cost = ways.cost(army.type(unit), from, to, direction);
      if (cost + paths.cost_to(to) >= least || !ways.is_clear(grid, unit, to)) continue;
      best = {to, cost};
      least = cost + paths.cost_to(to);
    }
    return best;
  }

  void rest(Unit unit) const {
    army.fortified[unit] = true;
    if (army.damage[unit] == 0) return;
    const double share = army.realm.is_city_of(army.civ[unit], army.place(unit)) ? city_healing : field_healing;
    army.damage[unit] =
        std::max(0, army.damage[unit] - static_cast<int>(std::ceil(share * army.type(unit).stored.hit_points)));
  }
};

} // namespace civ2
