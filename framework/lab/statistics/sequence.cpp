#include "lab/statistics/sequence.hpp"

#include <algorithm>

namespace clashlab::lab {
namespace {

/// The money is split among ways to bet, so none need be chosen beforehand.
struct Bettor {
  double purse;
  double boldness; ///< the share of it that the worst pair would lose
};
constexpr std::array<Bettor, 6> bettors{
    {{0.5, 0.95}, {0.2, 0.5}, {0.12, 0.25}, {0.08, 0.12}, {0.05, 0.06}, {0.05, 0.03}}};

/// Until so many pairs stand apart from the usual gap, they do not show how large a rare difference is.
constexpr int enough_unusual_pairs = 10;
/// A rare difference is taken to be up to this many margins, even if the metric has never been that large.
constexpr double margins_in_a_rare_difference = 20;
/// Bounds that are inferred fall short of a long tail. Without this, lognormal gaps gave 7% of false verdicts.
constexpr double caution = 2.5;

} // namespace

ConfidenceSequence::ConfidenceSequence(std::span<const double> baseline, std::span<const double> arm, bool is_rate,
                                       Margin margin, int comparisons)
    : effect_{paired_effect(baseline, arm)},
      log_goal_{std::log(2 * comparisons * (is_rate ? 1 : caution) / false_verdict_rate)} {
  double scale = 0;
  for (std::size_t seed = 0; seed < arm.size(); ++seed) {
    if (!std::isfinite(arm[seed] - baseline[seed])) continue;
    gaps_.push_back(arm[seed] - baseline[seed]);
    scale = std::max({scale, std::abs(arm[seed]), std::abs(baseline[seed])});
  }
  effect_.is_rate = is_rate;
  effect_.margin = margin.size * (margin.relative && !is_rate ? std::abs(effect_.baseline) : 1);
  effect_.p = effect_.low = effect_.high = NAN;
  if (effect_.pairs < (is_rate ? 2 : least_sequential_seeds)) return;
  if (!is_rate) find_bounds(scale);
  const double best = std::max(log_winnings(0, 1), log_winnings(0, -1));
  effect_.p = std::min(1.0, false_verdict_rate * std::exp(log_goal_ - best));
  effect_.within_margin = effect_.margin > 0 && refutes(-effect_.margin, 1) && refutes(effect_.margin, -1);
}

void ConfidenceSequence::find_bounds(double scale) {
  const auto [lowest, highest] = std::ranges::minmax(gaps_);
  // As far again as the furthest on each side, for the tail that has not been seen.
  least_ = lowest - (effect_.difference - lowest);
  most_ = highest + (highest - effect_.difference);
  const double usual = quantile(gaps_, 0.5);
  const auto is_unusual = [&](double gap) { return std::abs(gap - usual) > 1e-9 * scale; };
  if (std::ranges::count_if(gaps_, is_unusual) >= enough_unusual_pairs) return;
  effect_.assumed_largest = std::max({scale, margins_in_a_rare_difference * effect_.margin, -least_, most_});
  least_ = -effect_.assumed_largest;
  most_ = effect_.assumed_largest;
}

double ConfidenceSequence::log_winnings(double mean, int side) const {
  const double worst_loss = side > 0 ? mean - least_ : most_ - mean;
  if (worst_loss <= 0) return side * (effect_.difference - mean) > 0 ? INFINITY : -INFINITY;
  std::array<double, bettors.size()> logs{};
  for (std::size_t at = 0; at < bettors.size(); ++at) {
    logs[at] = std::log(bettors[at].purse);
    for (const double gap : gaps_) logs[at] += std::log1p(bettors[at].boldness * side * (gap - mean) / worst_loss);
  }
  const double richest = std::ranges::max(logs);
  double sum = 0;
  for (const double each : logs) sum += std::exp(each - richest);
  return richest + std::log(sum);
}

double ConfidenceSequence::interval_end(int side) const {
  double refuted = side > 0 ? least_ : most_;
  double standing = effect_.difference;
  for (int halving = 0; halving < 50; ++halving) {
    const double middle = (refuted + standing) / 2;
    (refutes(middle, side) ? refuted : standing) = middle;
  }
  return refuted;
}

Effect ConfidenceSequence::with_interval() const {
  Effect effect = effect_;
  if (std::isnan(effect.p)) return effect;
  effect.low = interval_end(1);
  effect.high = interval_end(-1);
  return effect;
}

} // namespace clashlab::lab
