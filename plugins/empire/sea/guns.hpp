// Gunfire in which a ship shoots or is shot at, and the fire that answers it.
#pragma once

#include "navy.hpp"

namespace empire {

struct Guns {
  Setup setup;
  const Navy& navy;
  const Sectors& sectors = navy.sectors;
  const Ships& ships = navy.ships;
  const Forts& forts = navy.forts;
  Raises shelling{setup, "shelling"};

  /// A ship, or else a sector.
  struct Mark {
    Ship ship;
    Square square;
  };

  void fire(const Command& command, Dice& dice) const {
    const Mark target = target_of(command);
    const Civ victim = owner(target);
    const Mark shooter = command.ship ? afloat(ships.own_and_fit(command)) : Mark{{}, own_sector(sectors, command)};
    if (shooter.ship) {
      require(ships.battery(shooter.ship) > 0, ships.describe(shooter.ship), " has no gun that it can fire");
      require(reaches(shooter.ship, target.square), sectors.place(target.square), " is out of range");
      broadside(shooter.ship, command.size_or_all(ships.battery(shooter.ship)), target, dice);
    } else {
      forts.require_cover(shooter.square, target.square);
      hit(shooter, target, forts.fire(shooter.square) * frailty(target), dice);
    }
    target.ship ? answer_from_ships(victim, shooter, dice) : answer_from_forts(target.square, shooter, dice);
  }

private:
  Mark afloat(Ship ship) const { return {ship, ships.square[ship]}; }
  Civ owner(const Mark& mark) const { return mark.ship ? ships.owner[mark.ship] : sectors.owner[mark.square]; }
  int frailty(const Mark& mark) const { return mark.ship ? ships.frailty(mark.ship) : 1; }
  bool is_left(const Mark& mark) const { return !mark.ship || ships.afloat(mark.ship); }
  std::string describe(const Mark& mark) const {
    return mark.ship ? ships.describe(mark.ship) : sectors.describe(mark.square);
  }

  Mark target_of(const Command& command) const {
    if (!command.target) return {{}, forts.target_ashore(command)};
    const Ship ship = ships.foreign_target(command);
    require(!ships.is(ship, ShipType::submarine), "shells cannot harm a submarine");
    return afloat(ship);
  }

  bool reaches(Ship ship, Square target) const {
    return navy.gunnery.reaches(ships.gun_power(ship), sectors.distance2(ships.square[ship], target));
  }

  void broadside(Ship ship, int guns, const Mark& target, Dice& dice) const {
    const int calibre = ships.is(ship, ShipType::battleship)                               ? 4
                        : one_of(ships.type[ship], ShipType::destroyer, ShipType::carrier) ? 2
                                                                                           : 1;
    ships.cargo[Commodity::shells][ship] -= guns;
    const int damage = (guns * calibre * ships.efficiency[ship] / 100 + 5) * navy.gunnery.scale / 100;
    hit(afloat(ship), target, damage * frailty(target), dice);
  }

  void hit(const Mark& shooter, const Mark& target, int damage, Dice& dice) const {
    damage = std::min(damage, 100);
    shelling({owner(shooter), owner(target), target.square, static_cast<double>(damage),
              sentence(describe(shooter), " shells ", describe(target), " for ", damage, "%")});
    target.ship ? ships.damage(target.ship, damage, dice, owner(shooter), "gunfire")
                : sectors.damage(target.square, damage, dice);
  }

  void answer_from_ships(Civ victim, const Mark& shooter, Dice& dice) const {
    const auto can_answer = [&](Ship ship) { return ships.battery(ship) > 0 && reaches(ship, shooter.square); };
    for (const Ship ship : navy.ships_where(victim, can_answer))
      if (is_left(shooter)) broadside(ship, 1, shooter, dice);
  }

  void answer_from_forts(Square shelled, const Mark& shooter, Dice& dice) const {
    for (const Square fort : forts.guardians(shelled)) {
      if (!is_left(shooter) || !forts.covers(fort, shooter.square)) continue;
      const int damage = fort == shelled ? forts.fire(fort) * frailty(shooter) : forts.fire(fort, frailty(shooter));
      hit({{}, fort}, shooter, damage, dice);
    }
  }
};

} // namespace empire
