// Turchin's demographic-fiscal model (Historical Dynamics, 2003, chapter 7). N is population and S the
// state's accumulated resources, both in units of what the land feeds without a state:
//
//     N' = r N (1 - N/k)      S' = rho N (1 - N/k) - beta N, with S >= 0      k = 1 + c S / (s0 + S)
#pragma once

#include <clash/plugin.hpp>

namespace turchin {
using namespace clash;

inline constexpr Field<Civ, double> age_field{
    "state_age", "How long its state has had resources without a break", {.unit = "years", .range = not_negative}};

struct State {
  double people;
  double resources;
};

struct Equations {
  Setup setup;
  double r = setup.param("r", 0.02, {0, 0.2}, "Growth of population in a year; used only with `breeds`");
  PerCiv rho{setup, "rho", 1.0, {0, 10}, "Tax on the surplus, in a year"};
  PerCiv beta{setup, "beta", 0.25, {0, 10}, "What the state spends for each head, in a year"};
  double c = setup.param("c", 0.3, {0, 9}, "What the strongest state adds to carrying capacity; Turchin has 3");
  double s0 = setup.param("s0", 10.0, {0.01, 1000}, "Resources at which the state adds half of that");
  double years = setup.param("years_per_turn", 5.0, {0.01, 25}, "Years in a turn");
  double luxury = setup.param("luxury", 0.008, {0, 0.1}, "Share of beta that each year of a state adds; Turchin has 0");
  Owns<age_field> age{setup};

  /// From 0 without a state toward 1.
  double strength(double resources) const { return resources / (s0 + resources); }
  double capacity(double resources) const { return 1 + c * strength(resources); }
  /// Revenue less spending, for each head, at a given N/k.
  double balance(Civ civ, double crowding) const {
    return rho[civ] * (1 - crowding) - beta[civ] * (1 + luxury * age[civ]);
  }

  /// A turn of both equations. Growth is taken implicitly, so that no crowding drives N below 0.
  State advance(Civ civ, State state) const {
    constexpr double longest_step = 0.1;
    const int steps = static_cast<int>(std::ceil(years / longest_step));
    const double span = years / steps;
    for (int step = 0; step < steps; ++step) {
      const double crowding = state.people / capacity(state.resources);
      state.resources = std::max(0.0, state.resources + span * state.people * balance(civ, crowding));
      state.people *= (1 + span * r) / (1 + span * r * crowding);
    }
    return state;
  }
};

} // namespace turchin
