// Functions with the same bits on every CPU. Those of <cmath> and Eigen differ in the last place
// from one machine to the next, and one bit makes another history. std::sqrt is exact, and safe.
#pragma once

#include <span>

#include <clash/host.hpp>

namespace clash {

inline double exp(double x) { return detail::host->exp(x); }
inline double log(double x) { return detail::host->log(x); }
inline double sin(double x) { return detail::host->sin(x); }
inline double cos(double x) { return detail::host->cos(x); }
inline double atan2(double y, double x) { return detail::host->atan2(y, x); }

/// Correct to the last place, and slow. In a hot loop, gather the values and use the forms below.
inline double pow(double x, double y) { return detail::host->pow(x, y); }

/// In place, on the widest vectors that the CPU has.
inline void exp_all(std::span<double> values) { detail::host->exp_all(values.data(), values.size()); }
inline void log_all(std::span<double> values) { detail::host->log_all(values.data(), values.size()); }

/// In place, as exp(power * log(x)), for values of 0 or more and a power above 0.
inline void pow_all(std::span<double> values, double power) {
  log_all(values);
  for (double& value : values) value *= power;
  exp_all(values);
}

/// part / whole, or `otherwise` where there is no whole.
constexpr double ratio(double part, double whole, double otherwise = 0) { return whole > 0 ? part / whole : otherwise; }

/// Moves `value` a share of the way to `target`.
constexpr void approach(double& value, double target, double share) { value += share * (target - value); }

} // namespace clash
