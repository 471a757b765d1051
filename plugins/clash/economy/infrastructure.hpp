// Eight kinds of infrastructure: stocks that decay unless households and the state keep them up.
#pragma once

#include <clash/plugin.hpp>

#include "fields.hpp"

namespace economy {

struct Infrastructure {
  Setup setup;
  Setup tuning = setup.group("infrastructure");
  double decay = tuning.param("infrastructure_decay", 0.05, {0.005, 1}, "Share of a stock that is lost each turn");
  double half_level = tuning.param("half_level", 0.5, {0.01, 10}, "Bundles per head that give a level of one half");
  double governance =
      tuning.param("governance_gain", 0.005, {0, 0.05}, "Administration gained per level of governance");
  Reads<province::pop> pop{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::culture> culture_of{setup};
  Reads<culture::education> education{setup};
  Reads<culture::traditionalism> traditionalism{setup};
  Reads<civ::tech> tech{setup};
  Owns<province::infrastructure> level{setup};
  Owns<stock_field> stock{setup};
  Owns<road_works_field> road_works{setup};

  /// Households buy what their culture values; the state, what is most lacking.
  void build(Province province, double private_bundles, double state_bundles) const {
    const Culture culture = culture_of[province];
    Per<Infra> taste{};
    taste[Infra::housing] = taste[Infra::health] = taste[Infra::entertainment] = 1;
    taste[Infra::education] = 0.5 + education[culture];
    taste[Infra::religion] = 0.5 + traditionalism[culture];
    const double per_taste = private_bundles / taste.sum();

    Per<Infra>& levels = level[province];
    const double per_lack = ratio(state_bundles, count_of<Infra> - levels.sum());
    road_works[province] += per_lack * (1 - levels[Infra::transport]);
    for (const Infra kind : every<Infra>) {
      double& standing = stock[province][kind];
      standing = (1 - decay) * standing + per_taste * taste[kind] + per_lack * (1 - levels[kind]);
      levels[kind] = ratio(standing, standing + half_level * pop[province]);
    }
    const double skill = 1 + governance * tech[civ_of[province]][Tech::governance];
    levels[Infra::administration] = std::min(1.0, levels[Infra::administration] * skill);
  }

  /// Finds the stocks behind levels that an authored start or another economy left.
  void adopt(Province province) const {
    constexpr double highest = 0.99;
    if (stock[province].sum() > 0) return;
    for (const Infra kind : every<Infra>) {
      const double reached = std::min(highest, level[province][kind]);
      stock[province][kind] = half_level * pop[province] * reached / (1 - reached);
    }
  }
};

} // namespace economy
