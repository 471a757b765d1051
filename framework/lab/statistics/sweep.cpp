#include "lab/statistics/sweep.hpp"

#include <algorithm>
#include <numeric>

#include "base/sorting.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {
namespace {

std::string interval(const Estimate& estimate) {
  if (std::isnan(estimate.value)) return "-";
  return fmt::format("{:.2f}", estimate.value) +
         (std::isnan(estimate.low) ? "" : fmt::format(" [{:.2f}, {:.2f}]", estimate.low, estimate.high));
}

/// The last key runs fastest, so each key's number of values shows in when the keys before it first move.
std::vector<int> grid_levels(const Plan& plan) {
  std::vector<int> levels(plan.keys.size());
  int stride = 1;
  for (std::size_t key = levels.size(); key-- > 0; stride *= levels[key]) {
    const auto same_before = [&](int arm) {
      return std::equal(plan.arms[0].begin(), plan.arms[0].begin() + key, plan.arms[arm].begin());
    };
    for (levels[key] = 1; stride * levels[key] < plan.arm_count() && same_before(stride * levels[key]);) ++levels[key];
  }
  if (stride != plan.arm_count()) throw damaged("its arms are no grid");
  return levels;
}

/// With the same seeds everywhere, what a seed does to all arms alike is no noise.
double luck_share(const std::vector<std::vector<double>>& arms, const std::vector<double>& means) {
  const double unit = unit_of(means);
  std::vector<double> noise(arms[0].size());
  std::vector<double> gaps(arms.size());
  for (std::size_t seed = 0; seed < noise.size(); ++seed) {
    for (std::size_t arm = 0; arm < arms.size(); ++arm) gaps[arm] = arms[arm][seed] - means[arm];
    noise[seed] = std::pow(Summary{gaps}.deviation / unit, 2);
  }
  const double spread = std::pow(Summary{means}.deviation / unit, 2);
  return noise.size() < 2 ? NAN : Summary{noise}.mean / static_cast<double>(noise.size() - 1) / spread;
}

/// A Sobol block counts if each of its arms has a mean, and a grid's seed if each arm has a value on it.
int runs_in_indices(const Plan& plan, const std::vector<std::vector<double>>& arms) {
  int runs = 0;
  if (plan.samples == 0) {
    for (int seed = 0; seed < plan.seeds; ++seed)
      if (std::ranges::all_of(arms, [&](const auto& arm) { return std::isfinite(arm[seed]); }))
        runs += plan.arm_count();
    return runs;
  }
  const int block = plan.arm_count() / plan.samples;
  for (int first = 0; first < plan.arm_count(); first += block) {
    std::vector<int> counts(block);
    for (int at = 0; at < block; ++at) counts[at] = Summary{arms[first + at]}.count;
    if (std::ranges::min(counts) > 0) runs += std::accumulate(counts.begin(), counts.end(), 0);
  }
  return runs;
}

std::string mean_cell(const Summary& summary, int seeds) {
  return figure(summary.mean) + (summary.count < seeds ? " [" + counted(summary.count, "run") + "]" : "");
}

std::string arm_table(const Results& results) {
  const Plan& plan = results.plan;
  std::vector<Names> lines{plan.keys};
  lines[0].insert(lines[0].end(), plan.metrics.begin(), plan.metrics.end());
  std::vector<int> order(plan.arm_count());
  std::iota(order.begin(), order.end(), 0);
  if (plan.samples > 0 && plan.keys.size() == 1)
    sort_by(order, [&](int arm) { return parse_number(plan.arms[arm][0]); });
  for (const int arm : order) {
    Names& line = lines.emplace_back(plan.arms[arm]);
    for (const auto& metric : results.values) line.push_back(mean_cell(Summary{metric[arm]}, plan.seeds));
  }
  return aligned(lines);
}

std::string spread_table(const Results& results) {
  std::vector<Names> lines{{"metric", "mean", "sd", "least", "median", "most", "runs"}};
  for (std::size_t metric = 0; metric < results.values.size(); ++metric) {
    std::vector<double> all;
    for (const std::vector<double>& arm : results.values[metric]) all.insert(all.end(), arm.begin(), arm.end());
    const Summary summary{all};
    lines.push_back({results.plan.metrics[metric], figure(summary.mean), figure(summary.deviation),
                     figure(quantile(all, 0)), figure(quantile(all, 0.5)), figure(quantile(all, 1)),
                     std::to_string(summary.count)});
  }
  return aligned(lines);
}

} // namespace

bool Sensitivity::is_too_noisy() const {
  return std::ranges::all_of(keys, [&](const Indices& key) { return key.total.value < luck; });
}

std::vector<Sensitivity> sensitivities(const Results& results) {
  const Plan& plan = results.plan;
  std::vector<Sensitivity> all;
  for (std::size_t metric = 0; plan.keys.size() > 1 && metric < plan.metrics.size(); ++metric) {
    const auto& arms = results.values[metric];
    std::vector<double> means(arms.size());
    std::transform(arms.begin(), arms.end(), means.begin(),
                   [](const std::vector<double>& arm) { return Summary{arm}.mean; });
    all.push_back({plan.metrics[metric],
                   plan.samples > 0 ? sobol_indices(static_cast<int>(plan.keys.size()), means)
                                    : grid_indices(grid_levels(plan), arms),
                   luck_share(arms, means), runs_in_indices(plan, arms)});
  }
  return all;
}

std::string sweep_text(const Results& results, const std::vector<Sensitivity>& sensitivities) {
  constexpr int most_arms_listed = 64;
  const Plan& plan = results.plan;
  std::string text = fmt::format("{}: {}, {} on {}\n\n{}", plan.name, counted(results.runs, "run"),
                                 counted(plan.arm_count(), "arm"), counted(plan.seeds, "seed"), results.notes_text());
  if (results.succeeded == 0) return printable(text) + results.missing_text();
  const bool in_blocks =
      plan.samples > 0 && plan.keys.size() > 1; // such arms are made for the indices, not for reading
  text += plan.keys.empty() || in_blocks || plan.arm_count() > most_arms_listed ? spread_table(results)
                                                                                : arm_table(results);
  std::vector<Names> lines{{"metric", "what matters", "first-order", "total", "runs"}};
  for (const Sensitivity& each : sensitivities) {
    if (each.is_too_noisy()) {
      lines.push_back({each.metric, "(too noisy to rank)", "", "", std::to_string(each.runs)});
      continue;
    }
    std::vector<std::size_t> order(each.keys.size());
    std::iota(order.begin(), order.end(), 0);
    sort_descending_by(order, [&](std::size_t key) { return each.keys[key].total.value; });
    for (const std::size_t key : order)
      lines.push_back({key == order[0] ? each.metric : "", plan.keys[key], interval(each.keys[key].first),
                       interval(each.keys[key].total), key == order[0] ? std::to_string(each.runs) : ""});
    if (each.luck >= 0.005) lines.push_back({"", "(luck)", "", fmt::format("{:.2f}", std::min(each.luck, 1.0))});
  }
  if (!sensitivities.empty()) text += "\nShares of the variance between arms, with 95% intervals:\n" + aligned(lines);
  if (std::ranges::any_of(sensitivities, &Sensitivity::is_too_noisy))
    text += "\nToo noisy to rank: every key's total is below what luck alone gives. Add --seeds.\n";
  return printable(text) + (results.missing() > 0 ? "\n" + results.missing_text() : "");
}

} // namespace clashlab::lab
