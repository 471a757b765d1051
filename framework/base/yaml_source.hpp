// Valid YAML that yaml-cpp refuses, disguised so that it passes. Lines keep their numbers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clashlab::yaml {

/// Hides each ? that is part of a word, and each of JSON's surrogate pairs, behind a byte that UTF-8 never uses.
std::string masked(std::string_view source);
/// A scalar of masked source, as it was meant.
std::string unmasked(std::string_view scalar, bool double_quoted);

/// With no tabs before nothing, or before a comment.
std::string without_idle_tabs(std::string_view source);

struct SourceLine {
  std::string_view text;
  int number;    ///< from 0
  bool in_block; ///< of text, after | or >; by its looks, as only the parser knows

  bool is_idle() const;
  std::string_view indent() const { return text.substr(0, text.find_first_not_of(" \t")); }
};

std::vector<SourceLine> lines_of(std::string_view source);

} // namespace clashlab::yaml
