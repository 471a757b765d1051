// The chancellor declares war, and borrows and lends.
#pragma once

#include "council.hpp"

namespace empire {

struct Chancery {
  static constexpr int poor = 500;
  static constexpr int rich = 8000;
  static constexpr int usual_loan = 3000;

  Setup setup;
  Council& council;
  const SectorView& sectors = council.sectors;
  PerCiv aggression{setup, "aggression", 0.1, zero_to_one, "Chance a turn that a country with no front picks a fight"};
  int peace_days = setup.param("peaceDays", 25, {0, 1000}, "Days before any country starts a war");
  Reads<calendar::clock> clock{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::treasury> treasury{setup};
  Reads<country::sector_count> sector_count{setup};
  Relations relations{setup};
  Reads<loan::lender> lender{setup};
  Reads<loan::borrower> borrower{setup};
  Reads<loan::state> state{setup};
  Reads<loan::owed> owed{setup};
  Luck<Civ> temper{setup, "temper"};

  void answer(Agenda& agenda, Civ aggressor) const {
    if (alive[aggressor] && !agenda.fights(aggressor)) declare(agenda, aggressor, "it was attacked first");
  }

  void pick_fight(Agenda& agenda) const {
    if (clock[the_world] < peace_days * half_hours_a_day || !temper(agenda.civ).chance(aggression[agenda.civ])) return;
    Civ weakest;
    for (const Civ other : neighbours(agenda)) {
      if (agenda.fights(other)) return;
      if (is_fair_game(agenda, other) && (!weakest || sector_count[other] < sector_count[weakest])) weakest = other;
    }
    if (weakest) return declare(agenda, weakest, "it is the weakest of its neighbours");
    if (const Civ nearest = agenda.foes.empty() ? nearest_country(agenda) : Civ{})
      declare(agenda, nearest, "it is the nearest country overseas");
  }

  /// `loans` are the open ones that the country is party to.
  void manage_money(Agenda& agenda, const std::vector<Loan>& loans) const {
    for (const Loan loan : loans) {
      if (borrower[loan] != agenda.civ || !lender[loan]) continue;
      if (state[loan] == LoanState::offered && agenda.money < poor) council.desk.give(agenda, "accept", {.loan = loan});
      if (state[loan] == LoanState::outstanding && agenda.money > owed[loan] + usual_loan &&
          council.desk.give(agenda, "repay", {.loan = loan}))
        agenda.money -= owed[loan];
    }
    if (!loans.empty() || agenda.money < rich || !agenda.is_due(agenda.civ.index, 8)) return;
    for (const Civ other : neighbours(agenda))
      if (treasury[other] < poor && !agenda.fights(other)) {
        council.desk.give(agenda, "lend", {.other_civ = other, .size = usual_loan, .rate = 20, .days = 20});
        return;
      }
  }

private:
  bool is_fair_game(const Agenda& agenda, Civ other) const {
    return other != agenda.civ && alive[other] && !relations.is_ally(agenda.civ, other);
  }

  void declare(Agenda& agenda, Civ foe, const char* why) const {
    if (council.desk.give(agenda, "war", {.other_civ = foe, .text = why})) agenda.foes.push_back(foe);
  }

  std::vector<Civ> neighbours(const Agenda& agenda) const {
    std::vector<Civ> found;
    for (const Square square : agenda.held)
      for (const Square side : sectors.grid().sides(square))
        if (sectors.is_foreign(side, agenda.civ) &&
            std::find(found.begin(), found.end(), sectors.owner[side]) == found.end())
          found.push_back(sectors.owner[side]);
    return found;
  }

  Civ nearest_country(const Agenda& agenda) const {
    const auto distance2 = [&](Civ other) { return sectors.distance2(agenda.held.front(), sectors.origin[other]); };
    Civ nearest;
    for (const Civ other : alive.rows())
      if (sectors.origin[other] && (!nearest || distance2(other) < distance2(nearest)) && is_fair_game(agenda, other))
        nearest = other;
    return nearest;
  }
};

} // namespace empire
