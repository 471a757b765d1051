// Standing orders that send a sector's surplus next door.
#pragma once

#include <numeric>

#include "common/costs.hpp"
#include "common/orders.hpp"
#include "common/sectors.hpp"

namespace empire {

struct Deliveries {
  Setup setup;
  const Sectors& sectors;
  const Mobilities& mobilities;
  Changes<sector::delivery> route{setup};
  Changes<sector::threshold> threshold{setup};
  Reads<sector::plague_stage> plague{setup};
  Changes<sector::exposed> exposed{setup};

  /// Without `to`, the delivery stops.
  void arrange(const Command& command) const {
    const Square from = own_sector(sectors, command);
    require(command.size <= sector::stock.max, "a threshold is at most ", sector::stock.max);
    Route way = Route::none;
    for (const Direction direction : every<Direction>)
      if (command.to && sectors.grid().step(from, direction) == command.to)
        way = static_cast<Route>(static_cast<int>(direction) + 1);
    require(way != Route::none || !command.to, "deliveries go only to a sector beside ", sectors.place(from));
    route[from][command.commodity] = way;
    threshold[from][command.commodity] = command.size;
  }

  void run(Square from) const {
    if (route[from] == Per<Commodity, Route>{}) return;
    Wide budget = 100 * sectors.mobility[from];
    for (const Commodity what : every<Commodity>)
      if (budget > 0 && route[from][what] != Route::none) budget -= send(from, what, budget);
    sectors.mobility[from] = static_cast<int>(budget / 100);
    sectors.abandon_if_empty(from);
  }

private:
  /// Returns the cost, in hundredths of mobility.
  Wide send(Square from, Commodity what, Wide budget) const {
    const auto direction = static_cast<Direction>(static_cast<int>(route[from][what]) - 1);
    const Square to = sectors.grid().step(from, direction);
    if (!sectors.owner[to] || (sectors.owner[to] != sectors.owner[from] && sectors.checkpoint[to] == 0)) return 0;
    const int lot = std::lcm(sectors.bundle(from, what), sectors.bundle(to, what));
    const int most = std::min(sectors.stock(from, what) - threshold[from][what], sectors.room(to, what));
    for (int amount = most / lot * lot; amount > 0; amount -= lot) {
      const int load = mobilities.load(what, amount, sectors.designation[from]);
      const Wide cost = mobilities.entering(load, sectors.designation[to], sectors.efficiency[to]) *
                        slanted(100, is_diagonal(direction));
      if (cost > budget) continue;
      sectors.take(from, what, amount);
      sectors.receive(to, what, amount);
      sectors.break_sanctuary(from);
      if (plague[from] == PlagueStage::infectious) exposed[to] = true;
      return cost;
    }
    return 0;
  }
};

} // namespace empire
