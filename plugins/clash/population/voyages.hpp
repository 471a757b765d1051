// Seafarers found provinces on empty shores.
#pragma once

#include "common/transport.hpp"
#include "provinces.hpp"
#include "settlement.hpp"

namespace population {

struct Voyages {
  Setup setup;
  Setup tuning = setup.group("settlement");
  double chance = tuning.param("voyage_chance", 0.05, zero_to_one, "Chance a turn that a province looks overseas");
  int reach = tuning.param("voyage_reach", 5, {1, 30}, "Sea squares that colonists can cross");
  clash_family::TransportSkill sailing{
      setup, "sea_travel", tuning.param("sailing_level", 10.0, {0, 200}, "Level of transport that opens the sea")};
  Reads<square::terrain> terrain{setup};
  Reads<square::coast> coast{setup};
  Luck<Province> luck{setup, "voyage"};
  Raises colony{setup, "colony"};
  Paths paths = {};

  void step(const Turn& turn, const Settlement& settlement, const Provinces& provinces, const Moves& moves) {
    for (const Province province : provinces.rows) {
      const Civ civ = provinces.civ_of[province];
      Dice dice = luck(province);
      if (!dice.chance(chance * settlement.expansion.eagerness(civ)) || !sailing.known_to(civ)) continue;
      const Square port = choose_port(settlement, provinces.squares_of[province], dice);
      const Square shore = port ? best_shore(turn.grid(), settlement, port, civ) : Square{};
      if (!shore) continue;
      const Province founded = provinces.found(province, shore, turn.number());
      moves.make(std::array{Move{port, shore, settlement.party}});
      colony({.civ = civ,
              .square = shore,
              .text = sentence("Colonists of ", provinces.civ_name[civ], " sail from ", provinces.name[province],
                               " and found ", provinces.name[founded])});
    }
  }

private:
  Square choose_port(const Settlement& settlement, std::span<const Square> squares, Dice& dice) const {
    const auto is_port = [&](Square square) { return coast[square] && settlement.can_spare_party(square); };
    int left = dice.below(static_cast<int>(std::ranges::count_if(squares, is_port)));
    for (const Square square : squares)
      if (is_port(square) && left-- == 0) return square;
    return {};
  }

  Square best_shore(const Grid& grid, const Settlement& settlement, Square port, Civ civ) {
    // Most coasts have nothing left in reach, which is far quicker to see than to sail.
    bool any = false;
    grid.within(port, reach + 1, [&](Square square) { any = any || appeal(grid, settlement, square, civ) > 0; });
    if (!any) return {};
    paths.spread(grid, std::array{port}, reach + 1, [&](Square from, Square to, Direction) {
      return terrain[from == port ? to : from] == Terrain::ocean ? 1 : unbounded;
    });
    Square best;
    double most = 0;
    for (const Square square : paths.reached()) {
      const double score = appeal(grid, settlement, square, civ);
      if (score <= most) continue;
      most = score;
      best = square;
    }
    return best;
  }

  /// A shore is worth its hinterland too, and nothing if pioneers can walk there.
  static double appeal(const Grid& grid, const Settlement& settlement, Square shore, Civ civ) {
    double total = settlement.worth(shore, civ);
    if (total <= 0) return 0;
    for (const Square square : grid.neighbours(shore)) {
      if (settlement.province_of[square]) return 0;
      total += settlement.worth(square, civ);
    }
    return total;
  }
};

} // namespace population
