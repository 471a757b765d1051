// Loans between countries, and the land that is seized for them.
#pragma once

#include "common/costs.hpp"
#include "common/orders.hpp"
#include "common/sectors.hpp"

namespace empire {

struct Loans {
  Setup setup;
  const Sectors& sectors;
  const ProductionCosts& costs;
  int collect_scale = setup.group("miscellaneous")
                          .param("collectScale", 100, {1, 1000}, "Percent scale on the value of a seized sector");
  Reads<calendar::clock> clock{setup};
  Reads<sector::iron> iron{setup};
  Reads<sector::gold> gold{setup};
  Rows<Civ> civs{setup};
  Changes<civ::treasury> treasury{setup};
  Adds<Loan> loans{setup};
  Owns<loan::lender> lender{setup};
  Owns<loan::borrower> borrower{setup};
  Owns<loan::state> state{setup};
  Owns<loan::amount> amount{setup};
  Owns<loan::paid> paid{setup};
  Owns<loan::rate> rate{setup};
  Owns<loan::days> days{setup};
  Owns<loan::last_paid> last_paid{setup};
  Owns<loan::due> due{setup};
  Owns<loan::owed> shown_owed{setup};
  Raises lent{setup, "loan"};
  Raises repaid{setup, "repayment"};
  Raises collected{setup, "collection"};

  void lend(const Command& command) const {
    const Civ to = other_country(command);
    require(command.size > 0 && command.size <= loan::largest, "the size of a loan is 1 to ", loan::largest,
            " dollars");
    require(command.size <= treasury[command.civ], "it has only $", treasury[command.civ]);
    require(command.days > 0, "the order gives no term in `days`");
    const Loan loan = loans.add(civs.key(command.civ));
    lender[loan] = command.civ;
    borrower[loan] = to;
    amount[loan] = command.size;
    rate[loan] = command.rate;
    days[loan] = command.days;
    start_term(loan);
  }

  void accept(const Command& command) const {
    const Loan loan = loan_to(command, LoanState::offered);
    require(lender[loan] && treasury[lender[loan]] >= amount[loan], "the lender no longer has the money");
    treasury[lender[loan]] -= amount[loan];
    treasury[command.civ] += amount[loan];
    state[loan] = LoanState::outstanding;
    start_term(loan);
    lent({lender[loan],
          command.civ,
          {},
          static_cast<double>(amount[loan]),
          sentence(sectors.name[lender[loan]], " lends ", sectors.name[command.civ], " $", amount[loan], " at ",
                   rate[loan], "% for ", days[loan], " days")});
  }

  void decline(const Command& command) const { state[loan_to(command, LoanState::offered)] = LoanState::declined; }

  void repay(const Command& command) const {
    const Loan loan = loan_to(command, LoanState::outstanding);
    require(static_cast<bool>(lender[loan]), "the loan has no lender");
    const int payment = command.size_or_all(owed(loan));
    pay(treasury, command.civ, payment);
    treasury[lender[loan]] += payment;
    credit(loan, payment, payment == owed(loan));
    repaid({command.civ,
            lender[loan],
            {},
            static_cast<double>(payment),
            sentence(sectors.name[command.civ], " repays ", sectors.name[lender[loan]], " $", payment, ", leaving $",
                     amount[loan])});
  }

  void collect(const Command& command) const {
    const Loan loan = given(command.loan, "loan");
    const Square square = given(command.to, "sector `to`");
    require(lender[loan] == command.civ && state[loan] == LoanState::outstanding, "it is owed nothing on that loan");
    require(now() > due[loan], "the loan is not yet overdue");
    require(borrower[loan] && sectors.owner[square] == borrower[loan], sectors.describe(square),
            " is not the debtor's");
    require(sectors.touches(square, command.civ), "it holds nothing beside ", sectors.place(square));
    const int worth = value(square);
    const int debt = owed(loan);
    require(worth <= debt, sectors.describe(square), " is worth $", worth, ", and only $", debt, " is owed");
    collected({command.civ, borrower[loan], square, static_cast<double>(worth),
               sentence(sectors.name[command.civ], " seizes ", sectors.describe(square), ", worth $", worth,
                        ", for a debt of $", debt)});
    credit(loan, worth, worth * 105 / 100 >= debt || worth + 100 >= debt);
    sectors.transfer(square, command.civ);
  }

  void lapse_offers() const {
    for (const Loan loan : loans)
      if (state[loan] == LoanState::offered && now() > due[loan]) state[loan] = LoanState::declined;
  }

  void post_ledger() const {
    for (const Loan loan : loans) shown_owed[loan] = state[loan] == LoanState::outstanding ? owed(loan) : 0;
  }

private:
  int now() const { return clock[the_world]; }

  void start_term(Loan loan) const {
    last_paid[loan] = now();
    due[loan] = std::min<int>(game_time.max, now() + days[loan] * half_hours_a_day);
  }

  Loan loan_to(const Command& command, LoanState wanted) const {
    const Loan loan = given(command.loan, "loan");
    require(borrower[loan] == command.civ, "loan ", loans.id(loan), " is to another country");
    require(state[loan] == wanted, "loan ", loans.id(loan), " is ", state[loan], ", not ", wanted);
    return loan;
  }

  /// Interest doubles after the due date.
  int owed(Loan loan) const {
    const Wide before = std::max(0, std::min(now(), due[loan]) - last_paid[loan]);
    const Wide after = std::max(0, now() - std::max(due[loan], last_paid[loan]));
    const int interest = 1000 * rate[loan] / (half_hours_a_day * days[loan]);
    return static_cast<int>(
        std::min<Wide>(loan::largest, ((before + 2 * after) * interest / 100 + 1000) * amount[loan] / 1000));
  }

  void credit(Loan loan, int payment, bool settles) const {
    amount[loan] = settles ? 0 : owed(loan) - payment;
    paid[loan] += payment;
    last_paid[loan] = now();
    if (settles) state[loan] = LoanState::paid_up;
  }

  static int prestige(Designation kind) {
    using enum Designation;
    if (one_of(kind, capital, sanctuary)) return 127;
    if (one_of(kind, iron_mine, gold_mine, harbor, fortress, radar)) return 20;
    if (one_of(kind, bridge_head, bridge_span)) return 15;
    return kind == wilderness ? 5 : 10;
  }

  int value(Square square) const {
    const Per<Commodity, int> price{{1, 1, costs.shell, costs.gun, costs.plane, 1, costs.bar}};
    Wide contents = iron[square] + gold[square] + sectors.production[square] + sectors.mobility[square];
    for (const Commodity what : every<Commodity>) contents += price[what] * sectors.stock(square, what);
    const int site = (sectors.efficiency[square] + 100) * prestige(sectors.designation[square]);
    return static_cast<int>((site + 10 * contents) * collect_scale / 100);
  }
};

} // namespace empire
