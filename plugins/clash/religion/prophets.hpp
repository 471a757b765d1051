// Monotheisms begin in the troubled cities of learned civs, or wherever a `prophet` event says.
#pragma once

#include "congregations.hpp"
#include "doctrines.hpp"

namespace clash_religion {

struct Prophets {
  Setup setup;
  Setup tuning = setup.group("prophets");
  double chance = tuning.param("prophet_chance", 0.0003, {0, 0.02}, "Chance of a prophet a turn in a calm city");
  double ferment = tuning.param("prophet_ferment", 5.0, {0, 50}, "How many times likelier he is at full unrest");
  double theory = tuning.param("prophet_theory", 15.0, {0, 100}, "Level of theory that a civ needs for prophets");
  double disciples = tuning.param("disciples", 0.05, {0.01, 1}, "Share of the province that follows him at once");
  Congregations congregations{setup};
  Doctrines doctrines{setup};
  Reads<province::name> name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::unrest> unrest{setup};
  Reads<square::city> city{setup};
  Reads<square::province> province_of{setup};
  Reads<civ::capital> capital{setup};
  Reads<civ::tech> tech{setup};
  Finds<unlock::civ, unlock::what> unlocks{setup};
  Word monotheism = setup.word(unlock::what, "monotheism");
  Hears called{setup, "prophet"};
  Raises arisen{setup, "prophet"};
  Luck<Province> calling{setup, "calling"};
  Luck<Province> revelation{setup, "revelation"};

  void arise(const Turn& turn) const {
    for (const News& call : called())
      if (const Province province = call.square ? province_of[call.square] : capital[call.civ]) reveal(province, turn);

    for (const Province province : seat.rows()) {
      if (!city[seat[province]] || !ready(civ_of[province])) continue;
      if (!calling(province).chance(chance * (1 + ferment * unrest[province]))) continue;
      const Religion religion = reveal(province, turn);
      arisen({.civ = civ_of[province],
              .square = seat[province],
              .text = sentence("A prophet in ", name[province], " proclaims one god, and founds ",
                               doctrines.name[religion])});
    }
  }

private:
  bool ready(Civ civ) const { return tech[civ][Tech::theory] >= theory || unlocks.find(civ, monotheism); }

  Religion reveal(Province province, const Turn& turn) const {
    Dice dice = revelation(province, congregations.faiths[province].size());
    const Religion religion = doctrines.found(Creed::monotheism, {}, {}, 0.5, dice);
    doctrines.zeal[religion] = 1;
    congregations.thin(province, Per<Rank>::all(1 - disciples));
    const Faith faith = congregations.rows.ensure(province, religion);
    congregations.share[faith] = Per<Rank>::all(disciples);
    turn.refresh();
    return religion;
  }
};

} // namespace clash_religion
