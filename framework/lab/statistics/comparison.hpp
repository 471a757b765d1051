// What the runs of a comparison show.
#pragma once

#include "lab/statistics/results.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

/// Where an effect changes its sign, between two levels of the second key.
struct Crossing {
  Effect before;
  Effect after;
  double near = NAN; ///< if the levels are numbers: where the line through the estimates meets 0
  bool sure = false; ///< both have a verdict
};

struct Comparison {
  explicit Comparison(const Results& results);

  /// By arm, metric, turn and level, the last running fastest.
  std::vector<Effect> effects;
  std::vector<Crossing> crossings;
  int typical_arm = 1;
  int typical_seed = 0; ///< its place among the seeds
};

/// For a comparison that plays until it has its verdicts: whether it has, or has too few numbers ever to.
bool is_settled(const Results& results);

/// The level of the second key at which an effect was measured.
inline const std::string& level_of(const Plan& plan, const Effect& effect) { return plan.arms[effect.arm].back(); }
/// The arms that stand for all their levels, but for the baseline.
std::vector<int> compared_arms(const Plan& plan);
inline bool is_of_arm(const Plan& plan, const Effect& effect, int arm) {
  return effect.arm - plan.baseline_of(effect.arm) == arm;
}

inline bool is_identical(const Effect& effect) {
  return !effect.is_decided() && effect.pairs > 1 && effect.deviation == 0 && effect.difference == 0;
}

/// "higher (+8%)", or why it is undecided.
std::string in_words(const Effect& effect);
/// For one of the compared arms: a sentence for each turn and level, and then for each crossing.
Names verdicts_on(const Results& results, const Comparison& comparison, int arm);
Names replay_commands(const Results& results, const Comparison& comparison);
std::string comparison_text(const Results& results, const Comparison& comparison);

} // namespace clashlab::lab
