// Soldiers who fight from a ship: assaults on a coast, and boarding.
#pragma once

#include "navy.hpp"

namespace empire {

struct Marines {
  Setup setup;
  const Navy& navy;
  const Sectors& sectors = navy.sectors;
  const Ships& ships = navy.ships;
  const Out<Ship, int>& crew = ships.cargo[Commodity::military];
  Invasion invasion{setup, navy.forts, navy.fighting};
  Raises boarding{setup, "boarding"};

  void assault(const Command& command, Dice& dice) const {
    const Ship ship = warship(command);
    const Square target = navy.forts.target_ashore(command);
    require(sectors.grid().distance(ships.square[ship], target) <= 1, ships.describe(ship), " is not beside ",
            sectors.place(target));
    navy.require_calm(target);
    std::vector<Party> party = disembark(command);
    invasion.fight(command.civ, target, party, true, dice);
    crew[ship] += soldiers_in(party);
  }

  void board(const Command& command, Dice& dice) const {
    const Ship ship = warship(command);
    const Ship prize = ships.foreign_target(command);
    navy.require_alongside(ship, prize);
    const bool resists = !ships.is(prize, ShipType::freighter);
    for (const Ship escort : navy.escorts(prize, ships.square[prize]))
      require(resists || ships.is(escort, ShipType::freighter), ships.describe(escort), " guards it");

    std::vector<Party> party = disembark(command);
    const int sent = soldiers_in(party);
    if (resists)
      crew[prize] = melee(party, crew[prize], navy.fighting.against_boarding, navy.fighting.death_cost,
                          invasion.btus[command.civ], dice);
    const int survivors = soldiers_in(party);
    const bool taken = !resists || crew[prize] == 0;
    boarding({command.civ, ships.owner[prize], ships.square[prize], static_cast<double>(sent - survivors),
              sentence(ships.describe(ship), " boards ", ships.describe(prize), " with ", sent, ", loses ",
                       sent - survivors, taken ? " and takes it" : " and is thrown back")});
    const int prize_crew = taken && resists ? std::min(survivors, ships.room(prize, Commodity::military)) : 0;
    crew[prize] += prize_crew;
    crew[ship] += survivors - prize_crew;
    if (taken) ships.hand_over(prize, command.civ);
  }

private:
  Ship warship(const Command& command) const {
    const Ship ship = ships.own_and_fit(command);
    require(!ships.is(ship, ShipType::freighter), "a freighter does not fight");
    require(crew[ship] > 0, ships.describe(ship), " has no soldiers");
    return ship;
  }

  std::vector<Party> disembark(const Command& command) const {
    const int soldiers = command.size_or_all(crew[command.ship]);
    crew[command.ship] -= soldiers;
    return {{ships.square[command.ship], soldiers}};
  }
};

} // namespace empire
