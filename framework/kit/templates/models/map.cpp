// Land rises where smooth noise is high, and is wet or dry by a second noise.
#include <clash/plugin.hpp>
#include <clash/survey.hpp>
using namespace clash;

struct Map {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double sea_level = setup.param("sea_level", 0.0, {-1, 1}, "Height below which the sea stands");
  double breadth = setup.param("breadth", 12.0, {2, 100}, "Squares from one land mass to the next");

  Luck<> relief{setup, "relief"};
  Survey survey{setup}; // turns terrain into sites and costs, by terrain.yaml

  void create(Turn& turn) {
    const Grid& grid = turn.grid();
    Dice dice = relief();
    const Noise heights{grid, breadth, [&] { return dice.uniform(); }};
    const Noise rains{grid, breadth / 2, [&] { return dice.uniform(); }};
    for (const Square square : survey.terrain.rows()) {
      const double height = heights(grid.x(square), grid.y(square)) - sea_level;
      const double rain = rains(grid.x(square), grid.y(square));
      survey.terrain[square] = terrain_of(height, rain);
      survey.river[square] = height >= 0 && std::abs(rain) < 0.04;
    }
    survey.place_varieties();
    survey.place_specials(grid);
    survey.update(grid);
  }

  // A script may change the land in mid-game.
  void init(Turn& turn) { survey.update(turn.grid()); }
  void step(Turn& turn) { survey.update(turn.grid()); }

  static Terrain terrain_of(double height, double rain) {
    if (height < 0) return Terrain::ocean;
    if (height > 0.6) return height > 0.8 ? Terrain::mountains : Terrain::hills;
    if (rain < 0) return rain < -0.5 ? Terrain::desert : Terrain::plains;
    return rain > 0.4 ? Terrain::forest : Terrain::grassland;
  }
};

CLASH_MODEL(Map, "@ID@", "map", "Land and rain from smooth noise")
