// People move to neighbouring squares where life is better. Only the net flow is moved, a few turns' worth at once.
#pragma once

#include "moves.hpp"

namespace population {

struct Migrants {
  Setup setup;
  Setup tuning = setup.group("migration");
  double rate =
      tuning.param("migration_rate", 0.1, zero_to_one, "Share that leaves a turn when anywhere else is better");
  int period = tuning.param("migration_period", 8, {1, 50}, "Turns between the departures from one square");
  double border =
      tuning.param("border_crossing", 0.2, zero_to_one, "How open a border at peace is, at a neutral attitude");
  double housing = tuning.param("housing_appeal", 0.2, {0, 2}, "Appeal that full housing adds to a province");
  Reads<square::province> province_of{setup};
  Reads<square::wage> wage{setup};
  Reads<square::cultures> cultures{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::tax_rate> tax_rate{setup};
  Reads<province::unrest> unrest{setup};
  Reads<province::infrastructure> infrastructure{setup};
  Reads<province::price> price{setup};
  Reads<province::bounty_per_head> bounty{setup};
  Reads<civ::culture> ruling_culture{setup};
  Finds<relation::civ, relation::other> relations{setup};
  Reads<relation::war> war{setup};
  Finds<culture_attitude::culture, culture_attitude::other> attitudes{setup};
  Reads<culture_attitude::attitude> attitude{setup};
  Changes<square::pop> pop{setup};
  Changes<province::bounty_fund> bounty_fund{setup};
  Changes<province::cash> cash{setup};
  Luck<Square> luck{setup, "migration"};

  void step(const Turn& turn, const Moves& moves) const {
    const std::vector<Move> leaving = canvass(turn, period, [&](Square square) { return choose(turn.grid(), square); });
    moves.make(leaving);
    for (const Move& move : leaving) pay_bounty(move);
  }

private:
  static constexpr double fewest = 0.001; // as a share of the square; smaller moves are not worth a row
  static constexpr double most_gain = 10;

  /// The party goes one way, drawn in proportion to the pull of each better neighbour.
  Move choose(const Grid& grid, Square from) const {
    if (!province_of[from] || pop[from] <= 0) return {};
    const Neighbours around = grid.neighbours(from);
    std::array<double, 8> gains{};
    std::array<double, 8> pulls_so_far{};
    const auto ways = static_cast<double>(grid.directions().size());
    double pull = 0;
    for (int place = 0; place < around.size(); ++place) {
      const Square to = around[place];
      const double gain = gains[place] = gain_of(from, to);
      if (gain > 1)
        pull += (gain * gain * gain * gain - 1) * std::min(1.0, (pop[to] + 1) / (pop[from] + 1)) * openness(from, to) /
                ways;
      pulls_so_far[place] = pull;
    }
    const double share = std::min(0.5, rate * period * pull / (1 + pull));
    if (share < fewest) return {};
    const double drawn = luck(from).uniform() * pull;
    int place = 0;
    while (place + 1 < around.size() && pulls_so_far[place] <= drawn) ++place;
    return {from, around[place], std::min(share * pop[from], levelling(from, around[place], gains[place]))};
  }

  /// How many times better life is there. Taxes, unrest, housing and bounties count across a province line.
  double gain_of(Square from, Square to) const {
    const Province here = province_of[from];
    const Province there = province_of[to];
    if (!there) return 0;
    double staying = wage[from];
    double going = wage[to];
    if (here != there) {
      staying *= comfort(here);
      going *= comfort(there);
      if (bounty_fund[there] > 0) going += ratio(std::min(bounty[there], bounty_fund[there]), price[there][Good::food]);
    }
    return going > staying ? std::min(most_gain, ratio(going, staying, most_gain)) : 0;
  }

  double comfort(Province province) const {
    return (1 - tax_rate[province]) * (1 - unrest[province]) * (1 + housing * infrastructure[province][Infra::housing]);
  }

  double openness(Square from, Square to) const {
    const Civ ours = civ_of[province_of[from]];
    const Civ theirs = civ_of[province_of[to]];
    if (ours == theirs) return 1;
    if (war[relations.find(ours, theirs)]) return 0;
    return border * (1 + attitude[attitudes.find(cultures[from][0], ruling_culture[theirs])]);
  }

  /// The move that would leave nothing to gain, if wages fall with crowding to the power 0.4.
  double levelling(Square from, Square to, double gain) const {
    const double room = gain * gain * std::sqrt(gain);
    return std::max(0.0, (pop[from] + 1) * (pop[to] + 1) * (room - 1) / (pop[from] + 1 + (pop[to] + 1) * room));
  }

  void pay_bounty(const Move& move) const {
    const Province there = province_of[move.to];
    if (there == province_of[move.from]) return;
    const double paid = std::min(bounty_fund[there], bounty[there] * move.people);
    bounty_fund[there] -= paid;
    cash[there] += paid;
  }
};

} // namespace population
