// Strategies that are worth a try. They are drawn by lot, and the same seed gives the same ones.
#pragma once

#include <set>

#include "lab/balance/dice.hpp"
#include "lab/balance/strategy.hpp"

namespace clashlab::lab {

using Strategies = std::vector<Strategy>;

/// Unless it is there already, or sets nothing.
void add_new(Strategies& all, const Strategy& strategy);

class Proposer {
public:
  Proposer(const Vocabulary& words, std::uint64_t seed) : words_{words}, dice_{seed} {}

  // Each of these gives at most `count`, and none that has been given before.
  /// Constants at the ends of their ranges: one lever, then pairs, then all at once.
  Strategies corners(std::size_t count);
  /// Levers that hang on a gauge.
  Strategies rules(std::size_t count);
  /// Each is one change away from a parent.
  Strategies variations(const Strategies& parents, std::size_t count);

  /// Every lever at one end or the other.
  Strategy any_corner();

private:
  void shuffle(Strategies& strategies);
  void offer(const Strategy& strategy, Strategies& all);
  // These two add until `all` has `count`.
  void take_from(Strategies stock, Strategies& all, std::size_t count);
  void fill(Strategies& all, std::size_t count, const std::function<Strategy()>& draw);

  std::size_t any_lever() { return dice_.pick(words_.levers.size()); }
  Strategy::Value any_value(std::size_t lever);
  Strategy::Choice switching(std::size_t lever, bool upward) const;
  /// Every rule that throws one lever, or two, from end to end.
  Strategies switches(std::size_t levers, std::span<const Gauge> gauges, double below) const;
  Strategy::Test test_on(std::size_t gauge);
  Strategy::Test any_test();
  Strategy any_rule();
  Strategy with_other_levers(Strategy strategy);
  Strategy with_other_test(Strategy strategy);
  Strategy crossed(Strategy strategy, const Strategy& other);

  const Vocabulary& words_;
  Dice dice_;
  std::set<std::string> offered_;
};

/// Each has one lever fewer on its rule, or no rule, or the turn in place of a field.
Strategies plainer_rules(const Vocabulary& words, const Strategy& strategy);

} // namespace clashlab::lab
