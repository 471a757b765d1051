// The commands of clashlab-civ2. Each prints its result and returns the exit status.
#pragma once

#include <fmt/core.h>

#include "base/json.hpp"
#include "common/combat.hpp"

namespace civ2 {

using clashlab::Json;

inline constexpr int done = 0;
inline constexpr int failed = 1;
inline constexpr int bad_input = 2;

struct SolveOptions {
  std::optional<std::string> moves;
  int road_multiplier = 3;
  std::optional<int> hit_points;
  std::vector<int> costs;
};

struct FighterOptions {
  std::string unit;
  std::optional<int> hit_points;
  bool veteran = false;
};

struct OddsOptions {
  FighterOptions attacker;
  FighterOptions defender;
  std::optional<std::string> terrain;
  std::optional<std::string> moves_left;
  Situation situation;
  bool simplified = false;
};

inline void print_json(const Json& document) { fmt::print("{}", document.pretty()); }

inline std::string joined(const std::vector<int>& numbers, std::string_view separator) {
  std::string text;
  for (const int number : numbers) text += clash::sentence(text.empty() ? "" : separator, number);
  return text;
}

// A fault in the arguments is a std::invalid_argument.
int units_command(const Rules& rules, bool json);
int lint_command(const std::string& file, const Rules& rules, const std::vector<std::string>& ignored, bool json);
int solve_command(const SolveOptions& options, bool json);
int odds_command(const Rules& rules, const OddsOptions& options, bool json);

} // namespace civ2
