// Each civ keeps one army, with a unit from each province, as large as its budget allows.
#pragma once

#include <clash/plugin.hpp>

namespace lanchester {
using namespace clash;

struct Armies {
  Setup setup;
  double pace = setup.param("recruitment", 0.2, {0, 1}, "Share of the way to its affordable size that an army goes");
  double unpaid = setup.param("levy", 0.005, {0, 0.2}, "Share of the people who would serve at their own cost");
  double ceiling = setup.param("largest_army", 0.03, {0, 0.3}, "The largest share of its people that a civ arms");
  double kit = setup.param("equipment", 0.3, {0.01, 10}, "Bundles that a thousand soldiers use up in a turn");
  Word infantry = setup.word(unit::type, "infantry");
  Adds<Unit> units{setup};
  Adds<TaskForce> forces{setup};
  Rows<Province> all_provinces{setup};
  Owns<unit::soldiers> soldiers{setup};
  Owns<unit::type> type{setup};
  Owns<unit::civ> side{setup};
  Owns<unit::home> home{setup};
  Owns<unit::task_force> force_of{setup};
  Owns<unit::reserve> reserve_of{setup};
  Owns<task_force::civ> flag{setup};
  Owns<task_force::square> camp{setup};
  Owns<civ::war_losses> losses{setup};
  Changes<civ::alive> alive{setup};
  Changes<province::civ> civ_of{setup};
  Changes<square::pop> pop{setup};
  Reads<civ::name> name{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::pop> civ_pop{setup};
  Reads<civ::army_food> food{setup};
  Reads<civ::army_equipment> equipment{setup};
  Reads<province::seat> seat{setup};
  Reads<province::pop> province_pop{setup};
  Reads<province::squares> squares{setup};
  Reads<province::units> units_of{setup};
  Reads<province::desertion> desertion{setup};
  Reads<square::province> province_of{setup};

  bool lives(Civ civ) const { return civ && alive[civ] && !provinces[civ].empty(); }

  /// Gathers whatever units there are into one task force for each living civ. Afterwards every
  /// province of such a civ has a unit, and every unit with men serves the civ of its home.
  void gather() const {
    Scratch<Civ, TaskForce> army{alive.size()};
    for (const TaskForce force : forces)
      if (lives(flag[force]) && !army[flag[force]]) army[flag[force]] = force;
    for (const Civ civ : alive.rows()) {
      if (!lives(civ)) continue;
      if (!army[civ]) army[civ] = forces.add(all_provinces.key(provinces[civ].front()));
      flag[army[civ]] = civ;
      if (civ_of[province_of[camp[army[civ]]]] != civ) camp[army[civ]] = seat[provinces[civ].front()];
    }
    Scratch<Province, bool> manned{all_provinces.size()};
    for (const Unit unit : units)
      if (enrol(unit, army)) manned[home[unit]] = true;
    for (const Province province : all_provinces) {
      if (manned[province] || !lives(civ_of[province])) continue;
      const Unit unit = units.add(all_provinces.key(province));
      type[unit] = infantry;
      home[unit] = province;
      enrol(unit, army);
    }
    for (const TaskForce force : forces)
      if (army[flag[force]] != force) forces.remove(force);
  }

  /// When a province changes hands, its men go home.
  bool enrol(Unit unit, const Scratch<Civ, TaskForce>& army) const {
    const TaskForce force = force_of[unit];
    const bool rebel = force && !flag[force] && !side[unit];
    if (!side[unit] && !rebel) side[unit] = force ? flag[force] : civ_of[home[unit]];
    if (!home[unit]) home[unit] = lives(side[unit]) ? provinces[side[unit]].front() : province_of[camp[force]];
    const Civ lord = civ_of[home[unit]];
    if (lord != side[unit] || !lives(lord)) soldiers[unit] += transfer(home[unit], -soldiers[unit]);
    side[unit] = lord;
    force_of[unit] = army[lord];
    reserve_of[unit] = {};
    if (!lives(lord)) {
      soldiers[unit] = 0;
      units.remove(unit);
    }
    return lives(lord);
  }

  /// Takes people from a province, or with a negative number gives them back. Says how many it could.
  double transfer(Province province, double men) const {
    double people = 0;
    for (const Square square : squares[province]) people += pop[square];
    if (people <= 0) {
      if (men >= 0 || !seat[province]) return 0;
      pop[seat[province]] -= men;
      return men;
    }
    men = std::min(men, people);
    for (const Square square : squares[province])
      pop[square] = std::max(0.0, pop[square] - men * (pop[square] / people));
    return men;
  }

  void recruit() const {
    Scratch<Province> serving{all_provinces.size()};
    for (const Unit unit : units) serving[home[unit]] += soldiers[unit];
    for (const Unit unit : units) {
      const Civ civ = side[unit];
      if (!lives(civ)) continue;
      const double paid = ratio(std::min(food[civ], equipment[civ] / kit), civ_pop[civ]);
      const double goal = std::min(ceiling, unpaid + paid) * province_pop[home[unit]];
      const double change = pace * (goal - serving[home[unit]]) - desertion[home[unit]] * soldiers[unit];
      const double moved = transfer(home[unit], std::max(change, -soldiers[unit]));
      soldiers[unit] += moved;
      serving[home[unit]] += moved;
    }
  }

  /// Calls up men from all a civ's provinces alike, and says how many came.
  double reinforce(Civ civ, double men) const {
    double came = 0;
    for (const Province province : provinces[civ]) {
      if (!lives(civ) || units_of[province].empty()) continue;
      const double raised = transfer(province, men * ratio(province_pop[province], civ_pop[civ]));
      soldiers[units_of[province].front()] += raised;
      came += raised;
    }
    return came;
  }
};

} // namespace lanchester
