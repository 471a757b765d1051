// Shares a civ's units among posts, reserves, armies, fleets and air wings.
#pragma once

#include "orders.hpp"
#include "recon.hpp"

namespace clash_military {

inline constexpr Field<Civ, bool> mobilised_field{"mobilised", "Whether its armies are in the field"};

struct Deployment {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  const Frontier& frontier;
  const Recon& recon;
  const Orders& orders;
  double restless = setup.param("garrison_unrest", 0.15, {0, 1}, "Unrest above which a province keeps all its troops");
  double posted_in_war = setup.param("posted_in_war", 0.4, {0, 1}, "Share of the army that guards the front in war");
  double posted_in_peace = setup.param("posted_in_peace", 0.5, {0, 1}, "Share of the army not in reserve in peace");
  int muster_range = setup.param("muster_range", 12, {0, 100}, "Squares within which a unit joins a force in one turn");
  int relief_range =
      setup.param("relief_range", 4, {0, 100}, "Squares within which, in peace, provinces march on rebels");
  int most_armies = setup.param("most_armies", 6, {1, 50}, "The most armies that a civ fields, and the most fleets");
  Owns<mobilised_field> mobilised{setup};

  struct Station {
    Province province;
    Square square;
    double danger;
  };
  std::vector<Station> stations{};
  std::vector<TaskForce> in_field{};

  bool campaigning(Civ civ) const { return theatre.at_war(civ) || orders.objective[civ]; }
  bool alarmed(Civ civ) const { return campaigning(civ) || forces.rebels_of.first(civ); }
  bool due(Civ civ, bool new_rising) const { return theatre.due(civ) || new_rising || alarmed(civ) != mobilised[civ]; }

  void deploy(Civ civ) {
    mobilised[civ] = alarmed(civ);
    in_field.clear();
    for (const TaskForce force : forces.of[civ])
      if (forces.duty[force] != Duty::post && forces.active(force)) in_field.push_back(force);
    rank_stations(civ);
    double troops = 0;
    for (const Station& station : stations)
      for (const Unit unit : forces.from[station.province])
        if (forces.unit_civ[unit] == civ && forces.domain[unit] == Domain::land) troops += forces.soldiers[unit];
    double to_post = troops * (campaigning(civ) ? posted_in_war : posted_in_peace);
    for (const Station& station : stations) man(civ, station, to_post);
  }

  void rank_stations(Civ civ) {
    stations.clear();
    for (const Province province : theatre.provinces[civ])
      if (forces.from.first(province)) stations.push_back(station_of(civ, province));
    std::ranges::sort(stations, {}, [](const Station& each) { return std::pair{-each.danger, each.province}; });
  }

  /// A post stands on the front-line square that faces most, or at the seat of a restless or quiet province.
  Station station_of(Civ civ, Province province) const {
    Station station{province, theatre.seat[province], 0};
    for (const Square square : theatre.squares[province]) {
      if (!frontier.front_line[square]) continue;
      const double danger = (1 + frontier.foreign_neighbours[square]) * (1 + threat_to(civ, square));
      if (danger > station.danger) station = {province, square, danger};
    }
    if (theatre.unrest[province] > restless) station = {province, theatre.seat[province], unbounded};
    if (theatre.holder(station.square) != civ || forces.hostiles_at(civ, station.square)) station.square = {};
    return station;
  }

  double threat_to(Civ civ, Square square) const {
    if (!theatre.at_war(civ)) return 0;
    double threat = 0;
    for (const Square beside : theatre.grid.around(square))
      if (theatre.at_war(civ, theatre.holder(beside))) threat += 1 + (recon.sees(beside) ? frontier.power[beside] : 0);
    return threat;
  }

  void man(Civ civ, const Station& station, double& to_post) {
    const bool called_out = campaigning(civ) || near_rebels(civ, station.province);
    const bool needs_guard = station.square && (!called_out || (campaigning(civ) && station.danger > 0));
    TaskForce post = post_of(civ, station);
    for (const Unit unit : forces.from[station.province]) {
      if (forces.unit_civ[unit] != civ || stays(unit)) continue;
      const bool on_foot = forces.domain[unit] == Domain::land;
      const bool policing = station.square && station.danger == unbounded;
      if (on_foot && (policing || (needs_guard && forces.soldiers[unit] / 2 <= to_post))) {
        if (!post) post = forces.form(civ, Duty::post, station.square);
        forces.join(unit, post);
        to_post -= forces.soldiers[unit];
      } else if (const TaskForce force = (on_foot ? called_out : campaigning(civ)) ? force_for(unit) : TaskForce{}) {
        forces.join(unit, force);
      } else {
        forces.stand_down(unit);
      }
    }
  }

  /// Units on campaign stay on it until the last enemy is gone.
  bool stays(Unit unit) const {
    const TaskForce force = forces.force_of[unit];
    const Civ civ = forces.unit_civ[unit];
    if (!force || forces.duty[force] == Duty::post) return false;
    return forces.duty[force] == Duty::army ? mobilised[civ] : campaigning(civ);
  }

  TaskForce post_of(Civ civ, const Station& station) const {
    if (!station.square) return {};
    for (const Unit unit : forces.from[station.province]) {
      const TaskForce force = forces.force_of[unit];
      if (!force || forces.duty[force] != Duty::post || forces.civ[force] != civ) continue;
      forces.move(force, station.square);
      return force;
    }
    return {};
  }

  bool near_rebels(Civ civ, Province province) const {
    if (!theatre.seat[province]) return false;
    for (const TaskForce rebels : forces.rebels_of[civ])
      if (theatre.grid.distance(forces.square[rebels], theatre.seat[province]) <= relief_range) return true;
    return false;
  }

  /// The nearest force of its kind on its own soil, or a new one, or none.
  TaskForce force_for(Unit unit) {
    constexpr Per<Domain, Duty> duties{Duty::army, Duty::fleet, Duty::wing};
    const Civ civ = forces.unit_civ[unit];
    const Duty duty = duties[forces.domain[unit]];
    const Square start = duty == Duty::fleet ? theatre.port_of(forces.home[unit]) : forces.place_of(unit);
    if (theatre.holder(start) != civ) return {};
    TaskForce nearest;
    int least = muster_range + 1;
    int count = 0;
    for (const TaskForce force : in_field) {
      if (forces.duty[force] != duty) continue;
      ++count;
      const int distance = theatre.grid.distance(start, forces.square[force]);
      if (distance >= least || theatre.holder(forces.square[force]) != civ) continue;
      least = distance;
      nearest = force;
    }
    if (nearest || count >= most_armies) return nearest;
    const Square camp = camp_near(civ, start);
    return camp ? in_field.emplace_back(forces.form(civ, duty, camp)) : TaskForce{};
  }

  Square camp_near(Civ civ, Square start) const {
    if (!forces.hostiles_at(civ, start)) return start;
    for (const Square beside : theatre.grid.neighbours(start))
      if (theatre.holder(beside) == civ && !forces.hostiles_at(civ, beside)) return beside;
    return {};
  }
};

} // namespace clash_military
