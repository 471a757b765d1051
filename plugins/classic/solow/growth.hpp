// Solow's production and accumulation, square by square: Y = K^a X^b (E L)^(1 - a - b), K' = (1 - d) K + s Y.
#pragma once

#include <vector>

#include <clash/plugin.hpp>

namespace solow {
using namespace clash;

inline constexpr Field<World, double> efficiency_field{
    "efficiency", "What a worker is worth, by the progress that needs no research", {.range = {0, 1e12}, .initial = 1}};
inline constexpr Field<Province, double> capital_field{
    "capital", "The capital that this turn's output was made with", {.range = not_negative}};

struct Growth {
  Setup setup;
  double capital_share = setup.param("capital_share", 1.0 / 3, {0.05, 0.5}, "Share of output that capital earns");
  double land_share = setup.param("land_share", 0.25, {0, 0.4},
                                  "Share of output that land earns. At 0, as in the textbook, land checks no growth");
  double labour_share = 1 - capital_share - land_share;
  double depreciation = setup.param("depreciation", 0.1, {0.01, 1}, "Share of capital that wears out each turn");
  double progress = setup.param("progress", 0.0, {0, 0.05},
                                "Growth a turn in the worth of a worker, without research; it compounds up to 10^12");
  double doubling =
      setup.param("tech_doubling", 25.0, {10, 1000}, "Levels of research that double the worth of a worker");
  double scale = setup.param("scale", 1.3, {0.1, 10}, "Output of one unit each of capital, land and labour");
  double first_capital = setup.param("first_capital", 1.0, {0.01, 100}, "Capital per head on a square that has none");
  double other_sites = setup.param("other_sites", 0.1, zero_to_one, "Land that a site counts for, unless it is a farm");
  double farming = setup.param("farming", 0.6, zero_to_one, "Share of output that hangs on the harvest");
  Reads<square::pop> pop{setup};
  Reads<square::sites> sites{setup};
  Reads<province::squares> squares_of{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::harvest> harvest{setup};
  Reads<province::productivity> productivity{setup};
  Reads<civ::tech> tech{setup};
  Owns<square::developed> developed{setup};
  Owns<square::capacity> capacity{setup};
  Owns<square::wage> wage{setup};
  Owns<capital_field> capital{setup};
  Owns<efficiency_field> efficiency{setup};

  void advance() const {
    efficiency[the_world] = std::min(efficiency_field.max, efficiency[the_world] * (1 + progress));
  }

  /// Leaves each square's output in `made`, and returns the province's.
  double produce(Province province, std::vector<double>& made) const {
    const std::span<const Square> squares = squares_of[province];
    const std::size_t count = squares.size();
    const double worker = worth_of_worker(civ_of[province]);
    made.resize(3 * count);
    capital[province] = 0;
    for (std::size_t place = 0; place < count; ++place) {
      const Square square = squares[place];
      if (developed[square].sum() == 0) developed[square][Sector::production] = first_capital * pop[square];
      capital[province] += made[place] = developed[square].sum();
      made[count + place] = land(square);
      made[2 * count + place] = worker * pop[square];
    }
    log_all(made);
    for (std::size_t place = 0; place < count; ++place)
      made[place] =
          capital_share * made[place] + land_share * made[count + place] + labour_share * made[2 * count + place];
    made.resize(count);
    exp_all(made);

    const double factor = total_factor(province);
    double total = 0;
    for (std::size_t place = 0; place < count; ++place) {
      total += made[place] *= factor;
      wage[squares[place]] = ratio(labour_share * made[place], pop[squares[place]], 1);
    }
    return total;
  }

  /// Each square gets the same share of its own output.
  void accumulate(Province province, double invested_share, std::span<const double> made) const {
    const std::span<const Square> squares = squares_of[province];
    for (std::size_t place = 0; place < squares.size(); ++place) {
      Per<Sector>& stock = developed[squares[place]];
      for (double& part : stock) part *= 1 - depreciation;
      stock[Sector::production] += invested_share * made[place];
    }
  }

  /// The people per unit of land at which the steady state leaves each just enough. Without a share for land
  /// there is no such limit, and this is all or nothing.
  double people_per_land(Province province, double saving) const {
    constexpr double most = 1e4;
    constexpr double least_share = 0.01;
    const double eaten_per_output =
        clash::exp((1 - capital_share) * clash::log(1 - saving) + capital_share * clash::log(saving / depreciation) +
                   labour_share * clash::log(worth_of_worker(civ_of[province])));
    const double plenty = total_factor(province) * eaten_per_output;
    return std::min(most, clash::exp(clash::log(plenty) / std::max(least_share, land_share)));
  }

  void rate(Square square, double density) const { capacity[square] = density * land(square); }

private:
  double land(Square square) const {
    constexpr double bare = 1e-9; // so that land to the power 0 is 1
    return bare + (1 - other_sites) * sites[square][Sector::farm] + other_sites * sites[square].sum();
  }

  double worth_of_worker(Civ civ) const {
    const Per<Tech>& level = tech[civ];
    const double mean = (level[Tech::farming] + level[Tech::mining] + level[Tech::crafts] + level[Tech::commerce]) / 4;
    return efficiency[the_world] * clash::exp(std::numbers::ln2 * std::min(mean / doubling, 30.0));
  }

  double total_factor(Province province) const {
    return scale * productivity[province] * (1 + farming * (harvest[province] - 1));
  }
};

} // namespace solow
