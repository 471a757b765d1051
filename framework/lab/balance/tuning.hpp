// Searches for the parameters that bring metrics to their targets.
#pragma once

#include "lab/running/runner.hpp"
#include "lab/statistics/results.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

struct Tuning {
  /// From the best to the worst.
  enum class Verdict { met, undecided, missed };

  struct Check {
    Target target;
    double leeway;    ///< how far from the target counts as met
    Summary searched; ///< on the seeds of the search
    Summary unseen;
    int seeds; ///< that were unseen

    /// Met if the whole interval is within the leeway and every run gave a number; missed if none of it is.
    Verdict verdict() const;
    /// The verdict, and what would settle an undecided one.
    std::string in_words() const;
  };

  std::vector<double> misses; ///< of each arm, as the root mean square of its relative errors
  int best = 0;
  std::vector<Setting> winner;
  std::vector<Check> checks;

  /// The worst of its checks'.
  Verdict verdict() const;
  bool met() const { return verdict() == Verdict::met; }
  /// What to say of the winner.
  const char* finding() const;
  std::string text(const Results& results) const;
};

const char* name_of(Tuning::Verdict verdict);

/// The winner is checked on twice as many seeds that the search has not seen. The search is the
/// same each time, so one that was cut short finds its earlier runs in the store.
Tuning tune(Runner& runner, Store& store);

inline int most_tuning_runs(const Experiment& experiment) { return (experiment.budget + 2) * experiment.seeds; }

} // namespace clashlab::lab
