// A sortie from take-off to landing. It flies straight to its goal, drops all its bombs, and flies on to land.
#pragma once

#include "flak.hpp"

namespace empire {

struct Sorties {
  Setup setup;
  const Sectors& sectors;
  const Ships& ships;
  const Aviation& aviation;
  const Flak& flak;
  int landing_scale = setup.param("landScale", 100, {1, 1000}, "Percent scale on the chance of a safe landing ashore");
  Roll bomb_damage{setup, "bomb", 13, 10, "percent of damage by a bomb"};
  Roll crash_damage{setup, "plane", 7, 10, "percent of damage by a plane that crashes"};
  Reads<sector::ships> ships_in{setup};
  Raises raid{setup, "raid"};
  Raises crashed{setup, "crash"};

  void fly(const Command& command, Dice& dice) const {
    const Base base = base_of(command);
    const Square goal = goal_of(command);
    const Square landing = command.landing ? command.landing : command.bombs > 0 ? base.square : goal;
    Flight flight = take_off(
        command, base, fuel_needed(sectors, base.square, goal, command.bombs) + fuel_needed(sectors, goal, landing, 0));
    cruise(flight, goal, dice);
    while (flight.planes > 0 && flight.bombs > 0 && (!command.target || ships.afloat(command.target)))
      bomb(flight, command.target, dice);
    flight.bombs = 0; // any left over are jettisoned, as the fuel was reckoned without them
    cruise(flight, landing, dice);
    if (flight.planes > 0) land(flight, dice);
    if (!base.carrier) sectors.abandon_if_empty(base.square);
  }

private:
  /// A carrier, or else a sector.
  struct Base {
    Ship carrier;
    Square square;
  };

  int stock(const Base& base, Commodity what) const {
    return base.carrier ? ships.cargo[what][base.carrier] : sectors.stock(base.square, what);
  }
  int& mobility(const Base& base) const {
    return base.carrier ? ships.mobility[base.carrier] : sectors.mobility[base.square];
  }

  void add(const Base& base, Commodity what, int amount) const {
    if (base.carrier) {
      ships.cargo[what][base.carrier] += std::min(amount, ships.room(base.carrier, what));
    } else if (amount < 0) {
      sectors.take(base.square, what, -amount);
    } else {
      sectors.receive(base.square, what, amount);
    }
  }

  Base base_of(const Command& command) const {
    if (!command.ship) {
      require_working(sectors, own_sector(sectors, command), Designation::airport);
      return {{}, command.square};
    }
    const Ship ship = ships.own_and_fit(command);
    require(ships.is(ship, ShipType::carrier), ships.describe(ship), " is no carrier");
    return {ship, ships.square[ship]};
  }

  Square goal_of(const Command& command) const {
    if (command.target) {
      require(!ships.is(ships.foreign_target(command), ShipType::submarine), "bombs cannot harm a submarine");
      require(command.bombs > 0, "planes sent against a ship need bombs");
      return ships.square[command.target];
    }
    const Square goal = given(command.to, "sector `to`");
    require(command.bombs == 0 || !one_of(sectors.designation[goal], Designation::sea, Designation::sanctuary),
            sectors.describe(goal), " cannot be harmed");
    return goal;
  }

  Flight take_off(const Command& command, const Base& base, int needed) const {
    using enum Commodity;
    const int ready = std::min({stock(base, planes), stock(base, military) / Aviation::crew,
                                command.bombs > 0 ? stock(base, shells) / command.bombs : full});
    require(ready > 0, "each plane needs ", Aviation::crew, " military and ", command.bombs,
            " shells, and none is ready");
    const int count = command.size_or_all(ready);
    const int factor =
        technology_factor(base.carrier ? ships.technology[base.carrier] : sectors.technology[command.civ]);
    const int drawn = aviation.fuel_drawn(mobility(base), count);
    const int fuel = factor * drawn / 10;
    require(fuel >= needed, "the flight takes ", needed, " tenths of fuel, and each plane has ", fuel);
    mobility(base) -= drawn / aviation.richness * count;
    add(base, planes, -count);
    add(base, military, -count * Aviation::crew);
    add(base, shells, -count * command.bombs);
    return {command.civ, command.code, base.square, count, command.bombs, fuel, factor};
  }

