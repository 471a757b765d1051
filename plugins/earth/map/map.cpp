#include <clash/plugin.hpp>

#include "generator.hpp"

namespace {
using namespace clash;

constexpr Field<Square, double> elevation_field{
    "elevation", "Height above the sea", {.unit = "m", .range = not_negative}};
constexpr Field<Square, double> temperature_field{"temperature", "Mean of the year", {.unit = "degrees C"}};
constexpr Field<Square, double> rainfall_field{"rainfall", "Rain in a year", {.unit = "mm", .range = not_negative}};

earth::Settings read_settings(const Setup& setup) {
  constexpr earth::Settings usual;
  const Setup detail = setup.group("detail");
  return {
      setup.param("land_share", usual.land_share, zero_to_one, "Share of the squares that are land"),
      setup.param("continents", usual.continents, {1, earth::Plates::most_continents}, "How many; 1 is a Pangaea"),
      setup.param("temperature", usual.temperature, {-20, 20}, "Degrees Celsius warmer than Earth"),
      setup.param("wetness", usual.wetness, {0, 4}, "Multiplies the rain"),
      setup.param("age", usual.age, {1, 10}, "Billions of years; an older world has fewer and lower ranges"),
      detail.param("relief_share", usual.relief_share, {0, 0.6},
                   "Share of the land in hills and mountains, at Earth's age"),
      detail.param("ruggedness", usual.ruggedness, {0, 5}, "How broken the coasts are; high values make islands"),
      detail.param("inland_reach", usual.inland_reach, {1, 100},
                   "Squares of an 80x50 map over which a wind loses most of its water"),
      detail.param("river_share", usual.river_share, {0, 0.5}, "Share of the land of an 80x50 map that has a river"),
      detail.param("swamp_share", usual.swamp_share, {0, 0.2}, "Share of the land of an 80x50 map that is swamp"),
  };
}

/// Worlds that obey geography.
struct EarthMap {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  earth::Settings settings = read_settings(setup);
  Luck<> luck{setup, "planet"};
  Tracked<Owns<elevation_field>> elevation{setup};
  Tracked<Owns<temperature_field>> temperature{setup};
  Tracked<Owns<rainfall_field>> rainfall{setup};
  Survey survey{setup};

  void create(Turn& turn) {
    Dice dice = luck();
    earth::Planet planet{turn.grid(), settings, [&] { return dice.uniform(); }};
    earth::form(planet);
    for (const Square square : planet.squares()) {
      survey.terrain[square] = planet.terrain[square];
      elevation[square] = planet.elevation[square];
      temperature[square] = planet.temperature[square];
      rainfall[square] = planet.rainfall[square];
      if (planet.river[square] > 0) draw_river(planet, square);
    }
    survey.place_varieties();
    survey.place_specials(turn.grid());
    survey.update(turn.grid());
  }

  void init(Turn& turn) { survey.update(turn.grid()); }
  void step(Turn& turn) { survey.update(turn.grid()); }

  void draw_river(const earth::Planet& planet, Square square) const {
    const Direction way = planet.downstream[square];
    survey.river[square] = true;
    survey.rivers[square][way] = planet.river[square];
    survey.rivers[planet.grid.step(square, way)][opposite(way)] = planet.river[square];
  }
};

} // namespace

CLASH_MODEL(EarthMap, "earth.map", "map", "Earthlike worlds from plates, winds and rivers")
