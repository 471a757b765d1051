#include "lab/statistics/rates.hpp"

#include <algorithm>

#include <boost/math/special_functions/beta.hpp>

namespace clashlab::lab {
namespace {

constexpr double normal_95 = 1.959963984540054;

/// The chance that `fewer + more` tosses of a coin split as unevenly.
double two_sided_sign_test(double fewer, double more) {
  using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  return fewer == more ? 1 : std::min(1.0, 2 * boost::math::ibeta(more, fewer + 1, 0.5, Policy{}));
}

} // namespace

std::pair<double, double> wilson_interval(double rate, double count) {
  const double pull = normal_95 * normal_95 / count;
  const double centre = (rate + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
  return {std::min(rate, std::max(0.0, centre - reach)), std::max(rate, std::min(1.0, centre + reach))};
}

Summary rate_summary(std::span<const double> values) {
  Summary summary{values};
  if (summary.count > 0) std::tie(summary.low, summary.high) = wilson_interval(summary.mean, summary.count);
  return summary;
}

double chance_of_gap(double most, double fewest, int rivals) {
  if (!(most > fewest)) return 1;
  const double pairs = rivals * (rivals - 1.0) / 2;
  return std::min(1.0, pairs * two_sided_sign_test(fewest, most));
}

Effect paired_rate_effect(std::span<const double> baseline, std::span<const double> arm) {
  Effect effect = paired_effect(baseline, arm);
  effect.is_rate = true;
  if (effect.pairs < 2) return effect;
  int gained = 0;
  int lost = 0;
  for (std::size_t seed = 0; seed < arm.size(); ++seed) {
    gained += arm[seed] - baseline[seed] == 1 ? 1 : 0;
    lost += arm[seed] - baseline[seed] == -1 ? 1 : 0;
  }
  effect.p = two_sided_sign_test(std::min(gained, lost), std::max(gained, lost));
  const double pairs = effect.pairs + 2.0;
  const double centre = (gained - lost) / pairs;
  const double reach = normal_95 * std::sqrt(((gained + lost + 2) / pairs - centre * centre) / pairs);
  effect.low = std::max(-1.0, centre - reach);
  effect.high = std::min(1.0, centre + reach);
  return effect;
}

} // namespace clashlab::lab
