// The phases of the cycle, and the events that mark them.
#pragma once

#include "ledger.hpp"

namespace turchin {

CLASH_ENUM(Phase, stateless, expansion, stagflation, crisis);

inline constexpr Field<Civ, Phase> phase_field{"cycle_phase", "Where it stands in the secular cycle"};
inline constexpr Field<Civ, double> peak_field{
    "peak_resources", "The most that the state has had in this cycle", {.range = not_negative}};
inline constexpr Field<Civ, int> troubles_field{
    "troubles_left", "Turns of civil strife still to come", {.range = not_negative}};

struct Phases {
  Setup setup;
  const Equations& equations;
  const Ledger& ledger;
  double statehood = setup.param("statehood", 0.1, {0.001, 0.9}, "Strength, S / (s0 + S), at which there is a state");
  double decline = setup.param("decline", 0.1, {0.001, 1}, "Share of its peak resources lost that marks stagflation");
  int troubles = setup.param("troubles", 8, {0, 100}, "Turns of civil strife after a collapse");
  double pillage = setup.param("pillage", 0.5, zero_to_one, "Share of its resources that a coup or revolution costs");
  Owns<phase_field> phase{setup};
  Owns<peak_field> peak{setup};
  Owns<troubles_field> troubles_left{setup};
  Reads<civ::name> name{setup};
  Reads<civ::capital> capital{setup};
  Reads<province::seat> seat{setup};
  Hears revolutions{setup, "revolution"};
  Hears coups{setup, "coup"};
  Raises consolidation{setup, "consolidation"};
  Raises fiscal_crisis{setup, "fiscal_crisis"};
  Raises collapse{setup, "collapse"};

  void suffer_upheavals() const {
    for (const Hears* heard : {&revolutions, &coups})
      for (const News& news : (*heard)())
        if (news.civ) ledger.resources[news.civ] *= 1 - pillage;
  }

  void step(Civ civ) const {
    if (phase[civ] == Phase::crisis) return endure(civ);
    const double held = ledger.resources[civ];
    const bool was_at_peak = held >= peak[civ];
    peak[civ] = std::max(peak[civ], held);
    if (phase[civ] == Phase::stateless) {
      if (equations.strength(held) >= statehood)
        enter(civ, Phase::expansion, consolidation, "builds a state on the surplus of its land");
    } else if (held == 0) {
      troubles_left[civ] = troubles;
      enter(civ, Phase::crisis, collapse, "is bankrupt: its state collapses, and the land feeds fewer");
    } else if (phase[civ] == Phase::expansion && held < (1 - decline) * peak[civ]) {
      enter(civ, Phase::stagflation, fiscal_crisis,
            ledger.balance[civ] < 0 ? "runs a deficit: the surplus of its land no longer pays for its state"
                                    : "has lost much of what its state had built up");
    } else if (was_at_peak) {
      phase[civ] = Phase::expansion;
    }
  }

private:
  /// No state can gather anything while the strife lasts.
  void endure(Civ civ) const {
    ledger.resources[civ] = peak[civ] = 0;
    troubles_left[civ] = std::max(0, troubles_left[civ] - 1);
    if (troubles_left[civ] == 0) phase[civ] = Phase::stateless;
  }

  void enter(Civ civ, Phase next, const Raises& event, const char* what) const {
    phase[civ] = next;
    event({.civ = civ, .square = seat[capital[civ]], .text = sentence(name[civ], " ", what)});
  }
};

} // namespace turchin
