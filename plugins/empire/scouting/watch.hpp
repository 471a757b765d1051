// Radar and lookouts, ashore and afloat.
#pragma once

#include <cmath>

#include "intelligence.hpp"

namespace empire {

struct Watch {
  static constexpr int widest_screen = 20;
  static constexpr int radar_ship_divisor = 1018;
  static constexpr int shore_lookout_range = 40;
  static constexpr int size_on_sonar = 15;

  Setup setup;
  const Intelligence& intelligence;
  const Sectors& sectors = intelligence.sectors;
  const ShipView& ships = intelligence.ships;
  int lookout_divisor =
      setup.param("lookShipFact", 2036, {10, 65535}, "Divides the squared distance at which ships are seen");
  int radar_range = setup.param("radarFactor", 61, {1, 1000}, "Reach of a radar station, in tenths of a sector");
  Reads<sector::ships> ships_in{setup};

  void radar(const Command& command) const {
    if (!command.ship) require_working(sectors, own_sector(sectors, command), Designation::radar);
    const Post post = post_of(command, radar_range);
    const Wide reach2 = squared_reach(Wide{post.power} * (100 - (100 - post.technology_factor) / 2) / 100);
    sectors.grid().within(post.square, std::min(widest_screen, root(reach2)), [&](Square square) {
      const int distance2 = sectors.distance2(post.square, square);
      const bool charted = command.text == "chart" && !sectors.owner[square];
      if (distance2 > reach2 || !(charted || sectors.is_foreign(square, command.civ))) return;
      const bool plain = charted || distance2 <= reach2 / 4 || sectors.is(square, Designation::mountain);
      intelligence.note(command.civ, square, plain ? Detail::designation : Detail::held);
    });
    find_ships(command.civ, post, 0,
               [&](Wide size) { return size == 0 ? -1 : reach2 * size * size / radar_ship_divisor; });
  }

  void lookout(const Command& command) const {
    const Post post = post_of(command, shore_lookout_range);
    const bool clear = sectors.weather[post.square] == Weather::fair;
    for (const Square square : clear ? sectors.grid().neighbours(post.square) : sectors.grid().sides(post.square))
      if (sectors.is_foreign(square, command.civ)) intelligence.note(command.civ, square, Detail::efficiency);
    const Wide reach2 = squared_reach(post.power);
    find_ships(command.civ, post, 1, [&](Wide size) { return reach2 * size * size / lookout_divisor - 1; });
  }

private:
  struct Post {
    Square square;
    int power;
    int technology_factor;
    bool has_sonar;
  };

  static Wide squared_reach(Wide power) { return power * power / 1'000'000; }
  static int root(Wide square) { return static_cast<int>(std::sqrt(static_cast<double>(std::max<Wide>(square, 0)))); }

  Post post_of(const Command& command, int range_ashore) const {
    if (!command.ship) {
      const Square square = own_sector(sectors, command);
      return {square, range_ashore * sectors.efficiency[square], sectors.technology_factor_at(square), false};
    }
    const Ship ship = ships.own(command);
    return {ships.square[ship], ships.naval.lookout_range[ships.type[ship]] * ships.efficiency[ship],
            technology_factor(ships.technology[ship]),
            one_of(ships.type[ship], ShipType::destroyer, ShipType::submarine)};
  }

  /// `farthest(size)` is the greatest squared distance at which a ship of that size shows.
  template <class Farthest>
  void find_ships(Civ viewer, const Post& post, int size_submerged, const Farthest& farthest) const {
    Naval::Column size = ships.naval.size;
    size[ShipType::submarine] = post.has_sonar ? size_on_sonar : size_submerged;
    const Grid grid = sectors.grid();
    const int radius =
        std::min(root(farthest(*std::max_element(size.begin(), size.end()))), std::max(grid.width, grid.height));
    grid.within(post.square, radius, [&](Square square) {
      for (const Ship ship : ships_in[square])
        if (ships.owner[ship] != viewer && sectors.distance2(post.square, square) <= farthest(size[ships.type[ship]]))
          intelligence.note(viewer, ship);
    });
  }
};

} // namespace empire
