#include "ships.hpp"

namespace empire {

Ships::Ships(const Setup& given, const Naval& types) : ShipColumns{given, types} {}

void Ships::damage(Ship ship, int percent_lost, Dice& dice, Civ attacker, std::string_view cause) const {
  if (!afloat(ship)) return;
  efficiency[ship] = damaged(efficiency[ship], percent_lost, dice);
  if (mobility[ship] > 0) mobility[ship] = damaged(mobility[ship], percent_lost, dice);
  for (const auto& hold : cargo.columns) hold[ship] = damaged(hold[ship], percent_lost, dice);
  if (efficiency[ship] < sound) sink(ship, attacker, cause);
}

void Ships::sink(Ship ship, Civ attacker, std::string_view cause) const {
  sinking_({owner[ship], attacker, square[ship], 0, sentence(describe(ship), " is sunk by ", cause)});
  square[ship] = {}; // its row stays until the step ends
  table.remove(ship);
}

} // namespace empire
