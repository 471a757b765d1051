// Vacant lots fill, and blocks of four small houses merge where the tile allows. See README.md.
#include <clash/plugin.hpp>

#include "common/fields.hpp"

namespace caesar3 {
using namespace clash;

struct Housing {
  Setup setup;
  double arrival = setup.param("arrival", 0.1, {0, 1}, "Chance in a day that immigrants reach a vacant lot");
  int household = setup.param("household", 5, {1, 100}, "People who move into a vacant lot");
  int highest_seed =
      setup.param("highest_seed", highest_merging_seed, {-1, 7}, "The highest seed on which houses merge");

  Reads<field::random> random{setup};
  Reads<field::type> type{setup};
  Reads<field::north> north{setup};
  Adds<Structure> buildings{setup};
  Changes<field::building> building_at{setup};
  Changes<field::size> size{setup};
  Changes<field::residents> residents{setup};
  Changes<field::merged> merged{setup};
  Luck<Structure> immigration{setup, "immigration"};

  void step(Turn& turn) const {
    for (const Structure house : buildings)
      if (type[house] == Type::small_tent && residents[house] == 0 && immigration(house).chance(arrival))
        residents[house] = household;
    for (const Structure house : buildings)
      if (tries_to_merge(house)) merge({turn.grid().width, turn.grid().height, Wrap::none}, house);
  }

  /// A house that has been merged away keeps its row until the step ends, but not its tile.
  bool is_single(Structure house, Square square) const {
    return house && square && north[house] == square && building_at[square] == house && !merged[house];
  }

  bool tries_to_merge(Structure house) const {
    if (!may_merge(type[house]) || !is_single(house, north[house])) return false;
    return seed_of(random[north[house]]) <= highest_seed && (residents[house] > 0 || type[house] > Type::large_tent);
  }

  void merge(const Grid& grid, Structure house) const {
    const auto [x, y] = Tile{grid.x(north[house]), grid.y(north[house])};
    const std::array rest{grid.at(x + 1, y), grid.at(x, y + 1), grid.at(x + 1, y + 1)};
    const auto matches = [&](Square square) {
      return is_single(building_at[square], square) && type[building_at[square]] == type[house];
    };
    if (!std::ranges::all_of(rest, matches)) return;

    for (const Square square : rest) {
      const Structure neighbour = std::exchange(building_at[square], house);
      residents[house] = std::min(residents[house] + residents[neighbour], static_cast<int>(field::residents.max));
      buildings.remove(neighbour);
    }
    size[house] = 2;
    merged[house] = true;
  }
};

} // namespace caesar3

CLASH_MODEL(caesar3::Housing, "caesar3.housing", "housing", "Four small houses merge if the north tile's seed allows")
