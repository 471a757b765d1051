#include "lab/balance/strategy.hpp"

namespace clashlab::lab {
namespace {

constexpr int coarse_steps = 5;

} // namespace

std::vector<std::size_t> Strategy::used_levers() const {
  std::vector<std::size_t> used;
  for (std::size_t lever = 0; lever < choices.size(); ++lever)
    if (choices[lever].is_used()) used.push_back(lever);
  return used;
}

Strategy Strategy::without(std::size_t lever) const {
  Strategy rest = *this;
  rest.choices[lever] = {};
  return rest;
}

double Vocabulary::value_at(std::size_t lever, double share, int steps) const {
  const LeverRange& range = levers[lever];
  if (share <= 0) return range.min;
  if (share >= 1) return range.max;
  const double value = std::lerp(range.min, range.max, share);
  const double power = std::floor(std::log10((range.max - range.min) / steps) + 1e-9);
  // By way of text, so that 3 tenths are 0.3.
  const std::string text = fmt::format("{:.0f}e{:.0f}", value / std::pow(10.0, power), power);
  return std::clamp(parse_number(text).value_or(value) + 0.0, range.min, range.max);
}

double Vocabulary::share_of(std::size_t lever, double value) const {
  return (value - levers[lever].min) / (levers[lever].max - levers[lever].min);
}

Strategy Vocabulary::rounded_off(Strategy strategy) const {
  for (std::size_t lever = 0; lever < levers.size(); ++lever)
    for (Strategy::Value* value : {&strategy.choices[lever].below, &strategy.choices[lever].above})
      if (*value) *value = value_at(lever, share_of(lever, **value), coarse_steps);
  return strategy;
}

double Vocabulary::complexity(const Strategy& strategy) const {
  const Strategy round = rounded_off(strategy);
  double total = 0;
  if (strategy.has_rule()) total = gauges[strategy.test.gauge].field.empty() ? 1 : 1.5;
  for (const std::size_t lever : strategy.used_levers()) {
    const Strategy::Choice& choice = strategy.choices[lever];
    total += (choice.is_constant() ? 1 : 1.5) + (choice == round.choices[lever] ? 0 : 0.2);
  }
  return total;
}

} // namespace clashlab::lab
