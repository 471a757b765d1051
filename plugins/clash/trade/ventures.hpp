// Merchants open the most promising routes, and give up those that carry nothing.
#pragma once

#include "charts.hpp"
#include "terms.hpp"

namespace trade {

struct Ventures {
  struct Venture {
    Province source;
    Good good = {};
    double distance = 0;
  };

  Setup setup;
  Setup tuning = setup.group("routes");
  int period = tuning.param("opening_period", 6, {1, 100}, "Turns between the routes that a province opens");
  int most = tuning.param("most_routes", 12, {0, 50}, "Merchants that one province can have");
  double least_pop = tuning.param("least_pop", 20.0, {0, 10000}, "Thousands that a province needs to have merchants");
  double farthest = tuning.param("longest_route", 30.0, {0, 500}, "Most that a new route may cost to travel");
  double least_margin =
      tuning.param("least_margin", 1.15, {1, 10}, "What a new route must fetch for each unit of cost");
  int patience = tuning.param("patience", 3, {1, 100}, "Turns without cargo after which a route closes");
  Rows<Province> provinces{setup};
  Adds<Merchant> merchants{setup};
  Reads<province::merchants> merchants_of{setup};
  Reads<province::pop> pop{setup};
  Reads<province::output> output{setup};
  Reads<province::price> price{setup};
  Changes<province::cash> household_cash{setup};
  Owns<merchant::home> home_of{setup};
  Owns<merchant::source> source_of{setup};
  Owns<merchant::good> good_of{setup};
  Owns<merchant::cargo> cargo{setup};
  Owns<merchant::cash> cash{setup};
  Owns<distance_field> distance{setup};
  Owns<idle_field> idle{setup};

  void open(const Turn& turn, const Charts& charts, const Terms& terms) const {
    constexpr int provinces_per_piece = 512;
    Scratch<Province, Venture> best{provinces.size()};
    turn.parallel(provinces, provinces_per_piece, [&](Province home) {
      if ((turn.number() + provinces.id(home)) % period != 0) return;
      if (pop[home] >= least_pop && std::ssize(merchants_of[home]) < most) best[home] = choose(home, charts, terms);
    });
    for (const Province home : provinces) {
      if (!best[home].source) continue;
      const Merchant merchant = merchants.add(provinces.key(home));
      home_of[merchant] = home;
      source_of[merchant] = best[home].source;
      good_of[merchant] = best[home].good;
      distance[merchant] = best[home].distance;
    }
  }

  /// A route that has left the chart keeps the length that it had.
  void remeasure(Province home, const Charts& charts) const {
    const double speed = charts.ways.speed(charts.civ_of[home]);
    for (const Merchant merchant : merchants_of[home])
      if (const double cost = charts.cost(home, source_of[merchant]); cost < unbounded)
        distance[merchant] = cost / speed;
  }

  void close_idle() const {
    for (const Merchant merchant : merchants) {
      idle[merchant] = cargo[merchant] > 0 ? 0 : std::min(idle[merchant], patience) + 1;
      if (idle[merchant] < patience) continue;
      const Province heir = home_of[merchant] ? home_of[merchant] : source_of[merchant];
      if (heir) household_cash[heir] += cash[merchant];
      merchants.remove(merchant);
    }
  }

private:
  Venture choose(Province home, const Charts& charts, const Terms& terms) const {
    constexpr int kinds = count_of<Freight>;
    const double speed = charts.ways.speed(charts.civ_of[home]);
    std::array<double, std::size_t{chart_size} * kinds> kept{};
    for (int place = 0; place < chart_size; ++place)
      for (int kind = 0; kind < kinds; ++kind)
        kept[place * kinds + kind] = -terms.loss.values[kind] * charts.costs[home][place] / speed;
    exp_all(kept);

    Venture best;
    double margin = least_margin;
    for (int place = 0; place < chart_size; ++place) {
      const Province source = charts.markets[home][place];
      const double length = charts.costs[home][place] / speed;
      if (length > farthest || !terms.open(home, source)) continue;
      const double unstolen = terms.unstolen(home, source);
      for (const Good good : every<Good>) {
        const double fetches = kept[place * kinds + static_cast<int>(freight_of(good))] * unstolen * price[home][good];
        if (fetches <= margin * price[source][good] || !for_sale(source, good) || worked(home, source, good)) continue;
        margin = fetches / price[source][good];
        best = {source, good, length};
      }
    }
    return best;
  }

  bool for_sale(Province source, Good good) const {
    return good != Good::services && output[source][good] > 0 && price[source][good] > 0;
  }

  bool worked(Province home, Province source, Good good) const {
    return std::ranges::any_of(merchants_of[home],
                               [&](Merchant one) { return source_of[one] == source && good_of[one] == good; });
  }
};

} // namespace trade
