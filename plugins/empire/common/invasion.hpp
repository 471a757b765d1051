// Hand-to-hand fighting, for a sector or a deck.
#pragma once

#include "forts.hpp"
#include "orders.hpp"

namespace empire {

/// Set by empire.land.
struct Fighting {
  struct Strongholds {
    int fortress, capital, bank;

    int of(Designation kind) const {
      if (kind == Designation::fortress) return fortress;
      if (kind == Designation::capital) return capital;
      return kind == Designation::bank ? bank : 1;
    }
  };
  Strongholds assaulted, attacked;
  int against_landing, from_fortress, against_boarding, death_cost;
  std::vector<Rule> rules();
};

/// An advantage counts in full only in a finished sector.
constexpr int soldier_weight(int advantage, int efficiency) { return (advantage - 1) * efficiency / 100 + 1; }

/// Attackers who set out from one place.
struct Party {
  Square home;
  int soldiers;
  int weight = 1;
};

inline int soldiers_in(const std::vector<Party>& parties) {
  int total = 0;
  for (const Party& party : parties) total += party.soldiers;
  return total;
}

/// The party of the attacker at `place` in a line in which each takes up `width(party)`.
template <class Width> Party& party_at(std::vector<Party>& parties, int place, const Width& width) {
  for (Party& party : parties) {
    place -= party.soldiers * width(party);
    if (place < 0) return party;
  }
  return parties.back();
}

/// One soldier dies in each round, until a side or the attacker's BTUs give out. Returns the defenders left.
inline int melee(std::vector<Party>& parties, int defenders, int percent_weight, int death_cost, int& btus,
                 Dice& dice) {
  int attack = 0;
  for (const Party& party : parties) attack += party.soldiers * party.weight;
  int hundredths = 100 * btus;
  while (attack > 0 && defenders > 0 && hundredths > 0) {
    if (dice.below(100 * attack + defenders * percent_weight) < 100 * attack) {
      --defenders;
      continue;
    }
    Party& party = party_at(parties, dice.below(attack), [](const Party& each) { return each.weight; });
    --party.soldiers;
    attack -= party.weight;
    hundredths -= death_cost;
  }
  btus = std::max(0, hundredths / 100);
  return defenders;
}

/// An attack by land or an assault from the sea.
struct Invasion {
  Setup setup;
  const Forts& forts;
  const Fighting& rules;
  const Sectors& sectors = forts.sectors;
  Changes<country::btus> btus{setup};
  Raises battle{setup, "battle"};
  Raises conquest{setup, "conquest"};

  /// Leaves in `parties` those who go home.
  void fight(Civ civ, Square target, std::vector<Party>& parties, bool from_sea, Dice& dice) const;

private:
  void shell(Square target, std::vector<Party>& parties, Dice& dice) const;
  void occupy(Civ civ, Square target, std::vector<Party>& parties, Dice& dice) const;
};

} // namespace empire
