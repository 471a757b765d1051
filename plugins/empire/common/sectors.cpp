#include "sectors.hpp"

namespace empire {

Sectors::Sectors(const Setup& given) : SectorColumns{given} {}

int Sectors::receive(Square square, Commodity what, int amount) const {
  const int taken = std::min(amount, room(square, what)) / bundle(square, what) * bundle(square, what);
  const int before = workforce(square);
  store(square, what, stock(square, what) + taken);
  if (const int after = workforce(square); after > before) {
    // Newcomers did not work the time that is still to be counted.
    const int shrunk = pending[square] * before / after;
    gain_mobility(square, pending[square] - shrunk);
    pending[square] = shrunk;
  }
  return taken;
}

void Sectors::redesignate(Square square, Designation kind) const {
  designation[square] = kind;
  efficiency[square] = production[square] = contract[square] = 0;
  for (const Commodity what : every<Commodity>) store(square, what, goods[what][square]);
}

void Sectors::damage(Square square, int percent_lost, Dice& dice) const {
  if (is(square, Designation::sanctuary) || is(square, Designation::sea)) return;
  for (int* value : {&efficiency[square], &mobility[square], &production[square]})
    *value = damaged(*value, percent_lost, dice);
  for (const Commodity what : every<Commodity>) store(square, what, damaged(stock(square, what), percent_lost, dice));
  abandon_if_empty(square);
}

void Sectors::transfer(Square square, Civ to) const {
  const Civ from = owner[square];
  owner[square] = to;
  province_[square] = province_of_[to];
  checkpoint[square] = pending[square] = 0;
  defender[square] = {};
  if (from && !holds_anything(from)) finish(from, to, square);
}

void Sectors::flood(Square square) const {
  for (const Commodity what : every<Commodity>) store(square, what, 0);
  redesignate(square, Designation::sea);
  mobility[square] = 0;
  transfer(square, {});
}

void Sectors::finish(Civ civ, Civ victor, Square last) const {
  if (status_[civ] == Status::dead) return;
  status_[civ] = Status::dead;
  alive_[civ] = false;
  fall_({civ, victor, last, 0,
         sentence(name[civ], " has lost its last sector", victor ? sentence(" to ", name[victor]) : "")});
}

bool Sectors::holds_anything(Civ civ) const {
  const Civ* end = owner.data() + owner.size();
  return owner[origin[civ]] == civ || std::find<const Civ*>(owner.data(), end, civ) != end;
}

} // namespace empire
