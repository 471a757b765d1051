// Who is ahead, and whether that was settled early.
#pragma once

#include <clash/plugin.hpp>

#include "fields.hpp"
#include "statistics.hpp"

namespace standings {

CLASH_ENUM(Measure, pop, area, wealth, tech_level, military_power);

struct Race {
  Setup setup;
  Measure measure = setup.param("measure", Measure::pop, "The field of civ that ranks them");
  int opening = setup.param("opening", 50, {0, 10000}, "Turns after which the early standings are taken");
  double margin = setup.param("margin", 0.05, {0, 1}, "Share by which a civ must pass the leader to take the lead");

  Reads<civ::alive> alive{setup};
  Reads<civ::pop> pop{setup};
  Reads<civ::area> area{setup};
  Reads<civ::wealth> wealth{setup};
  Reads<civ::tech_level> tech_level{setup};
  Reads<civ::military_power> military_power{setup};
  Owns<began_field> began{setup};
  Owns<score_field> score{setup};
  Owns<early_score_field> early_score{setup};
  Owns<leader_field> leader{setup};
  Owns<world::lead_changes> lead_changes{setup};
  Owns<world::runaway_leader> runaway{setup};

  void judge(const Turn& turn, const std::vector<Civ>& contenders) const {
    const bool early = turn.number() - began[the_world] <= opening;
    for (const Civ civ : score.rows()) {
      score[civ] = alive[civ] ? measured(civ) : 0;
      if (early) early_score[civ] = score[civ];
    }
    follow_lead(early);
    runaway[the_world] = early ? 0 : foresight(contenders);
  }

  double measured(Civ civ) const {
    switch (measure) {
    case Measure::area: return area[civ];
    case Measure::wealth: return wealth[civ];
    case Measure::tech_level: return tech_level[civ];
    case Measure::military_power: return military_power[civ];
    case Measure::pop: break;
    }
    return pop[civ];
  }

  /// Without the margin, two civs that run neck and neck would trade the lead every turn.
  void follow_lead(bool early) const {
    Civ best;
    for (const Civ civ : score.rows())
      if (score[civ] > score[best]) best = civ;
    const Civ held = leader[the_world];
    if (best && !early && score[best] <= score[held] * (1 + margin)) return;
    leader[the_world] = best;
    int& changes = lead_changes[the_world];
    if (best && held && !early && changes < std::numeric_limits<int>::max()) ++changes;
  }

  double foresight(const std::vector<Civ>& contenders) const {
    std::vector<double> then;
    std::vector<double> now;
    for (const Civ civ : contenders) {
      then.push_back(early_score[civ]);
      now.push_back(score[civ]);
    }
    return rank_correlation(then, now);
  }
};

} // namespace standings
