// The rules of a battle, apart from any map: scouting, skirmish, manoeuvre and assault.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include <clash/model/tables.hpp>

namespace clash_military {
using namespace clash;

struct BattleRules {
  double rate = 0.05;        ///< losses dealt in a round by one man of firepower 1
  double frontage = 2;       ///< how many can fight against each enemy
  double noise = 0.2;        ///< a round's losses vary by this share either way
  int rounds = 12;           ///< of assault
  int support_round = 3;     ///< when support arrives, unless it is needed sooner
  double defender_edge = 15; ///< per cent, in scouting
  double recon_edge = 5;     ///< per cent for each square of recon radius
  double most_bonus = 30;    ///< per cent of firepower, from manoeuvre
  double span = 200;         ///< thousands who fill a square from side to side
};

enum class Line { front, support, reserve };

/// A task force, a reserve or a militia.
struct Contingent {
  Per<Domain> heads{};
  Per<Domain, Per<Domain>> fire{}; ///< of one man of each domain, against each domain
  double protection = 1;           ///< divides its losses
  Line line = Line::front;
  double skirmishers = 0;
  double skirmish_fire = 0; ///< of one skirmisher
  double mobility = 0;      ///< moves of its skirmishers, times their number
};

struct Side {
  std::vector<Contingent> contingents;
  int recon = 0;
  bool stationary = false;
  double break_point = 0.3; ///< the share of its men whose loss breaks it
  double bonus = 1;
  double committed = 0; ///< men who have come to the front, of those who can hold the ground

