// Torpedoes and depth charges.
#pragma once

#include "navy.hpp"

namespace empire {

struct Submarines {
  Setup setup;
  const Navy& navy;
  const Ships& ships = navy.ships;

  struct Weapon {
    ShipType carried_by;
    int shells;
    int mobility;
  };

  Weapon torpedoes{ShipType::submarine, setup.param("torpCost", 3, {0, 10}, "Shells for a torpedo"),
                   setup.param("torpMobCost", 5, {0, 127}, "Mobility debt for a torpedo; 0 leaves mobility alone")};
  int range = setup.param("torpRange", 4, {0, 25}, "Greatest squared distance of a torpedo");
  std::array<int, 4> accuracy{setup.param("torpAcc0", 90, percent, "Percent of torpedoes that hit in the same sector"),
                              setup.param("torpAcc1", 50, percent, "The same for a sector at the side"),
                              setup.param("torpAcc2", 20, percent, "The same for a sector at the corner"),
                              setup.param("torpAcc3", 5, percent, "The same for any farther sector")};
  Roll torpedo_damage{setup, "torp", 21, 38, "percent of damage by a torpedo"};
  Weapon charges{
      ShipType::destroyer, setup.param("chargeCost", 2, {0, 10}, "Shells for a depth charge"),
      setup.param("chargeMobCost", 5, {0, 127}, "Mobility debt for a depth charge; 0 leaves mobility alone")};
  Roll charge_damage{setup, "charge", 30, 11, "percent of damage by a depth charge"};
  Raises torpedoed{setup, "torpedo"};
  Raises charged{setup, "depth_charge"};

  void torpedo(const Command& command, Dice& dice) const {
    const Ship submarine = armed(command, torpedoes);
    const Ship target = ships.foreign_target(command);
    const std::vector<Ship> escorts = navy.escorts(target, ships.square[submarine]);
    const bool reached = launch(submarine, target, dice);
    if (!reached) return;
    if (ships.is(target, ShipType::submarine)) {
      if (can_use(target, torpedoes)) launch(target, submarine, dice);
      return;
    }
    for (const Ship escort : escorts)
      if (ships.afloat(submarine) && can_use(escort, charges)) drop(escort, submarine, dice);
  }

  void depth_charge(const Command& command, Dice& dice) const {
    const Ship destroyer = armed(command, charges);
    const Ship submarine = ships.foreign_target(command);
    require(ships.is(submarine, ShipType::submarine), ships.describe(submarine), " is no submarine");
    require(ships.square[submarine] == ships.square[destroyer], ships.describe(submarine), " is in another sector");
    drop(destroyer, submarine, dice);
    if (can_use(submarine, torpedoes)) launch(submarine, destroyer, dice);
  }

private:
  bool can_use(Ship ship, const Weapon& weapon) const {
    return ships.fit(ship) && ships.is(ship, weapon.carried_by) && ships.cargo[Commodity::guns][ship] > 0 &&
           ships.cargo[Commodity::shells][ship] >= weapon.shells;
  }

  Ship armed(const Command& command, const Weapon& weapon) const {
    const Ship ship = ships.own_and_fit(command);
    require(can_use(ship, weapon), "that takes a ", weapon.carried_by, " with a gun and ", weapon.shells, " shells");
    return ship;
  }

  void spend(Ship ship, const Weapon& weapon) const {
    ships.cargo[Commodity::shells][ship] -= weapon.shells;
    if (weapon.mobility > 0) ships.mobility[ship] = std::max(-128, std::min(ships.mobility[ship], 0) - weapon.mobility);
  }

  /// Returns whether the target was in range. The torpedo is spent either way.
  bool launch(Ship submarine, Ship target, Dice& dice) const {
    spend(submarine, torpedoes);
    const int distance2 = navy.sectors.distance2(ships.square[submarine], ships.square[target]);
    const bool hits = distance2 <= range && dice.below(100) < accuracy[std::min(distance2, 3)];
    const int damage = hits ? std::min(100, ships.frailty(target) * torpedo_damage(dice)) : 0;
    torpedoed({ships.owner[submarine], ships.owner[target], ships.square[target], static_cast<double>(damage),
               sentence(ships.describe(submarine), " fires a torpedo at ", ships.describe(target),
                        hits                 ? sentence(" and hits for ", damage, "%")
                        : distance2 <= range ? " and misses"
                                             : ", out of range")});
    if (hits) ships.damage(target, damage, dice, ships.owner[submarine], "a torpedo");
    return distance2 <= range;
  }

  void drop(Ship destroyer, Ship submarine, Dice& dice) const {
    spend(destroyer, charges);
    const int damage = std::min(100, ships.frailty(submarine) * charge_damage(dice));
    charged({ships.owner[destroyer], ships.owner[submarine], ships.square[submarine], static_cast<double>(damage),
             sentence(ships.describe(destroyer), " drops a depth charge on ", ships.describe(submarine), " for ",
                      damage, "%")});
    ships.damage(submarine, damage, dice, ships.owner[destroyer], "a depth charge");
  }
};

} // namespace empire
