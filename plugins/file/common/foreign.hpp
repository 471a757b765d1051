// Knows the files that people take for maps, and that none of our readers can read.
#pragma once

#include "text.hpp"

namespace file_family {

/// Whether the first lines hold only numbers, set apart, and some of them of more than one sign.
inline bool is_grid_of_numbers(std::string_view text) {
  constexpr int sampled = 100'000;
  int numbers = 0;
  bool any_long = false;
  bool any_apart = false;
  while (!text.empty() && numbers < sampled) {
    std::string_view line = take_until(text, "\n");
    line = take_until(line, "#");
    for (const int before = numbers; !line.empty() && numbers < sampled;) {
      const std::string_view word = take_until(line, " \t,;");
      if (word.empty()) continue;
      if (!as_number(word)) return false;
      any_long = any_long || word.size() > 1;
      any_apart = any_apart || numbers > before;
      ++numbers;
    }
  }
  return any_long && any_apart;
}

/// The plain kinds begin with their number and their width, so as a map they could begin "P2".
inline bool is_netpbm(std::string_view text) {
  if (text.size() < 4 || text[0] != 'P' || text[1] < '1' || text[1] > '7' || (text[2] != '\n' && text[2] != ' '))
    return false;
  text.remove_prefix(3);
  while (text.starts_with('#')) take_until(text, "\n");
  return as_whole(take_until(text, " \n")) && as_whole(take_until(text, " \n"));
}

/// Such as "a PNG picture"; empty if it is nothing that we know. `text` is the bytes, decoded.
/// Ask only about a file that could not be read: a typed map may begin with any letters.
inline std::string_view foreign_kind(std::string_view bytes, std::string_view text) {
  using namespace std::string_view_literals;
  constexpr std::array<std::pair<std::string_view, std::string_view>, 13> magics{{
      {"\x89PNG", "a PNG picture"},
      {"\xff\xd8\xff", "a JPEG picture"},
      {"GIF87a", "a GIF picture"},
      {"GIF89a", "a GIF picture"},
      {"II*\0"sv, "a TIFF picture or elevation grid"},
      {"II+\0"sv, "a TIFF picture or elevation grid"},
      {"MM\0"sv, "a TIFF picture or elevation grid"},
      {"8BPS\0"sv, "a Photoshop picture"},
      {"gimp xcf", "a GIMP picture"},
      {"CDF\1", "a NetCDF file, such as an elevation grid"},
      {"CDF\2", "a NetCDF file, such as an elevation grid"},
      {"\x89HDF", "an HDF file, such as an elevation grid"},
      {"PK\3\4", "a zip archive or a spreadsheet's own file"},
  }};
  for (const auto& [magic, kind] : magics)
    if (bytes.starts_with(magic)) return kind;
  const std::string head = snake_case(clash::trimmed(text.substr(0, 4096), " \t\n"));
  const bool binary = std::any_of(head.begin(), head.end(), [](char byte) { return byte >= 0 && byte < '\t'; });
  if (binary && bytes.starts_with("BM")) return "a BMP picture";
  if (bytes.starts_with("RIFF") && bytes.substr(4).find("WEBP") == 4) return "a WebP picture";
  if (is_netpbm(text)) return "a Netpbm picture";
  if (head.starts_with('<') && head.find("<svg") != std::string::npos) return "an SVG picture";
  for (const std::string_view word : {"ncols", "nrows", "north:", "dsaa\n"})
    if (head.starts_with(word)) return "an elevation grid";
  return binary ? "not text, but perhaps a picture, an elevation grid or another game's map" : "";
}

} // namespace file_family
