// Reports hunger when it begins, and brings about the famines that a script or another model announces.
#pragma once

#include <clash/plugin.hpp>

#include "common/weather.hpp"

namespace population {
using namespace clash;

inline constexpr Field<Province, bool> starving_field{"starving", "Whether a famine has begun here and not yet ended"};

struct Famine {
  Setup setup;
  Setup tuning = setup.group("famine");
  double begins = tuning.param("famine_below", 0.9, {0, 2}, "Food per head below which a famine begins");
  double relief = tuning.param("famine_relief", 0.1, {0, 1}, "How much more food per head ends it");
  double usual_loss =
      tuning.param("famine_loss", 0.3, zero_to_one, "Share of food lost in an announced famine of size 0");
  Reads<square::province> province_of{setup};
  Reads<province::name> name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::pop> pop{setup};
  Reads<province::food_per_head> food_per_head{setup};
  Reads<province::forage> forage{setup};
  Reads<province::tax_rate> tax_rate{setup};
  Reads<province::unrest> unrest{setup};
  Reads<clash_family::weather_field> weather{setup};
  Reads<civ::provinces> provinces_of{setup};
  Owns<starving_field> starving{setup};
  Hears announced{setup, "famine"};
  Raises report{setup, "famine"};

  /// The food per head that people live on this turn.
  Scratch<Province> step() const {
    Scratch<Province> food{pop.size()};
    for (const Province province : pop.rows()) food[province] = food_per_head[province];
    for (const News& news : announced()) {
      const double left = 1 - (news.size > 0 ? std::min(1.0, news.size) : usual_loss);
      if (news.square) {
        food[province_of[news.square]] *= left;
      } else {
        for (const Province province : provinces_of[news.civ]) food[province] *= left;
      }
    }
    for (const Province province : pop.rows()) watch(province);
    return food;
  }

private:
  void watch(Province province) const {
    const double food = food_per_head[province];
    if (food >= begins + relief) starving[province] = false;
    if (starving[province] || food >= begins || pop[province] <= 0) return;
    starving[province] = true;
    report({.civ = civ_of[province],
            .square = seat[province],
            .text = sentence("Famine in ", name[province], ": ", cause(province), ", and people have ",
                             static_cast<int>(100 * food), "% of the food they need")});
  }

  /// The greatest of the losses, each as a rough share of the food.
  const char* cause(Province province) const {
    constexpr double usual_tax = 0.1;
    const std::array<std::pair<double, const char*>, 5> losses{{
        {0.06, "the land cannot feed so many"},
        {1 - weather[province], "the harvest has failed"},
        {forage[province] / pop[province], "armies live off the land"},
        {tax_rate[province] - usual_tax, "taxes take the crop"},
        {unrest[province] / 3, "fields lie idle in the unrest"},
    }};
    return std::ranges::max_element(losses, {}, [](const auto& loss) { return loss.first; })->second;
  }
};

} // namespace population
