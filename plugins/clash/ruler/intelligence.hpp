// What a ruler believes about the strength of armies: his own as it is, and others' as far as he can see them.
#pragma once

#include "realm.hpp"

namespace clash_ruler {

struct Intelligence {
  Setup setup;
  const Realm& realm;
  double fog = setup.param("fog", 0.3, {0, 2}, "Spread of the logarithm of the error in judging an unseen army");
  double militia = setup.param("militia", 0.005, {0.0001, 1}, "Strength that each thousand people add to a civ's");
  double reserve_worth = setup.param("reserve_worth", 0.7, zero_to_one, "What a reservist counts for in an attack");
  Reads<civ::military_power> military_power{setup};
  Reads<civ::soldiers> civ_soldiers{setup};
  Reads<own::commands> commands{setup};
  Reads<province::units> units_of{setup};
  Reads<square::task_forces> forces_at{setup};
  Reads<task_force::square> camp{setup};
  Reads<task_force::recon> recon{setup};
  Reads<task_force::soldiers> force_soldiers{setup};
  Reads<unit::soldiers> soldiers{setup};
  Reads<unit::combat> combat{setup};
  Reads<unit::reserve> reserve{setup};
  Luck<Civ> rumour{setup, "rumour"};

  /// Never 0, so that strengths can be compared in a world without armies.
  double power(Civ civ) const { return military_power[civ] + militia * realm.subjects[civ] + 1e-9; }

  /// Land is taken by those who are in the field and can fight on land.
  double striking_power(Civ civ) const {
    double ready = 0;
    double whole = 0;
    for (const Province province : realm.provinces_of[civ])
      for (const Unit unit : units_of[province]) {
        ready += soldiers[unit] * combat[unit][Domain::land] * (reserve[unit] ? reserve_worth : 1);
        whole += soldiers[unit] * std::ranges::max(combat[unit]);
      }
    const double unready = military_power[civ] * (1 - ratio(ready, whole, 1));
    return std::max(1e-9, power(civ) - unready);
  }

  /// The task forces in a civ's recon zones, in row order.
  std::vector<TaskForce> sightings(const Grid& grid, Civ civ) const {
    constexpr int horizon = 20;
    std::vector<TaskForce> seen;
    for (const TaskForce scout : commands[civ])
      if (camp[scout])
        grid.within(camp[scout], std::min(horizon, recon[scout]), [&](Square square) {
          seen.insert(seen.end(), forces_at[square].begin(), forces_at[square].end());
        });
    std::ranges::sort(seen);
    return seen;
  }

  double estimate(Civ civ, Civ other, const std::vector<TaskForce>& seen) const {
    double counted = 0;
    for (const TaskForce force : commands[other])
      if (std::ranges::binary_search(seen, force)) counted += force_soldiers[force];
    const double unseen = 1 - std::min(1.0, ratio(counted, civ_soldiers[other]));
    return power(other) * clash::exp(fog * unseen * rumour(civ, realm.civs.key(other)).normal());
  }
};

} // namespace clash_ruler
