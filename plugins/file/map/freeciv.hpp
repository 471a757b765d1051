// The map of a Freeciv scenario or saved game.
#pragma once

#include "freeciv_file.hpp"
#include "sheet.hpp"

namespace file_family {

class FreecivMap {
public:
  explicit FreecivMap(const File& file) : file_{file}, save_{file} {}

  Sheet read() {
    if (save_["[map]t0000"].empty())
      refuse(place(file_, 1), "this Freeciv scenario has no map; Freeciv generates one when it starts");
    sheet_.width = size("xsize");
    sheet_.height = size("ysize");
    if (std::int64_t{sheet_.width} * sheet_.height > most_squares) refuse_size(where(*setting("ysize")));
    read_wrap();
    read_terrain();
    read_extras();
    read_start_positions();
    return std::move(sheet_);
  }

private:
  using Line = FreecivFile::Line;

  std::string where(const Line& line) const { return place(file_, line.number); }
  std::string where(const Line& line, int x) const { return sentence(where(line), ": column ", line.first_column + x); }

  /// Its cells are the name, the value, and the value at the start of the game.
  const Line* setting(std::string_view name) const {
    for (const Line& line : save_["[settings]set"])
      if (line[0] == name) return &line;
    return nullptr;
  }

  int size(std::string_view name) const {
    const Line* line = setting(name);
    if (line == nullptr) refuse(place(file_, 1), "the settings do not give ", name);
    const int squares = as_whole((*line)[1]).value_or(0);
    if (squares < 1) refuse(where(*line), name, " must be a whole number above 0, not '", (*line)[1], "'");
    return squares;
  }

  /// From Freeciv 3.1 on, wrapping is a setting of its own.
  void read_wrap() {
    std::string flags;
    for (const Line* line : {setting("topology"), setting("wrap")}) {
      if (line == nullptr) continue;
      flags += (*line)[1];
      if (flags.find("ISO") != std::string::npos)
        refuse(where(*line),
               "this map is isometric, and its tiles would get the wrong neighbours; only overhead maps load");
    }
    const bool east_west = flags.find("WRAPX") != std::string::npos;
    sheet_.wrap = !east_west ? Wrap::none : flags.find("WRAPY") != std::string::npos ? Wrap::xy : Wrap::x;
  }

  static std::string padded(std::size_t number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
  }

  const Line& row(const std::string& layer, int y) const {
    const std::string key = layer + padded(y, 4);
    const std::span<const Line> lines = save_["[map]" + key];
    if (lines.empty())
      refuse(where(*setting("ysize")), "the map has ", sheet_.height, " rows, but ", key, " is missing");
    const int squares = static_cast<int>(lines[0][0].size());
    if (squares != sheet_.width)
      refuse(where(lines[0], std::min(squares, sheet_.width)), "this row has ", squares, " squares, but xsize is ",
             sheet_.width);
    return lines[0];
  }

  /// What each letter stands for: the file says, or else it uses the classic rules.
  std::map<char, std::string> terrain_names() const {
    std::map<char, std::string> names{{' ', "ocean"}, {':', "ocean"}, {'+', "lake"}, {'i', "inaccessible"}};
    for (const Terrain terrain : every<Terrain>) names[name_of(terrain).front()] = name_of(terrain);
    for (const Line& line : save_["[savefile]terrident"])
      if (!line[1].empty()) names[line[1].front()] = as_key(line[0]);
    return names;
  }

  void read_terrain() {
    const std::map<char, std::string> names = terrain_names();
    for (int y = 0; y < sheet_.height; ++y) {
      const Line& line = row("t", y);
      for (int x = 0; x < sheet_.width; ++x) {
        const auto found = names.find(line[0][x]);
        const std::string name = found == names.end() ? std::string(1, line[0][x]) : found->second;
        const std::optional<Tile> tile = tile_named(name);
        if (!tile) refuse(where(line, x), "unknown terrain '", name, "'");
        sheet_.tiles.push_back(*tile);
      }
    }
  }

  void read_extras() {
    const std::span<const Line> extras = save_["[savefile]extras_vector"];
    if (extras.empty())
      refuse(place(file_, 1), "extras_vector is missing; save the file again with Freeciv 2.6 or later");
    for (std::size_t extra = 0; extra < extras[0].cells.size(); ++extra) {
      const std::string name = as_key(extras[0][extra]);
      if (name == "river") for_tiles_with(extra, [](Tile& tile) { tile.river = true; });
      if (const auto special = named<Special>(name))
        for_tiles_with(extra, [&](Tile& tile) { tile.special = *special; });
    }
  }

  /// Each layer holds four extras, as the bits of one hexadecimal digit a square.
  template <class Mark> void for_tiles_with(std::size_t extra, const Mark& mark) {
    for (int y = 0; y < sheet_.height; ++y) {
      const Line& line = row(sentence("e", padded(extra / 4, 2), "_"), y);
      for (int x = 0; x < sheet_.width; ++x) {
        const std::size_t bits = std::string_view{"0123456789abcdef"}.find(line[0][x]);
        if (bits == std::string_view::npos) refuse(where(line, x), "'", line[0][x], "' is not a hexadecimal digit");
        Tile& tile = sheet_.tiles[y * sheet_.width + x];
        if ((bits >> extra % 4 & 1) != 0 && tile.terrain != Terrain::ocean) mark(tile);
      }
    }
  }

  void read_start_positions() {
    int order = 0;
    for (const Line& line : save_["[map]startpos"]) {
      const int x = as_whole(line[0]).value_or(-1);
      const int y = as_whole(line[1]).value_or(-1);
      if (x < 0 || x >= sheet_.width || y < 0 || y >= sheet_.height)
        refuse(where(line), "the start position ", line[0], ",", line[1], " is not on the map");
      sheet_.tiles[y * sheet_.width + x].start_order = ++order;
    }
  }

  File file_;
  FreecivFile save_;
  Sheet sheet_;
};

} // namespace file_family
