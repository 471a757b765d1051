// The five classes: their sizes, their earnings, and what they think of each other.
#pragma once

#include <cmath>

#include "census.hpp"

namespace clash_social {

/// Each class's share of what a province earns.
struct Earnings {
  Setup setup;
  Setup tuning = setup.group("classes");
  double tithe =
      tuning.param("tithe", 0.2, {0, 1}, "Share of rents that goes to the clergy, and not to the upper class");
  double burghers = tuning.param("middle_profits", 0.5, {0, 1}, "Share of profits that goes to the middle class");
  Reads<province::classes> classes{setup};
  Reads<province::rent_share> rent_share{setup};
  Reads<province::profit_share> profit_share{setup};

  Per<Rank> of(Province province) const {
    const double rents = rent_share[province];
    const double profits = std::min(profit_share[province], 1 - rents);
    Per<Rank> share = classes[province];
    for (double& wages : share) wages *= 1 - rents - profits;
    share[Rank::upper] += (1 - tithe) * rents + (1 - burghers) * profits;
    share[Rank::clergy] += tithe * rents;
    share[Rank::middle] += burghers * profits;
    return share;
  }
};

struct Classes {
  Setup setup;
  Setup tuning = setup.group("classes");
  double mobility =
      tuning.param("mobility", 0.1, {0, 1}, "Share of the way to their due sizes that classes move a turn");
  double elite = tuning.param("upper_share", 0.02, {0.001, 0.2}, "Due size of the upper class");
  double townsfolk = tuning.param("middle_share", 0.3, {0, 0.5}, "Share of those who do not farm who are middle class");
  double envy = tuning.param("envy", 0.3, {0, 1}, "Attitude lost between classes for each e-fold gap in income");
  double pace = setup.group("attitudes")
                    .param("attitude_pace", 0.05, {0, 1}, "Share of the way to its target that an attitude moves");
  Earnings earnings{setup};
  Owns<province::classes> classes{setup};
  Reads<province::culture> culture_of{setup};
  Reads<province::pop> pop{setup};
  Reads<province::soldiers> soldiers{setup};
  Reads<province::farm_share> farm_share{setup};
  Reads<province::life_level> local_life{setup};
  Reads<province::infrastructure> infrastructure{setup};
  Reads<culture::rigidity> rigidity{setup};
  Reads<culture::humanism> humanism{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::culture> ruling{setup};
  Keeps<social_class::civ, social_class::rank> rows{setup};
  Owns<social_class::share> share{setup};
  Owns<social_class::life_level> life_level{setup};
  Owns<social_class::attitudes> attitudes{setup};
  Reads<social_class::wishes> wishes{setup};

  void shift(Province province) const {
    Per<Rank> due{};
    due[Rank::upper] = elite;
    due[Rank::middle] = townsfolk * (1 - farm_share[province]);
    due[Rank::clergy] = 0.01 + 0.03 * infrastructure[province][Infra::religion];
    due[Rank::military] = std::min(0.25, 0.01 + 2 * ratio(soldiers[province], pop[province]));
    due[Rank::lower] = 1 - due.sum();
    const double total = classes[province].sum();
    for (const Rank rank : every<Rank>) {
      double& size = classes[province][rank];
      size = ratio(size, total, due[rank]);
      approach(size, due[rank], mobility * (1 - 0.8 * rigidity[culture_of[province]]));
    }
  }

  Per<Rank, SocialClass> of(Civ civ) const {
    Per<Rank, SocialClass> all;
    for (const Rank rank : every<Rank>) all[rank] = rows.ensure(civ, rank);
    return all;
  }

  /// Adds up a civ's classes from its provinces.
  void sum_up(Civ civ, const Per<Rank, SocialClass>& all, const Tallies& tallies) const {
    Per<Rank> heads{};
    Per<Rank> income{};
    for (const Province province : provinces[civ]) {
      const Per<Rank> earned = earnings.of(province);
      for (const Rank rank : every<Rank>) {
        heads[rank] += tallies[province.index].heads[rank];
        income[rank] += earned[rank] * pop[province] * local_life[province];
      }
    }
    for (const Rank rank : every<Rank>) {
      share[all[rank]] = ratio(heads[rank], heads.sum());
      life_level[all[rank]] = ratio(income[rank], income.sum());
    }
  }

  /// Classes resent gaps in income and in what they want of the state.
  void judge(Civ civ, const Per<Rank, SocialClass>& all) const {
    Per<Rank> standing;
    for (const Rank rank : every<Rank>)
      standing[rank] = std::clamp(ratio(life_level[all[rank]], share[all[rank]], 1), 1e-3, 1e3);
    log_all(standing.values);
    const double goodwill = 0.5 + 0.2 * (humanism[ruling[civ]] - 0.5);
    for (const Rank rank : every<Rank>) {
      for (const Rank other : every<Rank>) {
        const double target = goodwill - envy * std::abs(standing[rank] - standing[other]) -
                              policy_gap(wishes[all[rank]], wishes[all[other]]);
        approach(attitudes[all[rank]][other], std::max(target, -1.0), pace);
      }
      attitudes[all[rank]][rank] = 1;
    }
  }

  static double policy_gap(const Per<Policy>& one, const Per<Policy>& other) {
    double total = 0;
    for (const Policy policy : every<Policy>) total += std::abs(one[policy] - other[policy]);
    return total / (100 * count_of<Policy>);
  }
};

} // namespace clash_social
