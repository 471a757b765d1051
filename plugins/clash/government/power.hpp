// How political power is divided between the ruler and the classes.
#pragma once

#include "estates.hpp"

namespace clash_government {

struct Power {
  Setup setup;
  const Estates& estates;
  double drift = setup.param("power_drift", 0.05, zero_to_one, "Share of the way that power moves in a turn");
  double least_rule = setup.param("least_rule", 0.2, zero_to_one, "Power of a ruler whom nobody accepts");
  double deference = setup.param("deference", 0.6, zero_to_one, "What full acceptance and legitimacy add to it");
  double presence = setup.param("presence", 0.3, zero_to_one, "What it gains from no charisma to the most");
  double emergency = setup.param("emergency", 0.15, zero_to_one, "What war adds to it");
  double localism = setup.param("localism", 0.1, zero_to_one, "What it loses from no provincialism to the most");
  Reads<civ::at_war> at_war{setup};
  Reads<civ::ruler> ruler{setup};
  Reads<character::charisma> charisma{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::pop> people{setup};
  Reads<province::classes> class_shares{setup};
  Reads<province::legitimacy> legitimacy{setup};
  Reads<demography::province> province_of{setup};
  Reads<demography::culture> group_culture{setup};
  Reads<demography::religion> group_religion{setup};
  Reads<demography::people> group_people{setup};
  Reads<social_class::life_level> income{setup};
  Reads<social_class::influence> influence{setup};
  Reads<culture::rigidity> rigidity{setup};
  Reads<culture::education> education{setup};
  Reads<culture::traditionalism> traditionalism{setup};
  Reads<culture::authority> authority{setup};
  Reads<culture::provincialism> provincialism{setup};

  struct Census {
    Per<Rank> heads{};
    Per<Rank> barred{}; ///< heads that discrimination keeps out of politics
    double content = 0; ///< heads times legitimacy
  };

  Scratch<Civ, Census> census() const {
    Scratch<Civ, Census> all{estates.civs.size()};
    for (const Province province : people.rows()) {
      Census& count = all[civ_of[province]];
      for (const Rank rank : every<Rank>) count.heads[rank] += people[province] * class_shares[province][rank];
      count.content += people[province] * class_shares[province].sum() * legitimacy[province];
    }
    for (const Demography group : group_people.rows()) {
      const Civ civ = civ_of[province_of[group]];
      const double barred = 1 - voice(civ, group);
      if (barred > 0)
        for (const Rank rank : every<Rank>) all[civ].barred[rank] += barred * group_people[group][rank];
    }
    return all;
  }

  /// Moves all shares `speed` of the way. An edit to one is answered by scaling the classes, so they sum to 1.
  void shift(Civ civ, const Classes& classes, const Census& count, double speed) const {
    const Per<Rank> target = class_target(civ, classes, count);
    const double held = estates.class_power(classes);
    approach(estates.ruler_power[civ], ruler_target(civ, count), speed);
    for (const Rank rank : every<Rank>) {
      double part = ratio(estates.power[classes[rank]], held, target[rank]);
      approach(part, target[rank], speed);
      estates.power[classes[rank]] = part * (1 - estates.ruler_power[civ]);
    }
  }

private:
  double voice(Civ civ, Demography group) const {
    const Per<Policy>& policy = estates.policy[civ];
    const double ethnic = group_culture[group] == estates.culture[civ] ? 0 : policy[Policy::ethnic_discrimination];
    const double sect = group_religion[group] == estates.religion[civ] ? 0 : policy[Policy::religious_discrimination];
    return (1 - ethnic / 100) * (1 - sect / 100);
  }

  double ruler_target(Civ civ, const Census& count) const {
    const Culture culture = estates.culture[civ];
    const double accepted = authority[culture] * ratio(count.content, count.heads.sum());
    return std::clamp(least_rule + deference * accepted + presence * (charisma[ruler[civ]] - 0.5) +
                          (at_war[civ] ? emergency : 0) - localism * (provincialism[culture] - 0.5),
                      0.0, 1.0);
  }

  /// Each class's part of what the ruler leaves.
  Per<Rank> class_target(Civ civ, const Classes& classes, const Census& count) const {
    const Culture culture = estates.culture[civ];
    const Per<Weight> traits{1, rigidity[culture], education[culture], traditionalism[culture], at_war[civ] ? 1.0 : 0};
    const bool earnings_known = std::ranges::any_of(classes, [&](SocialClass each) { return income[each] > 0; });
    Per<Rank> clout{};
    for (const Rank rank : every<Rank>) {
      const Profile& profile = estates.profiles[rank];
      const double earned = earnings_known ? income[classes[rank]] : profile.income;
      const double heard = std::max(0.0, 1 - ratio(count.barred[rank], count.heads[rank]));
      clout[rank] = std::sqrt(ratio(count.heads[rank], count.heads.sum()) * earned) * heard *
                    std::inner_product(traits.begin(), traits.end(), profile.weight.begin(), 0.0);
    }
    clout = as_shares(clout);
    for (const Rank rank : every<Rank>) clout[rank] = std::max(0.0, clout[rank] + influence[classes[rank]]);
    return as_shares(clout);
  }

  static Per<Rank> as_shares(Per<Rank> values) {
    const double total = values.sum();
    for (double& value : values) value = ratio(value, total, 1.0 / count_of<Rank>);
    return values;
  }
};

} // namespace clash_government
