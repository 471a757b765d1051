// Lanchester's equations, for any number of wars at once. A civ shares its army equally among its fronts.
#pragma once

#include <algorithm>
#include <vector>

#include <clash/cells.hpp>

namespace lanchester {

/// Under the square law all can aim at all; under the linear law they fire blind, or fight duels.
CLASH_ENUM(Law, square, linear);

struct Army {
  double men = 0;
  double arriving = 0; ///< men for each unit of time
  int fronts = 0;
  double dead = 0;
};

/// Each side's kills for each man and unit of time.
struct Clash {
  int first;
  int second;
  double first_kills;
  double second_kills;
};

struct Attrition {
  Law law;
  std::vector<Army> armies{};
  std::vector<Clash> clashes{};

  /// One step of Runge and Kutta's method of the fourth order. `on_destroyed(army, part)` gets the
  /// part of the step after which an army was gone.
  template <class OnDestroyed> void advance(double time, const OnDestroyed& on_destroyed) {
    std::vector<double> rate(armies.size());
    std::vector<double> mean(armies.size());
    for (const auto& [lead, weight] : {std::pair{0.0, 1.0}, {0.5, 2.0}, {0.5, 2.0}, {1.0, 1.0}}) {
      rate = loss_rates(rate, lead * time);
      for (std::size_t i = 0; i < armies.size(); ++i) mean[i] += weight / 6 * rate[i];
    }
    for (std::size_t i = 0; i < armies.size(); ++i) {
      Army& army = armies[i];
      const double present = army.men + army.arriving * time;
      const double dead = std::min(present, mean[i] * time);
      if (army.men > 0 && dead == present) on_destroyed(static_cast<int>(i), present / (mean[i] * time));
      army.men = present - dead;
      army.dead += dead;
    }
  }

  /// How fast each army would lose men after `time` at the rates `so_far`.
  std::vector<double> loss_rates(const std::vector<double>& so_far, double time) const {
    const auto engaged = [&](int i) {
      return std::max(0.0, armies[i].men + (armies[i].arriving - so_far[i]) * time) / armies[i].fronts;
    };
    std::vector<double> rates(armies.size());
    for (const Clash& clash : clashes) {
      double first = engaged(clash.first);
      double second = engaged(clash.second);
      if (law == Law::linear) first = second = first + second > 0 ? 2 * first * second / (first + second) : 0;
      rates[clash.first] += clash.second_kills * second;
      rates[clash.second] += clash.first_kills * first;
    }
    return rates;
  }

  /// What the law conserves: the side with more of it wins.
  double strength(int army, double kills) const {
    const double men = armies[army].men / armies[army].fronts;
    return kills * (law == Law::square ? men * men : men);
  }
};

} // namespace lanchester
