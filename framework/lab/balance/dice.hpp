// The luck of a search, the same with any standard library.
#pragma once

#include "base/text.hpp"

namespace clashlab::lab {

class Dice {
public:
  explicit Dice(std::uint64_t seed) : state_{mixed(0, seed)} {}

  std::uint64_t bits() { return state_ = mixed(state_, 0); }
  /// From 0 to under 1.
  double share() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  std::size_t pick(std::size_t count) { return bits() % count; }
  bool chance(double odds) { return share() < odds; }
  /// Nearly normal, with a deviation of 1.
  double bell() {
    double sum = -6;
    for (int term = 0; term < 12; ++term) sum += share();
    return sum;
  }

private:
  std::uint64_t state_;
};

} // namespace clashlab::lab
