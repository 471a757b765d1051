// Draws up one side of a battle from the units on the map, and hands its losses back to them.
#pragma once

#include "battle.hpp"
#include "frontier.hpp"

namespace clash_military {

/// One side: its contingents, and who is in each.
struct Host {
  struct Body {
    TaskForce force;
    std::vector<Unit> units; ///< none for a militia
    Per<Domain> heads;
  };
  Civ civ{}; ///< none for rebels and natives
  bool against_rebels = false;
  Side side{};
  std::vector<Body> bodies{};
  double engineers = 0;
};

struct Array {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  const Frontier& frontier;
  double combined_arms = setup.param("combined_arms", 0.1, {0, 1}, "Firepower added by each further type in a force");
  double mastery = setup.param("mastery", 0.01, {0, 0.1}, "Firepower added by each level beyond a type's, up to 30%");
  double break_point = setup.param("break_point", 0.3, {0.01, 1}, "Share of its men whose loss breaks a usual side");
  Reads<civ::morale> morale{setup};
  Reads<task_force::general> general{setup};
  Reads<character::generalship> generalship{setup};

  Host host_of(Civ civ, bool against_rebels) const {
    Host host{.civ = civ, .against_rebels = against_rebels};
    host.side.break_point = break_point * morale[civ];
    return host;
  }

  void add_force(Host& host, TaskForce force, Line line, Domain ground) const {
    std::vector<Unit> units;
    for (const Unit unit : forces.in[force])
      if (ground != Domain::sea || forces.domain[unit] != Domain::land) units.push_back(unit); // passengers only watch
    const double leadership = (0.5 + 0.5 * forces.supply[force]) * (0.8 + 0.4 * generalship[general[force]]);
    host.side.recon = std::max(host.side.recon, std::min(forces.recon[force], widest_recon));
    add(host, {force, std::move(units), {}}, line, forces.quality(force), leadership);
  }

  void add_reserve(Host& host, Province province) const {
    std::vector<Unit> units;
    for (const Unit unit : forces.from[province])
      if (forces.reserve_of[unit] && forces.unit_civ[unit] == host.civ) units.push_back(unit);
    add(host, {{}, std::move(units), {}}, Line::reserve, theatre.stance(host.civ).quality, 1);
  }

  void add_militia(Host& host, Square square) const {
    Contingent militia{.heads = {frontier.militia(square), 0, 0}, .protection = theatre.stance(host.civ).quality};
    militia.fire[Domain::land][Domain::land] = frontier.militia_combat * militia.protection;
    host.side.contingents.push_back(militia);
    host.bodies.push_back({{}, {}, militia.heads});
  }

  void add(Host& host, Host::Body body, Line line, double quality, double leadership) const {
    if (body.units.empty()) return;
    Contingent whole{.protection = quality, .line = line};
    const double factor = quality * leadership * (1 + combined_arms * further_types(body.units));
    for (const Unit unit : body.units) {
      const UnitType& type = forces.type_of(unit);
      const Domain domain = forces.domain[unit];
      const double men = forces.soldiers[unit];
      const double fire = men * factor * keenness(host, unit);
      whole.heads[domain] += men;
      for (const Domain target : every<Domain>) whole.fire[domain][target] += fire * forces.combat[unit][target];
      if (type.besieges) host.engineers += men;
      if (!type.skirmishes || domain != Domain::land) continue;
      whole.skirmishers += men;
      whole.skirmish_fire += fire * forces.combat[unit][Domain::land];
      whole.mobility += men * type.moves;
    }
    for (const Domain domain : every<Domain>)
      for (double& fire : whole.fire[domain]) fire = ratio(fire, whole.heads[domain]);
    whole.skirmish_fire = ratio(whole.skirmish_fire, whole.skirmishers);
    body.heads = whole.heads;
    host.side.contingents.push_back(whole);
    host.bodies.push_back(std::move(body));
  }

  /// Men from a restless province are slow to fire on rebels.
  double keenness(const Host& host, Unit unit) const {
    const double practice = mastery * std::max(0.0, theatre.level(host.civ) - forces.type_of(unit).level);
    const double loyalty = host.against_rebels ? 1 - theatre.unrest[forces.home[unit]] : 1;
    return forces.readiness(unit) * (1 + std::min(0.3, practice)) * loyalty;
  }

  /// How many types beyond the first make up 15% of these units.
  int further_types(const std::vector<Unit>& units) const {
    std::vector<double> men(forces.types.size() + 1);
    double all = 0;
    for (const Unit unit : units) {
      men[forces.types.place_of(forces.type[unit]) + 1] += forces.soldiers[unit];
      all += forces.soldiers[unit];
    }
    return std::max(0, static_cast<int>(std::ranges::count_if(men, [&](double n) { return n >= 0.15 * all; })) - 1);
  }

  /// Shares the losses among the units by heads, and says how many died. `mourner` counts a militia's dead.
  double bury(const Host& host, Square square, Civ mourner) const {
    double dead = 0;
    for (std::size_t place = 0; place < host.bodies.size(); ++place) {
      const Host::Body& body = host.bodies[place];
      const Per<Domain>& left = host.side.contingents[place].heads;
      for (const Unit unit : body.units) {
        const Domain domain = forces.domain[unit];
        dead += forces.kill(unit, 1 - ratio(left[domain], body.heads[domain], 1));
      }
      if (!body.units.empty()) continue;
      const double fallen = body.heads[Domain::land] - left[Domain::land];
      theatre.pop[square] -= fallen;
      theatre.mourn(mourner, fallen);
      dead += fallen;
    }
    return dead;
  }
};

} // namespace clash_military
