// Tells the formats of a map apart.
#pragma once

#include "common/foreign.hpp"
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

[[noreturn]] inline void refuse_foreign(const File& file, std::string_view kind) {
  refuse(place(file, 1), "this is ", kind,
         "; a map must be a text grid of terrain letters, a CSV file with x, y and terrain, or a Freeciv scenario");
}

/// The content tells the format, whatever the file is called.
inline Sheet read_text(const File& file, const Legend& legend, Grid::Kind grid) {
  if (FreecivFile::is_one(file)) return FreecivMap{file}.read(grid);
  if (is_csv(file)) return ExportedMap{file}.read();
  // Its digits would pass for start positions.
  if (legend.empty() && is_grid_of_numbers(file.content))
    refuse_foreign(file, "a grid of numbers, such as an elevation grid");
  return read_typed_map(file, legend);
}

/// `file` is the text of the bytes.
inline Sheet read_or_name_format(const File& file, std::string_view bytes, const Legend& legend, Grid::Kind grid) {
  try {
    return read_text(file, legend, grid);
  } catch (const BadInput&) {
    if (const std::string_view kind = foreign_kind(bytes, file.content); !kind.empty()) refuse_foreign(file, kind);
    throw;
  }
}

} // namespace file_family
