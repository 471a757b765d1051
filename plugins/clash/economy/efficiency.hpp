// What multiplies a province's output: knowledge, specials at hand, the weather and other models' modifiers.
#pragma once

#include "common/transport.hpp"
#include "common/weather.hpp"
#include "fields.hpp"
#include "market.hpp"

namespace economy {

struct Efficiency {
  Setup setup;
  Setup tuning = setup.group("production");
  double farm_yield = tuning.param("farm_yield", 1.5, {0.1, 5}, "Output of farms against that of other sectors");
  double doubling = tuning.param("tech_doubling", 60.0, {20, 1000}, "Levels of research that double a sector's output");
  double special_bonus = tuning.param("special_bonus", 0.03, {0, 0.2}, "Output gained for each special at hand");
  double special_need = tuning.param("special_need", 0.005, {0, 1}, "How much per head counts as at hand");
  Setup skies = setup.group("weather");
  double swing = skies.param("harvest_swing", 0.05, {0, 0.5}, "How far an ordinary harvest is from the mean, at most");
  double drought_chance = skies.param("drought_chance", 0.01, zero_to_one, "Chance a turn of drought in a province");
  double drought_harvest =
      skies.param("drought_harvest", 0.75, zero_to_one, "Share of the harvest that a drought leaves");
  Reads<civ::tech> tech{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::pop> pop{setup};
  Reads<province::harvest> harvest{setup};
  Reads<province::productivity> productivity{setup};
  Owns<consumption_field> consumption{setup};
  Owns<clash_family::weather_field> weather{setup};
  Luck<Province> luck{setup, "weather"};
  Scratch<Civ, Per<Sector>> know_how{0};

  void learn(const Per<Sector, Tech>& field_of) {
    know_how = Scratch<Civ, Per<Sector>>{tech.size(), Per<Sector>::all(1)};
    for (const Civ civ : tech.rows())
      for (const Sector sector : every<Sector>)
        know_how[civ][sector] = clash_family::gain_from(tech[civ][field_of[sector]], doubling);
  }

  /// Before the weather, which workers cannot plan for.
  Per<Sector> expected(Province province) const {
    int specials = 0;
    for (const Good good : every<Good>)
      specials += is_special(good) && consumption[province][good] > special_need * pop[province] ? 1 : 0;
    const double common = productivity[province] * (1 + special_bonus * specials);
    Per<Sector> factors = know_how[civ_of[province]];
    for (double& factor : factors) factor *= common;
    factors[Sector::farm] *= farm_yield * harvest[province];
    return factors;
  }

  double draw_weather(Province province) const {
    Dice dice = luck(province);
    return weather[province] = dice.chance(drought_chance) ? drought_harvest : dice.between(1 - swing, 1 + swing);
  }
};

} // namespace economy
