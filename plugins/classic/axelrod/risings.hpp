// Revolts. Rebels who win leave if their ways differ from the capital's, and else take over.
#pragma once

#include <clash/breakaways.hpp>

#include "alienation.hpp"

namespace classic_axelrod {

struct Risings {
  Setup setup;
  Setup tuning = setup.group("unrest");
  double boiling = tuning.param("revolt_unrest", 0.35, {0, 1}, "Unrest above which a province may revolt");
  double chance = tuning.param("revolt_chance", 0.05, {0, 1}, "Chance of that a turn");
  double armed = tuning.param("rebel_share", 0.05, {0.001, 0.5}, "Share of the protesters who take up arms");
  double foreign = tuning.param("secession_alienation", 0.3, {0, 1}, "Alienation above which rebels who win secede");
  Nations nations{setup};
  Breakaways breakaways{setup};
  Rows<Province> provinces{setup};
  Reads<alienation_field> alienation{setup};
  Owns<province::unrest> unrest{setup};
  Reads<province::name> place_name{setup};
  Reads<province::seat> seat{setup};
  Reads<province::pop> pop{setup};
  Reads<province::religion> creed{setup};
  Reads<province::civ> civ_of{setup};
  Reads<square::province> province_of{setup};
  Reads<civ::name> name{setup};
  Reads<civ::capital> capital{setup};
  Changes<civ::religion> state_religion{setup};
  Hears victories{setup, "rebels_won"};
  Raises revolt{setup, "revolt"};
  Raises secession{setup, "secession"};
  Raises revolution{setup, "revolution"};
  Gives raise_rebels{setup, "raise_rebels"};
  Luck<Province> spark{setup, "spark"};

  /// A rising spends the province's unrest, so the next takes some turns to build.
  void rise() const {
    for (const Province province : provinces) {
      const Civ civ = civ_of[province];
      if (unrest[province] <= boiling || !civ || !seat[province] || !spark(province).chance(chance)) continue;
      const News news{civ,
                      {},
                      seat[province],
                      armed * std::exchange(unrest[province], 0) * pop[province],
                      sentence(place_name[province], " rises against ", name[civ], ", from whose ways it differs by ",
                               std::round(100 * alienation[province]), "%")};
      revolt(news);
      raise_rebels(news);
    }
  }

  void settle(const Turn& turn) const {
    for (const News& victory : victories()) {
      const Province province = province_of[victory.square];
      const Civ old = civ_of[province];
      if (!old || (victory.civ && victory.civ != old)) continue;
      unrest[province] = 0;
      if (alienation[province] > foreign && province != capital[old] && civ_of[capital[old]] == old) {
        const Civ civ = break_away(turn, province);
        secession({civ, old, seat[province], 0,
                   sentence(place_name[province], " leaves ", name[old], ", whose ways are not its own")});
        turn.refresh();
      } else {
        revolution({old,
                    {},
                    seat[province],
                    0,
                    sentence("The rebels of ", place_name[province], " overthrow the government of ", name[old])});
      }
    }
  }

private:
  Civ break_away(const Turn& turn, Province province) const {
    const Civ old = civ_of[province];
    const Civ civ = breakaways.found(turn, province, free_name(province));
    state_religion[civ] = creed[province];

    Culture culture = nations.largest[province];
    if (culture == nations.ruling[old]) {
      culture = nations.found(civ, culture);
      for (const Square square : nations.squares[province])
        if (nations.cultures[square][0]) nations.give(square, culture);
    }
    nations.ruling[civ] = culture;
    return civ;
  }

  /// That of the province, numbered if a civ has had it.
  std::string free_name(Province province) const {
    std::string title{place_name[province]};
    for (int count = 2; breakaways.is_taken(title); ++count) title = sentence(place_name[province], " ", count);
    return title;
  }
};

} // namespace classic_axelrod
