// Each cargo grows while it pays and shrinks while it does not, within what its source can spare.
#pragma once

#include <vector>

#include "terms.hpp"

namespace trade {

struct Cargoes {
  Setup setup;
  Setup tuning = setup.group("cargo");
  double habit = tuning.param("cargo_habit", 0.95, zero_to_one, "Share of a cargo that is carried again at no profit");
  double food_response = tuning.param("food_response", 0.05, zero_to_one, "How fast cargoes of food follow the margin");
  double response = tuning.param("response", 0.2, zero_to_one, "How fast other cargoes follow the margin");
  double trial =
      tuning.param("trial_market", 0.002, {0, 0.1}, "Added per head to a market, so that an empty one is tried");
  double export_cap = tuning.param("export_cap", 0.3, zero_to_one, "Share of output that can be exported");
  double special_cap = tuning.param("special_export_cap", 0.8, zero_to_one, "The same for a special");
  Reads<province::pop> pop{setup};
  Reads<province::output> output{setup};
  Reads<province::price> price{setup};
  Owns<province::imports> imports{setup};
  Owns<province::exports> exports{setup};
  Owns<merchant::home> home_of{setup};
  Owns<merchant::source> source_of{setup};
  Owns<merchant::good> good_of{setup};
  Owns<merchant::cargo> cargo{setup};
  Owns<distance_field> distance{setup};
  Owns<margin_field> margin{setup};
  std::vector<double> kept = {}; ///< for each merchant, the share of his cargo that arrives

  void step(const Turn& turn, const Terms& terms) {
    kept.resize(cargo.size());
    turn.parallel_pieces(cargo.size(), merchants_per_piece, [&](int first, int end) { order(terms, first, end); });
    ship();
  }

  double arrived(Merchant merchant) const { return cargo[merchant] * kept[merchant.index]; }

private:
  static constexpr int merchants_per_piece = 4096;
  static constexpr double widest_margin = 1e9;

  void order(const Terms& terms, int first, int end) {
    const RowRange<Merchant> merchants{first, end};
    for (const Merchant one : merchants) kept[one.index] = -terms.loss[freight_of(good_of[one])] * distance[one];
    exp_all(std::span{kept}.subspan(first, end - first));

    std::vector<double> keenness(end - first);
    for (const Merchant one : merchants) {
      const Good good = good_of[one];
      kept[one.index] *= terms.unstolen(home_of[one], source_of[one]);
      const double fetches = kept[one.index] * price[home_of[one]][good];
      keenness[one.index - first] = margin[one] =
          std::min(widest_margin, ratio(fetches, price[source_of[one]][good], 1));
    }
    log_all(keenness);

    for (const Merchant one : merchants) {
      const Good good = good_of[one];
      const double smaller_market = std::min(market(home_of[one], good), market(source_of[one], good));
      const double change = (good == Good::food ? food_response : response) *
                            std::clamp(keenness[one.index - first], -1.0, 1.0) * smaller_market;
      const bool sails = good != Good::services && terms.open(home_of[one], source_of[one]);
      cargo[one] = sails ? std::max(0.0, habit * cargo[one] + change) : 0;
    }
  }

  double market(Province province, Good good) const {
    return std::max(0.0, output[province][good] - exports[province][good] + imports[province][good]) +
           trial * pop[province];
  }

  /// Where a source is asked for too much, every buyer is cut alike.
  void ship() const {
    imports.fill({});
    exports.fill({});
    Scratch<Province, Per<Good>> asked{pop.size()};
    for (const Merchant one : cargo.rows()) asked[source_of[one]][good_of[one]] += cargo[one];
    for (const Merchant one : cargo.rows()) {
      if (cargo[one] <= 0) continue;
      const Province source = source_of[one];
      const Good good = good_of[one];
      const double spare = (freight_of(good) == Freight::special ? special_cap : export_cap) * output[source][good];
      if (asked[source][good] > spare) cargo[one] *= spare / asked[source][good];
      exports[source][good] += cargo[one];
      imports[home_of[one]][good] += arrived(one);
    }
  }
};

} // namespace trade
