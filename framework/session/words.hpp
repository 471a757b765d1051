// A command line as words.
#pragma once

#include "scenario/scenario.hpp"

namespace clashlab {

struct Word {
  std::string text;
  bool is_lua = false; ///< it was in parentheses
  bool is_quoted = false;
  std::string key = {}; ///< of FIELD=VALUE

  /// So that Words reads it back, but for its key.
  std::string as_typed() const;
};

/// Quotes make one word of several, and so do parentheses, which hold a Lua expression.
class Words {
public:
  explicit Words(std::string_view line) : rest_{trimmed(line)} {}

  bool done() const { return rest_.empty(); }
  /// If there is none, bad input that says that `what` is missing.
  Word next(std::string_view what);
  Word peek() const { return done() ? Word{} : Words{*this}.next(""); }
  /// All that is left, as typed.
  std::string rest(std::string_view what);
  /// Bad input if anything is left.
  void finish() const;

  /// To show when something is missing.
  std::string_view usage;

private:
  std::string_view rest_;
};

Error missing_word(std::string_view what, std::string_view usage);
/// So that Words reads it as one.
std::string as_word(std::string_view text);

} // namespace clashlab
