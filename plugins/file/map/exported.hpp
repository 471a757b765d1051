// A map as CSV, with a row for each square: what `clashlab export SAVE square` writes.
#pragma once

#include "common/csv.hpp"
#include "sheet.hpp"

namespace file_family {

/// Columns other than those of a Tile are passed over: the survey works them out again.
class ExportedMap {
public:
  explicit ExportedMap(const File& file) : file_{file}, csv_{file} {
    if (!x_ || !y_ || !terrain_) refuse(csv_.where(), "the header must name the columns x, y and terrain");
    for (const Direction way : every<Direction>) links_[way] = csv_.column(sentence("rivers.", way));
  }

  Sheet read() {
    refuse_far_too_many();
    Sheet sheet{.all_specials = special_.has_value(), .all_varieties = site_type_.has_value()};
    std::vector<Listed> listed;
    while (csv_.next()) {
      for (const Column& needed : {x_, y_, terrain_})
        if (csv_[*needed].empty()) bad_cell(needed, csv_.header()[*needed], " is missing");
      if (std::ssize(listed) == most_squares) refuse_size(csv_.where());
      listed.push_back({whole(y_), whole(x_), csv_.line(), read_tile()});
      sheet.width = std::max(sheet.width, listed.back().x + 1);
      sheet.height = std::max(sheet.height, listed.back().y + 1);
      if (std::int64_t{sheet.width} * sheet.height > most_squares) refuse_size(csv_.where());
    }
    if (listed.empty()) refuse(csv_.where(), "the file holds no squares");
    fill(sheet, listed);
    return sheet;
  }

private:
  using Column = std::optional<std::size_t>;

  struct Listed {
    int y, x, line;
    Tile tile;
  };

  /// By its lines, which is far quicker than reading them. Some may be titles and notes.
  void refuse_far_too_many() const {
    constexpr int spare_lines = 1000;
    std::string_view rest = file_.content;
    for (int line = 1, rows = 0; !rest.empty(); ++line)
      if (take_until(rest, "\n").size() > 1 && ++rows > most_squares + spare_lines) refuse_size(place(file_, line));
  }

  template <class... Parts> [[noreturn]] void bad_cell(Column column, const Parts&... why) const {
    refuse(csv_.where(), "column ", *column + 1, ": ", why...);
  }

  std::string_view cell(Column column) const { return column ? csv_[*column] : ""; }

  int whole(Column column, int most = 1'000'000) const {
    const std::optional<int> number = cell(column).empty() ? 0 : as_whole(cell(column));
    if (!number || *number < 0 || *number > most)
      bad_cell(column, csv_.header()[*column], " must be a whole number from 0 to ", most, ", not '", cell(column),
               "'");
    return *number;
  }

  Tile read_tile() const {
    std::optional<Tile> tile = tile_named(as_key(cell(terrain_)));
    if (!tile)
      bad_cell(terrain_, "unknown terrain '", cell(terrain_), "'", suggestion(cell(terrain_), names_of<Terrain>()));
    const std::optional<bool> river = cell(river_).empty() ? false : as_flag(cell(river_));
    if (!river) bad_cell(river_, "river must be 0 or 1, not '", cell(river_), "'");
    const auto special = cell(special_).empty() ? Special::none : named<Special>(as_key(cell(special_)));
    if (!special)
      bad_cell(special_, "unknown special '", cell(special_), "'", suggestion(cell(special_), names_of<Special>()));
    tile->river = tile->river || *river;
    tile->special = *special;
    tile->site_type = whole(site_type_);
    tile->start_order = whole(start_order_);
    for (const Direction way : every<Direction>) tile->rivers[way] = whole(links_[way], 3);
    return *tile;
  }

  void fill(Sheet& sheet, std::vector<Listed>& listed) const {
    const auto key = [](const Listed& square) { return std::array{square.y, square.x, square.line}; };
    std::sort(listed.begin(), listed.end(), [&](const Listed& a, const Listed& b) { return key(a) < key(b); });
    for (const Listed& square : listed) {
      const std::int64_t index = std::int64_t{square.y} * sheet.width + square.x;
      if (index < std::ssize(sheet.tiles))
        refuse(place(file_, square.line), "square ", square.x, ",", square.y, " is given twice");
      if (index > std::ssize(sheet.tiles)) break;
      sheet.tiles.push_back(square.tile);
    }
    const std::int64_t next = std::ssize(sheet.tiles);
    if (next < std::int64_t{sheet.width} * sheet.height)
      refuse(place(file_, listed[std::min(sheet.tiles.size(), listed.size() - 1)].line), "square ", next % sheet.width,
             ",", next / sheet.width, " of this ", sheet.width, "x", sheet.height, " map is missing");
  }

  File file_;
  Csv csv_;
  Column x_ = csv_.column("x");
  Column y_ = csv_.column("y");
  Column terrain_ = csv_.column("terrain");
  Column river_ = csv_.column("river");
  Column special_ = csv_.column("special");
  Column site_type_ = csv_.column("site_type");
  Column start_order_ = csv_.column("start_order");
  Per<Direction, Column> links_;
};

} // namespace file_family
