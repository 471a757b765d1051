#include "lab/statistics/estimate.hpp"

#include <fmt/core.h>

#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

Estimate mean_of(const std::vector<double>& values, double level) {
  const Summary summary{values};
  if (summary.count < 2) return {summary.mean, NAN, NAN, summary.count};
  const double margin = t_above(level / 2, summary.count) * summary.deviation / std::sqrt(summary.count);
  return {summary.mean, summary.mean - margin, summary.mean + margin, summary.count};
}

Estimate ratio_of(const std::vector<double>& above, const std::vector<double>& below, double level) {
  const double unit = unit_of(below);
  std::vector<std::pair<double, double>> pairs;
  for (std::size_t at = 0; at < above.size(); ++at)
    if (std::isfinite(above[at] + below[at])) pairs.emplace_back(above[at] / unit, below[at] / unit);
  const auto count = static_cast<double>(pairs.size());
  const auto mean = [&](const auto& term) {
    double sum = 0;
    for (const auto& [top, bottom] : pairs) sum += term(top, bottom);
    return sum / count;
  };
  const double base = mean([](double, double bottom) { return bottom; });
  const double ratio = mean([](double top, double) { return top; }) / base;
  Estimate estimate{std::isfinite(ratio) ? ratio : NAN, NAN, NAN, static_cast<int>(count)};
  if (count < 2 || !std::isfinite(ratio)) return estimate;
  // The bounds are where a t-test just finds that above - (ratio + shift) * below has a mean.
  const double scale = std::pow(t_above(level / 2, count), 2) / (count - 1);
  const double rests = scale * mean([&](double top, double bottom) { return std::pow(top - ratio * bottom, 2); });
  const double both = scale * mean([&](double top, double bottom) { return (top - ratio * bottom) * (bottom - base); });
  const double firm = base * base - scale * mean([&](double, double bottom) { return std::pow(bottom - base, 2); });
  if (firm <= 0) return estimate;
  constexpr double rounding = 1e-9;
  const double reach = std::sqrt(both * both + firm * rests) / firm + rounding;
  estimate.low = ratio - both / firm - reach;
  estimate.high = ratio - both / firm + reach;
  return estimate;
}

std::string percent(double share) {
  return std::isnan(share) ? "?" : fmt::format("{:.0f}%", std::round(100 * share) + 0.0);
}

std::string interval_text(const Estimate& share) {
  return std::isnan(share.low) ? "no bounds" : percent(share.low) + " to " + percent(share.high);
}

} // namespace clashlab::lab
