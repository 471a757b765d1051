// Finds the best numbers for a strategy from many noisy games, each with other numbers.
#pragma once

#include "lab/balance/strategy.hpp"

namespace clashlab::lab {

/// Each number of a strategy, from 0 to 1: its values, and then its threshold.
using Point = std::vector<double>;

Point point_of(const Vocabulary& words, const Strategy& strategy);
Strategy moved_to(const Vocabulary& words, Strategy strategy, const Point& point);

/// Sobol points, from the `first` on, within `reach` of the centre on every axis.
/// Those past 0 or 1 are put there, so the ends get tried.
std::vector<Point> points_around(const Point& centre, double reach, std::size_t first, std::size_t count,
                                 std::uint64_t seed);
/// Fits a smooth surface to the heights, by kernel ridge regression, and has NLopt climb it among the points.
Point summit_of(std::vector<Point> points, std::vector<double> heights);

} // namespace clashlab::lab
