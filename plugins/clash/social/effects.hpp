// What society hands to the other models: the harm that agents do, and the standing modifiers.
#pragma once

#include "agents.hpp"

namespace clash_social {

struct Effects {
  Setup setup;
  Setup tuning = setup.group("effects");
  double wreckage = tuning.param("riot_damage", 0.03, {0, 1}, "Share of capital lost when the whole lower class riots");
  int riot_rest = tuning.param("riot_news", 15, {1, 100}, "Turns before another riot in a province is an event");
  double evasion = tuning.param("evasion", 0.2, {0, 1}, "Share of tax lost when the upper and middle classes evade it");
  double flight = tuning.param("desertion", 0.1, {0, 1}, "Share of soldiers lost when the military class deserts");
  double strikes = tuning.param("strikes", 0.3, {0, 1}, "Share of output lost at full unrest");
  double banditry = tuning.param("banditry", 0.5, {0, 1}, "Share of cargo stolen at full unrest");
  double caution = tuning.param("caution", 0.3, {0, 1}, "Share of investment withheld at full unrest");
  double graft = tuning.param("graft", 1.0, {0, 2}, "Corruption between full legitimacy and none");
  double nepotism =
      tuning.param("nepotism", 0.1, {0, 0.4}, "Corruption that clans add, and nuclear families take away");
  double custom = tuning.param("traditional_births", 0.2, {0, 1}, "Births between the least and most traditionalism");
  double kin = tuning.param("clan_births", 0.01, {0, 0.4}, "Births that clans add, and nuclear families take away");
  double dogma = tuning.param("dogma", 0.5, {0, 1}, "Research between the most and least traditionalism");
  double curiosity = tuning.param("curiosity", 0.2, {0, 1}, "Research between the least and most regard for learning");
  double patriotism = tuning.param("patriotism", 0.2, {0, 1}, "Morale between the least and most nationalism");
  Contributes<province::productivity> productivity{setup};
  Contributes<province::investment> investment{setup};
  Contributes<province::corruption> corruption{setup};
  Contributes<province::tax_evasion> tax_evasion{setup};
  Contributes<province::crime> crime{setup};
  Contributes<province::desertion> desertion{setup};
  Contributes<province::fertility> fertility{setup};
  Contributes<civ::morale> morale{setup};
  Contributes<civ::inventiveness> inventiveness{setup};
  Tracked<Changes<square::developed>> developed{setup};
  Owns<sermons_field> sermons{setup};
  Owns<riot_rest_field> next_riot_news{setup};
  Reads<province::name> name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::squares> squares{setup};
  Reads<province::pop> pop{setup};
  Reads<province::culture> culture_of{setup};
  Reads<province::unrest> unrest{setup};
  Reads<province::legitimacy> legitimacy{setup};
  Reads<grievances_field> grievances{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::culture> ruling{setup};
  Reads<civ::cohesion> cohesion{setup};
  Reads<culture::traditionalism> traditionalism{setup};
  Reads<culture::education> education{setup};
  Reads<culture::nationalism> nationalism{setup};
  Reads<culture::family> family{setup};
  Raises riot{setup, "riot"};

  void apply(Province province, const Deeds& deeds) const {
    const Culture culture = culture_of[province];
    const double clannish = culture ? static_cast<int>(family[culture]) - static_cast<int>(Family::extended) : 0;
    productivity[province] = 1 - strikes * unrest[province];
    investment[province] = 1 - caution * unrest[province];
    crime[province] = banditry * unrest[province];
    corruption[province] =
        (1 + graft * (province::legitimacy.initial_cell - legitimacy[province])) * (1 + nepotism * clannish);
    fertility[province] = (1 + custom * (traditionalism[culture] - 0.5)) * (1 + kin * clannish);
    tax_evasion[province] = evasion * deeds[Action::evade_tax];
    desertion[province] = flight * deeds[Action::desert];
    sermons[province] = deeds[Action::preach];
    if (deeds[Action::riot] > 0) wreck(province, deeds[Action::riot]);
  }

  void apply(Civ civ) const {
    double people = 0;
    double active = 0;
    double open_minds = 0;
    for (const Province province : provinces[civ]) {
      const Culture culture = culture_of[province];
      people += pop[province];
      active += pop[province] * unrest[province];
      open_minds +=
          pop[province] * (1 - dogma * (traditionalism[culture] - 0.5)) * (1 + curiosity * (education[culture] - 0.5));
    }
    inventiveness[civ] = ratio(open_minds, people, 1);
    morale[civ] =
        (0.5 + cohesion[civ]) * (1 + patriotism * (nationalism[ruling[civ]] - 0.5)) * (1 - ratio(active, people) / 2);
  }

  void report_riot(Province province, const Deeds& deeds, int now) const {
    if (deeds[Action::riot] < 0.5 || now < next_riot_news[province]) return;
    next_riot_news[province] = now + riot_rest;
    riot({.civ = civ_of[province],
          .square = seat[province],
          .text = sentence("Crowds riot in ", name[province], " over ", chief_causes(grievances[province]))});
  }

private:
  void wreck(Province province, double rioting) const {
    for (const Square square : squares[province])
      for (double& capital : developed[square]) capital *= 1 - wreckage * rioting;
  }
};

} // namespace clash_social
