// Lua source as tokens: enough to check, explain and rewrite it without running it.
#pragma once

#include "base/text.hpp"

namespace clashlab::lua {

struct Token {
  enum class Kind { name, keyword, literal, sign };

  Kind kind;
  std::string_view text;
  int line; ///< from 0
};

/// Without comments. They are right only as far as the source compiles.
std::vector<Token> tokens_of(std::string_view source);

/// The place after the bracket that closes the one at `open`.
std::size_t after_brackets(const std::vector<Token>& tokens, std::size_t open);

/// The outermost variables and calls: `sum(civ.pop)` and `turn` in `sum(civ.pop) > 2 * turn`.
Names terms_of(std::string_view source);

} // namespace clashlab::lua
