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

  std::vector<Rule> rules() {
    const char* group = "fighting";
    return {{&assaulted.fortress, group, "assFortAdv", 2, {1, 10}, "Weight of a fortress's defender against a landing"},
            {&assaulted.capital, group, "assCapAdv", 2, {1, 10}, "Weight of a capital's defender against a landing"},
            {&assaulted.bank, group, "assBankAdv", 1, {1, 10}, "Weight of a bank's defender against a landing"},
            {&attacked.fortress, group, "attFortAdv", 4, {1, 10}, "Weight of a fortress's defender against an attack"},
            {&attacked.capital, group, "attCapAdv", 2, {1, 10}, "Weight of a capital's defender against an attack"},
            {&attacked.bank, group, "attBankAdv", 2, {1, 10}, "Weight of a bank's defender against an attack"},
            {&against_landing, group, "assAdv", 125, {0, 1000}, "Percent weight of all defenders against a landing"},
            {&from_fortress, group, "fortAdv", 2, {0, 10}, "Weight of a soldier who attacks from a fortress"},
            {&against_boarding, group, "boardAdv", 125, {0, 10000}, "Percent weight of a crew against boarders"},
            {&death_cost, "miscellaneous", "deathFactor", 15, {0, 500}, "Hundredths of a BTU for a dead attacker"}};
  }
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
  void fight(Civ civ, Square target, std::vector<Party>& parties, bool from_sea, Dice& dice) const {
    const int sent = soldiers_in(parties);
    const int garrison = sectors.stock(target, Commodity::military);
    const Civ holder = sectors.owner[target];
    shell(target, parties, dice);

    const int advantage = (from_sea ? rules.assaulted : rules.attacked).of(sectors.designation[target]);
    const int weight = soldier_weight(advantage, sectors.efficiency[target]) * (from_sea ? rules.against_landing : 100);
    const int left = melee(parties, garrison, weight, rules.death_cost, btus[civ], dice);
    sectors.store(target, Commodity::military, left);

    const int lost = sent - soldiers_in(parties);
    const bool won = left == 0 && lost < sent;
    const std::string prize = sectors.describe(target);
    if (garrison > 0)
      battle({won ? civ : holder, won ? holder : civ, target, static_cast<double>(lost + garrison - left),
              sentence(sectors.name[civ], from_sea ? " lands " : " sends ", sent, " against ", garrison, " in ", prize,
                       ", loses ", lost, " and kills ", garrison - left)});
    if (!won) return sectors.abandon_if_empty(target);
    conquest({civ, holder, target, 0, sentence(sectors.name[civ], " takes ", prize, from_sea ? " from the sea" : "")});
    occupy(civ, target, parties, dice);
  }

private:
  void shell(Square target, std::vector<Party>& parties, Dice& dice) const {
    for (const Square fort : forts.guardians(target))
      for (Party& party : parties)
        if (forts.covers(fort, target)) party.soldiers = damaged(party.soldiers, forts.fire(fort), dice);
  }

  void occupy(Civ civ, Square target, std::vector<Party>& parties, Dice& dice) const {
    const int survivors = soldiers_in(parties);
    const int staying = std::min(survivors, full);
    for (int drawn = 0; drawn < staying; ++drawn)
      --party_at(parties, dice.below(survivors - drawn), [](const Party&) { return 1; }).soldiers;
    sectors.store(target, Commodity::military, staying);
    sectors.transfer(target, civ);
  }
};

} // namespace empire
