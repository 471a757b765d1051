#include <clash/plugin.hpp>
#include <clash/survey.hpp>

#include "generator.hpp"

namespace {
using namespace clash;

CLASH_ENUM(Bonus, none, fish, horses, oasis, game, seals, gems, oil, coal, gold);

constexpr Field<Square, Bonus> bonus_field{"civ1_special", "The special resource that Civilization I shows here"};
constexpr Field<Square, bool> hut_field{"hut", "Whether a minor tribe's hut stands here at the start"};
constexpr Field<Square, bool> shield_field{"shield", "Whether this grassland or river yields a shield"};
constexpr Field<World, int> seed_field{"game_seed", "Civilization I's own seed for this map", {.range = {0, 32767}}};

constexpr Per<Terrain, Bonus> bonus_on{{Bonus::fish, Bonus::none, Bonus::horses, Bonus::oasis, Bonus::game,
                                        Bonus::seals, Bonus::game, Bonus::gems, Bonus::oil, Bonus::coal, Bonus::gold}};

Terrain terrain_of(civ1::Tile tile) {
  for (const Terrain terrain : every<Terrain>)
    if (name_of(terrain).front() == static_cast<char>(tile)) return terrain;
  return Terrain::grassland; // under a river
}

civ1::Settings read_settings(const Setup& setup) {
  const Setup tweaks = setup.group("tweaks");
  return {
      .land_mass = setup.param("land_mass", 1, {0, 2}, "Small, normal or large"),
      .temperature = setup.param("temperature", 1, {0, 2}, "Cool, temperate or warm"),
      .climate = setup.param("climate", 1, {0, 2}, "Arid, normal or wet"),
      .age = setup.param("age", 1, {0, 2}, "3, 4 or 5 billion years"),
      .chunk_length =
          tweaks.param("chunk_length", 64, {1, 65535}, "Longest chunk of land: 1 for islands, 65535 for a Pangaea"),
      .land_base = tweaks.param("land_base", 640, {0, 65535},
                                "Squares to paint: land_base + (land_mass << land_shift) * land_multiplier"),
      .land_shift = tweaks.param("land_shift", 3, {0, 15}, "See land_base"),
      .land_multiplier = tweaks.param("land_multiplier", 40, {0, 65535}, "See land_base"),
  };
}

/// The random maps of Civilization I.
struct Civ1Map {
  Setup setup;
  civ1::Settings settings = read_settings(setup);
  std::optional<int> game_seed =
      setup.optional<int>("game_seed", {0, 32767}, "The game's own seed; by default drawn from the run's");
  Luck<> seed_luck{setup, "game_seed"};
  Owns<seed_field> seed_used{setup};
  Owns<bonus_field> bonus{setup};
  Owns<hut_field> hut{setup};
  Owns<shield_field> shield{setup};
  Survey survey{setup};

  void create(Turn& turn) {
    const Grid& grid = turn.grid();
    civ1::Settings chosen = settings;
    chosen.width = grid.width;
    chosen.height = grid.height;
    chosen.seed = seed_used[the_world] = game_seed.value_or(seed_luck().below(32768));
    const civ1::Chart chart = civ1::generate(chosen);
    for (const Square square : hut.rows()) {
      lay_out(chart, {grid.x(square), grid.y(square)}, square);
      make_useful(square);
    }
    survey.place_specials(grid);
    survey.update(grid);
  }

  void init(Turn& turn) { survey.update(turn.grid()); }
  void step(Turn& turn) { survey.update(turn.grid()); }

  void lay_out(const civ1::Chart& chart, civ1::Point at, Square square) const {
    survey.terrain[square] = terrain_of(chart.tiles[at]);
    survey.river[square] = chart.tiles[at] == civ1::Tile::river;
    bonus[square] = civ1::has_special(chart, at) ? bonus_on[survey.terrain[square]] : Bonus::none;
    hut[square] = civ1::has_hut(chart, at);
    shield[square] = civ1::has_shield(chart, at);
  }

  /// Horses, coal and gold are standard specials; the rest are varieties of their terrain.
  void make_useful(Square square) const {
    if (bonus[square] == Bonus::none && !shield[square]) return;
    std::string_view name = name_of(bonus[square]);
    survey.special[square] = named<Special>(name).value_or(Special::none);
    if (bonus[square] == Bonus::fish) name = "shoals";
    if (shield[square]) name = "clay";
    survey.site_type[square] = survey.terrains().site_type(survey.terrain[square], name);
  }
};

} // namespace

CLASH_MODEL(Civ1Map, "civ1.map", "map", "The random maps of Civilization I, square for square")