  void cruise(Flight& flight, Square goal, Dice& dice) const {
    while (flight.over != goal && flight.planes > 0) {
      const Square next = toward(sectors.grid(), flight.over, goal);
      const Weather weather = sectors.weather[flight.over];
      flight.fuel -= Aviation::step(flight.bombs, sectors.distance2(flight.over, next) == 2, weather);
      if (weather == Weather::hurricane) {
        const int peril = dice.below(51);
        crash(flight, damaged(flight.planes, peril, dice), {}, "in a hurricane", dice);
      }
      flight.over = next;
      flak.fire(flight, true, dice);
    }
  }

  void bomb(Flight& flight, Ship target, Dice& dice) const {
    flak.fire(flight, false, dice);
    if (flight.planes == 0) return;
    --flight.bombs;
    const int damage = std::min(100, flight.planes * bomb_damage(dice) * (target ? ships.frailty(target) : 1));
    raid({flight.civ, target ? ships.owner[target] : sectors.owner[flight.over], flight.over,
          static_cast<double>(damage),
          sentence(flight.planes, " of ", sectors.name[flight.civ], "'s planes bomb ",
                   target ? ships.describe(target) : sectors.describe(flight.over), " for ", damage, "%")});
    target ? ships.damage(target, damage, dice, flight.civ, "bombs") : sectors.damage(flight.over, damage, dice);
  }

  void crash(Flight& flight, int survivors, Ship carrier, const char* how, Dice& dice) const {
    const int lost = flight.planes - survivors;
    if (lost == 0) return;
    flight.planes = survivors;
    crashed({flight.civ,
             {},
             flight.over,
             static_cast<double>(lost),
             sentence(lost, " of ", sectors.name[flight.civ], "'s planes crash ", how, " at ",
                      sectors.place(flight.over))});
    const int damage = lost * crash_damage(dice);
    carrier ? ships.damage(carrier, damage * ships.frailty(carrier), dice, {}, "its own planes")
            : sectors.damage(flight.over, damage, dice);
  }

  Ship carrier_below(const Flight& flight) const {
    for (const Ship ship : ships_in[flight.over])
      if (ships.afloat(ship) && ships.owner[ship] == flight.civ && ships.is(ship, ShipType::carrier)) return ship;
    return {};
  }

  int landing_chance(const Base& site) const {
    if (site.carrier) return ships.efficiency[site.carrier];
    const Designation kind = sectors.designation[site.square];
    const int efficiency = sectors.efficiency[site.square];
    if (kind == Designation::sea) return 0;
    const int chance = kind == Designation::airport ? std::min(100, 100 * efficiency / working)
                       : is_road(kind)              ? 40 + efficiency / 3
                                                    : 50 - 40 * efficiency / 100;
    return std::min(100, chance * landing_scale / 100);
  }

  void land(Flight& flight, Dice& dice) const {
    constexpr Per<Weather, int> perils{{0, 34, 51, 101}};
    const Base site{carrier_below(flight), flight.over};
    const int skilful = damaged(flight.planes, 100 - landing_chance(site), dice);
    const int peril = dice.below(perils[sectors.weather[site.square]]);
    crash(flight, damaged(skilful, peril, dice), site.carrier, "on landing", dice);
    if (flight.planes == 0 || (site.carrier && !ships.afloat(site.carrier))) return;
    add(site, Commodity::planes, flight.planes);
    add(site, Commodity::military, flight.planes * Aviation::crew);
    const int refund = flight.planes * (10 * flight.fuel / flight.technology_factor / aviation.richness);
    mobility(site) = std::min(full, mobility(site) + refund);
    if (!site.carrier && !sectors.owner[site.square]) sectors.transfer(site.square, flight.civ);
  }
};

} // namespace empire
