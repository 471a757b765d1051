// Win rates, from games that share their seeds.
#pragma once

#include "lab/statistics/estimate.hpp"

namespace clashlab::lab {

/// For each seed, the part of the win that went to each seat; NaN where the game failed.
using Wins = std::vector<std::vector<double>>;

int games_in(const Wins& wins);
/// With Wilson's 95% interval. The games of one seed may tend to go the same way, and then count as fewer.
Estimate win_rate(const Wins& wins);
/// How much more often `wins` won than `baseline`, with Student's 95% interval over the seeds.
Estimate gain_over(const Wins& wins, const Wins& baseline);
/// How far the 95% interval of `rate` less `other` lies above 0, by Newcombe's way of joining their intervals.
double least_gap(const Estimate& rate, const Estimate& other);
/// One seat's games alone.
Wins in_seat(const Wins& wins, std::size_t seat);

} // namespace clashlab::lab
