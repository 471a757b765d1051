// An explanation in words, for the terminal and the report alike.
#pragma once

#include "lab/explain/explain.hpp"

namespace clashlab::lab {

struct Telling {
  const Explanation& found;
  std::string metric;
  std::string change;   ///< "cost=0.5"
  std::string baseline; ///< "1"
  std::string command;  ///< that asks this question, without --through

  /// The effect and its cause, as a designer would repeat them.
  Names sentences() const;
  /// How the link was blocked, and what limits its share.
  Names remarks(const Share& share) const;
  std::string command_for(const Block& block) const { return command + " --through " + shell_word(block.text()); }
  std::string text() const;
};

} // namespace clashlab::lab
