#include <clash/encoding.hpp>
#include <clash/plugin.hpp>

#include "formats.hpp"
#include "gzip.hpp"

namespace {
using namespace clash;
using namespace file_family;

Sheet read_sheet(const Value& path, const Legend& legend) {
  const File file = path.binary_file();
  if (is_gzip(file)) return read_text({file.name, decoded(gunzip(file))}, legend);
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
