#include "invasion.hpp"

namespace empire {

std::vector<Rule> Fighting::rules() {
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

void Invasion::fight(Civ civ, Square target, std::vector<Party>& parties, bool from_sea, Dice& dice) const {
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

void Invasion::shell(Square target, std::vector<Party>& parties, Dice& dice) const {
  for (const Square fort : forts.guardians(target))
    for (Party& party : parties)
      if (forts.covers(fort, target)) party.soldiers = damaged(party.soldiers, forts.fire(fort), dice);
}

void Invasion::occupy(Civ civ, Square target, std::vector<Party>& parties, Dice& dice) const {
  const int survivors = soldiers_in(parties);
  const int staying = std::min(survivors, full);
  for (int drawn = 0; drawn < staying; ++drawn)
    --party_at(parties, dice.below(survivors - drawn), [](const Party&) { return 1; }).soldiers;
  sectors.store(target, Commodity::military, staying);
  sectors.transfer(target, civ);
}

} // namespace empire
