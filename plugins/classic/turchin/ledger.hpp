// Measures N in the game, and keeps S.
#pragma once

#include "equations.hpp"

namespace turchin {

inline constexpr Field<Civ, double> resources_field{
    "state_resources", "Turchin's S: what the state has built up", {.range = not_negative}};
inline constexpr Field<Civ, double> density_field{
    "density", "Turchin's N: its people over what its land would feed without a state", {.range = not_negative}};
inline constexpr Field<Civ, double> balance_field{"fiscal_balance",
                                                  "Revenue less spending for each head, in a year, in the units of S"};

struct Ledger {
  Setup setup;
  const Equations& equations;
  bool breeds = setup.param(
      "breeds", false,
      "Whether it moves people too, in a world without economy or population. With an economy they may multiply past 10^20");
  double full = setup.param("full", 1.0, {0.1, 2}, "Share of square.capacity at which people leave no surplus");
  Owns<resources_field> resources{setup};
  Owns<density_field> density{setup};
  Owns<balance_field> balance{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<province::squares> squares_of{setup};
  Reads<square::capacity> capacity{setup};
  Reads<square::pop> pop{setup};
  std::optional<Out<Square, double>> bred = breeds ? std::optional{setup.changes(square::pop)} : std::nullopt;

  void step(Civ civ) const {
    equations.age[civ] = resources[civ] > 0 ? equations.age[civ] + equations.years : 0;
    if (bred) return breed(civ, *bred);
    // The economy has put last turn's k into square.capacity, so what is measured is N/k.
    const double crowding = measure(civ);
    density[civ] = crowding * equations.capacity(resources[civ]);
    balance[civ] = equations.balance(civ, crowding);
    resources[civ] = std::max(0.0, resources[civ] + equations.years * density[civ] * balance[civ]);
  }

private:
  double measure(Civ civ) const {
    constexpr double most = 100;
    double people = 0;
    double room = 0;
    for (const Province province : provinces_of[civ])
      for (const Square square : squares_of[province]) {
        people += pop[square];
        room += full * capacity[square];
      }
    return std::min(most, ratio(people, room, people > 0 ? most : 0));
  }

  void breed(Civ civ, const Out<Square, double>& people) const {
    const double before = measure(civ);
    const State after = equations.advance(civ, {before, resources[civ]});
    for (const Province province : provinces_of[civ])
      for (const Square square : squares_of[province]) people[square] *= ratio(after.people, before);
    density[civ] = after.people;
    resources[civ] = after.resources;
    balance[civ] = equations.balance(civ, after.people / equations.capacity(after.resources));
  }
};

} // namespace turchin
