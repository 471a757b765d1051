// The size and topology of a Freeciv map, and the rows in which its layers are stored.
#pragma once

#include "freeciv_file.hpp"
#include "staggered.hpp"

namespace file_family {

/// Up to Freeciv 2.2 a file gave these in [map], as many a scenario of later releases still does.
/// From 2.3 on they are settings.
class FreecivLayout {
public:
  using Value = FreecivFile::Value;

  FreecivLayout(const File& file, const FreecivFile& save) : file_{file}, save_{save} {
    if (!has_layer("t"))
      refuse(place(file, 1), "this Freeciv scenario has no map; Freeciv generates one when it starts");
    if (find_row("t", 0) == nullptr) refuse(where(*find_row("t", 1)), "the row t", padded(0, digits_), " is missing");
    read_topology();
    int rows = 0;
    while (find_row("t", rows) != nullptr) ++rows;
    width = size("xsize", "map.width", static_cast<int>(find_row("t", 0)->text().size()));
    height = size("ysize", "map.height", rows);
    const Value* last = setting("ysize");
    if (std::int64_t{width} * height * (stagger ? 2 : 1) > most_squares)
      refuse_size(where(last != nullptr ? *last : *find_row("t", 0)));
  }

  int width = 0;
  int height = 0;
  bool wraps_x = false;
  bool wraps_y = false;
  std::optional<Stagger> stagger;

  bool is_old() const { return digits_ == 3; }
  std::string where(const Value& value) const { return place(file_, value.line); }
  std::string where(const Value& row, int x) const { return sentence(where(row), ": column ", row.column + x); }

  static std::string padded(std::size_t number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
  }

  bool has_layer(const std::string& layer) const {
    return find_row(layer, 0) != nullptr || find_row(layer, 1) != nullptr;
  }

  /// Calls `visit(index, letter, row)` for each tile, row by row.
  template <class Visit> void each_letter(const std::string& layer, const Visit& visit) const {
    for (int y = 0; y < height; ++y) {
      const Value& row = whole_row(layer, y);
      for (int x = 0; x < width; ++x) visit(y * width + x, row.text()[x], row);
    }
  }

private:
  const Value* find_row(const std::string& layer, int y) const {
    return save_.find("map." + layer + padded(y, digits_));
  }

  const Value& whole_row(const std::string& layer, int y) const {
    const Value* row = find_row(layer, y);
    if (row == nullptr)
      refuse(where(*find_row(y == 0 ? "t" : layer, std::max(0, y - 1))), "the map has ", height, " rows, but ", layer,
             padded(y, digits_), " is missing");
    const int squares = static_cast<int>(row->text().size());
    if (squares != width)
      refuse(where(*row, std::min(squares, width)), "this row has ", squares, " squares, but the map is ", width,
             " wide");
    return *row;
  }

  const Value* setting(std::string_view name) const {
    for (const std::string& row : save_.rows("settings.set"))
      if (save_[row + "name"] == name) return save_.find(row + "value");
    return nullptr;
  }

  /// A save leaves out a setting that has its default value; the rows then tell.
  int size(std::string_view name, const char* old_key, int by_rows) const {
    const Value* value = setting(name) != nullptr ? setting(name) : save_.find(old_key);
    const int squares = value == nullptr ? by_rows : as_whole(value->text()).value_or(0);
    if (squares < 1 && value == nullptr) refuse(where(*find_row("t", 0)), "this row has no squares");
    if (squares < 1) refuse(where(*value), name, " must be a whole number above 0, not '", value->text(), "'");
    return squares;
  }

  /// As the names of its flags. Later releases keep wrapping in a setting of its own.
  std::string topology() const {
    const Value* given = setting("topology") != nullptr ? setting("topology") : save_.find("map.topology_id");
    std::string flags{given != nullptr ? given->text() : default_topology()};
    if (const std::optional<int> bits = as_whole(flags))
      for (int bit = 0; const char* name : {"WRAPX", "WRAPY", "ISO", "HEX"})
        if ((*bits >> bit++ & 1) != 0) flags += name;
    return sentence(flags, setting("wrap") != nullptr ? setting("wrap")->text() : "");
  }

  std::string_view default_topology() const {
    constexpr int version_3_0 = 40;
    if (is_old()) return "WRAPX";
    if (save_.find("settings.set_count") == nullptr) return ""; // Freeciv did not write it
    return as_whole(save_["savefile.version"]) >= version_3_0 ? "WRAPX|ISO|HEX" : "WRAPX|ISO";
  }

  void read_topology() {
    const std::string flags = topology();
    const auto has = [&](const char* flag) { return flags.find(flag) != std::string::npos; };
    wraps_x = has("WRAPX");
    wraps_y = has("WRAPY");
    if (has("ISO")) stagger = has("HEX") ? Stagger::iso_hex : Stagger::iso;
    if (has("HEX") && !has("ISO")) stagger = Stagger::hex;
  }

  File file_;
  const FreecivFile& save_;
  std::size_t digits_ =
      save_.find("map.t0000") != nullptr || save_.find("map.t0001") != nullptr ? 4 : 3; ///< in the number of a row
};

} // namespace file_family
