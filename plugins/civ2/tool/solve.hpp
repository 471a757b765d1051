// From what a designer wants to what to type.
#pragma once

#include <cmath>
#include <span>

#include "../common/sections.hpp"
#include "../common/signed_byte.hpp"
#include "base/sorting.hpp"

namespace civ2 {

struct Fraction {
  std::int64_t above = 0;
  std::int64_t below = 1;

  bool is_whole_times(int multiplier) const { return above % below * multiplier % below == 0; }
  /// Rounded down.
  int times(int multiplier) const {
    constexpr std::int64_t most = 1'000'000;
    return static_cast<int>(
        std::min(most, std::min(most, above / below) * multiplier + above % below * multiplier / below));
  }
};

/// Reads "2", "4/3", "1 1/3" or "1.5", exactly.
inline std::optional<Fraction> fraction_in(std::string_view text) {
  const auto digits = [](std::string_view part) -> std::optional<std::int64_t> {
    if (part.empty() || part.size() > 8 || part.find_first_not_of("0123456789") != std::string_view::npos)
      return std::nullopt;
    return number_in(part);
  };
  text = trimmed(text, blanks);
  if (text.find('/') == std::string_view::npos) {
    const auto whole = digits(take_until(text, "."));
    const auto rest = text.empty() ? 0 : digits(text);
    if (!whole || !rest) return std::nullopt;
    std::int64_t below = 1;
    for (std::size_t place = 0; place < text.size(); ++place) below *= 10;
    return Fraction{*whole * below + *rest, below};
  }
  const auto whole = text.find(' ') == std::string_view::npos ? 0 : digits(take_until(text, " "));
  const auto above = digits(trimmed(take_until(text, "/"), blanks));
  const auto below = digits(text);
  if (!whole || !above || below.value_or(0) == 0) return std::nullopt;
  return Fraction{*whole * *below + *above, *below};
}

struct Setting {
  int typed = 0;
  int stored = 0;

  bool operator==(const Setting&) const = default;
};

/// The settings that store the closest values above zero on either side of one that cannot be had.
inline std::vector<Setting> nearest_settings(int rounded_down, int multiplier) {
  std::vector<Setting> nearest;
  const auto look = [&](int from, int step) {
    for (int stored = from; stored >= 1 && stored <= largest_byte; stored += step)
      if (const auto typed = typed_for(stored, multiplier)) return nearest.push_back({*typed, stored});
  };
  look(std::min(rounded_down, largest_byte), -1);
  look(rounded_down + 1, 1);
  return nearest;
}

inline std::optional<int> typed_for_moves(Fraction moves, int multiplier) {
  return moves.is_whole_times(multiplier) ? typed_for(moves.times(multiplier), multiplier) : std::nullopt;
}

struct ShieldRows {
  int shields_per_row = 0;
  std::vector<int> rows; ///< for each cost
  double error = 0;      ///< the sum of the costs' relative errors
};

/// Every size of row that the game allows, best first; of equals, the nearest to the usual ten.
inline std::vector<ShieldRows> shield_rows_for(std::span<const int> costs) {
  std::vector<ShieldRows> all;
  for (int shields = 4; shields <= 20; ++shields) {
    ShieldRows& option = all.emplace_back(ShieldRows{shields, {}, 0});
    for (const int cost : costs) {
      option.rows.push_back(std::clamp((cost + shields / 2) / shields, 1, 200));
      option.error += std::abs(option.rows.back() * shields - cost) / static_cast<double>(cost);
    }
  }
  clashlab::sort_by(all, [](const ShieldRows& option) {
    return std::pair{option.error, std::abs(option.shields_per_row - 10)};
  });
  return all;
}

} // namespace civ2
