// A rising is fought out at once, to the end, between the rebels and the troops within reach.
#pragma once

#include <clash/player.hpp>

#include "armies.hpp"
#include "attrition.hpp"

namespace lanchester {

struct Risings {
  Setup setup;
  const Armies& armies;
  Law law;
  double quality = setup.param("rebel_quality", 0.7, {0.05, 3}, "Kills of a rebel, against those of a soldier");
  double relief = setup.param("relief", 0.01, {0, 1}, "Share of the rest of the army that joins the local troops");
  ObeysNoPlayer orders{setup, "raise_rebels"};
  Raises won{setup, "rebels_won"};
  Raises crushed{setup, "rebels_crushed"};

  void step() const {
    for (const News& order : orders()) {
      const Province province = armies.province_of[order.square];
      const Civ civ = armies.civ_of[province];
      if (!armies.lives(civ)) continue;
      const double people = armies.province_pop[province];
      const double rebels =
          armies.transfer(province, std::min(order.size > 0 ? order.size : 0.02 * people, people / 2));
      double troops = 0;
      each_sent(civ, province, [&](Unit unit, double share) { troops += share * armies.soldiers[unit]; });
      const double rebels_left = survivors(rebels, troops, 1 / quality);
      const double troops_lost = troops - survivors(troops, rebels, quality);
      each_sent(civ, province,
                [&](Unit unit, double share) { armies.soldiers[unit] *= 1 - share * ratio(troops_lost, troops); });
      armies.transfer(province, -rebels_left);
      armies.losses[civ] += rebels - rebels_left + troops_lost;
      const char* outcome = rebels_left > 0 ? " overwhelm its troops" : " are cut down";
      (rebels_left > 0 ? won : crushed)(
          {civ, {}, order.square, 0, sentence("The rebels against ", armies.name[civ], outcome)});
    }
  }

  template <class Visit> void each_sent(Civ civ, Province rising, const Visit& visit) const {
    for (const Province province : armies.provinces[civ])
      for (const Unit unit : armies.units_of[province]) visit(unit, province == rising ? 1 : relief);
  }

  /// The closed form of each law. `enemy_kills` is against 1 for one's own men.
  double survivors(double own, double enemy, double enemy_kills) const {
    if (law == Law::linear) return std::max(0.0, own - enemy_kills * enemy);
    return std::min(own, std::sqrt(std::max(0.0, own * own - enemy_kills * enemy * enemy)));
  }
};

} // namespace lanchester
