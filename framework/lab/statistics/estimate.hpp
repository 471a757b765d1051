// A figure with its interval.
#pragma once

#include <cmath>
#include <string>
#include <vector>

namespace clashlab::lab {

struct Estimate {
  double value = NAN;
  double low = NAN; ///< both ends are NaN if the seeds set no bounds
  double high = NAN;
  int seeds = 0;

  bool excludes_zero() const { return low > 0 || high < 0; }
};

/// Student's interval, which misses `level` of the time. Values that are not finite are left out.
Estimate mean_of(const std::vector<double>& values, double level);
/// The ratio of two means over the same seeds, with Fieller's interval.
Estimate ratio_of(const std::vector<double>& above, const std::vector<double>& below, double level);

/// "64%", or "?".
std::string percent(double share);
/// "40% to 85%", or "no bounds".
std::string interval_text(const Estimate& share);

} // namespace clashlab::lab
