// The state taxes each province, and spends next turn where it taxed, so that no province drains of cash.
#pragma once

#include <clash/plugin.hpp>

#include "market.hpp"

namespace economy {

struct Treasury {
  /// What one province's market did for the state.
  struct Account {
    double spent = 0;
    double food = 0;
    double equipment = 0;
  };

  Setup setup;
  Setup tuning = setup.group("state");
  double food_share = tuning.param("army_food_share", 0.55, zero_to_one, "Share of the army's budget that buys food");
  double windfall = tuning.param("windfall_spending", 0.1, {0.01, 10},
                                 "Most that a state spends a turn beyond its tax, as a share of its households' cash");
  double graft = tuning.param("graft", 0.3, zero_to_one, "Share of tax that unwatched officials keep");
  double oversight =
      tuning.param("oversight", 0.8, zero_to_one, "Share of graft that a full signal from the capital stops");
  Reads<province::civ> civ_of{setup};
  Reads<province::pop> pop{setup};
  Reads<province::tax_rate> tax_rate{setup};
  Reads<province::tax_evasion> evasion{setup};
  Reads<province::corruption> corruption{setup};
  Reads<province::signal> signal{setup};
  Reads<civ::budget> budget{setup};
  Reads<civ::savings_goal> savings_goal{setup};
  Changes<province::cash> cash{setup};
  Changes<civ::treasury> treasury{setup};
  Owns<province::income> income{setup};
  Owns<province::infrastructure> infrastructure{setup};
  Owns<province::tax_income> tax_income{setup};
  Owns<civ::army_food> army_food{setup};
  Owns<civ::army_equipment> army_equipment{setup};
  Scratch<Province> allowance{0};
  Scratch<Province, Account> accounts{0};

  /// Shares out what each state will spend: by the tax paid last turn, or by heads if none was.
  void allot() {
    struct Totals {
      double tax = 0, cash = 0, pop = 0;
    };
    Scratch<Civ, Totals> totals{treasury.size()};
    for (const Province province : pop.rows()) {
      Totals& total = totals[civ_of[province]];
      total.tax += tax_income[province];
      total.cash += cash[province];
      total.pop += pop[province];
    }
    allowance = Scratch<Province>{pop.size()};
    accounts = Scratch<Province, Account>{pop.size()};
    for (const Province province : pop.rows()) {
      const Civ civ = civ_of[province];
      const Totals& total = totals[civ];
      // Loot spent all at once would buy the bread out of the people's mouths.
      const double most = total.tax + total.cash > 0 ? total.tax + windfall * total.cash : unbounded;
      const double share = ratio(tax_income[province], total.tax, ratio(pop[province], total.pop));
      allowance[province] = share * std::clamp(treasury[civ] - savings_goal[civ], 0.0, most);
    }
  }

  StateOrders orders(Province province) const {
    const Per<Spending>& shares = budget[civ_of[province]];
    const double per_share = ratio(allowance[province], shares.sum());
    const double army = per_share * shares[Spending::army];
    return {army * food_share, army * (1 - food_share), per_share * shares[Spending::research],
            per_share * shares[Spending::infrastructure]};
  }

  /// What is evaded, and what officials keep, stays in the province.
  void tax(Province province) const {
    const double unwatched = (1 - infrastructure[province][Infra::administration]) * (1 - oversight * signal[province]);
    const double kept = std::min(1.0, graft * unwatched * corruption[province]);
    const double due = tax_rate[province] * std::min(income[province], cash[province]);
    tax_income[province] = civ_of[province] ? due * (1 - evasion[province]) * (1 - kept) : 0;
    cash[province] -= tax_income[province];
  }

  void close_books() const {
    army_food.fill(0);
    army_equipment.fill(0);
    for (const Province province : pop.rows()) {
      const Civ civ = civ_of[province];
      if (!civ) continue;
      treasury[civ] += tax_income[province] - accounts[province].spent;
      army_food[civ] += accounts[province].food;
      army_equipment[civ] += accounts[province].equipment;
    }
  }
};

} // namespace economy
