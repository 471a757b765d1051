// Rebels rise inside a city and fight its garrison to the end. They win if they then hold out.
#pragma once

#include <clash/player.hpp>

#include "battles.hpp"

namespace civ2 {

inline constexpr Field<Unit, int> held_field{
    "turns_held", "Turns for which these rebels have held their ground", {.range = {0, 1000}}};

struct Rebels {
  Setup setup;
  Army& army;
  Battles& battles;
  double usual_rising =
      setup.param("usual_rising", 0.05, {0, 0.5}, "Share of a province that rises, where the order gives no size");
  double rebel_band =
      setup.param("rebel_band", 0.01, {0.005, 0.5}, "Share of a province's people that make one unit of rebels");
  int hold_out = setup.param("hold_out", 3, {1, 50}, "Turns for which rebels must hold their ground to win");
  Reads<civ::capital> capital{setup};
  Owns<held_field> held{setup};
  ObeysNoPlayer orders{setup, "raise_rebels"};
  Raises won{setup, "rebels_won"};
  Raises crushed{setup, "rebels_crushed"};
  const Realm& realm = army.realm;

  Unit rebel_at(Square square) const {
    return army.find_at(square, [&](Unit unit) { return !army.civ[unit]; });
  }

  /// Returns the risings that are afoot, each with the civ that it is against.
  std::map<int, Civ> rise() const {
    std::map<int, Civ> risings;
    for (const News& order : orders()) {
      const Square square = order.square ? order.square : realm.seat[capital[order.civ]];
      if (!square) continue;
      risings[square.index] = realm.ruler_of(square) ? realm.ruler_of(square) : order.civ;
      if (realm.ruler_of(square)) arm(square, order.size);
    }
    for (const Unit unit : army.units)
      if (army.serves(unit) && !army.civ[unit]) risings[army.place(unit).index] = realm.ruler_of(army.place(unit));
    for (const auto& [index, ruler] : risings) storm(Square{index});
    return risings;
  }

  /// What is left over from whole bands makes one that is under strength.
  void arm(Square square, double size) const {
    const Province province = realm.province_of[square];
    const UnitType* type = army.arsenal.best(realm.ruler_of(square), Role::defend);
    if (type == nullptr) return;
    const double people = realm.draft(province, size > 0 ? size : usual_rising * realm.people[province]);
    const double band = rebel_band * std::max(people, realm.people[province]);
    const int bands = static_cast<int>(std::ceil(ratio(people, band)));
    for (int made = 0; made < bands; ++made) {
      const double strength = std::clamp(people / band - made, 0.0, 1.0);
      const Unit unit = army.raise(*type, {}, square, strength * band);
      army.damage[unit] =
          std::min(type->stored.hit_points - 1, static_cast<int>((1 - strength) * type->stored.hit_points));
    }
  }

  void storm(Square square) const {
    const int whole_move = army.arsenal.rules.steps.square;
    for (Unit rebel = rebel_at(square); rebel; rebel = rebel_at(square)) {
      const Unit defender = battles.defender_at(square, rebel, whole_move);
      if (!defender) return;
      battles.attack(rebel, defender, whole_move);
    }
  }

  void settle(const std::map<int, Civ>& risings) const {
    for (const auto& [index, ruler] : risings) {
      const Square square{index};
      int longest = 0;
      for (Unit unit = army.first_at(square); unit; unit = army.next(unit))
        if (!army.civ[unit]) longest = std::max(longest, held[unit] = std::min(held[unit] + 1, hold_out));
      if (longest == 0) {
        crushed(
            {.civ = ruler, .square = square, .text = sentence("The rising ", realm.place_name(square), " is crushed")});
      } else if (longest == hold_out) {
        while (const Unit rebel = rebel_at(square)) army.disband(rebel);
        won({.civ = ruler,
             .square = square,
             .text = sentence("Rebels hold out ", realm.place_name(square), " against ", realm.name[ruler])});
      }
    }
  }
};

} // namespace civ2
