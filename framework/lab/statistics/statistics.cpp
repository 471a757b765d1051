#include "lab/statistics/statistics.hpp"

#include <algorithm>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

#include "base/sorting.hpp"

namespace clashlab::lab {
namespace {

constexpr double alpha = false_verdict_rate;
constexpr double power = 0.8;

using Student =
    boost::math::students_t_distribution<double,
                                         boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

/// How many standard errors an effect must be for a test at `level` to find it with the usual power.
double reach(double level, double count) { return t_above(level / 2, count) + t_above(1 - power, count); }

double seeds_to_find(double effect_in_deviations, double level, int least) {
  double count = least + 1;
  while (count < 1e9 && reach(level, count) > effect_in_deviations * std::sqrt(count)) count = std::ceil(count * 1.05);
  return count;
}

} // namespace

double t_above(double tail, double count) { return boost::math::quantile(complement(Student{count - 1}, tail)); }

double unit_of(std::span<const double> values) {
  double largest = 0;
  for (const double value : values)
    if (std::isfinite(value)) largest = std::max(largest, std::abs(value));
  const bool is_usual = largest == 0 || (largest > 1e-50 && largest < 1e50);
  return is_usual ? 1 : std::ldexp(1.0, std::ilogb(largest));
}

std::vector<double> in_units(std::span<const double> values, double unit) {
  std::vector<double> scaled{values.begin(), values.end()};
  for (double& value : scaled) value /= unit;
  return scaled;
}

Summary::Summary(std::span<const double> values) {
  const double unit = unit_of(values);
  std::vector<double> finite = in_units(values, unit);
  std::erase_if(finite, [](double value) { return !std::isfinite(value); });
  count = static_cast<int>(finite.size());
  if (count == 0) return;
  double gaps = 0; // from the first, so that equal values give exactly their own mean
  for (const double value : finite) gaps += value - finite[0];
  const double middle = finite[0] + gaps / count;
  mean = middle * unit;
  if (count == 1) return;
  double squares = 0;
  for (const double value : finite) squares += (value - middle) * (value - middle);
  deviation = std::sqrt(squares / (count - 1)) * unit;
  const double margin = t_above(alpha / 2, count) * deviation / std::sqrt(count);
  low = mean - margin;
  high = mean + margin;
}

double quantile(std::vector<double> values, double share) {
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) return NAN;
  std::sort(values.begin(), values.end());
  const double place = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], place - static_cast<double>(below));
}

const char* Effect::verdict() const {
  if (has_direction()) return difference > 0 ? "higher" : "lower";
  return within_margin ? "equal" : "undecided";
}

Effect paired_effect(std::span<const double> baseline, std::span<const double> arm) {
  std::vector<double> before;
  std::vector<double> after;
  std::vector<double> gaps;
  for (std::size_t seed = 0; seed < arm.size(); ++seed) {
    if (!std::isfinite(arm[seed] - baseline[seed])) continue;
    before.push_back(baseline[seed]);
    after.push_back(arm[seed]);
    gaps.push_back(arm[seed] - baseline[seed]);
  }
  const Summary gap{gaps};
  Effect effect{"",      0,       gap.count, Summary{before}.mean, Summary{after}.mean, gap.mean, gap.deviation,
                gap.low, gap.high};
  if (gap.count < 2 || !std::isfinite(gap.deviation)) return effect;
  if (gap.deviation > 0) {
    effect.p = 2 * cdf(complement(Student{gap.count - 1.0}, std::abs(gap.mean) * std::sqrt(gap.count) / gap.deviation));
  } else { // a few counts can differ alike by luck, so this falls back on the sign test
    effect.p = gap.mean == 0 ? 1 : std::ldexp(1.0, 1 - gap.count);
  }
  return effect;
}

void correct(std::span<Effect> effects) {
  std::vector<Effect*> tested;
  for (Effect& effect : effects)
    if (!std::isnan(effect.p)) tested.push_back(&effect);
  sort_by(tested, &Effect::p);
  const auto tests = static_cast<double>(tested.size());
  double so_far = 0;
  double left = tests;
  for (Effect* effect : tested) {
    effect->p = so_far = std::max(so_far, std::min(1.0, left-- * effect->p));
    effect->detectable = reach(alpha / tests, effect->pairs) * effect->deviation / std::sqrt(effect->pairs);
    if (effect->p < alpha || effect->difference == 0) continue;
    effect->seeds_needed = effect->deviation > 0 ? seeds_to_find(std::abs(effect->difference) / effect->deviation,
                                                                 alpha / tests, effect->pairs)
                                                 : std::ceil(1 + std::log2(tests / alpha));
  }
}

} // namespace clashlab::lab
