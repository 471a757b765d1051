// The tree of advances, and what the next one costs.
#pragma once

#include <algorithm>
#include <bitset>

#include "codes.hpp"
#include "rules.hpp"

namespace civ2 {

using Known = std::bitset<most_advances>;

inline bool is_met(int prerequisite, const Known& known) {
  // Future Technology never counts as known, which is why it repeats.
  return prerequisite == nothing_needed ||
         (prerequisite >= 0 && prerequisite != future_technology && known[prerequisite]);
}

inline bool can_research(const Rules& rules, int row, const Known& known) {
  const Advance& advance = rules.advances[row];
  return !is_met(row, known) && is_met(advance.needs[0], known) && is_met(advance.needs[1], known);
}

/// The advances that research can reach, a generation at a time, so each follows its prerequisites.
inline std::vector<int> reachable_advances(const Rules& rules) {
  std::vector<int> order;
  Known known;
  for (bool grew = true; grew;) {
    const Known before = known;
    for (int row = 0; row < std::ssize(rules.advances); ++row) {
      if (known[row] || !can_research(rules, row, before)) continue;
      known.set(row);
      order.push_back(row);
    }
    grew = known != before;
  }
  return order;
}

/// All that the cost of an advance depends on. Which advance it is does not matter.
struct Researcher {
  int number = 1;     ///< 1 + the advances gained in play
  int key_number = 1; ///< the same for the key civilization
  bool human = true;
  int difficulty = 5; ///< 0 Chieftain to 5 Deity
  int turn = 0;
  int paradigm = 10;
  int enabled_advances = 89;
  int map_squares = 4000;
};

/// In beakers.
inline int advance_cost(const Researcher& who) {
  const std::int64_t number = who.number;
  const int level = std::min(who.difficulty, 4);
  std::int64_t base = who.human ? 6 + 2 * level : 14 - level;
  if (number >= who.key_number)
    base += (number - who.key_number) / 3;
  else if (who.difficulty == 5 && number + 4 < who.key_number && who.turn > 150)
    base -= 2;
  else if (who.difficulty > 0)
    base -= 1;
  if (number >= 20) base += std::clamp<std::int64_t>(number - who.turn / 8, 0, 6);
  base = base * who.paradigm / 10;
  base += 3 * base / 4 * std::min<std::int64_t>(number, 20) / 20;
  if (who.enabled_advances > 67) base = base * 67 / who.enabled_advances;
  if (who.map_squares >= 6000) base = base * 5 / 4;
  if (who.map_squares < 3000) base = base * 4 / 5;
  if (who.human) base = std::max(base, 11 - number);
  constexpr int dearest = 32000;
  return base < 1 || base > dearest / number ? dearest : static_cast<int>(base * number);
}

} // namespace civ2
