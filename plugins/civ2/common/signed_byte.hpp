// The game keeps a unit's movement points and hit points in signed bytes. Leon Marrick showed that
// their overflow gives fractional moves and hit points that are no multiple of ten.
#pragma once

#include <algorithm>
#include <numeric>
#include <optional>

#include <clash/words.hpp>

#include "rules.hpp"

namespace civ2 {

inline constexpr int largest_byte = 127;
inline constexpr int hit_point_multiplier = 10;

constexpr int wrapped(std::int64_t value) { return static_cast<std::int8_t>(value); }

inline Ratings stored_ratings(const Ratings& typed, int points_per_square, bool in_bytes) {
  const auto store = [&](std::int64_t value, int multiplier = 1) {
    constexpr std::int64_t largest_plain = 2550; // keeps the products of combat within an int
    return in_bytes ? wrapped(value * multiplier)
                    : static_cast<int>(std::clamp<std::int64_t>(value * multiplier, 0, largest_plain));
  };
  return {store(typed.movement, points_per_square), store(typed.attack), store(typed.defense),
          store(typed.hit_points, hit_point_multiplier), store(typed.firepower)};
}

/// The least number to type so that the game stores `wanted`, if there is one.
constexpr std::optional<int> typed_for(int wanted, int multiplier) {
  const int common = std::gcd(multiplier, 256);
  if (wanted < 0 || wanted > largest_byte || wanted % common != 0) return std::nullopt;
  // The odd numbers modulo 256 form a group of order 128, so the 127th power is the inverse.
  int inverse = 1;
  for (int power = 0; power < 127; ++power) inverse = inverse * (multiplier / common) % 256;
  return wanted / common * inverse % (256 / common);
}

/// Movement points for a turn. Damage rounds up to whole moves, so it can speed up a fractional
/// unit, and free one whose movement wrapped below zero.
inline int allowance(const UnitType& type, int hit_points, int points_per_square) {
  const Ratings& full = type.stored;
  if (full.movement == 0 || full.hit_points <= 0) return 0;
  if (hit_points >= full.hit_points || type.domain == Domain::air) return std::max(0, full.movement);
  const int moves = (full.movement * hit_points / full.hit_points + points_per_square - 1) / points_per_square;
  return std::max(moves, type.domain == Domain::sea ? 2 : 1) * points_per_square;
}

/// Movement points as "2" or "4/3".
inline std::string as_moves(int points, int points_per_square) {
  const int common = std::gcd(points, points_per_square);
  if (common == points_per_square) return std::to_string(points / common);
  return clash::sentence(points / common, "/", points_per_square / common);
}

} // namespace civ2
