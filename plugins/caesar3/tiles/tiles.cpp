// The ground of a Caesar III city: the random grid, the roads and the buildings. See README.md.
#include <clash/plugin.hpp>

#include "common/fields.hpp"
#include "common/generator.hpp"
#include "common/reader.hpp"
#include "plan.hpp"

namespace caesar3 {
using namespace clash;

struct Tiles {
  static constexpr int last_state = 0x7FFF'FFFF;

  Setup setup;
  Value file = setup.path("file", nullptr, "A .map or .sav, to take the grid and the city from");
  std::optional<int> state = setup.optional<int>(
      "generator", {1, last_state}, "Without a file, the game's first register; by default drawn from the seed");
  Value town_plan =
      setup.data("town", "town.yaml", "Without a file, the plan of the city; what does not fit is left out");
  Value extra_plan = setup.data("build", nullptr, "A plan to build on clear ground of the file or the town");

  Owns<field::random> random{setup};
  Changes<square::terrain> landscape{setup};
  Changes<field::road> road{setup};
  Changes<field::cover> cover{setup};
  Changes<field::building> building_at{setup};
  Adds<Structure> buildings{setup};
  Changes<field::type> type{setup};
  Changes<field::north> north{setup};
  Changes<field::size> size{setup};
  Changes<field::residents> residents{setup};
  Changes<field::merged> merged{setup};
  Changes<field::lane_along_x> lane_along_x{setup};
  Changes<field::next_direction> next_direction{setup};
  Rows<Square> squares{setup};
  Luck<> start_up{setup, "generator"};

  Plan town{town_plan};
  Plan extra{extra_plan};
  std::optional<City> loaded = load();

  std::optional<City> load() const {
    if (!file && !town_plan) town_plan.fail("the plan of the town is empty; for bare ground write {rows: .}");
    if (!file) return std::nullopt;
    const File source = file.binary_file();
    try {
      City city = read_city(source.content);
      setup.shape_world(city.width, city.height, Wrap::none);
      return city;
    } catch (const BadFile& error) {
      file.fail(sentence(source.name, ": ", error.what()));
    }
  }

  void create(Turn& turn) const {
    City city = loaded ? *loaded : generate(turn.grid());
    extra.build_all(city);
    const std::vector<Structure> row_of = add_buildings(city);
    for (const Square square : squares) {
      const Cell& cell = city.cells[square.index];
      random[square] = cell.random;
      road[square] = cell.has(terrain::road);
      cover[square] = cell.cover();
      landscape[square] = landscape_of(cell.cover());
      building_at[square] = row_of[cell.has(terrain::building) ? cell.building : 0];
    }
  }

  City generate(const Grid& grid) const {
    City city{grid.width, grid.height};
    scatter_bytes(city, {static_cast<std::uint32_t>(state ? *state : 1 + start_up().below(last_state))});
    town.build_what_fits(city);
    return city;
  }

  /// In the order of their records, which is the order in which houses try to merge.
  std::vector<Structure> add_buildings(const City& city) const {
    std::vector<Structure> row_of;
    for (const Building& building : city.buildings) {
      Structure& row = row_of.emplace_back();
      if (building.type == Type::none || !city.holds(building.north)) continue;
      const Square square{city.place(building.north)};
      row = buildings.add(squares.key(square));
      type[row] = building.type;
      north[row] = square;
      size[row] = building.size;
      residents[row] = building.residents;
      merged[row] = building.merged;
      lane_along_x[row] = building.lane_along_x;
      next_direction[row] = static_cast<Heading>(building.next_direction / 2);
    }
    return row_of;
  }

  /// The nearest standard terrain, so that maps and reports have something to draw.
  static Terrain landscape_of(Cover cover) {
    switch (cover) {
    case Cover::water: return Terrain::ocean;
    case Cover::tree:
    case Cover::shrub: return Terrain::forest;
    case Cover::rock: return Terrain::mountains;
    case Cover::cliff: return Terrain::hills;
    case Cover::meadow: return Terrain::grassland;
    default: return Terrain::plains;
    }
  }
};

} // namespace caesar3

CLASH_MODEL(caesar3::Tiles, "caesar3.tiles", "tiles", "Caesar III's random grid and a city, generated or from a file")
