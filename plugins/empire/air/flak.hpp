// Anti-aircraft fire, from sectors and ships whose country has declared war on the flyer.
#pragma once

#include "common/aviation.hpp"
#include "common/forts.hpp"
#include "common/ships.hpp"

namespace empire {

/// Planes in the air.
struct Flight {
  Civ civ;
  int code;
  Square over;
  int planes;
  int bombs; ///< for each plane
  int fuel;  ///< in tenths, for each plane
  int technology_factor;
};

struct Flak {
  Setup setup;
  const Sectors& sectors;
  const Ships& ships;
  const Gunnery& gunnery;
  int divisor = setup.param("flakFactor", 7, {1, 100}, "Divides the planes that flak brings down");
  Relations relations{setup};
  Reads<sector::ships> ships_in{setup};
  Raises downed{setup, "flak"};

  void fire(Flight& flight, bool only_passing, Dice& dice) const {
    const Square square = flight.over;
    if (!(only_passing && sectors.opens_to(square, flight.code))) fire_from_shore(flight, dice);
    for (const Ship ship : ships_in[square]) {
      const int guns = ships.battery(ship);
      if (guns == 0 || flight.planes == 0 || !relations.at_war(ships.owner[ship], flight.civ)) continue;
      ships.cargo[Commodity::shells][ship] -= guns;
      shoot(flight, ships.owner[ship], ships.describe(ship), guns, ships.efficiency[ship], dice);
    }
  }

private:
  void fire_from_shore(Flight& flight, Dice& dice) const {
    using enum Designation;
    const Square square = flight.over;
    if (!one_of(sectors.designation[square], fortress, airport, capital, bank) ||
        sectors.efficiency[square] < working || !relations.at_war(sectors.owner[square], flight.civ))
      return;
    const int guns =
        std::min({sectors.stock(square, Commodity::guns), gunnery.most_guns, sectors.stock(square, Commodity::shells),
                  sectors.stock(square, Commodity::military) / Forts::gun_crew, 3 * flight.planes});
    if (guns == 0) return;
    sectors.take(square, Commodity::shells, guns);
    shoot(flight, sectors.owner[square], sectors.describe(square), guns, sectors.efficiency[square], dice);
  }

  void shoot(Flight& flight, Civ gunner, const std::string& battery, int guns, int efficiency, Dice& dice) const {
    int kills = dice.below(guns * efficiency * flight.planes / 100) / divisor;
    if (kills == 0 && dice.below(divisor + 1) < guns) kills = 1;
    kills = std::min({kills, flight.planes, guns});
    if (kills == 0) return;
    downed({gunner, flight.civ, flight.over, static_cast<double>(kills),
            sentence("Flak from ", battery, " downs ", kills, " of ", sectors.name[flight.civ], "'s ", flight.planes,
                     " planes")});
    flight.planes -= kills;
  }
};

} // namespace empire
