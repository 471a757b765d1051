// Means, paired differences and their verdicts.
#pragma once

#include <cmath>
#include <span>
#include <string>
#include <vector>

namespace clashlab::lab {

inline constexpr double false_verdict_rate = 0.05;

/// A power of two to divide values by, so that their squares neither overflow nor vanish. For usual sizes it is 1.
double unit_of(std::span<const double> values);
std::vector<double> in_units(std::span<const double> values, double unit);

/// Values that are not finite are left out, here and below.
struct Summary {
  explicit Summary(std::span<const double> values);

  int count = 0;
  double mean = NAN;
  double deviation = NAN;
  /// Student's 95% interval for the mean.
  double low = NAN;
  double high = NAN;
};

double quantile(std::vector<double> values, double share);
/// The t that is passed with the chance `tail`, for a mean of `count` values.
double t_above(double tail, double count);

struct Effect {
  std::string metric;
  int arm = 0;
  int pairs = 0;
  double baseline = NAN;
  double mean = NAN;
  double difference = NAN;
  double deviation = NAN; ///< of the differences
  double low = NAN;
  double high = NAN;
  double p = NAN;
  double detectable = NAN;   ///< the smallest effect that four experiments in five would find
  double seeds_needed = NAN; ///< to find this one as surely, if it is real
  int turn = -1;             ///< if one was asked for
  bool is_rate = false;
  // Only where it was played until decided.
  double margin = NAN;
  bool within_margin = false;
  double assumed_largest = NAN; ///< of a rare difference, where the pairs did not show it

  bool has_direction() const { return p < false_verdict_rate; }
  bool is_decided() const { return has_direction() || within_margin; }
  /// "higher", "lower", "equal" or "undecided".
  const char* verdict() const;
};

/// A paired t-test, seed by seed.
Effect paired_effect(std::span<const double> baseline, std::span<const double> arm);
/// Corrects each p for the number of comparisons (Holm), and says what an undecided one would take.
void correct(std::span<Effect> effects);

} // namespace clashlab::lab
