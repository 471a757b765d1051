#include "lab/balance/win_rate.hpp"

#include "lab/statistics/rates.hpp"

namespace clashlab::lab {
namespace {

struct Tally {
  double games = 0;
  double won = 0;

  void add(const std::vector<double>& wins) {
    for (const double win : wins) {
      if (std::isnan(win)) continue;
      games += 1;
      won += win;
    }
  }
};

Tally tally_of(const Wins& wins) {
  Tally tally;
  for (const std::vector<double>& seed : wins) tally.add(seed);
  return tally;
}

} // namespace

int games_in(const Wins& wins) { return static_cast<int>(tally_of(wins).games); }

Estimate win_rate(const Wins& wins) {
  const Tally all = tally_of(wins);
  if (all.games == 0) return {};
  const double rate = all.won / all.games;
  double squares = 0;
  int seeds = 0;
  for (const std::vector<double>& seed : wins) {
    const Tally own = tally_of({seed});
    squares += std::pow(own.won - rate * own.games, 2);
    seeds += own.games > 0 ? 1 : 0;
  }
  // Kish's design effect: the variance between seeds, over that of independent games. Each gains one made-up seed
  // whose games all go one way, since seeds that were all won cannot show how much their games hang together.
  const double seats = all.games / seeds;
  const double effect = (squares + seats * seats / 4) / (all.games * rate * (1 - rate) + seats / 4);
  const auto [low, high] = wilson_interval(rate, all.games / std::clamp(effect, 1.0, seats));
  return {rate, low, high, seeds};
}

Estimate gain_over(const Wins& wins, const Wins& baseline) {
  std::vector<double> gains;
  for (std::size_t seed = 0; seed < std::min(wins.size(), baseline.size()); ++seed) {
    std::vector<double> differences = wins[seed];
    for (std::size_t seat = 0; seat < differences.size(); ++seat) differences[seat] -= baseline[seed][seat];
    const Tally own = tally_of({differences});
    if (own.games > 0) gains.push_back(own.won / own.games);
  }
  Estimate gain = mean_of(gains, 0.05);
  gain.low = std::max(gain.low, -1.0);
  gain.high = std::min(gain.high, 1.0);
  return gain;
}

double least_gap(const Estimate& rate, const Estimate& other) {
  return rate.value - other.value -
         std::sqrt(std::pow(rate.value - rate.low, 2) + std::pow(other.high - other.value, 2));
}

Wins in_seat(const Wins& wins, std::size_t seat) {
  Wins own;
  for (const std::vector<double>& seed : wins)
    if (seat < seed.size()) own.push_back({seed[seat]});
  return own;
}

} // namespace clashlab::lab
