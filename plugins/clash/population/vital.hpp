// Births and deaths. Hunger checks growth, so better farming brings more people rather than fuller plates.
#pragma once

#include <clash/plugin.hpp>

namespace population {
using namespace clash;

struct Vital {
  Setup setup;
  Setup tuning = setup.group("life");
  PerCiv birth_rate{tuning, "birth_rate", 0.2, {0, 0.5}, "Births per head and turn, without schools"};
  double schooling = tuning.param("schooling", 0.5, zero_to_one, "Share of births that full education prevents");
  double death_rate = tuning.param("death_rate", 0.14, {0, 0.5}, "Deaths per head and turn among the well fed");
  double care = tuning.param("care", 0.4, zero_to_one, "Share of those deaths that full health prevents");
  double hunger =
      tuning.param("hunger_deaths", 0.06, {0, 0.5},
                   "Further deaths at one food per head; 16 times at a half. At 0 only `least_food` checks growth");
  double most_deaths =
      tuning.param("most_deaths", 0.5, {0.2, 1},
                   "Most that age and hunger kill in a turn. If births exceed it, only `least_food` checks growth");
  double least_food =
      tuning.param("least_food", 0.1, zero_to_one, "Food per head below which births only replace deaths");
  double most_people =
      tuning.param("most_people", 1e6, {1, 1e12},
                   "Thousands on a square at which births only replace deaths; without an economy, the only check");
  double medicine = tuning.param("medicine_gain", 0.005, {0, 0.05}, "Health gained per level of medicine");
  Reads<province::squares> squares_of{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::infrastructure> infrastructure{setup};
  Reads<province::fertility> fertility{setup};
  Reads<province::mortality> mortality{setup};
  Reads<civ::tech> tech{setup};
  Changes<square::pop> pop{setup};
  Owns<province::health> health{setup};
  Owns<province::births> births{setup};
  Owns<province::deaths> deaths{setup};

  /// `plague` is the share of those whom nothing else kills that it does.
  void live(Province province, double food_per_head, double plague) const {
    const Civ civ = civ_of[province];
    const Per<Infra>& level = infrastructure[province];
    health[province] = std::min(1.0, level[Infra::health] * (1 + medicine * tech[civ][Tech::medicine]));
    const double born = birth_rate[civ] * fertility[province] * (1 - schooling * level[Infra::education]);
    const double usual = std::clamp(deaths_per_head(health[province], food_per_head) + mortality[province], 0.0, 1.0);
    const double died = usual + (1 - usual) * plague;

    const double most = food_per_head < least_food ? 0 : most_people;
    double people = 0;
    double unborn = 0;
    for (const Square square : squares_of[province]) {
      people += pop[square];
      const double grown = pop[square] * std::max(0.0, 1 + born - died);
      pop[square] = std::min(grown, std::max(pop[square], most));
      unborn += grown - pop[square];
    }
    births[province] = std::max(0.0, born * people - unborn);
    deaths[province] = died * people;
  }

private:
  double deaths_per_head(double healthy, double food) const {
    const double starving = ratio(hunger, food * food * food * food, hunger > 0 ? 1 : 0);
    return std::min(most_deaths, death_rate * (1 - care * healthy) + starving);
  }
};

} // namespace population
