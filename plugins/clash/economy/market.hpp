// One province's market. Buyers bring cash and a price is spending over supply, so it clears without a solver.
#pragma once

#include <algorithm>

#include <clash/math.hpp>
#include <clash/model/tables.hpp>

namespace economy {
using namespace clash;

/// What a bundle is made of, by value. Capital, infrastructure and equipment are all bundles.
inline constexpr Per<Good> bundle_recipe{{0, 0.4, 0.4, 0.2}};
inline constexpr int special_count = count_of<Special> - 1;

/// Where people die out, their cash is left to chase ever fewer goods. Prices stop here, short of overflow.
inline constexpr double dearest = 1e300;

constexpr bool is_special(Good good) { return good > Good::services; }

/// How households spend.
struct Tastes {
  double subsistence = 0.9;
  double food_share = 0.3;
  double most_on_food = 0.95;
  double investment = 0.35;
  // Weights for what is left after food and investment.
  double infrastructure = 0.15;
  double goods = 0.15;
  double services = 0.15;
  double specials = 0.2;
  double special_reserve = 0.002; ///< per head; keeps the price of an absent special finite
};

/// Cash that the state brings to a market.
struct StateOrders {
  double food = 0;
  double equipment = 0;
  double research = 0;
  double infrastructure = 0;
};

struct Buyers {
  double pop = 0;
  double cash = 0;
  double thrift = 1; ///< multiplies what households invest
  StateOrders state = {};
};

struct Sales {
  double food_eaten = 0;
  double army_food = 0;
  double research = 0;
  double investment = 0;     ///< cash that households put into capital
  double infrastructure = 0; ///< and into infrastructure
  double bundle_fill = 0;    ///< share of the cash for bundles that found something to buy
  double state_spent = 0;
};

/// Stone-Geary demand: subsistence first, then a share of the rest. Returns what households pay.
inline double food_bill(const Tastes& tastes, const Buyers& buyers, double supply) {
  if (supply <= 0) return 0;
  const double most = tastes.most_on_food * buyers.cash;
  const double spare = supply - (1 - tastes.food_share) * tastes.subsistence * buyers.pop;
  if (spare <= 0) return most;
  const double price = (buyers.state.food + tastes.food_share * buyers.cash) / spare;
  return std::clamp(price * supply - buyers.state.food, 0.0, most);
}

/// Sets the prices. A good that nobody sells or nobody pays for keeps its price, and its buyers their cash.
inline Sales clear_market(const Tastes& tastes, const Buyers& buyers, const Per<Good>& supply, Per<Good>& price) {
  const StateOrders& state = buyers.state;
  const double for_food = food_bill(tastes, buyers, supply[Good::food]);
  Sales sales;
  sales.investment = std::min(1.0, tastes.investment * buyers.thrift) * (buyers.cash - for_food);
  const double per_weight = ratio(std::max(0.0, buyers.cash - for_food - sales.investment),
                                  tastes.infrastructure + tastes.goods + tastes.services + tastes.specials);
  sales.infrastructure = per_weight * tastes.infrastructure;

  Per<Good> spending{
      {for_food + state.food, 0, per_weight * tastes.goods, per_weight * tastes.services + state.research}};
  const double per_special = per_weight * tastes.specials / special_count;
  for (const Good good : every<Good>) {
    if (!is_special(good) || per_special <= 0) continue;
    price[good] =
        std::min(dearest, ratio(per_special, supply[good] + tastes.special_reserve * buyers.pop, price[good]));
    spending[Good::services] += std::max(0.0, per_special - price[good] * supply[good]);
  }

  const double for_bundles = sales.investment + sales.infrastructure + state.equipment + state.infrastructure;
  for (const Good good : {Good::food, Good::resources, Good::goods, Good::services}) {
    if (supply[good] <= 0) continue;
    spending[good] += bundle_recipe[good] * for_bundles;
    sales.bundle_fill += bundle_recipe[good];
    if (spending[good] > 0) price[good] = std::min(dearest, spending[good] / supply[good]);
  }

  sales.food_eaten = supply[Good::food] * ratio(for_food, spending[Good::food], 1);
  sales.army_food = supply[Good::food] * ratio(state.food, spending[Good::food]);
  sales.research = supply[Good::services] * ratio(state.research, spending[Good::services]);
  sales.state_spent = (supply[Good::food] > 0 ? state.food : 0) + (supply[Good::services] > 0 ? state.research : 0) +
                      sales.bundle_fill * (state.equipment + state.infrastructure);
  return sales;
}

} // namespace economy
