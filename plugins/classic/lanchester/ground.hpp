// The stronger side of a front gains ground, a province at a time.
#pragma once

#include "armies.hpp"

namespace lanchester {

inline constexpr Field<Relation, double> advance_field{
    "advance", "Ground gained toward the next province; at 1 or -1 one changes hands", {.range = {-1, 1}}};
inline constexpr Field<Civ, Square> aim_field{"war_aim", "A square of the province that it is ordered to take first"};

struct Ground {
  Setup setup;
  const Armies& armies;
  double pace = setup.param("advance", 0.22, {0, 1}, "Provinces that an unopposed army takes in a turn");
  double plunder = setup.param("loot", 0.3, {0, 1}, "Share of a conquered province's cash that the victor takes");
  Owns<advance_field> advance{setup};
  Owns<aim_field> aim{setup};
  Changes<province::founded> founded{setup};
  Changes<province::cash> cash{setup};
  Changes<civ::treasury> treasury{setup};
  Reads<province::name> province_name{setup};
  Obeys attacks{setup, "attack"};
  Raises battle{setup, "battle"};
  Raises conquest{setup, "conquest"};
  Raises fall{setup, "fall"};

  void take_orders() const {
    for (const News& order : attacks())
      if (order.civ) aim[order.civ] = order.square;
  }

  /// `edge` runs from -1 to 1, and is above 0 if `civ` is the stronger. Says whether a province fell.
  bool push(const Turn& turn, Relation front, Civ civ, Civ enemy, double edge) const {
    advance[front] += pace * edge;
    if (std::abs(advance[front]) < 1) return false;
    if (std::exchange(advance[front], 0) < 0) std::swap(civ, enemy);
    if (!armies.lives(civ) || !armies.lives(enemy)) return false;
    const Province prize = next_prize(turn.grid(), civ, enemy);
    if (prize) take(turn, civ, enemy, prize);
    return static_cast<bool>(prize);
  }

  /// The one that it was ordered to take; else that with the longest common border, or the nearest.
  Province next_prize(const Grid& grid, Civ civ, Civ enemy) const {
    const Province ordered = armies.province_of[aim[civ]];
    if (armies.civ_of[ordered] == enemy) return ordered;
    const Square base = armies.seat[armies.provinces[civ].front()];
    Province best;
    std::pair<int, int> most{-1, 0};
    for (const Province province : armies.provinces[enemy]) {
      if (armies.civ_of[province] != enemy) continue;
      std::pair merit{0, base && armies.seat[province] ? -grid.distance(base, armies.seat[province]) : 0};
      for (const Square square : armies.squares[province])
        for (const Square beside : grid.neighbours(square))
          merit.first += armies.civ_of[armies.province_of[beside]] == civ;
      if (merit <= most) continue;
      most = merit;
      best = province;
    }
    return best;
  }

  void take(const Turn& turn, Civ civ, Civ enemy, Province prize) const {
    const Square seat = armies.seat[prize];
    const std::string_view victor = armies.name[civ];
    const std::string_view loser = armies.name[enemy];
    armies.civ_of[prize] = civ;
    founded[prize] = turn.number();
    treasury[civ] += plunder * cash[prize];
    cash[prize] -= plunder * cash[prize];
    if (armies.province_of[aim[civ]] == prize) aim[civ] = {};
    battle({civ, enemy, seat, 0, sentence(victor, " wears down ", loser, " before ", province_name[prize])});
    conquest({civ, enemy, seat, 0, sentence(victor, " takes ", province_name[prize], " from ", loser)});
    for (const Province province : armies.provinces[enemy])
      if (armies.civ_of[province] == enemy) return;
    // What it has won in this very step is not on its list yet.
    for (const Province province : armies.all_provinces)
      if (armies.civ_of[province] == enemy) return;
    armies.alive[enemy] = false;
    treasury[civ] += std::exchange(treasury[enemy], 0);
    fall({enemy, civ, seat, 0, sentence(loser, " loses its last province to ", victor)});
  }
};

} // namespace lanchester
