// A culture's traits follow the life that its people lead, the more slowly the more traditional it is.
#pragma once

#include "classes.hpp"
#include "cultures.hpp"

namespace clash_social {

struct Traits {
  Setup setup;
  Setup tuning = setup.group("traits");
  double pace = tuning.param("trait_pace", 0.01, {0, 0.5}, "Share of the way to its target that a trait moves a turn");
  double memory = tuning.param("strain_memory", 20.0, {1, 200}, "Turns for which war and foreign rule are remembered");
  Cultures cultures{setup};
  Earnings earnings{setup};
  Owns<people_field> people{setup};
  Owns<strain_field> strain{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::signal> signal{setup};
  Reads<province::infrastructure> infrastructure{setup};
  Reads<civ::culture> ruling{setup};
  Reads<civ::ruler_power> ruler_power{setup};
  Reads<civ::at_war> at_war{setup};
  Reads<religion::tolerance> tolerance{setup};

  void drift(const Tallies& tallies) const {
    Scratch<Culture, Experience> lives{people.size()};
    for (const Province province : civ_of.rows()) live(province, tallies[province.index], lives);
    for (const Culture culture : people.rows()) {
      people[culture] = lives[culture].people;
      if (people[culture] > 0) learn(culture, lives[culture]);
    }
  }

private:
  /// Sums over a culture's people.
  struct Experience {
    double people = 0;
    double schooling = 0;
    double upper_income = 0;
    double ruler_power = 0;
    double strain = 0;
    double signal = 0;
    double tolerance = 0;
  };

  void live(Province province, const Tally& tally, Scratch<Culture, Experience>& lives) const {
    const Civ civ = civ_of[province];
    const double upper_income = earnings.of(province)[Rank::upper];
    for (const auto& [culture, heads] : tally.nations) {
      Experience& life = lives[culture];
      life.people += heads;
      life.schooling += heads * infrastructure[province][Infra::education];
      life.upper_income += heads * upper_income;
      life.ruler_power += heads * ruler_power[civ];
      life.strain += at_war[civ] || culture != ruling[civ] ? heads : 0;
      life.signal += heads * signal[province];
    }
    for (const Group& group : tally.groups)
      lives[group.culture].tolerance += group.people.sum() * tolerance[group.religion];
  }

  void learn(Culture culture, const Experience& life) const {
    const double speed = pace * (1.5 - cultures.traditionalism[culture]);
    const auto mean = [&](double sum) { return unit_clamp(sum / life.people); };
    approach(strain[culture], mean(life.strain), 1 / memory);
    approach(cultures.traditionalism[culture], 1 - mean(life.schooling), speed);
    approach(cultures.education[culture], mean(life.schooling), speed);
    approach(cultures.rigidity[culture], mean(2 * life.upper_income), speed);
    approach(cultures.authority[culture], mean(life.ruler_power), speed);
    approach(cultures.nationalism[culture], 0.3 + 0.5 * strain[culture], speed);
    approach(cultures.provincialism[culture], 1 - mean(life.signal), speed);
    approach(cultures.humanism[culture], (cultures.education[culture] + mean(life.tolerance)) / 2, speed);
  }
};

} // namespace clash_social
