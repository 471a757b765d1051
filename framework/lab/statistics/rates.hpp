// Outcomes that are yes or no.
#pragma once

#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

/// The 95% interval of a rate that was seen in so many independent trials.
std::pair<double, double> wilson_interval(double rate, double count);
/// Of values that are 0 or 1, with Wilson's interval.
Summary rate_summary(std::span<const double> values);

/// Of rivals who share each win: a bound on the chance that luck alone sets any two of them as far apart as `most`
/// and `fewest` wins. It is the sign test, with Bonferroni's correction for all the pairs.
double chance_of_gap(double most, double fewest, int rivals);

/// McNemar's exact test, and the adjusted interval of Bonett and Price. Only the pairs that differ count as evidence.
Effect paired_rate_effect(std::span<const double> baseline, std::span<const double> arm);

} // namespace clashlab::lab
