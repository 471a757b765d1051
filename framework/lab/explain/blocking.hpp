// Whole games with a link blocked. Only these put a number on a link.
#pragma once

#include <cmath>

#include "base/packing.hpp"
#include "history/field_values.hpp"
#include "lab/explain/pair.hpp"

namespace clashlab::lab {

/// Links that are blocked at once; nearly always one.
struct Block {
  std::vector<Link> links;

  /// LINK, or LINK+LINK.
  static Block parse(const std::string& text);
  std::string text() const;
  /// Then the baseline must be played without them too.
  bool withholds() const;
  int games() const { return withholds() ? 2 : 1; }

  bool operator==(const Block&) const = default;
};

/// One seed's effect with a block in place.
struct Blocked {
  double effect = NAN;
  Match match = {};   ///< at the last turn in which there were rows
  bool acted = false; ///< whether there was anything to pin or withhold
  Names senders = {}; ///< of what was withheld
  std::string failure = {};
  double baseline = NAN; ///< the metric in the baseline, from which news is withheld too
};

struct BlockedGames {
  double effect = NAN; ///< with nothing blocked, if that was asked for
  double baseline = NAN;
  std::vector<Blocked> blocked = {};

  std::string packed() const;
  static BlockedGames unpack(std::string bytes);
};

int games_for(const std::vector<Block>& blocks, bool with_plain_pair);
/// As each slot begins, a field is made what that slot saw in the baseline. News is withheld in both arms.
BlockedGames play_blocked(const MakeGame& make, int metric, const std::vector<Block>& blocks, bool with_plain_pair);

} // namespace clashlab::lab
