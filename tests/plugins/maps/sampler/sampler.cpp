#include "sampler.hpp"

#include "civ1/map/generator.hpp"

namespace {

/// Floods the mass of land at `from`, and returns its size.
int sink(civ1::Layer<civ1::Tile>& tiles, civ1::Point from) {
  int size = 0;
  for (std::vector<civ1::Point> open{from}; !open.empty();) {
    const civ1::Point at = open.back();
    open.pop_back();
    if (tiles[at] == civ1::Tile::ocean) continue;
    tiles.set(at, civ1::Tile::ocean);
    ++size;
    for (const civ1::Point way : civ1::eight_ways) open.push_back(at + way);
  }
  return size;
}

std::vector<int> masses(civ1::Layer<civ1::Tile> tiles) {
  std::vector<int> sizes;
  for (int y = 0; y < civ1::game_height; ++y)
    for (int x = 0; x < civ1::game_width; ++x)
      if (tiles[{x, y}] != civ1::Tile::ocean) sizes.push_back(sink(tiles, {x, y}));
  return sizes;
}

} // namespace

std::map<std::string, std::vector<double>> sample_civ1_maps(civ1::Settings settings, int maps) {
  std::map<std::string, std::vector<double>> figures;
  for (int map = 0; map < maps; ++map) {
    settings.seed = 1 + 109 * map;
    civ1::Chart chart = civ1::generate(settings);
    for (int x = 0; x < civ1::game_width; ++x)
      for (const int pole : {0, 1, 48, 49}) chart.tiles.set({x, pole}, civ1::Tile::ocean);
    const auto count = [&cells = chart.tiles.cells()](char initial) {
      return static_cast<double>(std::count(cells.begin(), cells.end(), civ1::Tile{initial}));
    };
    const double land = civ1::game_width * civ1::game_height - count('o');
    const std::vector<int> sizes = masses(chart.tiles);
    figures["land_squares"].push_back(land);
    figures["land_masses"].push_back(static_cast<double>(sizes.size()));
    figures["largest_mass_share"].push_back(*std::max_element(sizes.begin(), sizes.end()) / land);
    figures["rivers"].push_back(chart.rivers);
    figures["painted_total"].push_back(static_cast<double>(chart.painted));
    for (const std::string name : {"grassland", "plains", "desert", "tundra", "arctic", "forest", "jungle", "swamp",
                                   "hills", "mountains", "river"})
      figures["share_" + name].push_back(count(name.front()) / land);
  }
  return figures;
}
