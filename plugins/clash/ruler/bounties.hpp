// Cash to lure immigrants to thinly settled provinces.
#pragma once

#include "realm.hpp"

namespace clash_ruler {

struct Bounties {
  Setup setup;
  const Realm& realm;
  PerCiv share{setup, "bounty_share", 0.02, zero_to_one, "Share of revenue that goes to lure immigrants"};
  double sparse = setup.param("sparse", 0.5, zero_to_one, "Share of the civ's density below which a province gets it");
  double bounty = setup.param("bounty", 0.2, {0, 5}, "Food that an immigrant's bounty would buy, in turns");
  double recall = setup.param("recall", 0.25, zero_to_one, "Share of a fund no longer needed that returns each turn");
  double promise = setup.param("promise", 0.75, zero_to_one, "Share of last turn's grant that is renewed while needed");
  Owns<province::bounty_grant> grant{setup};
  Owns<province::bounty_per_head> per_head{setup};
  Changes<province::bounty_fund> fund{setup};
  Changes<civ::treasury> treasury{setup};
  Reads<province::parent> parent{setup};
  Reads<province::area> area{setup};
  Reads<province::price> price{setup};
  Reads<civ::area> civ_area{setup};

  void inherit(Province province) const {
    const Province mother = parent[province];
    const double part = fund[mother] * ratio(realm.people[province], realm.people[province] + realm.people[mother]);
    if (part <= 0) return;
    fund[mother] -= part;
    fund[province] += part;
  }

  void step() const {
    Scratch<Province> promised{grant.size()};
    for (const Province province : grant.rows()) promised[province] = promise * std::exchange(grant[province], 0);
    per_head.fill(0);
    for (const Civ civ : realm.civs)
      if (realm.lives(civ)) endow(civ, promised);
  }

private:
  /// A fund never grows beyond what the missing people would be paid, so unclaimed cash does not pile up.
  void endow(Civ civ, const Scratch<Province>& promised) const {
    const double thin = sparse * ratio(realm.subjects[civ], civ_area[civ]);
    const auto missing = [&](Province province) {
      return std::max(0.0, thin * area[province] - realm.people[province]);
    };
    double all_missing = 0;
    for (const Province province : realm.provinces_of[civ]) all_missing += missing(province);
    const double purse = std::min(share[civ] * realm.revenue[civ], std::max(0.0, treasury[civ]));
    for (const Province province : realm.provinces_of[civ]) {
      const double offer = bounty * price[province][Good::food];
      const double short_by = offer * missing(province) - fund[province];
      if (short_by > 0) {
        const double due = std::max(purse * missing(province) / all_missing, promised[province]);
        grant[province] = std::min({short_by, due, std::max(0.0, treasury[civ])});
        move(civ, province, grant[province]);
      } else if (fund[province] > 0) {
        const bool dregs = fund[province] < 1e-3 * offer;
        move(civ, province, dregs ? short_by : recall * short_by);
      }
      if (fund[province] > 0) per_head[province] = offer;
    }
  }

  void move(Civ civ, Province province, double cash) const {
    treasury[civ] -= cash;
    fund[province] += cash;
  }
};

} // namespace clash_ruler
