// Brings a province's goods and buyers to its market, and publishes how its people live.
#pragma once

#include <clash/plugin.hpp>

#include "fields.hpp"
#include "market.hpp"

namespace economy {

inline Tastes read_tastes(const Setup& setup) {
  const Setup demand = setup.group("demand");
  const Tastes usual;
  return {
      demand.param("subsistence", usual.subsistence, {0, 2}, "Food per head that households buy before all else"),
      demand.param("food_share", usual.food_share, {0.05, 0.9}, "Share of the rest of their cash that goes on food"),
      demand.param("most_on_food", usual.most_on_food, {0.5, 1}, "Share of their cash that goes on food in a famine"),
      demand.param("investment_share", usual.investment, zero_to_one, "Share of what food leaves that they invest"),
      demand.param("infrastructure_taste", usual.infrastructure, zero_to_one, "Weight of infrastructure in the rest"),
      demand.param("goods_taste", usual.goods, zero_to_one, "Weight of goods in the rest"),
      demand.param("services_taste", usual.services, zero_to_one, "Weight of services in the rest"),
      demand.param("specials_taste", usual.specials, zero_to_one, "Weight of the eight specials together in the rest"),
      demand.param("special_reserve", usual.special_reserve, {0.0001, 0.1},
                   "Added per head to the supply of a special, so that its price has a ceiling")};
}

struct Households {
  Setup setup;
  Tastes tastes = read_tastes(setup);
  double mint = setup.group("money").param("mint", 0.0, {0, 10}, "New cash for each unit of gold that is mined");
  Reads<province::pop> pop{setup};
  Reads<province::civ> civ_of{setup};
  Reads<civ::pop> civ_pop{setup};
  Reads<province::imports> imports{setup};
  Reads<province::exports> exports{setup};
  Reads<province::forage> forage{setup};
  Reads<province::investment> thrift{setup};
  Changes<province::cash> cash{setup};
  Owns<province::output> output{setup};
  Owns<province::price> price{setup};
  Owns<province::income> income{setup};
  Owns<province::wealth> wealth{setup};
  Owns<province::food_per_head> food_per_head{setup};
  Owns<province::life_level> life_level{setup};
  Owns<province::research_effort> research_effort{setup};
  Owns<consumption_field> consumption{setup};
  Owns<backlog_field> backlog{setup};

  /// Households spend all their cash and, as the sellers, get it back with what the state spent.
  Sales shop(Province province, const StateOrders& state) const {
    const Per<Good>& supply = consumption[province] = bring_to_market(province);
    const Buyers buyers{pop[province], cash[province], thrift[province], state};
    const Sales sales = clear_market(tastes, buyers, supply, price[province]);
    cash[province] += sales.state_spent + mint * output[province][Good::gold];
    double receipts = 0;
    for (const Good good : every<Good>) receipts += price[province][good] * output[province][good];
    income[province] = receipts;
    wealth[province] = output[province].sum();
    food_per_head[province] = std::min(ratio(sales.food_eaten, pop[province], 1), most_food_per_head);
    research_effort[province] = sales.research;
    return sales;
  }

  /// The bundles that one unit of cash bought.
  double bundles_per_cash(Province province, const Sales& sales) const {
    const Per<Good>& of = price[province];
    if (of[Good::services] <= 0) return 0;
    static_assert(bundle_recipe[Good::resources] == bundle_recipe[Good::goods], "one power serves both");
    const double dearness = (of[Good::resources] / of[Good::services]) * (of[Good::goods] / of[Good::services]);
    return ratio(sales.bundle_fill, of[Good::services] * clash::exp(bundle_recipe[Good::goods] * clash::log(dearness)));
  }

  void compare_life_levels() const {
    Scratch<Civ> used{civ_pop.size()};
    for (const Province province : pop.rows()) used[civ_of[province]] += consumption[province].sum();
    for (const Province province : pop.rows()) {
      const Civ civ = civ_of[province];
      life_level[province] = ratio(consumption[province].sum() * civ_pop[civ], used[civ] * pop[province], 1);
    }
  }

private:
  static constexpr double most_food_per_head = 100; // imports into a dying province would divide by nearly nothing

  /// Merchants bought from last turn's output. What this turn's cannot cover is owed, so no good comes from nowhere.
  Per<Good> bring_to_market(Province province) const {
    Per<Good> supply;
    for (const Good good : every<Good>) {
      const double balance =
          output[province][good] + imports[province][good] - exports[province][good] - backlog[province][good];
      supply[good] = std::max(0.0, balance);
      backlog[province][good] = std::max(0.0, -balance);
    }
    supply[Good::food] = std::max(0.0, supply[Good::food] - forage[province]);
    return supply;
  }
};

} // namespace economy
