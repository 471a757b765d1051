#include "lab/balance/proposals.hpp"

#include <array>

namespace clashlab::lab {
namespace {

using Choice = Strategy::Choice;

/// A game with hundreds of levers has too many pairs to list.
constexpr std::size_t most_listed = 10'000;

Strategy turned_over(Strategy strategy) {
  for (Choice& choice : strategy.choices) std::swap(choice.below, choice.above);
  return strategy;
}

Strategy as_below(Strategy strategy) {
  for (Choice& choice : strategy.choices) choice.above = choice.below;
  return strategy;
}

} // namespace

void add_new(Strategies& all, const Strategy& strategy) {
  if (std::ranges::any_of(strategy.choices, &Choice::is_used) && std::ranges::find(all, strategy) == all.end())
    all.push_back(strategy);
}

void Proposer::shuffle(Strategies& strategies) {
  for (std::size_t left = strategies.size(); left > 1; --left)
    std::swap(strategies[left - 1], strategies[dice_.pick(left)]);
}

void Proposer::offer(const Strategy& strategy, Strategies& all) {
  if (!strategy.used_levers().empty() && offered_.insert(words_.player(strategy).text).second) all.push_back(strategy);
}

void Proposer::take_from(Strategies stock, Strategies& all, std::size_t count) {
  shuffle(stock);
  for (std::size_t at = 0; at < stock.size() && all.size() < count; ++at) offer(stock[at], all);
}

/// A small game runs out of new strategies.
void Proposer::fill(Strategies& all, std::size_t count, const std::function<Strategy()>& draw) {
  for (std::size_t tries = 0; all.size() < count && tries < 4 * count; ++tries) offer(draw(), all);
}

Strategy Proposer::any_corner() {
  Strategy strategy = words_.blank();
  for (std::size_t lever = 0; lever < words_.levers.size(); ++lever)
    strategy.choices[lever] = Choice::always(words_.value_at(lever, dice_.chance(0.5) ? 1 : 0));
  return strategy;
}

Strategies Proposer::corners(std::size_t count) {
  const auto with = [&](Strategy strategy, std::size_t lever, double share) {
    strategy.choices[lever] = Choice::always(words_.value_at(lever, share));
    return strategy;
  };
  Strategies all;
  for (const double share : {1.0, 0.0, 0.5})
    for (std::size_t lever = 0; lever < words_.levers.size() && all.size() < count; ++lever)
      offer(with(words_.blank(), lever, share), all);
  Strategies pairs;
  for (std::size_t one = 0; one < words_.levers.size() && pairs.size() < most_listed; ++one)
    for (std::size_t other = 0; other < one; ++other)
      for (const int ends : {0, 1, 2, 3}) pairs.push_back(with(with(words_.blank(), one, ends & 1), other, ends >> 1));
  take_from(pairs, all, count - (count - all.size()) / 4);
  fill(all, count, [&] { return any_corner(); });
  shuffle(all);
  return all;
}

Strategy::Value Proposer::any_value(std::size_t lever) {
  const std::size_t kind = dice_.pick(4);
  if (kind == 3) return std::nullopt;
  return words_.value_at(lever, kind == 2 ? dice_.share() : static_cast<double>(kind));
}

Choice Proposer::switching(std::size_t lever, bool upward) const {
  const LeverRange& range = words_.levers[lever];
  return upward ? Choice{range.min, range.max} : Choice{range.max, range.min};
}

Strategy::Test Proposer::test_on(std::size_t gauge) {
  return {gauge, words_.gauges[gauge].threshold_at(dice_.share())};
}

/// The turn is favoured, as it would be lost among the fields of a large game.
Strategy::Test Proposer::any_test() { return test_on(dice_.chance(0.2) ? 0 : dice_.pick(words_.gauges.size())); }

Strategy Proposer::any_rule() {
  Strategy strategy = words_.blank();
  strategy.test = any_test();
  const bool from_end_to_end = dice_.chance(0.5);
  const std::size_t levers = words_.levers.size();
  const std::size_t count = std::array<std::size_t, 4>{1, 2, 2, levers}[dice_.pick(4)];
  const std::size_t first = any_lever();
  for (std::size_t at = 0; at < count; ++at) {
    const std::size_t lever = at == 0 || count == levers ? (first + at) % levers : any_lever();
    strategy.choices[lever] =
        from_end_to_end ? switching(lever, dice_.chance(0.5)) : Choice{any_value(lever), any_value(lever)};
  }
  return strategy;
}

Strategies Proposer::switches(std::size_t levers, std::span<const Gauge> gauges, double below) const {
  Strategies all;
  for (const Gauge& gauge : gauges)
    for (std::size_t one = 0; one < words_.levers.size() && all.size() < most_listed; ++one)
      for (const bool upward : {true, false}) {
        Strategy strategy = words_.blank();
        strategy.test = {static_cast<std::size_t>(&gauge - words_.gauges.data()), gauge.threshold_at(below)};
        strategy.choices[one] = switching(one, upward);
        if (levers == 1) all.push_back(strategy);
        for (std::size_t other = 0; levers == 2 && other < one; ++other)
          for (const bool also_upward : {true, false})
            all.emplace_back(strategy).choices[other] = switching(other, also_upward);
      }
  return all;
}

Strategies Proposer::rules(std::size_t count) {
  Strategies all;
  if (words_.gauges.empty()) return all;
  const std::span<const Gauge> turn = std::span{words_.gauges}.first(1);
  const std::span<const Gauge> fields = std::span{words_.gauges}.subspan(1);
  // The likeliest shapes come first, and none may take all the room.
  const std::size_t room = count / 5;
  const std::size_t for_shapes = count * 3 / 4;
  const auto add_some = [&](Strategies shapes) {
    take_from(std::move(shapes), all, std::min(all.size() + room, for_shapes));
  };
  for (const double below : {0.5, 0.8, 0.2}) {
    add_some(switches(1, turn, below));
    add_some(switches(2, turn, below));
    add_some(switches(1, fields, below));
  }
  add_some(switches(2, fields, 0.5));
  fill(all, count, [&] { return any_rule(); });
  shuffle(all);
  return all;
}

Strategy Proposer::with_other_levers(Strategy strategy) {
  if (dice_.chance(0.35)) {
    for (Choice& choice : strategy.choices)
      if (dice_.chance(0.4)) choice = {};
    return strategy;
  }
  const std::size_t lever = any_lever();
  Choice& choice = strategy.choices[lever];
  if (strategy.has_rule() && dice_.chance(0.6)) {
    Strategy::Value& side = dice_.chance(0.5) ? choice.below : choice.above;
    side = any_value(lever);
  } else {
    choice = Choice::always(any_value(lever));
  }
  return strategy;
}

Strategy Proposer::with_other_test(Strategy strategy) {
  if (strategy.has_rule()) {
    const bool same_gauge = dice_.chance(0.4);
    strategy.test = same_gauge ? test_on(strategy.test.gauge) : any_test();
    return same_gauge || dice_.chance(0.5) ? strategy : turned_over(strategy);
  }
  strategy.test = any_test();
  for (std::size_t left = 1 + dice_.pick(2); left > 0; --left) {
    const std::size_t lever = any_lever();
    strategy.choices[lever].above = any_value(lever);
  }
  return dice_.chance(0.5) ? strategy : turned_over(strategy);
}

Strategy Proposer::crossed(Strategy strategy, const Strategy& other) {
  if (!strategy.has_rule()) strategy.test = other.test;
  for (const std::size_t lever : other.used_levers())
    if (dice_.chance(strategy.choices[lever].is_used() ? 0.3 : 0.7)) strategy.choices[lever] = other.choices[lever];
  return strategy;
}

Strategies Proposer::variations(const Strategies& parents, std::size_t count) {
  Strategies all;
  fill(all, count, [&] {
    const Strategy& parent = parents[dice_.pick(parents.size())];
    if (parents.size() > 1 && dice_.chance(0.15)) return crossed(parent, parents[dice_.pick(parents.size())]);
    return !words_.gauges.empty() && dice_.chance(0.45) ? with_other_test(parent) : with_other_levers(parent);
  });
  return all;
}

Strategies plainer_rules(const Vocabulary& words, const Strategy& strategy) {
  Strategies all;
  if (!strategy.has_rule()) return all;
  add_new(all, as_below(strategy));
  add_new(all, as_below(turned_over(strategy)));
  for (const std::size_t lever : strategy.used_levers()) {
    const Choice choice = strategy.choices[lever];
    if (choice.is_constant()) continue;
    for (const Strategy::Value& value : {choice.below, choice.above}) {
      Strategy plainer = strategy;
      plainer.choices[lever] = Choice::always(value);
      if (value) add_new(all, plainer);
    }
  }
  if (strategy.test.gauge != 0 && words.gauges[0].field.empty()) { // most fields only grow, as the turn does
    const double below = words.gauges[strategy.test.gauge].share_below(strategy.test.threshold);
    add_new(all, {strategy.choices, {0, words.gauges[0].threshold_at(below)}});
  }
  return all;
}

} // namespace clashlab::lab
