// A verdict that may be asked for after every seed, and is no likelier to be false for that.
#pragma once

#include "lab/running/plan.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

/// Fewer say too little of how far a difference may stray.
inline constexpr int least_sequential_seeds = 20;

/// After how many seeds to ask next. Asking at every one would cost the square of their number.
constexpr int next_look(int seeds) { return seeds + 1 + seeds / 50; }

/// A confidence sequence by betting, for the mean of paired differences. A gambler bets on each pair that the mean is
/// above some value. Were it not, he would multiply his money by K with a chance of at most 1/K, whenever he stops.
/// He must know the worst that a pair can do. For a rate that is exact; otherwise it is inferred from the pairs.
class ConfidenceSequence {
public:
  /// It is one of `comparisons`, which share the 5% chance of a false verdict.
  ConfidenceSequence(std::span<const double> baseline, std::span<const double> arm, bool is_rate, Margin margin,
                     int comparisons);

  /// With its verdict, but no interval, which is dear.
  const Effect& verdict() const { return effect_; }
  Effect with_interval() const;

private:
  void find_bounds(double scale);
  /// The logarithm of the winnings from betting that the true mean is above `mean` (side 1), or below it (-1).
  double log_winnings(double mean, int side) const;
  bool refutes(double mean, int side) const { return log_winnings(mean, side) > log_goal_; }
  double interval_end(int side) const;

  Effect effect_;
  std::vector<double> gaps_;
  double least_ = -1;
  double most_ = 1;
  double log_goal_;
};

} // namespace clashlab::lab
