// Attacks over a border, and fortresses that shell the land.
#pragma once

#include "common/costs.hpp"
#include "common/invasion.hpp"

namespace empire {

struct Warfare {
  Setup setup;
  const Forts& forts;
  const Mobilities& mobilities;
  const Fighting& fighting;
  const Sectors& sectors = forts.sectors;
  Invasion invasion{setup, forts, fighting};
  Raises shelling{setup, "shelling"};

  /// From `square`, or else from every side that the country holds; `size` is the most from each.
  void attack(const Command& command, Dice& dice) const {
    const Square target = forts.target_ashore(command);
    if (command.square)
      require(sectors.distance2(own_sector(sectors, command), target) == 1,
              "an attack goes one sector north, east, south or west");
    std::vector<Party> parties;
    for (const Square side : sectors.grid().sides(target))
      if (sectors.owner[side] == command.civ && (!command.square || side == command.square))
        if (const Party party = set_out(command, side); party.soldiers > 0) parties.push_back(party);
    require(!parties.empty(), "it has no soldiers with mobility on a side of ", sectors.describe(target));

    invasion.fight(command.civ, target, parties, false, dice);
    for (const Party& party : parties) {
      sectors.take(party.home, Commodity::military, -party.soldiers);
      sectors.abandon_if_empty(party.home);
    }
  }

  void fire(const Command& command, Dice& dice) const {
    const Square fort = own_sector(sectors, command);
    const Square target = forts.target_ashore(command);
    forts.require_cover(fort, target);
    bombard(fort, target, dice);
    for (const Square guardian : forts.guardians(target))
      if (forts.covers(guardian, fort)) bombard(guardian, fort, dice);
  }

  /// `to` is the fortress; without it the sector has no defender.
  void defend(const Command& command) const {
    const Square square = own_sector(sectors, command);
    if (command.to) {
      require(sectors.owner[command.to] == command.civ && sectors.is(command.to, Designation::fortress),
              sectors.describe(command.to), " is no fortress of its own");
      require(sectors.grid().distance(square, command.to) <= Forts::farthest_defender, "a defender is at most ",
              Forts::farthest_defender, " sectors away");
    }
    sectors.defender[square] = command.to;
  }

private:
  Party set_out(const Command& command, Square home) const {
    const int cost =
        mobilities.attack[ground_of(sectors.designation[home])][ground_of(sectors.designation[command.to])];
    const int soldiers =
        command.size_or_all(std::min(sectors.stock(home, Commodity::military), 1000 * sectors.mobility[home] / cost));
    if (soldiers == 0) return {home, 0};
    sectors.mobility[home] -= soldiers * cost / 1000;
    sectors.take(home, Commodity::military, soldiers);
    sectors.break_sanctuary(home);
    const int advantage = sectors.is(home, Designation::fortress) ? fighting.from_fortress : 1;
    return {home, soldiers, soldier_weight(advantage, sectors.efficiency[home])};
  }

  void bombard(Square fort, Square target, Dice& dice) const {
    const int damage = forts.fire(fort);
    shelling({sectors.owner[fort], sectors.owner[target], target, static_cast<double>(damage),
              sentence(sectors.describe(fort), " shells ", sectors.describe(target), " for ", damage, "%")});
    sectors.damage(target, damage, dice);
  }
};

} // namespace empire
