// A unit attacks a stack, by the game's rules. All the fighting for one square in a turn is told as one battle.
#pragma once

#include <map>

#include "army.hpp"

namespace civ2 {

struct Battles {
  Setup setup;
  Army& army;
  double walls_at = setup.param("walls_at", 0.35, {0, 1}, "The level of fortification above which a city has walls");
  PerCiv caution{
      setup, "caution", 0.8, {0, 10}, "Damage that attackers must expect to deal, over the defenders' hit points"};
  int great_battle =
      setup.param("great_battle", 3, {1, 100}, "Units that the loser must lose for a victory and a defeat");
  Reads<province::infrastructure> infrastructure{setup};
  Reads<civ::morale> morale{setup};
  Luck<Unit> rounds{setup, "rounds"};
  Raises battle{setup, "battle"};
  Raises victory{setup, "victory"};
  Raises defeat{setup, "defeat"};
  const Realm& realm = army.realm;

  struct Toll {
    int attackers = 0;
    int defenders = 0;
    double dead = 0;
  };
  /// This turn's, by square, attacker and defender.
  std::map<std::tuple<int, int, int>, Toll> tolls = {};

  Duel duel(Unit attacker, Unit defender, int points_left) const {
    const Square square = army.place(defender);
    const bool city = realm.is_city(square);
    const bool from_outside = army.place(attacker) != square;
    return duel_of(
        army.arsenal.rules, army.fighter(attacker), army.fighter(defender),
        {.terrain = terrain_row[realm.terrain[square]],
         .river = realm.river[square],
         .fortified = from_outside && army.fortified[defender],
         .city = city,
         .walls = city && from_outside && infrastructure[realm.province_of[square]][Infra::fortification] > walls_at,
         .points_left = points_left});
  }

  /// The share of the defender's hit points that the attacker can expect to take before it dies.
  static double promise(const Duel& duel) {
    if (duel.foregone) return *duel.foregone ? unbounded : 0;
    const double hit = hit_chance(duel);
    return hits_to_kill(duel.attacker, duel.defender) * hit / (1 - hit) / hits_to_kill(duel.defender, duel.attacker);
  }

  bool can_reach(Unit attacker, Unit defender) const {
    const UnitType& type = army.type(attacker);
    const Square square = army.place(defender);
    if (army.type(defender).domain == Domain::air && !realm.is_city(square)) return type.has(Flag::fighter);
    return realm.is_land(square) ? !type.has(Flag::submarine) : type.domain != Domain::land;
  }

  /// The enemy on a square who would do best against this attacker.
  Unit defender_at(Square square, Unit attacker, int points_left) const {
    Unit best;
    double least = 0;
    for (Unit unit = army.first_at(square); unit; unit = army.next(unit)) {
      if (!realm.hostile(army.civ[attacker], army.civ[unit]) || !can_reach(attacker, unit)) continue;
      const double threat = promise(duel(attacker, unit, points_left));
      if (!best || std::pair{threat, unit.index} < std::pair{least, best.index})
        std::tie(best, least) = std::pair{unit, threat};
    }
    return best;
  }

  /// Whether this unit, with its comrades round the square, can expect to wear the defender down.
  bool dares(const Grid& grid, Unit attacker, Unit defender, int points_left) const {
    const Civ civ = army.civ[attacker];
    const double own = promise(duel(attacker, defender, points_left));
    const int whole_move = army.arsenal.rules.steps.square;
    if (own * morale[civ] >= caution[civ]) return true;
    double together = own;
    for (const Square square : grid.neighbours(army.place(defender)))
      for (Unit comrade = army.first_at(square); comrade; comrade = army.next(comrade))
        if (comrade.index > attacker.index && army.civ[comrade] == civ && army.guard_of(square) != comrade)
          together += promise(duel(comrade, defender, whole_move));
    return own > 0 && points_left >= whole_move && together * morale[civ] >= caution[civ];
  }

  void attack(Unit attacker, Unit defender, int points_left) {
    const Square square = army.place(defender);
    const Civ invader = army.civ[attacker];
    const Civ holder = army.civ[defender];
    Toll& toll = tolls[{square.index, invader.index, holder.index}];
    Duel fought = duel(attacker, defender, points_left);
    Dice dice = rounds(attacker, army.units.key(defender));
    const bool won = fight(fought, dice);
    if (won)
      survive(attacker, fought.attacker, fought.defender, dice);
    else
      survive(defender, fought.defender, fought.attacker, dice);

    if (!won || army.type(attacker).has(Flag::missile)) {
      ++toll.attackers;
      toll.dead += army.kill(attacker, holder);
    }
    // Outside a city, a beaten defender takes its whole stack with it.
    for (Unit beaten = won ? defender : Unit{}; beaten;) {
      ++toll.defenders;
      toll.dead += army.kill(beaten, invader);
      beaten =
          realm.is_city(square) ? Unit{} : army.find_at(square, [&](Unit unit) { return army.civ[unit] == holder; });
    }
  }

  void survive(Unit winner, const Side& own, const Side& beaten, Dice& dice) const {
    army.damage[winner] = std::max(0, army.type(winner).stored.hit_points - own.hit_points);
    if (dice.chance(ratio(beaten.strength + 1, own.strength + beaten.strength))) army.veteran[winner] = true;
  }

  void tell() {
    for (const auto& [key, toll] : tolls) {
      const auto [square, invader, holder] = key;
      if (toll.defenders >= toll.attackers)
        tell(Square{square}, Civ{invader}, Civ{holder}, " beats ", toll.defenders, toll.attackers, toll.dead);
      else
        tell(Square{square}, Civ{holder}, Civ{invader}, " repels ", toll.attackers, toll.defenders, toll.dead);
    }
    tolls.clear();
  }

  void tell(Square square, Civ winner, Civ loser, const char* verb, int slain, int lost, double dead) const {
    std::string text = sentence(realm.side_name(winner), verb, realm.side_name(loser), " ", realm.place_name(square),
                                ", destroying ", slain, slain == 1 ? " unit" : " units", " and losing ", lost);
    if (!winner) text.front() = 'T';
    battle({winner, loser, square, dead, text});
    if (slain < great_battle || !winner || !loser) return;
    victory({winner, loser, square, 0, text});
    defeat({loser, winner, square, 0, text});
  }
};

} // namespace civ2
