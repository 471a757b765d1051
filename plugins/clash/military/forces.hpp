// The order of battle: units, the task forces and reserves that they are in, and where those stand.
#pragma once

#include "chains.hpp"
#include "theatre.hpp"
#include "unit_types.hpp"

namespace clash_military {

CLASH_ENUM(Duty, army, post, fleet, wing, rebels);

inline constexpr Field<TaskForce, Duty> duty_field{"duty", "What it is for"};
inline constexpr Field<TaskForce, Square> bound_for_field{"bound_for", "The square that it last set out for"};
inline constexpr Field<TaskForce, int> rests_until_field{
    "rests_until", "The turn in which it may march again", {.range = not_negative}};
inline constexpr Field<TaskForce, bool> needs_ships_field{"needs_ships", "Whether no enemy can be reached by land"};
inline constexpr Field<TaskForce, Civ> risen_against_field{"risen_against", "For rebels, the civ that they fight"};
inline constexpr Field<Unit, int> called_up_field{
    "called_up", "The turn in which it last left the reserve", {.range = {-1, unbounded}, .initial = -1}};

struct Forces {
  Setup setup;
  const Theatre& theatre;
  const UnitTypes& types;
  double raw = setup.param("reserve_firepower", 0.7, {0, 1}, "Firepower of reserves until the turn after call-up");
  double rebel_quality = setup.param("rebel_quality", 0.7, {0.05, 3}, "Quality of rebels, against their civ's troops");
  Adds<Unit> units{setup};
  Owns<unit::type> type{setup};
  Owns<unit::civ> unit_civ{setup};
  Owns<unit::domain> domain{setup};
  Owns<unit::soldiers> soldiers{setup};
  Owns<unit::combat> combat{setup};
  Owns<unit::recon> unit_recon{setup};
  Owns<unit::home> home{setup};
  Owns<unit::task_force> force_of{setup};
  Owns<unit::reserve> reserve_of{setup};
  Owns<called_up_field> called_up{setup};
  Keeps<reserve::province> reserves{setup};
  Reads<reserve::province> depot{setup};
  Adds<TaskForce> all{setup};
  Owns<task_force::civ> civ{setup};
  Owns<task_force::square> square{setup};
  Owns<task_force::recon> recon{setup};
  Owns<task_force::supply> supply{setup};
  Owns<duty_field> duty{setup};
  Owns<bound_for_field> bound_for{setup};
  Owns<rests_until_field> rests_until{setup};
  Owns<needs_ships_field> needs_ships{setup};
  Owns<risen_against_field> risen_against{setup};
  Rows<Square> squares{setup};
  Chains<TaskForce, Unit> in{};
  Chains<Province, Unit> from{};
  Chains<Square, TaskForce> at{};
  Chains<Civ, TaskForce> of{};
  Chains<Civ, TaskForce> rebels_of{};

  void index() {
    in.clear(), from.clear(), at.clear(), of.clear(), rebels_of.clear();
    for (const Unit unit : units) {
      in.put(unit, force_of[unit]);
      from.put(unit, home[unit]);
    }
    for (const TaskForce force : all) {
      at.put(force, square[force]);
      of.put(force, civ[force]);
      if (!civ[force]) rebels_of.put(force, risen_against[force]);
    }
  }

  const UnitType& type_of(Unit unit) const { return types.of(type[unit], domain[unit]); }
  /// Whether it has men. Empty units and task forces are swept away when the step ends.
  bool active(TaskForce force) const { return static_cast<bool>(in.first(force)); }
  bool hostile(Civ to, TaskForce force) const {
    return active(force) && (civ[force] ? theatre.at_war(to, civ[force]) : risen_against[force] == to);
  }
  bool hostiles_at(Civ to, Square place) const {
    for (const TaskForce force : at[place])
      if (hostile(to, force)) return true;
    return false;
  }
  /// The civ that counts its dead.
  Civ answerable(TaskForce force) const { return civ[force] ? civ[force] : risen_against[force]; }
  double quality(TaskForce force) const {
    return theatre.stance(answerable(force)).quality * (civ[force] ? 1 : rebel_quality);
  }
  double readiness(Unit unit) const { return reserve_of[unit] || called_up[unit] == theatre.now ? raw : 1; }
  Square place_of(Unit unit) const {
    return force_of[unit] ? square[force_of[unit]] : theatre.seat[depot[reserve_of[unit]]];
  }

