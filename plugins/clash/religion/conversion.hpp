// Within a province and class, each faith grows by exp(pace x appeal), and the shares are rescaled.
#pragma once

#include "congregations.hpp"
#include "doctrines.hpp"

namespace clash_religion {

struct Conversion {
  Setup setup;
  Setup tuning = setup.group("conversion");
  double pace = tuning.param("conversion_pace", 0.15, {0, 2}, "Log-odds gained in a turn for each point of appeal");
  double conformity = tuning.param("conformity", 0.3, {0, 2}, "Appeal of a faith that the whole class follows");
  double establishment = tuning.param("establishment", 0.2, {0, 2}, "Appeal of being the state religion");
  double persecution =
      tuning.param("persecution", 0.4, {0, 2}, "Further appeal of the state religion at full discrimination");
  double patronage =
      tuning.param("patronage", 0.25, {0, 2}, "How much more the state's favour counts with the classes that serve it");
  double one_god = tuning.param("monotheist_appeal", 0.6, {0, 2}, "Appeal of any monotheism");
  double consolation = tuning.param("consolation", 0.5, {0, 2}, "Appeal of a monotheism at full hardship");
  double old_ways = tuning.param("old_ways", 0.4, {0, 2}, "Appeal of a polytheism at full traditionalism");
  double fervour = tuning.param("fervour", 0.9, {0, 2}, "Appeal of a faith at full zeal");
  Congregations congregations{setup};
  Doctrines doctrines{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::culture> culture_of{setup};
  Reads<province::hardship> hardship{setup};
  Reads<province::farm_share> farm_share{setup};
  Reads<culture::traditionalism> traditionalism{setup};
  Reads<culture::education> education{setup};
  Reads<civ::religion> state_religion{setup};
  Reads<civ::policy> policy{setup};

  void preach(const Turn& turn) const {
    turn.parallel_pieces(civ_of.size(), 256, [&](int first, int end) { preach_in({first, end}); });
  }

private:
  void preach_in(RowRange<Province> provinces) const {
    std::vector<double> growth;
    for (const Province province : provinces) {
      if (congregations.faiths[province].size() < 2) continue;
      for (const Faith faith : congregations.faiths[province])
        for (const double appeal : appeals(province, faith)) growth.push_back(pace * appeal);
    }
    exp_all(growth);

    auto factor = growth.begin();
    for (const Province province : provinces) {
      if (congregations.faiths[province].size() >= 2)
        for (const Faith faith : congregations.faiths[province])
          for (double& share : congregations.share[faith]) share *= *factor++;
      congregations.rescale(province);
    }
  }

  Per<Rank> appeals(Province province, Faith faith) const {
    const Religion religion = congregations.religion_of[faith];
    const Civ civ = civ_of[province];
    const double own_merit = fit(province, religion) + fervour * doctrines.zeal[religion];
    const double favour = religion == state_religion[civ]
                              ? establishment + persecution * policy[civ][Policy::religious_discrimination] / 100
                              : 0;
    Per<Rank> appeal;
    for (const Rank rank : every<Rank>) {
      const bool serves_state = rank != Rank::lower && rank != Rank::middle;
      appeal[rank] =
          own_merit + favour * (serves_state ? 1 + patronage : 1) + conformity * congregations.share[faith][rank];
    }
    return appeal;
  }

  /// How well the teaching suits the life of the province.
  double fit(Province province, Religion religion) const {
    const Culture culture = culture_of[province];
    if (doctrines.has_one_god(religion))
      return one_god + consolation * hardship[province] + 0.4 * doctrines.individualism[religion] * education[culture];
    const double livelihood = std::lerp(doctrines.sky[religion], doctrines.nature[religion], farm_share[province]);
    const double cruelty = (doctrines.sacrifice[religion] + doctrines.evilness[religion]) / 2;
    return old_ways * traditionalism[culture] + 0.2 * livelihood - 0.3 * education[culture] * cruelty;
  }
};

} // namespace clash_religion
