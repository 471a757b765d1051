// All that could be told of a chronicle, each thing in a sentence and with a weight. story.cpp chooses among them.
#pragma once

#include "cli/chronicle.hpp"

namespace clashlab::cli {

struct Episode {
  /// The order in which those of one turn are told.
  enum class Kind : std::uint8_t { opening, birth, war, aside, rise, decline, fall, lead, ending };

  int turn = 0;
  Kind kind{};
  std::string text;
  std::vector<int> realms = {}; ///< that it names; a birth is that of the first
  double weight = 0;            ///< about the share of the world that it concerns
  int order = 0;                ///< among those of one turn and kind
  std::vector<int> causes = {}; ///< the episodes that are told if it is
};

std::vector<Episode> episodes(const Chronicle& chronicle);

/// To name every parent would cost a line for each forebear.
Episode birth(const Chronicle& chronicle, int realm, bool names_parent);
/// Names these civs, and counts the others that were there from the first.
Episode opening(const Chronicle& chronicle, const std::vector<int>& founders);
Episode ending(const Chronicle& chronicle);

} // namespace clashlab::cli
