// A task force meets whoever holds a square: who takes part, who wins, and what is told of it.
#pragma once

#include "array.hpp"
#include "retreat.hpp"

namespace clash_military {

inline BattleRules battle_rules(const Setup& setup) {
  BattleRules rules;
  rules.rate = setup.param("kill_rate", rules.rate, {0, 1}, "Men killed in a round by one man of firepower 1");
  rules.frontage = setup.param("frontage", rules.frontage, {1, 100}, "How many can fight against each enemy");
  rules.noise = setup.param("battle_luck", rules.noise, {0, 1}, "Share by which a round's losses vary either way");
  rules.rounds = setup.param("rounds", rules.rounds, {1, 200}, "The most rounds of assault");
  rules.support_round = setup.param("support_round", rules.support_round, {1, 200}, "The round in which support joins");
  rules.defender_edge = setup.param("defender_edge", rules.defender_edge, {0, 100}, "A defender's % in scouting");
  rules.recon_edge = setup.param("recon_edge", rules.recon_edge, {0, 50}, "Scouting % for each square of recon radius");
  rules.most_bonus = setup.param("manoeuvre_cap", rules.most_bonus, {0, 200}, "The most % of firepower from manoeuvre");
  rules.span = setup.param("span", rules.span, {0, 1e6}, "Thousands a side who leave no room to scout or manoeuvre");
  return rules;
}

struct Attack {
  TaskForce force;
  Square square;
  Square from;  ///< none for a rising
  bool meeting; ///< the defenders have had no time to choose their ground
};

enum class Result { unopposed, brushed_aside, won, lost };

struct Engagement {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  const Array& array;
  const Retreat& retreat;
  BattleRules rules = battle_rules(setup);
  double flight_odds =
      setup.param("flight_odds", 0.6, {0, 1}, "Odds below which an army that sees it coming withdraws");
  double great_share = setup.param("great_battle", 0.1, {0, 1}, "Share of the loser's army that makes a battle great");
  Reads<civ::soldiers> civ_soldiers{setup};
  Luck<TaskForce> fortune{setup, "battle"};
  Raises battle{setup, "battle"};
  Raises victory{setup, "victory"};
  Raises defeat{setup, "defeat"};

  bool opposes(TaskForce force, TaskForce other) const {
    return forces.civ[force] ? forces.hostile(forces.civ[force], other)
                             : forces.active(other) && forces.civ[other] == forces.risen_against[force];
  }

  /// `people_resist` says whether the square's own people are hostile too.
  Result fight(const Attack& attack, bool people_resist) const {
    const Domain ground = theatre.is_sea(attack.square) ? Domain::sea : Domain::land;
    const std::vector<TaskForce> defenders = who_stands(attack, ground);
    if (defenders.empty() && !people_resist) return Result::unopposed;
    Host held = draw_up_defence(attack, defenders, people_resist, ground);
    Host assault = array.host_of(forces.civ[attack.force], !defenders.empty() && !held.civ);
    array.add_force(assault, attack.force, Line::front, ground);
    call_support(assault, attack, ground);
    if (!attack.meeting) entrench(held, assault, attack.square);

    Dice dice = fortune(attack.force, forces.squares.key(attack.square));
    const bool won = Battle<Dice>{rules, assault.side, held.side, ground, dice}.fight().attacker_won;
    const Civ mourner = forces.answerable(attack.force);
    double dead = array.bury(assault, attack.square, mourner);
    dead += array.bury(held, attack.square, held.civ ? held.civ : mourner);
    dead += scatter(attack, defenders, won, (won ? assault : held).side.heads());
    // Militia alone make news only at a seat.
    const bool told = !defenders.empty() || (held.civ && theatre.is_seat(attack.square)) ||
                      held.side.committed > 2 * array.frontier.militia(attack.square);
    if (told) report(won ? assault : held, won ? held : assault, attack.square, dead);
    return !won ? Result::lost : told ? Result::won : Result::brushed_aside;
  }

  /// An outmatched army that sees as far as its attacker slips away, unless it has a seat to hold.
  std::vector<TaskForce> who_stands(const Attack& attack, Domain ground) const {
    std::vector<TaskForce> defenders;
    for (const TaskForce force : forces.at[attack.square]) {
      if (!opposes(attack.force, force)) continue;
      const bool may_flee = forces.duty[force] == Duty::army && !theatre.is_seat(attack.square) &&
                            forces.recon[force] >= forces.recon[attack.force] &&
                            forces.power(force, ground) < flight_odds * forces.power(attack.force, ground);
      if (!may_flee || !retreat.withdraw(force, away_from(attack, force))) defenders.push_back(force);
    }
    return defenders;
  }

