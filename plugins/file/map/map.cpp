#include <clash/plugin.hpp>

#include "exported.hpp"
#include "freeciv.hpp"
#include "gzip.hpp"
#include "typed.hpp"

namespace {
using namespace clash;
using namespace file_family;

/// By its header, which no row of a typed map is likely to spell.
bool is_csv(const File& file) {
  std::string_view rest = file.content;
  for (int line = 0; line < 20; ++line) {
    std::string_view text = take_until(rest, "\n");
    const std::string words = as_key(take_until(text, "#"));
    if (words.find("terrain") != std::string::npos || words.starts_with("x,y,")) return true;
  }
  return false;
}

/// The content tells the format, whatever the file is called.
Sheet read_text(const File& file, const Legend& legend) {
  if (FreecivFile::is_one(file)) return FreecivMap{file}.read();
  return is_csv(file) ? ExportedMap{file}.read() : read_typed_map(file, legend);
}

Sheet read_sheet(const Value& path, const Legend& legend) {
  const File file = path.binary_file();
  if (is_gzip(file)) return read_text({file.name, gunzip(file)}, legend);
  for (const std::string_view magic : {"\3757zXZ", "\x28\xb5\x2f\xfd", "BZh", "PK\3\4"})
    if (file.content.starts_with(magic))
      refuse(place(file, 1), "this file is packed, but not with gzip; unpack it, or save a spreadsheet as CSV");
  return read_text(path.text_file(), legend);
}

/// A map that a designer brings.
class FileMap {
public:
  explicit FileMap(const Setup& setup)
      : start_order_{setup},
        legend_{setup.data("legend", nullptr, "More symbols for a text map, as {W: {terrain: hills, special: wine}}")},
        survey_{setup},
        sheet_{read_sheet(setup.required_path("path", "A text grid, an exported CSV or a Freeciv scenario"),
                          read_legend(legend_, survey_.terrains()))} {
    setup.shape_world(sheet_.width, sheet_.height, sheet_.wrap);
  }

  void create(Turn& turn) {
    for (const Square square : start_order_.rows()) {
      const Tile& tile = sheet_.tiles.at(square.index);
      survey_.terrain[square] = tile.terrain;
      survey_.river[square] = tile.river;
      survey_.rivers[square] = tile.rivers;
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