  template <class Value> double at_front(const Value& value) const {
    double total = 0;
    for (const Contingent& each : contingents) total += each.line == Line::front ? value(each) : 0;
    return total;
  }
  double heads() const {
    return at_front([](const Contingent& each) { return each.heads.sum(); });
  }
  double heads(Domain domain) const {
    return at_front([&](const Contingent& each) { return each.heads[domain]; });
  }
  /// Lanchester's fighting strength against one domain.
  double power(Domain against) const {
    return at_front([&](const Contingent& each) {
      double total = 0;
      for (const Domain own : every<Domain>)
        total += each.heads[own] * std::sqrt(each.fire[own][against] * each.protection);
      return total;
    });
  }
};

/// Clash's formula: the first side's edge in per cent, from each side's value and the result of scouting.
inline double manoeuvre_edge(double first, double second, double scouting) {
  return first * (1 + scouting / 100) - second * (1 - scouting / 100) +
         std::copysign(std::sqrt(std::abs(scouting)), scouting);
}

struct Outcome {
  bool attacker_won;
  int rounds;
};

/// `Chance` has `uniform()`. `ground` is the domain of the square: only its men can take or hold it.
template <class Chance> struct Battle {
  const BattleRules& rules;
  Side& attacker;
  Side& defender;
  Domain ground;
  Chance& chance;

  Outcome fight() {
    for (Side* side : {&attacker, &defender}) side->committed = side->heads(ground);
    if (std::min(attacker.heads(), defender.heads()) < rules.span) {
      skirmish();
      manoeuvre();
    }
    return assault();
  }

  /// The defender's edge, in per cent.
  double scouting() const {
    const double edge =
        (defender.stationary ? rules.defender_edge : 0) + rules.recon_edge * (defender.recon - attacker.recon);
    return std::clamp(edge, -100.0, 100.0);
  }

  void skirmish() {
    const auto light = [](const Side& side) {
      return side.at_front([](const Contingent& c) { return c.skirmishers; });
    };
    const auto dealt = [&](const Side& by, const Side& to) {
      const double fire = by.at_front([](const Contingent& c) { return c.skirmishers * c.skirmish_fire; });
      return rules.rate / 5 * fire * std::min(1.0, rules.frontage * light(to) / light(by));
    };
    for (int tenths = 3; light(attacker) > 0 && light(defender) > 0; ++tenths) {
      const double on_attacker = dealt(defender, attacker) / light(attacker);
      const double on_defender = dealt(attacker, defender) / light(defender);
      thin_skirmishers(attacker, on_attacker);
      thin_skirmishers(defender, on_defender);
      if (10 * chance.uniform() < tenths) break;
    }
  }

  static void thin_skirmishers(Side& side, double share) {
    for (Contingent& each : side.contingents) {
      if (each.line != Line::front) continue;
      const double dead = each.skirmishers * std::min(1.0, share / each.protection);
      each.skirmishers -= dead;
      each.heads[Domain::land] = std::max(0.0, each.heads[Domain::land] - dead);
    }
  }

  void manoeuvre() {
    const double all = attacker.heads() + defender.heads();
    const auto value = [&](const Side& side) {
      if (side.heads() <= 0) return 0.0;
      const double elements = 20 * side.heads() / all;
      return 2 * elements + side.at_front([](const Contingent& c) { return c.mobility; }) / side.heads() / 2;
    };
    const double edge = manoeuvre_edge(value(defender), value(attacker), scouting());
    (edge > 0 ? defender : attacker).bonus = 1 + std::min(std::abs(edge), rules.most_bonus) / 100;
  }

  Outcome assault() {
    int round = 0;
    do {
      ++round;
      const double attacking = attacker.heads();
      const double defending = defender.heads();
      bring_forward(attacker, defending > rules.frontage * attacking, round);
      bring_forward(defender, attacking > rules.frontage * defending, round);
      const Per<Domain> on_attacker = volley(defender, attacker);
      const Per<Domain> on_defender = volley(attacker, defender);
      suffer(attacker, on_attacker);
      suffer(defender, on_defender);
    } while (round < rules.rounds && strain(attacker) <= 1 && strain(defender) <= 1);
    if (strain(attacker) > 1 || strain(defender) > 1) return {strain(defender) > strain(attacker), round};
    // Neither has broken, but a defender too weak to cover the front is outflanked.
    return {attacker.power(ground) > rules.frontage * defender.power(ground), round};
  }

  /// Support, and then reserves, come forward when the front is outmatched.
  void bring_forward(Side& side, bool outmatched, int round) const {
    const auto call = [&](Line line) {
      bool came = false;
      for (Contingent& each : side.contingents) {
        if (each.line != line) continue;
        each.line = Line::front;
        side.committed += each.heads[ground];
        came = true;
      }
      return came;
    };
    const bool supported = (outmatched || round >= rules.support_round) && call(Line::support);
    if (outmatched && !supported) call(Line::reserve);
  }

  /// The share of each domain that would fall, before protection. Fire is spread over the enemy by heads.
  Per<Domain> volley(const Side& by, const Side& at) {
    const double luck = 1 + rules.noise * (2 * chance.uniform() - 1);
    const double own = by.heads();
    const double enemy = at.heads();
    Per<Domain> shares{};
    if (own <= 0 || enemy <= 0) return shares;
    const double engaged = std::min(1.0, rules.frontage * enemy / own);
    for (const Domain target : every<Domain>) {
      const double fire = by.at_front([&](const Contingent& each) {
        double total = 0;
        for (const Domain domain : every<Domain>) total += each.heads[domain] * each.fire[domain][target];
        return total;
      });
      shares[target] = rules.rate * luck * by.bonus * engaged * fire / enemy;
    }
    return shares;
  }

  static void suffer(Side& side, const Per<Domain>& shares) {
    for (Contingent& each : side.contingents)
      if (each.line == Line::front)
        for (const Domain domain : every<Domain>)
          each.heads[domain] *= 1 - std::min(1.0, shares[domain] / each.protection);
  }

  /// Above 1, the side breaks.
  double strain(const Side& side) const {
    constexpr double routed = 1e18;
    const double left = side.heads(ground);
    return left > 0 ? (1 - left / side.committed) / std::max(side.break_point, 1e-9) : routed;
  }
};

} // namespace clash_military
