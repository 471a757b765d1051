// What the features mean to a state: people who live unlike the capital bear hardship badly, and rise.
#pragma once

#include "nations.hpp"

namespace classic_axelrod {

inline constexpr Field<Province, double> alienation_field{
    "alienation", "Share of features in which its people differ from the capital", {.range = zero_to_one}};

struct Alienation {
  Setup setup;
  Setup tuning = setup.group("unrest");
  double toil = tuning.param("base_hardship", 0.2, {0, 1}, "Hardship before taxes, hunger and discontent");
  double grumbling = tuning.param("grumbling", 0.05, {0, 1}, "Unrest at full hardship among people like the capital's");
  double resentment = tuning.param("resentment", 1.3, {0, 5}, "Further unrest at full hardship among utter strangers");
  double pace = tuning.param("unrest_pace", 0.2, {0, 1}, "Share of the way to its target that unrest moves a turn");
  double strikes = tuning.param("strikes", 0.3, {0, 1}, "Share of output lost at full unrest");
  Customs customs{setup};
  Owns<alienation_field> alienation{setup};
  Owns<province::unrest> unrest{setup};
  Owns<province::hardship> hardship{setup};
  Owns<province::legitimacy> legitimacy{setup};
  Owns<civ::cohesion> cohesion{setup};
  Contributes<province::productivity> productivity{setup};
  Contributes<civ::morale> morale{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::squares> squares{setup};
  Reads<province::pop> pop{setup};
  Reads<province::tax_rate> tax_rate{setup};
  Reads<province::food_per_head> food{setup};
  Reads<province::discontent> discontent{setup};
  Reads<civ::capital> capital{setup};
  Reads<civ::pop> civ_pop{setup};

  void weigh() const {
    Scratch<Civ> strangers{cohesion.size()};
    for (const Province province : unrest.rows()) {
      const double apart = alienation[province] = from_capital(province);
      const double hunger = std::max(0.0, 1 - food[province]);
      hardship[province] = std::clamp(toil + tax_rate[province] + hunger + discontent[province], 0.0, 1.0);
      legitimacy[province] = 0.8 - 0.6 * apart;
      approach(unrest[province], std::min(1.0, hardship[province] * (grumbling + resentment * apart * apart)), pace);
      productivity[province] = 1 - strikes * unrest[province];
      strangers[civ_of[province]] += apart * pop[province];
    }
    for (const Civ civ : cohesion.rows()) {
      cohesion[civ] = 0.6 * (1 - std::min(1.0, ratio(strangers[civ], civ_pop[civ])));
      morale[civ] = 0.5 + cohesion[civ];
    }
  }

private:
  double from_capital(Province province) const {
    const Features& court = customs.of_square[seat[capital[civ_of[province]]]];
    if (!customs.is_whole(court)) return 0;
    double apart = 0;
    for (const Square square : squares[province])
      apart += customs.pop[square] * customs.distance(customs.of_square[square], court);
    return std::min(1.0, ratio(apart, pop[province]));
  }
};

} // namespace classic_axelrod
