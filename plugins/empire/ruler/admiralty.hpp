// The admiral builds and arms ships, and sends each to hunt what his radar has seen or to harry the foe's coast.
#pragma once

#include "council.hpp"

namespace empire {

struct Admiralty {
  static constexpr double longest_cruise = 24;
  static constexpr int worth_sailing = 30;
  static constexpr int fewest_shells = 4;
  static constexpr int savings = 1500;

  Setup setup;
  Council& council;
  const SectorView& sectors = council.sectors;
  const ShipView& ships = council.ships;
  Reads<country::ships> ships_of{setup};

  void command(Agenda& agenda) const {
    build(agenda);
    const std::span<const Ship> navy = ships_of[agenda.civ];
    // A different ship goes first each turn, since the BTUs may not last for all.
    for (std::size_t place = 0; place < navy.size() && agenda.can_spend(); ++place)
      if (const Ship ship = navy[(place + agenda.turn) % navy.size()]; ships.fit(ship)) steer(agenda, ship);
    for (const Square square : agenda.held)
      if (!agenda.foes.empty() && sectors.works_as(square, Designation::radar) && agenda.is_due(square.index, 2))
        council.desk.give(agenda, "radar", {.square = square});
  }

private:
  void build(Agenda& agenda) const {
    Per<ShipType, int> owned{};
    for (const Ship ship : ships_of[agenda.civ]) ++owned[ships.type[ship]];
    const std::size_t next = first_missing(council.programme.ships, owned);
    if (next == council.programme.ships.size() || agenda.money < savings) return;
    const ShipType type = council.programme.ships[next];
    for (const Square square : agenda.held)
      if (sectors.is(square, Designation::harbor) && sectors.production[square] >= council.naval.cost[type]) {
        if (council.desk.give(agenda, "build", {.square = square, .type = type})) agenda.money -= savings;
        return;
      }
  }

  bool is_home(const Agenda& agenda, Square square) const {
    return sectors.is(square, Designation::harbor) && sectors.owner[square] == agenda.civ;
  }

  bool is_armed(Ship ship) const {
    return ships.cargo[Commodity::guns][ship] > 0 && ships.cargo[Commodity::shells][ship] >= fewest_shells;
  }

  void steer(Agenda& agenda, Ship ship) const {
    Square at = ships.square[ship];
    if (is_home(agenda, at) && fit_out(agenda, ship)) return;
    const bool wants_marines = ships.is(ship, ShipType::battleship) && ships.cargo[Commodity::military][ship] < 30;
    if (!is_armed(ship) || wants_marines || agenda.foes.empty()) {
      if (!is_home(agenda, at)) sail(agenda, ship, [&](Square square) { return is_home(agenda, square); });
      return;
    }
    if (!engage_ship(agenda, ship, at)) {
      const auto is_quarry = [&](Square square) {
        return std::any_of(agenda.contacts.begin(), agenda.contacts.end(),
                           [&](Ship other) { return ships.square[other] == square; });
      };
      const bool hunts = std::any_of(agenda.contacts.begin(), agenda.contacts.end(), [&](Ship other) {
        return sectors.is(ships.square[other], Designation::sea) &&
               sectors.grid().distance(at, ships.square[other]) <= 4;
      });
      at = sail(agenda, ship,
                [&](Square square) { return hunts ? is_quarry(square) : is_station(agenda, ship, square); });
      if (!engage_ship(agenda, ship, at)) harry(agenda, ship, at);
    }
    if (!is_home(agenda, at)) council.desk.give(agenda, "radar", {.ship = ship});
  }

  /// Returns whether the ship has business in port.
  bool fit_out(Agenda& agenda, Ship ship) const {
    const Square harbor = ships.square[ship];
    if (!ships.fleet[ship])
      council.desk.give(agenda, "fleet", {.ship = ship, .text = std::string{sectors.name[agenda.civ]}});
    if (sectors.weather[harbor] != Weather::fair || agenda.is_busy(harbor)) return !is_armed(ship);
    const int before = agenda.btus;
    for (const Commodity what : {Commodity::guns, Commodity::shells, Commodity::military}) {
      const int lot = std::min(ships.room(ship, what), sectors.stock(harbor, what));
      if (lot > ships.cargo[what][ship] / 2) council.desk.give(agenda, "load", {.commodity = what, .ship = ship});
    }
    if (sectors.technology[agenda.civ] > ships.technology[ship] + 50 && sectors.production[harbor] >= 50 &&
        agenda.money > savings)
      council.desk.give(agenda, "refit", {.ship = ship});
    if (agenda.btus < before) agenda.busy.push_back(harbor);
    return agenda.btus < before;
  }

