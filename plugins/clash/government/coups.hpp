// Coups by nobles or officers, and what a coup or a revolution does to power and policy.
#pragma once

#include "regime.hpp"

namespace clash_government {

inline constexpr Field<Civ, int> settled_field{
    "settled_until", "The turn before which no coup is tried", {.range = not_negative}};

struct Coups {
  Setup setup;
  const Estates& estates;
  const Regime& regime;
  double plotting = setup.param("plotting", 0.08, zero_to_one, "Unrest among nobles or officers above which they plot");
  double daring =
      setup.param("daring", 1.0, {0, 20}, "Chance of a coup in a turn, over their power times their unrest");
  double seized = setup.param("seized", 0.5, zero_to_one, "Share of the ruler's power that goes to those who oust him");
  int rest = setup.param("rest", 10, {0, 100}, "Turns without a coup after a coup or revolution");
  Owns<settled_field> settled_until{setup};
  clash_family::Usurpers usurpers{setup};
  Reads<social_class::unrest> unrest{setup};
  Reads<social_class::attitudes> attitudes{setup};
  Reads<agent::civ> agent_civ{setup};
  Reads<agent::rank> agent_rank{setup};
  Reads<agent::people> agent_people{setup};
  Reads<agent::unrest> agent_unrest{setup};
  Reads<agent::triggers> triggers{setup};
  Luck<SocialClass> nerve{setup, "coup"};
  Hears revolutions{setup, "revolution"};
  Hears scripted{setup, "coup"};
  Raises coup{setup, "coup"};

  void step(int turn) const {
    Scratch<Civ, bool> fallen{estates.civs.size()};
    const auto falls = [&](Civ civ) { return civ && estates.alive[civ] && !std::exchange(fallen[civ], true); };
    for (const News& news : revolutions())
      if (falls(news.civ)) seize(news.civ, usurpers.in(news.civ, true), turn);
    for (const News& news : scripted())
      if (falls(news.civ)) seize(news.civ, usurpers.in(news.civ, false), turn);
    const Scratch<Civ> mutinous = mutinous_shares();
    for (const Civ civ : estates.civs)
      if (estates.alive[civ] && !fallen[civ] && turn >= settled_until[civ]) plot(civ, mutinous[civ], turn);
  }

private:
  /// The share of each civ's soldiers who are ready to desert, and so would not guard the palace.
  Scratch<Civ> mutinous_shares() const {
    Scratch<Civ> soldiers{estates.civs.size()};
    Scratch<Civ> share{estates.civs.size()};
    for (const Agent agent : agent_civ.rows()) {
      if (agent_rank[agent] != Rank::military) continue;
      soldiers[agent_civ[agent]] += agent_people[agent];
      if (agent_unrest[agent] > triggers[agent][Action::desert]) share[agent_civ[agent]] += agent_people[agent];
    }
    for (const Civ civ : estates.civs) share[civ] = ratio(share[civ], soldiers[civ]);
    return share;
  }

  void plot(Civ civ, double mutinous, int turn) const {
    const Classes classes = estates.of(civ);
    const Rank strongest = estates.strongest(classes);
    for (const Rank rank : {Rank::military, Rank::upper}) {
      const SocialClass plotters = classes[rank];
      if (unrest[plotters] <= plotting || (rank != strongest && attitudes[plotters][strongest] >= 0)) continue;
      if (!nerve(plotters).chance(daring * estates.power[plotters] * unrest[plotters] * (1 + mutinous))) continue;
      const std::string rivals =
          rank == strongest ? "" : sentence(" and hating ", clash_family::class_names[strongest]);
      coup({.civ = civ,
            .square = estates.throne(civ),
            .text =
                sentence("In ", estates.name[civ], " ", clash_family::class_names[rank], ", ",
                         std::lround(100 * unrest[plotters]), "% of them in open protest", rivals, ", seize power")});
      seize(civ, rank, turn);
      return;
    }
  }

  void seize(Civ civ, Rank rank, int turn) const {
    const Classes classes = estates.of(civ);
    const double taken = seized * estates.ruler_power[civ];
    estates.ruler_power[civ] -= taken;
    estates.power[classes[rank]] += taken;
    estates.policy[civ] = estates.wishes[classes[rank]];
    settled_until[civ] = turn + rest;
    regime.review(civ, classes);
  }
};

} // namespace clash_government
