// The part of an effect that is lost when a link is blocked.
#pragma once

#include "lab/explain/blocking.hpp"
#include "lab/statistics/estimate.hpp"

namespace clashlab::lab {

struct Share {
  static constexpr double least_match = 0.9;
  /// Below this, a share is not worth a sentence.
  static constexpr double small = 0.15;

  Block block;
  std::vector<Blocked> games = {}; ///< seed by seed
  Estimate estimate = {};
  int telling_seeds = 0;        ///< those with an effect, blocked or not
  Estimate baseline_shift = {}; ///< how far the block moves the baseline's own metric

  /// `effects` and `baselines` are those of the same seeds with nothing blocked.
  void update(const std::vector<double>& effects, const std::vector<double>& baselines, double level);

  bool carries() const { return estimate.low > 0 && estimate.value >= small; }
  bool opposes() const { return estimate.high < 0 && estimate.value <= -small; }
  bool is_cleared() const { return estimate.low > -small && estimate.high < small; }
  bool is_decided() const { return carries() || opposes() || is_cleared(); }
  /// More seeds would change little.
  bool is_settled() const;

  /// The share of rows that had a counterpart; 1 for news.
  double matched() const;
  bool is_partial() const { return matched() < least_match; }
  bool acted() const;
  int failures() const;
  std::string first_failure() const;
  Names senders() const;
};

} // namespace clashlab::lab
