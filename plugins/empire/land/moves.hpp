// Moving people and goods over land, by the cheapest open way.
#pragma once

#include <clash/paths.hpp>

#include "common/costs.hpp"
#include "common/orders.hpp"
#include "common/sectors.hpp"

namespace empire {

struct Moves {
  /// Finished highways are free, so mobility alone does not bound a search.
  static constexpr int farthest = 64;

  Setup setup;
  const Sectors& sectors;
  const Mobilities& mobilities;
  Reads<sector::plague_stage> plague{setup};
  Changes<sector::exposed> exposed{setup};
  Raises drowned{setup, "drowning"};
  Paths paths = {};

  void move(const Command& command) {
    const Square from = own_sector(sectors, command);
    const Square to = given(command.to, "sector `to`");
    const Commodity what = command.commodity;
    const int bundle = sectors.bundle(from, what);
    const int amount = command.size_or_all(sectors.stock(from, what)) / bundle * bundle;
    require(to != from, "they are already there");
    require(amount > 0, sectors.describe(from), " has no whole bundle of ", what, " to send");
    require(is_open(to, command), sectors.describe(to), " is closed to it");
    const int tenths = find_way(command, mobilities.load(what, amount, sectors.designation[from]));

    sectors.mobility[from] = (10 * sectors.mobility[from] - tenths) / 10;
    sectors.take(from, what, amount);
    sectors.break_sanctuary(from);
    carry_plague(paths.route_to(to));
    arrive(command, amount);
    sectors.abandon_if_empty(from);
  }

private:
  bool is_open(Square square, const Command& command) const {
    if (!sectors.is_foreign(square, command.civ)) return true;
    return sectors.checkpoint[square] == 0 ? is_road(sectors.designation[square])
                                           : sectors.opens_to(square, command.code);
  }

  /// Returns the cost in tenths of mobility.
  int find_way(const Command& command, int load) {
    constexpr double shorter_is_better = 1.0 / 65536; // among free ways; it never adds up to a tenth
    const Grid grid = sectors.grid();
    const auto cost = [&](Square, Square next, Direction direction) {
      const bool wet = sectors.is(next, Designation::sea) && next != command.to;
      if (wet || !is_open(next, command) || grid.distance(command.square, next) > farthest) return unbounded;
      return shorter_is_better +
             static_cast<double>(mobilities.step(load, is_diagonal(direction), sectors.designation[next],
                                                 sectors.efficiency[next], sectors.weather[next]));
    };
    const int mobility = sectors.mobility[command.square];
    const Square end = paths.search(grid, {&command.square, 1}, 10 * mobility + 0.5, cost,
                                    [&](Square at) { return at == command.to; });
    require(static_cast<bool>(end), "no open way to ", sectors.place(command.to), " is within the ", mobility,
            " mobility of ", sectors.place(command.square));
    return static_cast<int>(paths.cost_to(end));
  }

  void carry_plague(const std::vector<Square>& route) const {
    bool infected = false;
    for (const Square square : route) {
      if (infected) exposed[square] = true;
      infected = infected || plague[square] == PlagueStage::infectious;
    }
  }

  void arrive(const Command& command, int amount) const {
    const Square to = command.to;
    if (sectors.is(to, Designation::sea))
      return drowned({command.civ,
                      {},
                      to,
                      static_cast<double>(amount),
                      sentence(sectors.name[command.civ], " loses ", amount, " ", command.commodity, " in the sea")});
    const bool claims = !sectors.owner[to] && is_people(command.commodity);
    if (claims) sectors.pending[to] = 0;
    const int taken = sectors.receive(to, command.commodity, amount);
    if (claims && taken > 0) sectors.transfer(to, command.civ);
    sectors.take(command.square, command.commodity, taken - amount); // the rest goes back
  }
};

} // namespace empire
