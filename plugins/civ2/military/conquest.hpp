// A land unit that walks into an enemy's empty city takes the whole province.
#pragma once

#include "army.hpp"

namespace civ2 {

struct Conquest {
  Setup setup;
  Army& army;
  double plunder = setup.param("plunder", 0.3, {0, 1}, "Share of a province's cash that its conqueror takes");
  Changes<province::founded> founded{setup};
  Changes<province::cash> cash{setup};
  Changes<civ::treasury> treasury{setup};
  Raises conquest{setup, "conquest"};
  Raises fall{setup, "fall"};
  const Realm& realm = army.realm;
  std::vector<Province> taken = {}; ///< this turn

  /// Returns whether the unit took the square that it stands on.
  bool occupy(const Turn& turn, Unit unit) {
    const Square square = army.place(unit);
    const Civ taker = army.civ[unit];
    const Civ loser = realm.ruler_of(square);
    if (!realm.is_city(square) || army.type(unit).domain != Domain::land) return false;
    if (!realm.hostile(taker, loser) || army.enemy_at(square, taker)) return false;

    const Province province = realm.province_of[square];
    realm.civ_of[province] = taker;
    founded[province] = turn.number();
    army.home[unit] = province;
    const double loot = plunder * cash[province];
    cash[province] -= loot;
    treasury[taker] += loot;
    taken.push_back(province);
    conquest({taker, loser, square, 0,
              sentence(realm.name[taker], " takes ", realm.province_name[province], " from ", realm.name[loser],
                       " with its ", army.type(unit).name)});

    const auto still_held = [&](Province held) { return realm.civ_of[held] == loser; };
    if (std::ranges::any_of(realm.provinces_of[loser], still_held) || std::ranges::any_of(taken, still_held))
      return true;
    realm.alive[loser] = false;
    treasury[taker] += std::exchange(treasury[loser], 0);
    fall({loser, taker, square, 0, sentence(realm.name[loser], " loses its last province to ", realm.name[taker])});
    return true;
  }

  /// As in the game, the units that a city supported are lost with it.
  void disband_the_homeless() {
    if (taken.empty()) return;
    for (const Unit unit : army.units) {
      const Civ civ = army.civ[unit];
      const bool homeless = army.home[unit] && realm.civ_of[army.home[unit]] != civ;
      if (army.serves(unit) && civ && (homeless || !realm.alive[civ])) army.disband(unit);
    }
    taken.clear();
  }
};

} // namespace civ2
