// One unit attacks another: their strengths, in the game's own integer steps, and the odds.
#pragma once

#include "signed_byte.hpp"

namespace civ2 {

struct Fighter {
  const UnitType* type = nullptr;
  int hit_points = 0;
  bool veteran = false;
};

/// Where and how an attack is made.
struct Situation {
  int terrain = terrain_row[clash::Terrain::grassland];
  bool river = false;
  bool fortified = false;
  bool fortress = false;
  bool city = false;
  bool walls = false;
  bool coastal_fortress = false;
  bool sam = false;
  bool sdi = false;
  bool paradrop = false;
  std::optional<int> points_left = {}; ///< the attacker's; a whole move or more if not given
};

struct Side {
  std::int64_t strength = 0;
  int hit_points = 0;
  int firepower = 0;
};

struct Duel {
  Side attacker;
  Side defender;
  std::optional<bool> foregone = {}; ///< whether the attacker wins, where no round is fought
};

inline bool is_nuclear(const UnitType& type) { return type.stored.attack >= 99; }

namespace strengths {

inline void add_half(std::int64_t& strength) { strength += strength / 2; }
inline void in_halves(std::int64_t& strength, int halves) { strength = strength * halves / 2; }

inline std::int64_t of_attacker(const Rules& rules, const Fighter& attacker, const UnitType& defender,
                                const Situation& at) {
  constexpr int partisans = 9; // known by their row
  std::int64_t strength = 8 * attacker.type->stored.attack;
  if (attacker.veteran) add_half(strength);
  if (at.paradrop) add_half(strength);
  if (at.points_left && *at.points_left < rules.steps.square)
    strength = strength * *at.points_left / rules.steps.square;
  if (attacker.type->row == partisans && defender.stored.attack == 0) strength *= 8;
  return strength;
}

inline bool scrambles(const UnitType& attacker, const UnitType& defender) {
  return attacker.domain == Domain::air && !attacker.has(Flag::missile) && defender.has(Flag::fighter);
}

/// In halves. Only one applies.
inline int position(const Rules& rules, const UnitType& attacker, const UnitType& defender, const Situation& at) {
  if (defender.domain == Domain::air && at.city && scrambles(attacker, defender))
    return attacker.has(Flag::fighter) ? 4 : 8;
  if (defender.domain != Domain::land) return 2;
  if (!attacker.has(Flag::ignores_walls)) {
    if (at.walls && attacker.domain == Domain::land) return rules.factors.walls;
    if (at.fortress && attacker.domain != Domain::air) return rules.factors.fortress;
  }
  return at.fortified ? rules.factors.fortified : 2;
}

inline bool downs_helicopter(const UnitType& attacker, const UnitType& defender) {
  return attacker.role == Role::air_superiority && defender.domain == Domain::air && defender.fuel == 0;
}

/// The game knows horsemen by their two moves and ten hit points.
inline bool is_mounted(const Rules& rules, const Fighter& attacker) {
  return attacker.type->domain == Domain::land && attacker.type->stored.hit_points == 10 &&
         allowance(*attacker.type, attacker.hit_points, rules.steps.square) == 2 * rules.steps.square;
}

inline void add_city_works(std::int64_t& strength, const Rules& rules, const UnitType& attacker,
                           const UnitType& defender, const Situation& at) {
  if (at.coastal_fortress && attacker.domain == Domain::sea && defender.domain != Domain::sea)
    in_halves(strength, rules.factors.coastal_fortress);
  if (attacker.domain != Domain::air || scrambles(attacker, defender)) return;
  if (at.sam) in_halves(strength, rules.factors.sam);
  if (at.sdi && attacker.has(Flag::missile) && !is_nuclear(attacker)) in_halves(strength, rules.factors.sdi);
}

inline std::int64_t of_defender(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                                const Situation& at) {
  const UnitType& foe = *attacker.type;
  const UnitType& type = *defender.type;
  std::int64_t strength = 4 * type.stored.defense * (rules.terrains[at.terrain].defense + (at.river ? 1 : 0));
  in_halves(strength, position(rules, foe, type, at));
  if (defender.veteran) add_half(strength);
  if (downs_helicopter(foe, type)) strength -= strength / 2;
  if (type.has(Flag::pikeman) && is_mounted(rules, attacker)) add_half(strength);
  if (type.has(Flag::aegis) && foe.domain == Domain::air)
    in_halves(strength, foe.has(Flag::missile) ? rules.factors.aegis_against_missile : rules.factors.aegis_against_air);
  if (at.city) add_city_works(strength, rules, foe, type, at);
  return strength;
}

} // namespace strengths

inline Duel duel_of(const Rules& rules, const Fighter& attacker, const Fighter& defender, const Situation& at) {
  const UnitType& foe = *attacker.type;
  const UnitType& type = *defender.type;
  Duel duel{{strengths::of_attacker(rules, attacker, type, at), attacker.hit_points, foe.stored.firepower},
            {strengths::of_defender(rules, attacker, defender, at), defender.hit_points, type.stored.firepower}};
  if (strengths::downs_helicopter(foe, type) || type.has(Flag::submarine)) duel.defender.firepower = 1;
  if (foe.domain == Domain::sea && type.domain == Domain::land) duel.attacker.firepower = duel.defender.firepower = 1;
  if (at.city && type.domain == Domain::sea && foe.domain != Domain::sea) {
    duel.attacker.firepower *= 2;
    duel.defender.firepower = 1;
  }
  if (is_nuclear(foe))
    duel.foregone = !at.sdi;
  else if (attacker.hit_points <= 0 || defender.hit_points <= 0)
    duel.foregone = attacker.hit_points > 0;
  else if (duel.attacker.firepower <= 0)
    duel.foregone = false;
  else if (duel.defender.firepower <= 0)
    duel.foregone = duel.attacker.strength > 1;
  return duel;
}

/// Each side rolls a die with as many faces as its strength, and a tie goes to the defender.
inline double hit_chance(const Duel& duel) {
  const auto attack = static_cast<double>(std::max<std::int64_t>(1, duel.attacker.strength));
  const auto defense = static_cast<double>(std::max<std::int64_t>(1, duel.defender.strength));
  return attack <= defense ? (attack - 1) / (2 * defense) : 1 - (defense + 1) / (2 * attack);
}

inline int hits_to_kill(const Side& victim, const Side& by) {
  return (victim.hit_points + by.firepower - 1) / by.firepower;
}

/// The chance that the attacker wins, summed hit by hit: a power of the hit chance could underflow.
inline double win_chance(const Duel& duel) {
  if (duel.foregone) return *duel.foregone ? 1 : 0;
  const double hit = hit_chance(duel);
  std::vector<double> having_taken(hits_to_kill(duel.attacker, duel.defender));
  having_taken[0] = 1;
  for (int dealt = hits_to_kill(duel.defender, duel.attacker); dealt > 0; --dealt) {
    double missed = 0;
    for (double& chance : having_taken) {
      const double reached = chance + missed;
      chance = reached * hit;
      missed = reached * (1 - hit);
    }
  }
  return std::accumulate(having_taken.begin(), having_taken.end(), 0.0);
}

/// Plays the rounds, and leaves one side with no hit points. Returns whether the attacker won.
template <class Dice> bool fight(Duel& duel, Dice& dice) {
  if (duel.foregone) {
    (*duel.foregone ? duel.defender : duel.attacker).hit_points = 0;
    return *duel.foregone;
  }
  const double hit = hit_chance(duel);
  while (duel.attacker.hit_points > 0 && duel.defender.hit_points > 0) {
    if (dice.chance(hit))
      duel.defender.hit_points -= duel.attacker.firepower;
    else
      duel.attacker.hit_points -= duel.defender.firepower;
  }
  return duel.attacker.hit_points > 0;
}

} // namespace civ2
