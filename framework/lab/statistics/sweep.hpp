// What the runs of a sweep show.
#pragma once

#include "lab/statistics/results.hpp"
#include "lab/statistics/sensitivity.hpp"

namespace clashlab::lab {

struct Sensitivity {
  std::string metric;
  std::vector<Indices> keys;
  /// The share of the variance between arms that the seeds alone would give.
  double luck = NAN;
  int runs = 0; ///< that the indices rest on

  /// No key stands out from luck, so their order means nothing.
  bool is_too_noisy() const;
};

/// None unless two keys or more are varied.
std::vector<Sensitivity> sensitivities(const Results& results);
std::string sweep_text(const Results& results, const std::vector<Sensitivity>& sensitivities);

} // namespace clashlab::lab
