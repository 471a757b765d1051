// classic.solow: one good, which is eaten, invested or bought by the state. See README.md.
#include "growth.hpp"
#include "purses.hpp"

namespace solow {

struct Solow {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  PerCiv saving{setup, "saving", 0.2, {0.01, 0.9}, "Share of what the state leaves that households invest"};
  double rations = setup.param("army_food_share", 0.55, zero_to_one, "Share of the army's budget that is eaten");
  Growth growth{setup};
  Purses purses{setup};
  Rows<Province> provinces{setup};
  NewRows<Square> new_squares{setup};
  Reads<province::pop> pop{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::investment> thrift{setup};
  Reads<province::forage> forage{setup};
  Reads<civ::budget> budget{setup};
  Owns<province::output> output{setup};
  Owns<province::price> price{setup};
  Owns<province::income> income{setup};
  Owns<province::wealth> wealth{setup};
  Owns<province::food_per_head> food_per_head{setup};
  Owns<province::research_effort> research_effort{setup};
  Owns<province::rent_share> rent_share{setup};
  Owns<province::profit_share> profit_share{setup};
  Owns<civ::army_food> army_food{setup};
  Owns<civ::army_equipment> army_equipment{setup};
  std::vector<std::vector<double>> made = {}; ///< by province and square

  void init(Turn&) const {
    purses.init();
    if (!new_squares.has(Square{0})) return;
    const double density = growth.people_per_land({}, saving[{}]);
    for (const Square square : new_squares) growth.rate(square, density);
  }

  void step(Turn& turn) {
    constexpr int provinces_per_piece = 256;
    growth.advance();
    made.resize(provinces.size());
    turn.parallel(provinces, provinces_per_piece,
                  [&](Province province) { wealth[province] = growth.produce(province, made[province.index]); });
    Scratch<Civ, Purses::Market> markets{budget.size()};
    for (const Civ civ : budget.rows()) {
      markets[civ] = purses.circulate(civ, wealth);
      supply_army(civ, markets[civ].state_share);
    }
    turn.parallel(provinces, provinces_per_piece, [&](Province province) { use(province, markets[civ_of[province]]); });
  }

private:
  double budgeted(Civ civ, Spending item) const { return ratio(budget[civ][item], budget[civ].sum()); }

  void supply_army(Civ civ, double state_share) const {
    double bought = 0;
    for (const Province province : purses.provinces_of[civ]) bought += state_share * wealth[province];
    army_food[civ] = bought * budgeted(civ, Spending::army) * rations;
    army_equipment[civ] = bought * budgeted(civ, Spending::army) * (1 - rations);
  }

  /// What the state spends on infrastructure is investment like any other.
  void use(Province province, const Purses::Market& market) const {
    constexpr double most_food_per_head = 1e12;
    const Civ civ = civ_of[province];
    const double saved = std::min(0.99, saving[civ] * thrift[province]);
    const double left = 1 - market.state_share;
    growth.accumulate(province, saved * left + market.state_share * budgeted(civ, Spending::infrastructure),
                      made[province.index]);
    const double eaten = std::max(0.0, (1 - saved) * left * wealth[province] - forage[province]);
    food_per_head[province] = std::min(most_food_per_head, ratio(eaten, pop[province], 1));
    research_effort[province] = market.state_share * budgeted(civ, Spending::research) * wealth[province];

    output[province] = {{wealth[province]}};
    if (market.price > 0) price[province] = Per<Good>::all(market.price);
    income[province] = market.price * wealth[province];
    rent_share[province] = growth.land_share;
    profit_share[province] = growth.capital_share;
    const double density = growth.people_per_land(province, saved);
    for (const Square square : growth.squares_of[province]) growth.rate(square, density);
  }
};

} // namespace solow

CLASH_MODEL(solow::Solow, "classic.solow", "economy", "Solow's growth model: one good, a fixed saving rate, and land")
