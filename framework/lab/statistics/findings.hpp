// What the runs in a store show.
#pragma once

#include "lab/running/store.hpp"
#include "lab/statistics/sensitivity.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

/// The last metrics of every run, with NaN where one is missing.
struct Results {
  Results(const Store& store, Plan planned);

  Plan plan;
  std::vector<std::vector<std::vector<double>>> values; ///< by metric, arm and seed
  int runs = 0;
  int succeeded = 0;
  std::vector<RunResult> failures; ///< the first few

  int missing() const { return runs - succeeded; }
  /// How many runs are missing, and how to repeat them; "" if none is.
  std::string missing_text() const;
};

struct Comparison {
  explicit Comparison(const Results& results);

  std::vector<Effect> effects;
  int typical_arm = 1;
  int typical_seed = 0; ///< its place among the seeds
};

/// "higher (+8%)", or why it is undecided.
std::string in_words(const Effect& effect);
/// One sentence for an arm.
std::string verdict_on(const Results& results, const Comparison& comparison, int arm);
Names replay_commands(const Results& results, const Comparison& comparison);
std::string comparison_text(const Results& results, const Comparison& comparison);

struct Sensitivity {
  std::string metric;
  std::vector<Indices> keys;
  /// The share of the variance between arms that the seeds alone would give.
  double luck = NAN;
};

/// None unless two keys or more are varied.
std::vector<Sensitivity> sensitivities(const Results& results);
std::string sweep_text(const Results& results, const std::vector<Sensitivity>& sensitivities);

} // namespace clashlab::lab
