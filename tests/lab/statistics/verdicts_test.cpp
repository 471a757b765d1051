// How often the verdicts are false, where the truth is known.
#include <functional>
#include <numbers>

#include "lab/statistics/rates.hpp"
#include "lab/statistics/sequence.hpp"
#include "support/catch.hpp"

using namespace clashlab;
using namespace clashlab::lab;

namespace {

struct Dice {
  std::uint64_t state;

  double uniform() { return (static_cast<double>((state = mixed(state, 1)) >> 11) + 0.5) * 0x1p-53; }
  double normal() { return std::sqrt(-2 * std::log(uniform())) * std::cos(2 * std::numbers::pi * uniform()); }
};

/// Draws a pair.
using Pairs = std::function<std::pair<double, double>(Dice&)>;

/// The baseline is about 100, so the usual margin is 5.
Pairs with_gaps(const std::function<double(Dice&)>& gap) {
  return [gap](Dice& dice) {
    const double baseline = 100 + dice.normal();
    return std::pair{baseline, baseline + gap(dice)};
  };
}

Pairs coins(double baseline, double arm) {
  return [=](Dice& dice) { return std::pair<double, double>{dice.uniform() < baseline, dice.uniform() < arm}; };
}

struct Tally {
  double higher = 0;
  double lower = 0;
  double equal = 0;
  double seeds = 0;
};

/// Plays as `--seeds auto` does, many times over. The tally holds means.
Tally play_until_decided(const Pairs& draw, Margin margin = {}, bool is_rate = false, int trials = 400) {
  constexpr int most_seeds = 400;
  Tally tally;
  for (int trial = 0; trial < trials; ++trial) {
    Dice dice{mixed(7, trial)};
    std::vector<double> baseline;
    std::vector<double> arm;
    Effect effect;
    for (int look = least_sequential_seeds; look <= most_seeds && !effect.is_decided(); look = next_look(look)) {
      while (std::ssize(arm) < look) std::tie(baseline.emplace_back(), arm.emplace_back()) = draw(dice);
      effect = ConfidenceSequence{baseline, arm, is_rate, margin, 1}.verdict();
    }
    if (effect.is_decided())
      (!effect.has_direction() ? tally.equal : effect.difference > 0 ? tally.higher : tally.lower) += 1.0 / trials;
    tally.seeds += static_cast<double>(arm.size()) / trials;
  }
  return tally;
}

/// Each has a mean of 0.
const std::map<std::string, std::function<double(Dice&)>> noises{
    {"normal", [](Dice& dice) { return 10 * dice.normal(); }},
    {"exponential", [](Dice& dice) { return 10 * (-std::log(dice.uniform()) - 1); }},
    {"lognormal", [](Dice& dice) { return 10 * (std::exp(dice.normal()) - std::exp(0.5)); }},
    {"rare, either way", [](Dice& dice) { return dice.uniform() < 0.05 ? 50 * dice.normal() : 0; }},
    {"rare, against a steady loss", [](Dice& dice) { return dice.uniform() < 0.05 ? 95.0 : -5.0; }}};

} // namespace

TEST_CASE("with no effect, stopping at will seldom finds one") {
  for (const auto& [name, noise] : noises) {
    const Tally tally = play_until_decided(with_gaps(noise), {0});
    INFO(name << ": " << tally.higher << " higher, " << tally.lower << " lower");
    CHECK(tally.higher + tally.lower <= 0.05);
  }
  for (const double rate : {0.5, 0.03}) {
    const Tally tally = play_until_decided(coins(rate, rate), {0}, true);
    INFO("a rate of " << rate);
    CHECK(tally.higher + tally.lower <= 0.05);
  }
}

TEST_CASE("an effect as large as the margin is seldom called equal, or of the other sign") {
  for (const auto& [name, noise] : noises) {
    const Tally tally = play_until_decided(with_gaps([&noise = noise](Dice& dice) { return 5 + noise(dice); }));
    INFO(name << ": " << tally.equal << " equal, " << tally.lower << " lower");
    CHECK(tally.equal + tally.lower <= 0.05);
    CHECK(tally.higher > 0.8);
  }
  const Tally rate = play_until_decided(coins(0, 0.05), {}, true);
  CHECK(rate.equal + rate.lower <= 0.05);
}

TEST_CASE("where nothing or little differs, it says equal") {
  const Tally same = play_until_decided(with_gaps([](Dice&) { return 0.0; }), {}, false, 20);
  CHECK(same.equal > 0.99);
  CHECK(same.seeds > 3 / 0.05); // with fewer, one pair in twenty might still differ
  CHECK(same.seeds < 120);
  const Tally near = play_until_decided(with_gaps([](Dice& dice) { return dice.normal(); }));
  CHECK(near.equal > 0.95);
  CHECK(near.seeds < 25);
}

TEST_CASE("a sequence's interval agrees with its verdict") {
  Dice dice{3};
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<double> baseline(40);
    std::vector<double> arm(40);
    const double shift = 6 * dice.normal();
    for (int seed = 0; seed < 40; ++seed) arm[seed] = (baseline[seed] = 100) + shift + 4 * dice.normal();
    const Effect effect = ConfidenceSequence{baseline, arm, false, {}, 3}.with_interval();
    CHECK(effect.has_direction() == (effect.low > 0 || effect.high < 0));
    CHECK(effect.within_margin == (effect.low > -5 && effect.high < 5));
  }
}

TEST_CASE("the interval of two rates covers their difference, however rare they are") {
  for (const auto& [before, after] : {std::pair{0.5, 0.7}, {0.02, 0.08}, {0.0, 0.05}, {0.95, 0.2}}) {
    Dice dice{11};
    int covered = 0;
    for (int trial = 0; trial < 2000; ++trial) {
      std::vector<double> baseline(30);
      std::vector<double> arm(30);
      for (int seed = 0; seed < 30; ++seed) std::tie(baseline[seed], arm[seed]) = coins(before, after)(dice);
      const Effect effect = paired_rate_effect(baseline, arm);
      covered += effect.low <= after - before && after - before <= effect.high;
    }
    INFO(before << " to " << after);
    CHECK(covered > 0.935 * 2000);
  }
}

TEST_CASE("Wilson's interval has its closed form where there is no yes") {
  const Summary none = rate_summary(std::vector<double>(20));
  CHECK(none.low < 1e-12);
  CHECK(std::abs(none.high - 3.8415 / (20 + 3.8415)) < 1e-4);
}
