#include "lab/statistics/sensitivity.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <random>

#include <boost/random/sobol.hpp>

#include "base/text.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {
namespace {

constexpr int resamples = 400;

/// The first-order index of each key, then the total ones, from the chosen units.
using Estimator = std::function<std::vector<double>(const std::vector<int>& units)>;

std::vector<Indices> bootstrapped(int keys, const std::vector<int>& units, const Estimator& estimate) {
  std::vector<Indices> indices(keys);
  if (units.empty()) return indices;
  const std::vector<double> point = estimate(units);
  std::vector<std::vector<double>> draws(point.size());
  std::vector<int> chosen(units.size());
  for (int round = 0; round < resamples && units.size() > 1; ++round) {
    for (std::size_t at = 0; at < units.size(); ++at) chosen[at] = units[mixed(mixed(0, round), at) % units.size()];
    const std::vector<double> again = estimate(chosen);
    for (std::size_t at = 0; at < again.size(); ++at) draws[at].push_back(again[at]);
  }
  const auto with_interval = [&](int at) {
    return Estimate{point[at], quantile(draws[at], 0.025), quantile(draws[at], 0.975)};
  };
  for (int key = 0; key < keys; ++key) indices[key] = {with_interval(key), with_interval(keys + key)};
  return indices;
}

double average_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double variance_of(std::span<const double> values) {
  if (std::adjacent_find(values.begin(), values.end(), std::not_equal_to{}) == values.end()) return 0;
  const double mean = average_of(values);
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return squares / static_cast<double>(values.size());
}

double share_of(double part, double whole) { return whole > 0 ? part / whole : NAN; }

} // namespace

std::vector<std::vector<double>> saltelli_points(int keys, int samples) {
  boost::random::sobol engine{2 * static_cast<std::size_t>(keys)};
  std::vector<std::vector<double>> points;
  for (int sample = 0; sample < samples; ++sample) {
    // The sequence begins with 0, which Boost leaves out, and 1/2 on every axis. In those A equals B and tells
    // nothing, so each axis has a digital shift of its own, which keeps the points as even.
    std::mt19937_64 shifts;
    const auto draw = [&] {
      std::vector<double> point(keys);
      for (double& share : point) share = static_cast<double>(((sample > 0 ? engine() : 0) ^ shifts()) >> 11) * 0x1p-53;
      return point;
    };
    const std::vector<double> a = draw();
    const std::vector<double> b = draw();
    points.push_back(a);
    if (keys == 1) continue;
    points.push_back(b);
    for (int key = 0; key < keys; ++key) points.emplace_back(a)[key] = b[key];
  }
  return points;
}

std::vector<Indices> sobol_indices(int keys, std::span<const double> measured) {
  const std::vector<double> results = in_units(measured, unit_of(measured));
  const int block = keys + 2;
  std::vector<int> whole_blocks;
  for (int first = 0; first + block <= std::ssize(results); first += block)
    if (std::isfinite(average_of(measured.subspan(first, block)))) whole_blocks.push_back(first);
  return bootstrapped(keys, whole_blocks, [&](const std::vector<int>& blocks) {
    std::vector<double> ends;
    for (const int first : blocks) ends.insert(ends.end(), {results[first], results[first + 1]});
    const double mean = average_of(ends);
    const double variance = variance_of(ends) * static_cast<double>(blocks.size());
    std::vector<double> indices(2 * static_cast<std::size_t>(keys));
    for (const int first : blocks)
      for (int key = 0; key < keys; ++key) {
        const double change = results[first + 2 + key] - results[first];
        indices[key] += share_of((results[first + 1] - mean) * change, variance);
        indices[keys + key] += share_of(change * change / 2, variance);
      }
    return indices;
  });
}

std::vector<Indices> grid_indices(std::span<const int> levels, const std::vector<std::vector<double>>& results) {
  const auto keys = static_cast<int>(levels.size());
  const auto arms = static_cast<int>(results.size());
  std::vector<int> whole_seeds;
  for (int seed = 0; seed < std::ssize(results[0]); ++seed)
    if (std::all_of(results.begin(), results.end(), [&](const auto& arm) { return std::isfinite(arm[seed]); }))
      whole_seeds.push_back(seed);
  return bootstrapped(keys, whole_seeds, [&](const std::vector<int>& seeds) {
    std::vector<double> means(arms);
    for (int arm = 0; arm < arms; ++arm)
      for (const int seed : seeds) means[arm] += results[arm][seed] / static_cast<double>(seeds.size());
    means = in_units(means, unit_of(means));
    const double variance = variance_of(means);
    std::vector<double> indices(2 * levels.size());
    for (int key = 0, stride = arms; key < keys; ++key) {
      stride /= levels[key];
      std::vector<double> by_key(levels[key]);
      std::vector<double> by_rest(arms / levels[key]);
      for (int arm = 0; arm < arms; ++arm) {
        by_key[arm / stride % levels[key]] += means[arm] / static_cast<double>(by_rest.size());
        by_rest[arm / (stride * levels[key]) * stride + arm % stride] += means[arm] / levels[key];
      }
      indices[key] = share_of(variance_of(by_key), variance);
      indices[keys + key] = share_of(std::max(0.0, variance - variance_of(by_rest)), variance);
    }
    return indices;
  });
}

} // namespace clashlab::lab
