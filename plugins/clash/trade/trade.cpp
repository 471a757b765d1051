// clash.trade: merchants carry goods from where they are cheap to where they are dear. See README.md.
#include "payments.hpp"
#include "ventures.hpp"

namespace trade {

struct Trade {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Charts charts{setup};
  Terms terms{setup};
  Ventures ventures{setup};
  Cargoes cargoes{setup};
  Payments payments{setup};
  NewRows<Province> new_provinces{setup};

  void init(Turn& turn) const {
    std::vector<Province> uncharted;
    for (const Province province : new_provinces) uncharted.push_back(province);
    charts.redraw(turn, uncharted);
  }

  void step(Turn& turn) {
    const std::vector<Province> due = charts.due(turn);
    charts.redraw(turn, due);
    turn.parallel_pieces(static_cast<int>(due.size()), 64, [&](int first, int end) {
      for (int place = first; place < end; ++place) ventures.remeasure(due[place], charts);
    });
    ventures.open(turn, charts, terms);
    cargoes.step(turn, terms);
    payments.step(cargoes, terms);
    ventures.close_idle();
  }
};

} // namespace trade

CLASH_MODEL(trade::Trade, "clash.trade", "trade",
            "Merchants open routes between provinces and narrow the gaps in price")
