// clash.economy: each province works its squares, holds its market, builds, and is taxed. See README.md.
#include "capital.hpp"
#include "efficiency.hpp"
#include "households.hpp"
#include "infrastructure.hpp"
#include "inheritance.hpp"
#include "roads.hpp"
#include "treasury.hpp"
#include "wilds.hpp"

namespace economy {

struct Economy {
  static constexpr int provinces_per_piece = 128;

  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Reads<province::squares> squares_of{setup};
  Efficiency efficiency{setup};
  Production production{setup};
  Households households{setup};
  Capital capital{setup};
  Infrastructure infrastructure{setup};
  Treasury treasury{setup};
  Roads roads{setup};
  Inheritance inheritance{setup};
  Wilds wilds{setup};
  NewRows<Square> new_squares{setup};
  Sectors sectors{setup};

  void init(Turn& turn) const {
    inheritance.init();
    for (const Province province : inheritance.new_provinces) infrastructure.adopt(province);
    if (new_squares.has(Square{0})) survey(turn, {0, turn.grid().size()}, true);
  }

  void step(Turn& turn) {
    inheritance.provide_for_latecomers();
    inheritance.follow_migrants();
    efficiency.learn(sectors.tech);
    treasury.allot();
    turn.parallel_pieces(squares_of.size(), provinces_per_piece, [&](int first, int end) {
      Workshop shop;
      for (const Province province : RowRange<Province>{first, end}) {
        if (province.index + 1 < end) production.prefetch(squares_of[Province{province.index + 1}]);
        play(province, shop);
      }
    });
    treasury.close_books();
    households.compare_life_levels();
    roads.step(turn);
    survey(turn, Wilds::part_for(turn), false);
  }

private:
  void play(Province province, Workshop& shop) {
    shop.take(squares_of[province], production.special);
    const double weather = efficiency.draw_weather(province);
    production.work(sectors, province, efficiency.expected(province), weather, capital.least, shop);

    const StateOrders state = treasury.orders(province);
    const Sales sales = households.shop(province, state);
    const double bundles_per_cash = households.bundles_per_cash(province, sales);
    treasury.accounts[province] = {sales.state_spent, sales.army_food, bundles_per_cash * state.equipment};

    capital.invest(sectors, province, bundles_per_cash * sales.investment, shop);
    capital.deplete(sectors, shop);
    capital.publish_shares(sectors, province, 1 - production.labour.share);
    infrastructure.build(province, bundles_per_cash * sales.infrastructure, bundles_per_cash * state.infrastructure);
    treasury.tax(province);
  }

  void survey(const Turn& turn, RowRange<Square> squares, bool settled_too) const {
    constexpr int squares_per_piece = 4096;
    const int start = (*squares.begin()).index;
    turn.parallel_pieces(squares.size(), squares_per_piece, [&](int first, int end) {
      wilds.survey(production, sectors, efficiency.farm_yield, capital.first, {start + first, start + end},
                   settled_too);
    });
  }
};

} // namespace economy

CLASH_MODEL(economy::Economy, "clash.economy", "economy",
            "Five sectors on sites, with labour, capital, provincial markets, taxes, infrastructure and roads")
