// The shapes of letters, from the font that is built in.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace clashlab::draw {

struct Glyph {
  int left = 0; ///< from the pen
  int top = 0;  ///< above the baseline
  int width = 0;
  std::vector<std::uint8_t> cover; ///< from 0 to 255, row by row
};

/// One for each character of UTF-8 text. They last as long as the thread.
std::vector<const Glyph*> glyphs_of(std::string_view text);

} // namespace clashlab::draw
