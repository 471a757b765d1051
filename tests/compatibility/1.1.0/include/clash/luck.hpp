// Chance is addressed, not drawn in sequence: a number is a function of the seed, the slot, the
// turn, a row's key and a purpose. Threads, resuming and the other models change none of it.
#pragma once

#include <cmath>
#include <numbers>
#include <utility>

#include <clash/math.hpp>
#include <clash/rows.hpp>

namespace clash {

/// The numbers at one address. The same address gives the same numbers again within a turn.
class Dice {
public:
  Dice(clash_slot* slot, std::uint64_t purpose, std::uint64_t key) : slot_{slot}, purpose_{purpose}, key_{key} {}

  std::uint64_t bits() {
    if (drawn_ % 2 == 0) detail::host->random(slot_, purpose_, key_, drawn_ / 2, block_.data());
    return block_[drawn_++ % 2];
  }

  /// From 0 up to, but not including, 1.
  double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  double between(double low, double high) { return low + (high - low) * uniform(); }
  bool chance(double probability) { return uniform() < probability; }
  /// From 0 to count - 1.
  int below(int count) { return static_cast<int>(uniform() * count); }

  double normal() {
    const double radius = std::sqrt(-2 * clash::log(1 - uniform()));
    return radius * clash::cos(2 * std::numbers::pi * uniform());
  }

  /// std::shuffle differs between standard libraries.
  template <class Items> void shuffle(Items& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

private:
  clash_slot* slot_;
  std::uint64_t purpose_;
  std::uint64_t key_;
  std::uint32_t drawn_ = 0;
  std::array<std::uint64_t, 2> block_{};
};

/// One purpose of chance: `Luck<Province> weather{setup, "weather"}`, then `weather(province).chance(0.01)`.
/// C++ leaves open which of two operands is evaluated first, so draw once in a statement.
template <class T = World> class Luck {
public:
  Luck(const Setup& setup, const char* purpose)
      : slot_{setup.slot()}, purpose_{detail::host->purpose(slot_, purpose)}, rows_{setup} {}

  /// `also` tells apart several addresses of one row: the key of a second row, or a count.
  Dice operator()(T row, std::uint64_t also = 0) const {
    constexpr std::uint64_t odd_mixer = 0x9e3779b97f4a7c15;
    return {slot_, purpose_, rows_.key(row) + also * odd_mixer};
  }

  Dice operator()() const
    requires std::same_as<T, World>
  {
    return (*this)(the_world);
  }

private:
  clash_slot* slot_;
  std::uint64_t purpose_;
  Rows<T> rows_;
};

} // namespace clash
