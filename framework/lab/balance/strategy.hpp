// A way to play that fits in a sentence: a value for some of the levers, which may hang on one test.
#pragma once

#include "lab/balance/gauges.hpp"

namespace clashlab::lab {

struct Strategy {
  /// Where there is none, the ruler decides.
  using Value = std::optional<double>;

  /// One lever, while the gauge is below the threshold and while it is not.
  struct Choice {
    Value below = {};
    Value above = {};

    static Choice always(Value value) { return {value, value}; }
    bool is_used() const { return below || above; }
    bool is_constant() const { return below == above; }
    bool operator==(const Choice&) const = default;
  };

  struct Test {
    std::size_t gauge = 0;
    double threshold = 0;

    bool operator==(const Test&) const = default;
  };

  std::vector<Choice> choices; ///< by lever
  Test test = {};              ///< idle if every choice is constant

  bool has_rule() const { return !std::ranges::all_of(choices, &Choice::is_constant); }
  std::vector<std::size_t> used_levers() const;
  Strategy without(std::size_t lever) const;
  bool operator==(const Strategy& other) const {
    return choices == other.choices && (!has_rule() || test == other.test);
  }
};

/// What the strategies of one game are made of.
struct Vocabulary {
  std::vector<LeverRange> levers;
  std::vector<Gauge> gauges = {};

  /// It leaves all to the ruler.
  Strategy blank() const { return {std::vector<Strategy::Choice>(levers.size())}; }
  /// The round value that lies about `share` of the way along a lever's range, which has at least so many steps.
  double value_at(std::size_t lever, double share, int steps = 50) const;
  double share_of(std::size_t lever, double value) const;
  /// With its values on a coarse scale, such as tenths.
  Strategy rounded_off(Strategy strategy) const;
  /// How much there is to read: a lever counts 1, and a rule and odd values add to that.
  double complexity(const Strategy& strategy) const;

  // These are in strategy_text.cpp.
  Player player(const Strategy& strategy) const;
  /// "keeps tax at 0.4, and sets army to 0 before turn 90 and to 1 from then on".
  std::string sentence(const Strategy& strategy) const;
  /// "0 before turn 90, and auto from then on".
  std::string setting(const Strategy& strategy, std::size_t lever) const;
};

} // namespace clashlab::lab
