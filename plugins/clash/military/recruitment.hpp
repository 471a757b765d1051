// Provinces raise the army that the budget can keep, in the mix that the unit types ask for.
#pragma once

#include "forces.hpp"

namespace clash_military {

inline constexpr Field<Civ, double> rations_field{"rations", "Food in the army's stores", {.range = not_negative}};
inline constexpr Field<Civ, double> arsenal_field{
    "arsenal", "Equipment in the army's stores", {.unit = "bundles", .range = not_negative}};
inline constexpr Field<Civ, double> army_paid_field{
    "army_paid", "Share of the army's upkeep that the stores met this turn", {.range = zero_to_one, .initial = 1}};

struct Recruitment {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  double levy = setup.param("levy", 0.005, {0, 0.2}, "Share of the people who would serve at their own cost");
  PerCiv most_share{setup, "largest_army", 0.05, {0, 0.3}, "The share of its people that a boundless budget would arm"};
  double recruit_rate = setup.param("recruit_rate", 0.005, {0, 0.1}, "Share of a province that can enlist in a turn");
  double disband_rate = setup.param("disband_rate", 0.05, {0, 1}, "Share of an army too dear that is let go in a turn");
  double wear = setup.param("wear", 0.2, {0, 1}, "Share of its equipment that a unit in the field uses up in a turn");
  double reserve_wear = setup.param("reserve_wear", 0.2, {0, 1}, "The same for a reserve, against a unit in the field");
  double spoilage = setup.param("spoilage", 0.1, {0.01, 1}, "Share of the stores that is lost in a turn");
  Owns<rations_field> rations{setup};
  Owns<arsenal_field> arsenal{setup};
  Owns<army_paid_field> paid{setup};
  Reads<civ::army_food> bought_food{setup};
  Reads<civ::army_equipment> bought_equipment{setup};
  Reads<civ::pop> civ_pop{setup};
  Reads<province::desertion> desertion{setup};
  Reads<province::imports> imports{setup};
  Reads<square::special> special{setup};
  Finds<unlock::civ, unlock::what> unlocks{setup};
  std::vector<double> wanted{};  ///< men of each type, for the civ at hand
  std::vector<double> serving{}; ///< likewise
  std::vector<int> successor{};  ///< the type that it would refit each type to, or -1

  double food_for(Civ civ) const { return bought_food[civ] + levy * civ_pop[civ]; }
  double equipment_for(Civ civ) const { return bought_equipment[civ] + 2 * wear * levy * civ_pop[civ]; }

  void step() {
    Scratch<Civ> eaten{theatre.civs.size()};
    Scratch<Civ> worn{theatre.civs.size()};
    for (const Unit unit : forces.units) {
      const Civ civ = forces.unit_civ[unit];
      if (civ && desertion[forces.home[unit]] > 0) forces.release(unit, desertion[forces.home[unit]]);
      const bool in_field = static_cast<bool>(forces.force_of[unit]);
      eaten[civ] += in_field ? forces.soldiers[unit] : 0;
      worn[civ] += forces.soldiers[unit] * forces.type_of(unit).cost * wear * (in_field ? 1 : reserve_wear);
    }
    for (const Civ civ : theatre.civs) {
      const double fed = provide(rations[civ], food_for(civ), eaten[civ]);
      const double armed = provide(arsenal[civ], equipment_for(civ), worn[civ]);
      paid[civ] = std::min(fed, armed);
      if (theatre.lives(civ) && theatre.due(civ)) review(civ);
    }
  }

  /// The share of a need that a store meets.
  double provide(double& store, double delivered, double needed) const {
    store = store * (1 - spoilage) + delivered;
    const double given = std::min(store, needed);
    store -= given;
    return ratio(given, needed, 1);
  }

  void review(Civ civ) {
    const double goal = plan_mix(civ);
    const double heads = count_and_refit(civ);
    constexpr double slack = 1.15; // so that a poor year does not send men home
    if (heads > slack * goal) {
      const double share = std::min(1 - goal / heads, disband_rate * theatre.period);
      for (const Province province : theatre.provinces[civ])
        for (const Unit unit : forces.from[province])
          if (forces.unit_civ[unit] == civ) forces.release(unit, share);
      return;
    }
    double gap = goal - heads;
    for (const Province province : theatre.provinces[civ]) {
      const double people = theatre.province_pop[province];
      double quota = goal * ratio(people, civ_pop[civ]);
      for (const Unit unit : forces.from[province]) quota -= forces.unit_civ[unit] ? forces.soldiers[unit] : 0;
      const double men = std::min({gap, quota, recruit_rate * theatre.period * people});
      if (men > std::max(0.01, 0.001 * people)) gap -= enlist(civ, province, men);
    }
  }

