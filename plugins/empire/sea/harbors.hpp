// Building, refitting and loading ships, and forming fleets.
#pragma once

#include "navy.hpp"

namespace empire {

struct Harbors {
  static constexpr int largest_fleet = 100;

  Setup setup;
  const Navy& navy;
  const Sectors& sectors = navy.sectors;
  const Ships& ships = navy.ships;
  int ship_cost = setup.group("costs").param("shipCostMult", 9, {0, 100}, "Dollars for each production unit in a ship");
  int refit_cost = setup.group("later").param("refurbCost", 1, {0, 1000}, "Dollars for each level of a refit");
  Rows<Square> squares{setup};
  Changes<civ::treasury> treasury{setup};
  Adds<Fleet> fleets{setup};
  Changes<fleet::name> fleet_name{setup};
  Changes<fleet::civ> fleet_owner{setup};
  Reads<fleet::ships> members{setup}; // bound only so that the Deity finds it
  Raises launch{setup, "launch"};

  void build(const Command& command) const {
    const Square harbor = own_sector(sectors, command);
    const int cost = navy.naval.cost[command.type];
    require(sectors.is(harbor, Designation::harbor), sectors.describe(harbor), " is no harbor");
    require(sectors.production[harbor] >= cost, "a ", command.type, " takes ", cost,
            " production units, and there are ", sectors.production[harbor]);
    pay(treasury, command.civ, cost * ship_cost);
    sectors.production[harbor] -= cost;
    const Ship ship = ships.table.add(squares.key(harbor));
    ships.type[ship] = command.type;
    ships.owner[ship] = command.civ;
    ships.square[ship] = harbor;
    ships.technology[ship] = sectors.technology[command.civ];
    launch({command.civ, {}, harbor, 0, sentence(ships.describe(ship), " is launched at ", sectors.place(harbor))});
  }

  void refit(const Command& command) const {
    const Ship ship = ships.own(command);
    const Square harbor = berth(ship);
    const int behind = sectors.technology[command.civ] - ships.technology[ship];
    require(behind > 0, ships.describe(ship), " is up to date");
    const int levels = command.size_or_all(std::min(behind, sectors.production[harbor]));
    require(levels > 0, sectors.describe(harbor), " has no production units");
    pay(treasury, command.civ, levels * refit_cost);
    sectors.production[harbor] -= levels;
    ships.technology[ship] += levels;
  }

  void load(const Command& command) const {
    const Ship ship = ships.own(command);
    const Square harbor = berth(ship);
    navy.require_calm(harbor);
    const int amount = shifted(command, sectors.stock(harbor, command.commodity), ships.room(ship, command.commodity));
    sectors.take(harbor, command.commodity, amount);
    ships.cargo[command.commodity][ship] += amount;
    sectors.abandon_if_empty(harbor);
  }

  /// In any harbor that the ship has got into, so that goods can be shipped abroad.
  void unload(const Command& command) const {
    const Ship ship = ships.own(command);
    const Square harbor = ships.square[ship];
    require(sectors.is(harbor, Designation::harbor), ships.describe(ship), " is not in a harbor");
    navy.require_calm(harbor);
    int& aboard = ships.cargo[command.commodity][ship];
    aboard -=
        sectors.receive(harbor, command.commodity, shifted(command, aboard, sectors.room(harbor, command.commodity)));
    if (!sectors.owner[harbor] && is_people(command.commodity)) sectors.transfer(harbor, command.civ);
  }

  void tend(const Command& command) const {
    const Ship tender = ships.own_and_fit(command);
    const Ship other = ships.named(command.target, "target");
    require(ships.is(tender, ShipType::tender), ships.describe(tender), " is no tender");
    require(other != tender, "a tender cannot tend itself");
    navy.require_alongside(tender, other);
    const auto& hold = ships.cargo[command.commodity];
    const int amount = shifted(command, hold[tender], ships.room(other, command.commodity));
    hold[tender] -= amount;
    hold[other] += amount;
  }

  /// Joins `fleet`, or the one named by `text`, which is formed if need be. With neither, the ship sails alone.
  void join_fleet(const Command& command) const {
    const Ship ship = ships.own(command);
    require(!command.fleet || fleet_owner[command.fleet] == command.civ, "that fleet is another country's");
    const Fleet fleet = command.fleet || command.text.empty() ? command.fleet : fleet_called(command);
    const auto others =
        navy.ships_where(command.civ, [&](Ship each) { return each != ship && ships.fleet[each] == fleet; });
    require(!fleet || others.size() < largest_fleet, "a fleet has at most ", largest_fleet, " ships");
    ships.fleet[ship] = fleet;
  }

private:
  Square berth(Ship ship) const {
    const Square harbor = ships.square[ship];
    require(sectors.is(harbor, Designation::harbor) && sectors.owner[harbor] == ships.owner[ship], ships.describe(ship),
            " is not in a harbor of its own");
    return harbor;
  }

  static int shifted(const Command& command, int there, int room) {
    require(there > 0, "there are no ", command.commodity, " to take");
    require(room > 0, "there is no room for ", command.commodity);
    return command.size_or_all(std::min(there, room));
  }

  Fleet fleet_called(const Command& command) const {
    for (const Fleet fleet : fleets)
      if (fleet_owner[fleet] == command.civ && fleet_name[fleet] == command.text) return fleet;
    const Fleet fleet = fleets.add(ships.rows.key(command.ship));
    fleet_name.set(fleet, command.text);
    fleet_owner[fleet] = command.civ;
    return fleet;
  }
};

} // namespace empire