  /// Beside a harbor of the foe; and for a ship that can hurt the land, beside anything worth the shells.
  bool is_station(const Agenda& agenda, Ship ship, Square square) const {
    const Neighbours around = sectors.grid().neighbours(square);
    return std::any_of(around.begin(), around.end(), [&](Square shore) {
      return council.is_prey(agenda, shore) && (sectors.is(shore, Designation::harbor) || can_take(ship, shore) ||
                                                (ships.is(ship, ShipType::battleship) && is_worth_shells(shore)));
    });
  }

  bool is_worth_shells(Square square) const {
    const Designation kind = sectors.designation[square];
    return (is_factory(kind) || kind == Designation::capital) && sectors.efficiency[square] >= working / 2;
  }

  int marines_needed(Square shore) const {
    return council.force_needed(shore, council.fighting.assaulted, council.fighting.against_landing) + 20;
  }

  bool can_take(Ship ship, Square shore) const {
    return !ships.is(ship, ShipType::freighter) && ships.cargo[Commodity::military][ship] >= marines_needed(shore);
  }

  /// Returns where the ship will be when it has gone as far as it can toward the nearest goal.
  template <class Goal> Square sail(Agenda& agenda, Ship ship, const Goal& is_goal) const {
    const Square start = ships.square[ship];
    if (ships.mobility[ship] < worth_sailing || !agenda.can_spend() || !agenda.is_due(ship.index, 2)) return start;
    const auto cost = [&](Square, Square next, Direction direction) {
      return !sectors.is_navigable(next, agenda.civ) ? unbounded : is_diagonal(direction) ? 1.41 : 1.0;
    };
    const Square goal = council.paths.search(sectors.grid(), {&start, 1}, longest_cruise, cost, is_goal);
    Square end = start;
    int tenths = 10 * ships.mobility[ship];
    for (const Square next : council.paths.route_to(goal)) {
      if (next == start) continue;
      tenths -= council.naval.step(ships.type[ship], ships.technology[ship], sectors.distance2(end, next) == 2,
                                   sectors.weather[next]);
      if (tenths < 0 || sectors.weather[next] == Weather::hurricane) break;
      end = next;
    }
    if (end != start) council.desk.give(agenda, "sail", {.to = end, .ship = ship});
    return end;
  }

  bool engage_ship(Agenda& agenda, Ship ship, Square at) const {
    for (const Ship other : agenda.contacts) {
      const int distance2 = sectors.distance2(at, ships.square[other]);
      const bool submerged = ships.is(other, ShipType::submarine);
      const char* weapon = nullptr;
      if (!submerged && ships.battery(ship) > 0 && council.gunnery.reaches(ships.gun_power(ship), distance2))
        weapon = "fire";
      if (submerged && ships.is(ship, ShipType::destroyer) && distance2 == 0) weapon = "drop";
      if (ships.is(ship, ShipType::submarine) && distance2 <= 2) weapon = "torpedo";
      if (weapon != nullptr) return council.desk.give(agenda, weapon, {.ship = ship, .target = other});
    }
    return false;
  }

  void harry(Agenda& agenda, Ship ship, Square at) const {
    Square mark;
    for (const Square shore : sectors.grid().neighbours(at)) {
      if (!council.is_prey(agenda, shore) || agenda.is_busy(shore)) continue;
      const int funerals = council.soldiers(shore) * council.fighting.death_cost / 50;
      if (can_take(ship, shore) && sectors.weather[shore] == Weather::fair && agenda.can_spend(2 + funerals)) {
        council.desk.give(agenda, "assault", {.to = shore, .ship = ship});
        agenda.btus -= funerals;
        return agenda.busy.push_back(shore);
      }
      if (is_worth_shells(shore) && council.gunnery.reaches(ships.gun_power(ship), sectors.distance2(at, shore)))
        mark = shore;
    }
    if (mark && ships.battery(ship) > 0) council.desk.give(agenda, "fire", {.to = mark, .ship = ship});
  }
};

} // namespace empire
