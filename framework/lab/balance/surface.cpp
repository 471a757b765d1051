#include "lab/balance/surface.hpp"

#include <Eigen/Cholesky>
#include <boost/random/sobol.hpp>
#include <nlopt.h>

#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {
namespace {

/// The fit takes the cube of their number.
constexpr std::size_t most_fitted_points = 600;
constexpr std::size_t most_sobol_axes = 1'000;
/// The variance of one game's luck, over that of the surface.
constexpr double ridge = 0.5;

class Surface {
public:
  Surface(const std::vector<Point>& points, const std::vector<double>& heights) : points_{points} {
    const auto count = std::ssize(points);
    for (const Point& point : points)
      for (const Point& other : points)
        spread_ += squared_gap(point.data(), other) / static_cast<double>(count * count);
    spread_ = std::max(spread_, 1e-9);
    // A few disasters would otherwise shape it all.
    const double floor = quantile(heights, 0.1);
    const double level = quantile(heights, 0.5);
    Eigen::MatrixXd likenesses(count, count);
    weights_.resize(count);
    for (int row = 0; row < count; ++row) {
      weights_[row] = std::max(heights[row], floor) - level;
      for (int column = 0; column < count; ++column)
        likenesses(row, column) = likeness(points[row].data(), points[column]) + (row == column ? ridge : 0);
    }
    weights_ = likenesses.ldlt().solve(weights_).eval();
  }

  double height(const double* place) const {
    double sum = 0;
    for (int at = 0; at < std::ssize(points_); ++at) sum += weights_[at] * likeness(place, points_[at]);
    return sum;
  }

private:
  static double squared_gap(const double* place, const Point& point) {
    double sum = 0;
    for (std::size_t axis = 0; axis < point.size(); ++axis)
      sum += (place[axis] - point[axis]) * (place[axis] - point[axis]);
    return sum;
  }
  double likeness(const double* place, const Point& point) const {
    return std::exp(-squared_gap(place, point) / (2 * spread_));
  }

  const std::vector<Point>& points_;
  double spread_ = 0; ///< the mean squared gap between points
  Eigen::VectorXd weights_;
};

double height_for_nlopt(unsigned, const double* place, double*, void* surface) {
  return static_cast<const Surface*>(surface)->height(place);
}

} // namespace

Point point_of(const Vocabulary& words, const Strategy& strategy) {
  Point point;
  for (const std::size_t lever : strategy.used_levers()) {
    const Strategy::Choice& choice = strategy.choices[lever];
    if (choice.below) point.push_back(words.share_of(lever, *choice.below));
    if (choice.above && !choice.is_constant()) point.push_back(words.share_of(lever, *choice.above));
  }
  if (strategy.has_rule()) point.push_back(words.gauges[strategy.test.gauge].share_below(strategy.test.threshold));
  return point;
}

Strategy moved_to(const Vocabulary& words, Strategy strategy, const Point& point) {
  if (strategy.has_rule()) strategy.test.threshold = words.gauges[strategy.test.gauge].threshold_at(point.back());
  auto next = point.begin();
  for (const std::size_t lever : strategy.used_levers()) {
    Strategy::Choice& choice = strategy.choices[lever];
    const bool constant = choice.is_constant();
    if (choice.below) choice.below = words.value_at(lever, *next++);
    if (choice.above) choice.above = constant ? choice.below : words.value_at(lever, *next++);
  }
  return strategy;
}

std::vector<Point> points_around(const Point& centre, double reach, std::size_t first, std::size_t count,
                                 std::uint64_t seed) {
  boost::random::sobol engine{std::min(centre.size(), most_sobol_axes)};
  engine.discard(first * engine.dimension());
  std::vector<Point> points(count, centre);
  for (Point& point : points)
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      const double share = static_cast<double>((engine() ^ mixed(seed, axis)) >> 11) * 0x1p-53;
      point[axis] = std::clamp(point[axis] + reach * (2 * share - 1), 0.0, 1.0);
    }
  return points;
}

Point summit_of(std::vector<Point> points, std::vector<double> heights) {
  points.resize(std::min(points.size(), most_fitted_points));
  heights.resize(points.size());
  Surface surface{points, heights};
  Point summit = std::ranges::max(points, {}, [&](const Point& point) { return surface.height(point.data()); });
  Point lows = summit;
  Point highs = summit;
  for (const Point& point : points)
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      lows[axis] = std::min(lows[axis], point[axis]);
      highs[axis] = std::max(highs[axis], point[axis]);
    }
  const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> climber{nlopt_create(NLOPT_LN_SBPLX, summit.size()),
                                                                  nlopt_destroy};
  nlopt_set_lower_bounds(climber.get(), lows.data());
  nlopt_set_upper_bounds(climber.get(), highs.data());
  nlopt_set_xtol_abs1(climber.get(), 1e-3);
  nlopt_set_maxeval(climber.get(), 1'000);
  nlopt_set_max_objective(climber.get(), height_for_nlopt, &surface);
  double height = 0;
  nlopt_optimize(climber.get(), summit.data(), &height); // however it ends, it leaves the best point that it saw
  return summit;
}

} // namespace clashlab::lab
