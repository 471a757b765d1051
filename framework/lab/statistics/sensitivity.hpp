// Which of several things matters: the share of a metric's variance that each accounts for.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "lab/statistics/estimate.hpp"

namespace clashlab::lab {

/// Each with a 95% interval, by the bootstrap.
struct Indices {
  Estimate first; ///< alone
  Estimate total; ///< with all its interactions
};

/// `samples` blocks of Sobol points in the unit cube: A, B, and A with each key in turn from B.
/// With one key there is nothing to tell apart, and a block is A alone.
std::vector<std::vector<double>> saltelli_points(int keys, int samples);

/// From the results at those points, by the estimators of Saltelli and of Jansen. Blocks with a gap are left out.
std::vector<Indices> sobol_indices(int keys, std::span<const double> results);

/// Exact for a full grid, in which the last key runs fastest. `results` holds each arm's result on each seed.
std::vector<Indices> grid_indices(std::span<const int> levels, const std::vector<std::vector<double>>& results);

} // namespace clashlab::lab
