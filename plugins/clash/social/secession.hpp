// What victorious rebels do. A foreign or remote province leaves, and any other overturns the state.
#pragma once

#include <clash/breakaways.hpp>

#include "common/names.hpp"
#include "common/surroundings.hpp"
#include "revolt.hpp"

namespace clash_social {

struct Secession {
  Setup setup;
  Setup tuning = setup.group("revolt");
  double remote = tuning.param("remote_signal", 0.5, {0, 1}, "Rebels secede where the capital's signal is below this");
  double sympathy = tuning.param("joining_unrest", 0.2, {0, 1}, "Unrest above which neighbours of their culture join");
  Revolt revolt{setup};
  clash_family::Surroundings surroundings{setup};
  Breakaways breakaways{setup};
  Reads<civ::name> name{setup};
  Reads<civ::capital> capital{setup};
  Changes<civ::culture> ruling{setup};
  Changes<civ::religion> state_religion{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::provinces> provinces{setup};
  Changes<province::civ> civ_of{setup};
  Changes<province::founded> held_since{setup};
  Owns<cohesion_field> cohesion{setup};
  Reads<province::culture> culture_of{setup};
  Reads<province::religion> religion_of{setup};
  Reads<province::signal> signal{setup};
  Reads<culture::name> culture_name{setup};
  Hears victories{setup, "rebels_won"};
  Raises secession{setup, "secession"};
  Raises revolution{setup, "revolution"};
  Luck<Province> naming{setup, "name of a new civ"};

  void settle(const Turn& turn) const {
    for (const News& victory : victories()) {
      const Province province = revolt.province_of[victory.square];
      const Civ civ = civ_of[province];
      // The province may have changed hands since they rose.
      if (!civ || (victory.civ && victory.civ != civ)) continue;
      if (province != heart(civ) && (is_foreign(province) || signal[province] < remote)) {
        secede(province, turn);
      } else {
        overturn(province, turn.number());
      }
      turn.refresh();
    }
  }

private:
  bool is_foreign(Province province) const { return culture_of[province] != ruling[civ_of[province]]; }

  /// The province that cannot leave, so that no civ ends by secession.
  Province heart(Civ civ) const { return civ_of[capital[civ]] == civ ? capital[civ] : provinces[civ].front(); }

  void begin_anew(Province province, int now) const {
    revolt.quieten(province, now);
    revolt.shock[province] = 0;
    cohesion[province] = std::max(cohesion[province], cohesion_field.initial_cell);
  }

  void overturn(Province province, int now) const {
    const Civ civ = civ_of[province];
    const bool new_masters = culture_of[province] && is_foreign(province);
    if (new_masters) ruling[civ] = culture_of[province];
    for (const Province each : provinces[civ]) begin_anew(each, now);
    revolution(
        {.civ = civ,
         .square = revolt.seat[province],
         .text = sentence("The rebels of ", revolt.name[province], " overthrow the government of ", name[civ],
                          new_masters ? sentence(", and the ", culture_name[ruling[civ]], " people now rule") : "")});
  }

  void secede(Province first, const Turn& turn) const {
    const Civ old = civ_of[first];
    const std::string why = is_foreign(first) ? sentence("being of the ", culture_name[culture_of[first]], " people")
                                              : "being far from the capital";
    Civ kin;
    const std::vector<Province> leaving = league(first, turn.grid(), kin);
    const Civ civ = kin ? kin : found_civ(turn, first);
    for (const Province province : leaving) {
      civ_of[province] = civ;
      held_since[province] = turn.number();
      begin_anew(province, turn.number());
    }
    const std::size_t others = leaving.size() - 1;
    const std::string allies = others > 1    ? sentence(" with ", others, " other provinces")
                               : others == 1 ? sentence(" with ", revolt.name[leaving.back()])
                                             : "";
    secession({.civ = civ,
               .other_civ = old,
               .square = revolt.seat[first],
               .text = sentence(revolt.name[first], ", ", why, ", leaves ", name[old], allies,
                                kin ? " to join its kin in " : " and founds ", name[civ])});
  }

  /// The restless provinces of one culture that adjoin the first, and a civ of that culture beside them, if any.
  std::vector<Province> league(Province first, const Grid& grid, Civ& kin) const {
    const Civ old = civ_of[first];
    std::vector<Province> members{first};
    for (std::size_t next = 0; next < members.size(); ++next) {
      surroundings.border(members[next], grid, [&](Square square) {
        const Province beside = revolt.province_of[square];
        const Civ civ = civ_of[beside];
        if (civ != old) {
          if (civ && !kin && alive[civ] && is_foreign(first) && ruling[civ] == culture_of[first]) kin = civ;
        } else if (beside != heart(old) && culture_of[beside] == culture_of[first] &&
                   revolt.unrest[beside] > sympathy) {
          clash_family::Surroundings::add_once(members, beside);
        }
      });
    }
    return members;
  }

  Civ found_civ(const Turn& turn, Province seat_of_power) const {
    Dice dice = naming(seat_of_power);
    const std::string title =
        clash_family::unused_name(dice, [&](const std::string& candidate) { return breakaways.is_taken(candidate); });
    const Civ old = civ_of[seat_of_power];
    const Civ civ = breakaways.found(turn, seat_of_power, title);
    ruling[civ] = culture_of[seat_of_power];
    state_religion[civ] = religion_of[seat_of_power] ? religion_of[seat_of_power] : state_religion[old];
    return civ;
  }
};

} // namespace clash_social
