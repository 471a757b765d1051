// Tells the formats of a map apart.
#pragma once

#include "exported.hpp"
#include "freeciv.hpp"
#include "typed.hpp"

namespace file_family {

/// By its header, which no row of a typed map is likely to spell.
inline bool is_csv(const File& file) {
  std::string_view rest = file.content;
  for (int line = 0; line < 20; ++line) {
    std::string_view text = take_until(rest, "\n");
    const std::string words = as_key(take_until(text, "#"));
    if (words.find("terrain") != std::string::npos || words.starts_with("x,y,")) return true;
  }
  return false;
}

/// The content tells the format, whatever the file is called.
inline Sheet read_text(const File& file, const Legend& legend) {
  if (FreecivFile::is_one(file)) return FreecivMap{file}.read();
  return is_csv(file) ? ExportedMap{file}.read() : read_typed_map(file, legend);
}

} // namespace file_family
