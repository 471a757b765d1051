// The codes by which rules.txt names advances and terrains. The game fixes them by row: the code in
// a row's comment means nothing.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace civ2 {

inline constexpr int most_advances = 253;

inline std::string advance_code(int row) {
  static constexpr std::array<std::string_view, 100> first_hundred{
      "AFl", "Alp", "Amp", "Ast", "Ato", "Aut", "Ban", "Bri", "Bro", "Cer", "Che", "Chi", "CoL", "CA",  "Cmb",
      "Cmn", "Cmp", "Csc", "Cst", "Cor", "Cur", "Dem", "Eco", "E1",  "E2",  "Eng", "Env", "Esp", "Exp", "Feu",
      "Fli", "Fun", "FP",  "Gen", "Gue", "Gun", "Hor", "Ind", "Inv", "Iro", "Lab", "Las", "Ldr", "Lit", "Too",
      "Mag", "Map", "Mas", "MP",  "Mat", "Med", "Met", "Min", "Mob", "Mon", "MT",  "Mys", "Nav", "NF",  "NP",
      "Phi", "Phy", "Pla", "Plu", "PT",  "Pot", "Rad", "RR",  "Rec", "Ref", "Rfg", "Rep", "Rob", "Roc", "San",
      "Sea", "SFl", "Sth", "SE",  "Stl", "Sup", "Tac", "The", "ToG", "Tra", "Uni", "War", "Whe", "Wri", "FT",
      "U1",  "U2",  "U3",  "X1",  "X2",  "X3",  "X4",  "X5",  "X6",  "X7"};
  if (row < 100) return std::string{first_hundred[row]};
  constexpr std::string_view hex = "0123456789ABCDEF";
  return {'X', hex[row / 16], hex[row % 16]};
}

inline constexpr std::array<std::string_view, 16> terrain_codes{"Drt", "Pln", "Grs", "For", "Hil", "Mou", "Tun", "Gla",
                                                                "Swa", "Jun", "Oce", "Bbb", "Ccc", "Ddd", "Eee", "Fff"};

} // namespace civ2
