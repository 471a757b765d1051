// Each province has one merchant, who fetches food from where it is cheapest within his reach.
#include <clash/plugin.hpp>
using namespace clash;

struct Trade {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double share = setup.param("share", 0.05, {0, 0.2}, "Share of a harvest that one merchant may buy");
  int reach = setup.param("reach", 10, {0, 100}, "Squares that a merchant travels");

  Rows<Province> provinces{setup};
  Adds<Merchant> merchants{setup};
  Finds<relation::civ, relation::other> relations{setup};
  Reads<relation::war> war{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::price> price{setup};
  Reads<province::output> output{setup};
  Reads<province::merchants> merchants_of{setup};
  Owns<merchant::home> home{setup};
  Owns<merchant::source> source{setup};
  Owns<merchant::good> good{setup};
  Owns<merchant::cargo> cargo{setup};
  Owns<province::imports> imports{setup};
  Owns<province::exports> exports{setup};
  Changes<province::cash> cash{setup};

  void step(Turn& turn) const {
    imports.fill({});
    exports.fill({});
    cargo.fill(0);
    for (const Province buyer : provinces) {
      const bool has_one = !merchants_of[buyer].empty();
      const Merchant merchant = has_one ? merchants_of[buyer].front() : merchants.add(provinces.key(buyer));
      home[merchant] = buyer;
      good[merchant] = Good::food;
      source[merchant] = cheapest(turn.grid(), buyer);
      if (source[merchant] != buyer) cargo[merchant] = buy(buyer, source[merchant]);
    }
  }

  Province cheapest(const Grid& grid, Province buyer) const {
    Province best = buyer;
    for (const Province seller : provinces) {
      if (price[seller][Good::food] >= price[best][Good::food] || !seat[buyer] || !seat[seller]) continue;
      const bool enemies = war[relations.find(civ_of[buyer], civ_of[seller])];
      if (!enemies && grid.distance(seat[buyer], seat[seller]) <= reach) best = seller;
    }
    return best;
  }

  double buy(Province buyer, Province seller) const {
    const double on_sale = share * (output[seller][Good::food] - exports[seller][Good::food]);
    const double bought = std::min(on_sale, ratio(share * cash[buyer], price[seller][Good::food]));
    exports[seller][Good::food] += bought;
    imports[buyer][Good::food] += bought;
    cash[buyer] -= bought * price[seller][Good::food];
    cash[seller] += bought * price[seller][Good::food];
    return bought;
  }
};

CLASH_MODEL(Trade, "@ID@", "trade", "Merchants fetch food from where it is cheapest")