  /// Fills `wanted` and `successor`, and gives the size of the army that the civ can keep.
  double plan_mix(Civ civ) {
    const UnitTypes& types = forces.types;
    wanted.assign(types.size(), 0);
    successor.assign(types.size(), -1);
    for (int place = 0; place < types.size(); ++place) {
      if (!can_raise(civ, types[place])) continue;
      wanted[place] = types[place].share;
      for (int old = types[place].replaces; old >= 0; old = types[old].replaces) {
        wanted[old] = 0;
        successor[old] = place;
      }
    }
    double shares = 0;
    double cost = 0;
    for (int place = 0; place < types.size(); ++place) {
      shares += wanted[place];
      cost += wanted[place] * types[place].cost;
    }
    if (shares <= 0) return 0;
    // In peace much of the army is in reserve, and costs less.
    const double stretch = theatre.at_war(civ) ? 1 : 4.0 / 3;
    const double kept = std::min(food_for(civ), ratio(equipment_for(civ), wear * cost / shares, unbounded));
    // The more who serve already, the dearer the next man.
    const double able = most_share[civ] * civ_pop[civ];
    const double goal = able * ratio(stretch * kept, stretch * kept + able);
    for (double& men : wanted) men *= goal / shares;
    return goal;
  }

  bool can_raise(Civ civ, const UnitType& type) const {
    if (theatre.level(civ) < type.level && !unlocks.find(civ, type.unlock)) return false;
    const auto has_port = [&](Province province) { return static_cast<bool>(theatre.port_of(province)); };
    const auto has_special = [&](Province province) {
      return imports[province][good_of(type.needs)] > 0 ||
             std::ranges::any_of(theatre.squares[province], [&](Square at) { return special[at] == type.needs; });
    };
    return (type.domain != Domain::sea || std::ranges::any_of(theatre.provinces[civ], has_port)) &&
           (type.needs == Special::none || std::ranges::any_of(theatre.provinces[civ], has_special));
  }

  double count_and_refit(Civ civ) {
    const UnitTypes& types = forces.types;
    serving.assign(types.size(), 0);
    double heads = 0;
    for (const Province province : theatre.provinces[civ])
      for (const Unit unit : forces.from[province]) {
        if (forces.unit_civ[unit] != civ) continue;
        heads += forces.soldiers[unit];
        const int place = types.place_of(forces.type[unit]);
        if (place >= 0) serving[refit(unit, place)] += forces.soldiers[unit];
      }
    return heads;
  }

  int refit(Unit unit, int place) const {
    const int next = successor[place];
    if (next < 0) return place;
    const double bill = forces.soldiers[unit] * std::max(0.0, forces.types[next].cost - forces.types[place].cost);
    double& store = arsenal[forces.unit_civ[unit]];
    if (bill > store) return place;
    store -= bill;
    forces.equip(unit, forces.types[next]);
    return next;
  }

  double enlist(Civ civ, Province province, double men) {
    const int place = scarcest_type(civ, province);
    if (place < 0) return 0;
    const UnitType& type = forces.types[place];
    const double affordable = std::min(men, arsenal[civ] / type.cost);
    if (affordable < 0.01) return 0;
    Unit unit = unit_to_fill(civ, province, type);
    if (!unit) {
      unit = forces.muster(civ, province);
      forces.equip(unit, type);
      forces.stand_down(unit);
    }
    const double raised = theatre.draw(province, affordable);
    forces.soldiers[unit] += raised;
    serving[place] += raised;
    arsenal[civ] = std::max(0.0, arsenal[civ] - raised * type.cost);
    return raised;
  }

  /// It favours what the province already has, which keeps units few and large.
  int scarcest_type(Civ civ, Province province) const {
    constexpr double reluctance = 0.4;
    int best = -1;
    double least = unbounded;
    for (int place = 0; place < forces.types.size(); ++place) {
      const UnitType& type = forces.types[place];
      if (wanted[place] <= 0) continue;
      const double filled = serving[place] / wanted[place] + (unit_to_fill(civ, province, type) ? 0 : reluctance);
      if (filled >= least || (type.domain == Domain::sea && !theatre.port_of(province))) continue;
      least = filled;
      best = place;
    }
    return best;
  }

  Unit unit_to_fill(Civ civ, Province province, const UnitType& type) const {
    for (const Unit unit : forces.from[province])
      if (forces.type[unit] == type.word && forces.unit_civ[unit] == civ &&
          theatre.holder(forces.place_of(unit)) == civ)
        return unit;
    return {};
  }
};

} // namespace clash_military
