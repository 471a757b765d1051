// Outcomes that are yes or no.
#pragma once

#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

/// The 95% interval of a rate that was seen in so many independent trials.
std::pair<double, double> wilson_interval(double rate, double count);
/// Of values that are 0 or 1, with Wilson's interval.
Summary rate_summary(std::span<const double> values);

/// McNemar's exact test, and the adjusted interval of Bonett and Price. Only the pairs that differ count as evidence.
Effect paired_rate_effect(std::span<const double> baseline, std::span<const double> arm);

} // namespace clashlab::lab
