#include <algorithm>
#include <cstdio>
#include <mutex>
#include <set>
#include <utility>

#include <clash/encoding.hpp>
#include <clash/plugin.hpp>

#include "formats.hpp"
#include "unpack.hpp"

namespace {
using namespace clash;
using namespace file_family;

/// Once only, as an experiment loads the map for each run, and a copy of a game loads it again.
void warn(const std::string& line) {
  static std::mutex mutex;
  static std::set<std::string> said;
  const std::lock_guard lock{mutex};
  if (said.insert(line).second) std::fputs(line.c_str(), stderr);
}

/// A hex has no north or south, but it does adjoin the two in its column. So a map of squares keeps its rivers whole.
Per<Direction, int> rivers_on(const Grid& grid, Square square, Per<Direction, int> rivers) {
  if (!grid.is_hex()) return rivers;
  const auto turn = [&](Direction from, Direction to) {
    rivers[to] = std::max(rivers[to], std::exchange(rivers[from], 0));
  };
  const bool is_odd = grid.y(square) % 2 == 1;
  turn(Direction::n, is_odd ? Direction::nw : Direction::ne);
  turn(Direction::s, is_odd ? Direction::sw : Direction::se);
  return rivers;
}

Sheet read_sheet(const Value& path, const Legend& legend, Grid::Kind grid) {
  const File file = path.binary_file();
  Sheet sheet;
  if (packing_of(file.content) != nullptr) {
    const std::string bytes = unpacked(file);
    sheet = read_or_name_format({file.name, decoded(bytes)}, bytes, legend, grid);
  } else {
    sheet = read_or_name_format(path.text_file(), file.content, legend, grid);
  }
  for (const std::string& note : sheet.notes) warn(sentence(file.name, ": warning: ", note, "\n"));
  return sheet;
}

/// A map that a designer brings.
class FileMap {
public:
  explicit FileMap(const Setup& setup)
      : start_order_{setup},
        legend_{setup.data("legend", nullptr, "More symbols for a text map, as {W: {terrain: hills, special: wine}}")},
        survey_{setup},
        sheet_{read_sheet(setup.required_path("path", "A text grid, an exported CSV or a Freeciv scenario"),
                          read_legend(legend_, survey_.terrains()), setup.plays_on(Grid::squares | Grid::hexes))} {
    setup.shape_world(sheet_.width, sheet_.height, sheet_.wrap);
  }

  void create(Turn& turn) {
    for (const Square square : start_order_.rows()) {
      const Tile& tile = sheet_.tiles.at(square.index);
      survey_.terrain[square] = tile.terrain;
      survey_.river[square] = tile.river;
      survey_.rivers[square] = rivers_on(turn.grid(), square, tile.rivers);
      survey_.special[square] = tile.special;
      survey_.site_type[square] = tile.site_type;
      start_order_[square] = tile.start_order;
    }
    if (!sheet_.all_varieties) survey_.place_varieties();
    if (!sheet_.all_specials) survey_.place_specials(turn.grid());
    survey_.update(turn.grid());
  }

  void init(Turn& turn) { survey_.update(turn.grid()); }
  void step(Turn& turn) { survey_.update(turn.grid()); }

private:
  Owns<square::start_order> start_order_;
  Value legend_;
  Survey survey_;
  Sheet sheet_;
};

} // namespace

CLASH_MODEL(FileMap, "file.map", "map", "A map from a text grid, a CSV file or a Freeciv scenario")