  Square away_from(const Attack& attack, TaskForce force) const {
    const Square exit = retreat.way_out(force, attack.square);
    return exit == attack.from ? Square{} : exit;
  }

  Host draw_up_defence(const Attack& attack, const std::vector<TaskForce>& defenders, bool people_resist,
                       Domain ground) const {
    const Civ holder = theatre.holder(attack.square);
    const Civ civ = defenders.empty() ? holder : forces.civ[defenders.front()];
    Host host = array.host_of(civ, !forces.civ[attack.force]);
    host.side.stationary = !attack.meeting;
    for (const TaskForce force : defenders) array.add_force(host, force, Line::front, ground);
    if (people_resist && civ == holder) array.add_militia(host, attack.square);
    if (civ && civ == holder) array.add_reserve(host, theatre.province_of[attack.square]);
    call_support(host, attack, ground);
    return host;
  }

  /// Forces beside the square join in; so do the post of its province, and air wings in range.
  void call_support(Host& host, const Attack& attack, Domain ground) const {
    for (const TaskForce force : forces.of[host.civ]) {
      const auto is_it = [&](const Host::Body& body) { return body.force == force; };
      if (!forces.active(force) || !reaches(force, attack.square) || std::ranges::any_of(host.bodies, is_it)) continue;
      array.add_force(host, force, Line::support, forces.duty[force] == Duty::fleet ? Domain::sea : ground);
    }
  }

  bool reaches(TaskForce force, Square field) const {
    const Square square = forces.square[force];
    const Province province = theatre.province_of[field];
    if (forces.duty[force] == Duty::post && province && theatre.province_of[square] == province) return true;
    return theatre.grid.distance(square, field) <= (forces.duty[force] == Duty::wing ? forces.recon[force] : 1);
  }

  void entrench(Host& held, const Host& assault, Square square) const {
    constexpr double siege_train = 0.05; // the share of engineers that halves the walls
    const double breach = std::min(1.0, ratio(assault.engineers, siege_train * assault.side.heads())) / 2;
    const double cover = theatre.defence[square] * (1 + theatre.walls(square) * (1 - breach));
    for (Contingent& each : held.side.contingents) each.protection *= cover;
  }

  double scatter(const Attack& attack, const std::vector<TaskForce>& defenders, bool won, double victors) const {
    double dead = 0;
    double fastest = 0;
    for (const TaskForce force : defenders) {
      fastest = std::max(fastest, forces.speed(force));
      dead += won ? retreat.flee(force, attack.square, {}, forces.speed(attack.force), victors) : retreat.drown(force);
    }
    return dead + (won ? retreat.drown(attack.force)
                       : retreat.flee(attack.force, attack.square, attack.from, fastest, victors));
  }

  void report(const Host& winner, const Host& loser, Square square, double dead) const {
    const auto called = [&](const Host& host) {
      const double men = std::round(host.side.committed * 10) * 100;
      return sentence(host.civ ? theatre.name[host.civ] : "Rebels", " (", static_cast<long long>(std::min(men, 1e15)),
                      " men)");
    };
    const std::string place = theatre.place_name(square);
    battle({winner.civ, loser.civ, square, dead,
            sentence(called(winner), winner.civ ? " defeats " : " defeat ", called(loser), " ", place)});
    const bool regular = std::ranges::any_of(loser.bodies, [&](const Host::Body& body) {
      return body.force && body.heads.sum() >= great_share * civ_soldiers[loser.civ];
    });
    if (!winner.civ || !loser.civ || !regular) return;
    const std::string_view victor = theatre.name[winner.civ];
    const std::string_view beaten = theatre.name[loser.civ];
    victory({winner.civ, loser.civ, square, 0, sentence(victor, " wins a great victory over ", beaten, " ", place)});
    const char* body = theatre.is_sea(square) ? "A great fleet of " : "A main army of ";
    defeat({loser.civ, winner.civ, square, 0, sentence(body, beaten, " is routed by ", victor, " ", place)});
  }
};

} // namespace clash_military
