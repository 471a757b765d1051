// Two statistics of a list of scores. Both are finite for any list, even an empty one.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace standings {

/// Each value's rank less the mean rank. Equal values share the mean of their ranks.
inline std::vector<double> centred_ranks(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> ranks;
  ranks.reserve(values.size());
  for (const double value : values) {
    const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - end)) / 2);
  }
  return ranks;
}

/// Spearman's coefficient; 0 where either list has no order to speak of.
inline double rank_correlation(const std::vector<double>& early, const std::vector<double>& late) {
  const auto dot = [](const auto& a, const auto& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); };
  const std::vector<double> a = centred_ranks(early);
  const std::vector<double> b = centred_ranks(late);
  const double spread = std::sqrt(dot(a, a) * dot(b, b));
  return spread > 0 ? std::clamp(dot(a, b) / spread, -1.0, 1.0) : 0;
}

/// 1 less the Gini coefficient, scaled so that one holding everything gives 0 however many there are.
inline double evenness(std::vector<double> holdings) {
  std::sort(holdings.begin(), holdings.end());
  if (holdings.size() < 2 || holdings.back() <= 0) return 1;
  const auto others = static_cast<double>(holdings.size() - 1);
  double total = 0;
  double gaps = 0;
  for (std::size_t place = 0; place < holdings.size(); ++place) {
    const double holding = holdings[place] / holdings.back(); // so that no sum overflows
    total += holding;
    gaps += (2 * static_cast<double>(place) - others) * holding;
  }
  return std::clamp(1 - gaps / (others * total), 0.0, 1.0);
}

} // namespace standings
