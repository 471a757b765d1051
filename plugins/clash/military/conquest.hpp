// Squares, provinces and whole civs change hands.
#pragma once

#include "common/names.hpp"
#include "forces.hpp"

namespace clash_military {

struct Conquest {
  Setup setup;
  const Theatre& theatre;
  Forces& forces;
  double ruin = setup.param("ruin", 0.2, {0, 1}, "Share of a square's capital that is destroyed when it is taken");
  double slaughter = setup.param("slaughter", 0.02, {0, 1}, "Share of its people who die");
  double loot = setup.param("loot", 0.3, {0, 1}, "Share of a conquered province's cash that the victor takes");
  int occupation = setup.param("occupation_turns", 4, {0, 100}, "Turns that an army stays in a province it has taken");
  Adds<Province> provinces{setup};
  Changes<province::parent> parent{setup};
  Changes<province::founded> founded{setup};
  Changes<province::cash> cash{setup};
  Changes<civ::treasury> treasury{setup};
  Tracked<Changes<square::developed>> developed{setup};
  Tracked<Changes<square::roads>> roads{setup};
  Luck<Square> naming{setup, "names"};
  Raises conquest{setup, "conquest"};
  Raises subjugation{setup, "subjugation"};
  Raises beachhead{setup, "beachhead"};
  Raises fall{setup, "fall"};

  /// `force` has won the square, coming from `from`. Says whether it must halt there.
  bool take(TaskForce force, Square square, Square from) const {
    const Civ victor = forces.civ[force];
    const Civ loser = theatre.holder(square);
    const Province lost = theatre.province_of[square];
    sack(square, loser ? loser : victor);
    if (loser && theatre.seat[lost] == square) {
      take_province(victor, lost);
      forces.rests_until[force] = theatre.now + 1 + occupation;
      return true;
    }
    const Province adjoining = theatre.holder(from) == victor ? theatre.province_of[from] : beside(square, victor, {});
    theatre.province_of[square] = adjoining ? adjoining : found(victor, square, lost);
    if (!loser)
      subjugation({.civ = victor,
                   .square = square,
                   .text = sentence(theatre.name[victor], " subdues the natives ", theatre.place_name(square))});
    return !adjoining;
  }

  void sack(Square square, Civ mourner) const {
    for (double& capital : developed[square]) capital *= 1 - ruin;
    for (int& road : roads[square]) road = std::min(road, 0);
    const double dead = slaughter * theatre.pop[square];
    theatre.pop[square] -= dead;
    theatre.mourn(mourner, dead);
  }

  Province beside(Square square, Civ civ, Province but) const {
    for (const Square next : theatre.grid.neighbours(square))
      if (theatre.holder(next) == civ && theatre.province_of[next] != but) return theatre.province_of[next];
    return {};
  }

  Province found(Civ victor, Square seat, Province from) const {
    const Province province = provinces.add(forces.squares.key(seat));
    Dice dice = naming(seat);
    theatre.province_name.set(province, clash_family::invented_name(dice));
    theatre.civ_of[province] = victor;
    theatre.seat[province] = seat;
    parent[province] = from;
    founded[province] = theatre.now;
    beachhead({.civ = victor,
               .other_civ = theatre.civ_of[from],
               .square = seat,
               .text = sentence(theatre.name[victor], " gains a foothold at ", theatre.province_name[province])});
    return province;
  }

  void take_province(Civ victor, Province province) const {
    const Civ loser = theatre.civ_of[province];
    const Square seat = theatre.seat[province];
    for (const Square square : theatre.squares[province]) {
      if (square == seat || theatre.province_of[square] != province || !held_by_army(loser, square)) continue;
      if (const Province refuge = beside(square, loser, province)) theatre.province_of[square] = refuge;
    }
    theatre.civ_of[province] = victor;
    founded[province] = theatre.now;
    const double booty = loot * cash[province];
    cash[province] -= booty;
    treasury[victor] += booty;
    conquest(
        {.civ = victor,
         .other_civ = loser,
         .square = seat,
         .text = sentence(theatre.name[victor], " takes ", theatre.province_name[province],
                          theatre.capital[loser] == province ? ", the capital of " : " from ", theatre.name[loser])});
    if (!has_land(loser)) end(loser, victor, seat);
  }

  bool held_by_army(Civ civ, Square square) const {
    for (const TaskForce force : forces.at[square])
      if (forces.civ[force] == civ && forces.duty[force] == Duty::army && forces.active(force)) return true;
    return false;
  }

  /// What it has won in this very step is not on its list yet.
  bool has_land(Civ civ) const {
    const auto held = [&](Province province) { return theatre.civ_of[province] == civ; };
    if (std::ranges::any_of(theatre.provinces[civ], held)) return true;
    for (const Province province : provinces)
      if (held(province)) return true;
    return false;
  }

  void end(Civ loser, Civ victor, Square seat) const {
    theatre.alive[loser] = false;
    treasury[victor] += std::exchange(treasury[loser], 0);
    for (const TaskForce force : forces.of[loser]) forces.disband(force);
    fall({.civ = loser,
          .other_civ = victor,
          .square = seat,
          .text = sentence(theatre.name[loser], " falls, having lost its last province to ", theatre.name[victor])});
  }
};

} // namespace clash_military