  template <class Value> double total(TaskForce force, const Value& value) const {
    double sum = 0;
    for (const Unit unit : in[force]) sum += soldiers[unit] * value(unit);
    return sum;
  }
  double heads(TaskForce force) const {
    return total(force, [](Unit) { return 1; });
  }
  double heads(TaskForce force, Domain which) const {
    return total(force, [&](Unit unit) { return domain[unit] == which; });
  }
  double berths(TaskForce force) const {
    return total(force, [&](Unit unit) { return domain[unit] == Domain::sea ? type_of(unit).carries : 0; });
  }
  /// Heads times the root of firepower and protection: by the square law, the greater wins.
  double power(TaskForce force, Domain against) const {
    return quality(force) * std::sqrt(0.5 + 0.5 * supply[force]) *
           total(force, [&](Unit unit) { return std::sqrt(combat[unit][against] * readiness(unit)); });
  }
  /// That of its slowest unit, without those that are carried.
  double speed(TaskForce force) const {
    double slowest = unbounded;
    for (const Unit unit : in[force])
      if (duty[force] != Duty::fleet || domain[unit] == Domain::sea) slowest = std::min(slowest, type_of(unit).moves);
    return slowest < unbounded ? slowest : 0;
  }

  TaskForce form(Civ owner, Duty task, Square place) {
    const TaskForce force = all.add(squares.key(place));
    civ[force] = owner;
    duty[force] = task;
    of.put(force, owner);
    move(force, place);
    return force;
  }

  void move(TaskForce force, Square place) {
    square[force] = place;
    at.put(force, place);
  }

  /// A unit without men, in no task force or reserve yet.
  Unit muster(Civ owner, Province province) {
    const Unit unit = units.add(theatre.seat[province] ? squares.key(theatre.seat[province]) : 0);
    unit_civ[unit] = owner;
    rehome(unit, province);
    return unit;
  }

  void equip(Unit unit, const UnitType& kind) const {
    type[unit] = kind.word;
    domain[unit] = kind.domain;
    combat[unit] = kind.combat;
    unit_recon[unit] = kind.recon;
  }

  void rehome(Unit unit, Province province) {
    home[unit] = province;
    from.put(unit, province);
  }

  void join(Unit unit, TaskForce force) {
    if (force_of[unit] == force) return;
    if (reserve_of[unit]) called_up[unit] = theatre.now;
    reserve_of[unit] = {};
    force_of[unit] = force;
    recon[force] = std::max(recon[force], unit_recon[unit]);
    in.put(unit, force);
  }

  void stand_down(Unit unit) {
    if (reserve_of[unit] && !force_of[unit]) return;
    reserve_of[unit] = reserves.ensure(home[unit]);
    force_of[unit] = {};
    in.put(unit, {});
  }

  /// Men go home. Those who have none, and no land under them, are lost.
  void release(Unit unit, double share) {
    const double leaving = share * soldiers[unit];
    if (!theatre.give_back(home[unit], place_of(unit), leaving)) theatre.mourn(unit_civ[unit], leaving);
    shrink(unit, leaving);
  }

  double kill(Unit unit, double share) {
    const double dead = share * soldiers[unit];
    theatre.mourn(force_of[unit] ? answerable(force_of[unit]) : unit_civ[unit], dead);
    shrink(unit, dead);
    return dead;
  }

  void disband(TaskForce force) {
    for (const Unit unit : in[force]) release(unit, 1);
  }

  void shrink(Unit unit, double by) {
    soldiers[unit] -= by;
    if (soldiers[unit] > 0) return;
    in.put(unit, {});
    from.put(unit, {});
  }

  void sweep() {
    constexpr double one_man = 0.001;
    for (const Unit unit : units) {
      if (soldiers[unit] >= one_man) continue;
      release(unit, 1);
      units.remove(unit);
    }
    for (const TaskForce force : all)
      if (!active(force)) all.remove(force);
  }
};

} // namespace clash_military
