// What every part of the sea model works with.
#pragma once

#include "common/invasion.hpp"
#include "common/ships.hpp"

namespace empire {

struct Navy {
  Setup setup;
  Sets<Naval> naval{setup};
  Sees<Gunnery> gunnery{setup};
  Sees<Fighting> fighting{setup};
  Sectors sectors{setup};
  Ships ships{setup, naval};
  Forts forts{sectors, gunnery};
  Reads<country::ships> ships_of{setup};

  /// Those that the country had when the step began and has still, for which `wanted` holds.
  template <class Wanted> std::vector<Ship> ships_where(Civ civ, const Wanted& wanted) const {
    std::vector<Ship> found;
    for (const Ship ship : ships_of[civ])
      if (ships.owner[ship] == civ && ships.afloat(ship) && wanted(ship)) found.push_back(ship);
    return found;
  }

  /// The ships of `ship`'s fleet that are in a sector.
  std::vector<Ship> escorts(Ship ship, Square where) const {
    if (!ships.fleet[ship]) return {};
    return ships_where(ships.owner[ship], [&](Ship other) {
      return ships.fleet[other] == ships.fleet[ship] && ships.square[other] == where;
    });
  }

  void require_calm(Square square) const {
    require(sectors.weather[square] == Weather::fair, "there is a ", sectors.weather[square], " at ",
            sectors.place(square));
  }

  void require_alongside(Ship ship, Ship other) const {
    require(ships.square[ship] == ships.square[other], ships.describe(other), " is in another sector");
    require_calm(ships.square[ship]);
  }
};

} // namespace empire
