// The closed forms of clash.social.
#pragma once

#include <algorithm>

namespace clash_social {

/// How strongly something is felt `distance` squares away, where news carries `reach` squares: min(1, K/D).
constexpr double intensity(double reach, double distance) { return distance <= reach ? 1 : reach / distance; }

/// Epstein's agent rebels when grievance - aversion x risk > threshold. This is the share of a group
/// that does, if grievances are uniform from 0 to twice their mean, and aversions from 0 to 1.
constexpr double active_share(double grievance, double risk, double threshold) {
  const double keenest = 2 * grievance;
  const double excess = keenest - threshold;
  if (excess <= 0) return 0;
  return excess <= risk ? excess * excess / (2 * keenest * risk) : (excess - risk / 2) / keenest;
}

constexpr double unit_clamp(double value) { return std::clamp(value, 0.0, 1.0); }

} // namespace clash_social
