// Money that passes between countries: loans, and ships for sale.
#include <clash/plugin.hpp>

#include "common/ships.hpp"
#include "loans.hpp"

namespace empire {
namespace {

/// A ship's tonnage is its cost in production units.
struct ShipSales {
  Setup setup;
  const Ships& ships;
  Changes<civ::treasury> treasury{setup};
  Raises sold{setup, "sale"};

  /// `size` is the price per ton; without one the ship is taken off the market.
  void offer(const Command& command) const {
    const Ship ship = ships.own(command);
    require(command.size <= full, "a price is at most $", full, " a ton");
    ships.price[ship] = command.size;
  }

  void buy(const Command& command) const {
    const Ship ship = ships.foreign_target(command);
    require(ships.price[ship] > 0, ships.describe(ship), " is not for sale");
    const int price = ships.price[ship] * ships.naval.cost[ships.type[ship]];
    pay(treasury, command.civ, price);
    treasury[ships.owner[ship]] += price;
    sold({ships.owner[ship], command.civ, ships.square[ship], static_cast<double>(price),
          sentence(ships.describe(ship), " is sold to ", ships.name[command.civ], " for $", price)});
    ships.hand_over(ship, command.civ);
  }
};

struct FinanceModel {
  Setup setup;
  Sees<ProductionCosts> costs{setup};
  Sees<Naval> naval{setup};
  Sectors sectors{setup};
  Ships ships{setup, naval};
  Loans loans{setup, sectors, costs};
  ShipSales sales{setup, ships};
  Orders orders{setup,
                {{"lend", by(loans, &Loans::lend)},
                 {"accept", by(loans, &Loans::accept)},
                 {"decline", by(loans, &Loans::decline)},
                 {"repay", by(loans, &Loans::repay)},
                 {"collect", by(loans, &Loans::collect)},
                 {"offer", by(sales, &ShipSales::offer)},
                 {"buy", by(sales, &ShipSales::buy)}}};

  void step(Turn& turn) {
    costs.look();
    naval.look();
    loans.lapse_offers();
    orders.obey(turn.grid());
    loans.post_ledger();
  }
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::FinanceModel, "empire.finance", "finance",
            "Empire's loans, collection of debts, and ships for sale")
