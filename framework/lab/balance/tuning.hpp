// Searches for the parameters that bring metrics to their targets.
#pragma once

#include "lab/running/runner.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

struct Tuning {
  struct Check {
    Target target;
    double searched; ///< the mean on the seeds of the search
    Summary unseen;
    bool met;
  };

  std::vector<double> misses; ///< of each arm, as the root mean square of its relative errors
  int best = 0;
  std::vector<Setting> winner;
  std::vector<Check> checks;

  bool met() const;
  std::string text(const Plan& plan) const;
};

/// The winner is checked on twice as many seeds that the search has not seen. The search is the
/// same each time, so one that was cut short finds its earlier runs in the store.
Tuning tune(Runner& runner, Store& store);

inline int most_tuning_runs(const Experiment& experiment) { return (experiment.budget + 2) * experiment.seeds; }

} // namespace clashlab::lab
