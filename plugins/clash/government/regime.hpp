// The name of a government follows from who holds power. Nobody chooses it.
#pragma once

#include "estates.hpp"

namespace clash_government {

struct Regime {
  Setup setup;
  const Estates& estates;
  double despotic = setup.param("despotic", 0.6, zero_to_one, "Power of the ruler above which it is a despotism");
  double habit = setup.param("habit", 0.15, zero_to_one, "Lead that a class needs before the name changes");
  Owns<civ::government> government{setup};
  Word despotism = setup.word(civ::government, "despotism");
  Per<Rank, Word> words = name_regimes();
  Raises reform{setup, "reform"};

  void name(Civ civ, const Classes& classes) const { government[civ] = fitting(civ, classes); }

  void review(Civ civ, const Classes& classes) const {
    const Word now = fitting(civ, classes);
    if (now == government[civ] || lingers(civ, classes)) return;
    const std::string was{government.text(civ)};
    government[civ] = now;
    if (was.empty()) return;
    const Rank leaders = estates.strongest(classes);
    reform({.civ = civ,
            .square = estates.throne(civ),
            .text = sentence(estates.name[civ], " passes from ", was, " to ", government.text(civ), " as ",
                             now == despotism ? "its rulers" : clash_family::class_names[leaders],
                             " gain the upper hand")});
  }

private:
  Per<Rank, Word> name_regimes() const {
    Per<Rank, Word> all;
    for (const Rank rank : every<Rank>) all[rank] = setup.word(civ::government, estates.profiles[rank].regime);
    return all;
  }

  Word fitting(Civ civ, const Classes& classes) const {
    return estates.ruler_power[civ] > despotic ? despotism : words[estates.strongest(classes)];
  }

  /// Without this, two classes of nearly equal power would change the name every round.
  bool lingers(Civ civ, const Classes& classes) const {
    if (government[civ] == despotism) return estates.ruler_power[civ] * (1 + habit) > despotic;
    if (estates.ruler_power[civ] > despotic) return false;
    const double most = estates.power[classes[estates.strongest(classes)]];
    return std::ranges::any_of(every<Rank>, [&](Rank rank) {
      return words[rank] == government[civ] && estates.power[classes[rank]] * (1 + habit) > most;
    });
  }
};

} // namespace clash_government
