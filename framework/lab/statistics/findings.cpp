#include "lab/statistics/findings.hpp"

#include <algorithm>
#include <numeric>

namespace clashlab::lab {
namespace {

constexpr std::size_t most_failures_told = 5;

std::string figure(double value, int digits = 4) { return std::isnan(value) ? "-" : rounded(value, digits); }
std::string with_sign(double value) { return (value > 0 ? "+" : "") + figure(value, 3); }

std::string relative(const Effect& effect) {
  return effect.baseline > 0 && effect.mean >= 0 && effect.difference != 0
             ? fmt::format(" ({}%)", with_sign(*parse_number(rounded(100 * effect.difference / effect.baseline, 2))))
             : "";
}

std::string doubt(const Effect& effect) {
  if (effect.pairs < 2) return "too few pairs of runs gave a value";
  if (effect.deviation == 0 && effect.difference == 0) return "the same on every seed";
  std::string seen = effect.deviation == 0 ? "the same gap on every seed"
                                           : fmt::format("±{} could have been seen", rounded(effect.detectable, 2));
  if (!(effect.seeds_needed < 1e5)) return seen;
  return fmt::format("{}; about {} seeds would settle it", seen,
                     exact(*parse_number(fmt::format("{:.1e}", effect.seeds_needed))));
}

bool decided(const Effect& effect) { return std::string_view{effect.verdict()} != "undecided"; }

std::string listed(Names items) {
  if (items.size() < 2) return joined(items);
  const std::string last = items.back();
  items.pop_back();
  return joined(items) + " and " + last;
}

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
  std::vector<double> noise(arms[0].size());
  std::vector<double> gaps(arms.size());
  for (std::size_t seed = 0; seed < noise.size(); ++seed) {
    for (std::size_t arm = 0; arm < arms.size(); ++arm) gaps[arm] = arms[arm][seed] - means[arm];
    noise[seed] = std::pow(Summary{gaps}.deviation, 2);
  }
  return noise.size() < 2
             ? NAN
             : Summary{noise}.mean / static_cast<double>(noise.size() - 1) / std::pow(Summary{means}.deviation, 2);
}

std::string arm_table(const Results& results) {
  const Plan& plan = results.plan;
  std::vector<Names> lines{plan.keys};
  lines[0].insert(lines[0].end(), plan.metrics.begin(), plan.metrics.end());
  std::vector<int> order(plan.arm_count());
  std::iota(order.begin(), order.end(), 0);
  if (plan.samples > 0 && plan.keys.size() == 1)
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return parse_number(plan.arms[a][0]) < parse_number(plan.arms[b][0]); });
  for (const int arm : order) {
    Names& line = lines.emplace_back(plan.arms[arm]);
    for (const auto& metric : results.values) line.push_back(figure(Summary{metric[arm]}.mean));
  }
  return aligned(lines);
}

std::string spread_table(const Results& results) {
  std::vector<Names> lines{{"metric", "mean", "sd", "least", "median", "most"}};
  for (std::size_t metric = 0; metric < results.values.size(); ++metric) {
    std::vector<double> all;
    for (const std::vector<double>& arm : results.values[metric]) all.insert(all.end(), arm.begin(), arm.end());
    const Summary summary{all};
    lines.push_back({results.plan.metrics[metric], figure(summary.mean), figure(summary.deviation),
                     figure(quantile(all, 0)), figure(quantile(all, 0.5)), figure(quantile(all, 1))});
  }
  return aligned(lines);
}

} // namespace

Results::Results(const Store& store, Plan planned)
    : plan{std::move(planned)},
      values(plan.metrics.size(), std::vector(plan.arms.size(), std::vector<double>(plan.seeds, NAN))) {
  int stored = 0;
  store.each_run(plan, [&](const RunResult& run) {
    ++stored;
    if (run.status == "ok") ++succeeded;
    if (run.status != "ok" && failures.size() < most_failures_told) failures.push_back(run);
    if (run.seed - plan.first_seed >= static_cast<std::uint64_t>(plan.seeds)) return;
    for (std::size_t metric = 0; metric < values.size(); ++metric)
      values[metric][run.arm][run.seed - plan.first_seed] = run.metrics[metric];
  });
  runs = plan.command == "tune" ? stored : (plan.runs() - plan.shard + plan.shards) / plan.shards;
}

std::string Results::missing_text() const {
  if (missing() == 0) return "";
  std::string text =
      fmt::format("{} of {} runs are missing. If they are not a fair sample, neither are the rest.\n", missing(), runs);
  for (const RunResult& run : failures)
    text += fmt::format("  run {}, {}: {}\n    {}\n", run.run, run.status, run.message,
                        plan.replay_command(run.arm, run.seed));
  if (failures.size() == most_failures_told) text += "  With --out, failures.csv lists every run that failed.\n";
  if (failures.empty()) text += "  They were never played: give each unfinished shard its command again.\n";
  return printable(text);
}

Comparison::Comparison(const Results& results) {
  const Plan& plan = results.plan;
  for (int arm = 1; arm < plan.arm_count(); ++arm)
    for (std::size_t metric = 0; metric < plan.metrics.size(); ++metric) {
      Effect& effect = effects.emplace_back(paired_effect(results.values[metric][0], results.values[metric][arm]));
      effect.metric = plan.metrics[metric];
      effect.arm = arm;
    }
  correct(effects);
  const auto surer = [](const Effect& a, const Effect& b) {
    return a.p < b.p || (!std::isnan(a.p) && std::isnan(b.p));
  };
  if (effects.empty()) throw damaged("it compares nothing");
  typical_arm = std::min_element(effects.begin(), effects.end(), surer)->arm;
  // The typical seed is the one whose differences lie nearest to the mean differences.
  std::vector<double> oddness(plan.seeds);
  for (std::size_t metric = 0; metric < plan.metrics.size(); ++metric) {
    const Effect& effect = effects[(typical_arm - 1) * plan.metrics.size() + metric];
    for (int seed = 0; seed < plan.seeds; ++seed) {
      const double gap =
          results.values[metric][typical_arm][seed] - results.values[metric][0][seed] - effect.difference;
      oddness[seed] += std::isnan(gap) ? 100 : effect.deviation > 0 ? std::pow(gap / effect.deviation, 2) : 0;
    }
  }
  typical_seed = static_cast<int>(std::min_element(oddness.begin(), oddness.end()) - oddness.begin());
}

std::string in_words(const Effect& effect) {
  return effect.verdict() + (decided(effect) ? relative(effect) : ": " + doubt(effect));
}

std::string verdict_on(const Results& results, const Comparison& comparison, int arm) {
  Names found;
  int undecided = 0;
  bool judged = false;
  for (const Effect& effect : comparison.effects) {
    judged = judged || (effect.arm == arm && effect.pairs >= 2);
    if (effect.arm == arm && decided(effect)) found.push_back(fmt::format("{} is {}", effect.metric, in_words(effect)));
    if (effect.arm == arm && !decided(effect)) ++undecided;
  }
  const Plan& plan = results.plan;
  const std::string key = plan.keys.size() == 1 ? plan.keys[0] + "=" : "";
  const std::string opening = fmt::format("With {}{} in place of {}, ", key, plan.label(arm), plan.label(0));
  if (!judged) return opening + "too few pairs of runs gave a value to judge by.";
  if (found.empty()) return opening + "no difference stands out from luck.";
  return opening + listed(found) +
         (undecided == 0   ? "."
          : undecided == 1 ? "; one more is undecided."
                           : fmt::format("; {} more are undecided.", undecided));
}

Names replay_commands(const Results& results, const Comparison& comparison) {
  const std::uint64_t seed = results.plan.first_seed + comparison.typical_seed;
  return {results.plan.replay_command(0, seed) + " --out a",
          results.plan.replay_command(comparison.typical_arm, seed) + " --out b",
          "clashlab diff a/final.save b/final.save"};
}

std::string comparison_text(const Results& results, const Comparison& comparison) {
  const Plan& plan = results.plan;
  std::string text = fmt::format("{}: {} arms on {} seeds\n", plan.name, plan.arm_count(), plan.seeds);
  for (int arm = 1; arm < plan.arm_count(); ++arm) {
    std::vector<Names> lines{{"metric", "baseline", "this arm", "difference", "95% interval", "p", "verdict"}};
    for (const Effect& each : comparison.effects)
      if (each.arm == arm)
        lines.push_back({each.metric, figure(each.baseline), figure(each.mean), with_sign(each.difference),
                         with_sign(each.low) + " to " + with_sign(each.high),
                         each.p < 0.001 ? "<0.001" : figure(each.p, 2),
                         in_words(each) + (each.pairs < plan.seeds ? fmt::format(" [{} pairs]", each.pairs) : "")});
    text += "\n" + wrapped(split(verdict_on(results, comparison, arm), ' '), 0) + "\n\n" + aligned(lines);
  }
  if (results.missing() > 0) text += "\n" + results.missing_text();
  if (std::ranges::all_of(comparison.effects, [](const Effect& each) { return each.pairs == 0; }))
    return printable(text);
  return printable(text + "\nTo look into a typical pair, with diff and why:\n  " +
                   joined(replay_commands(results, comparison), "\n  ") + "\n");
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
                   luck_share(arms, means)});
  }
  return all;
}

std::string sweep_text(const Results& results, const std::vector<Sensitivity>& sensitivities) {
  constexpr int most_arms_listed = 64;
  const Plan& plan = results.plan;
  std::string text = fmt::format("{}: {} runs, {} arm{} on {} seed{}\n\n", plan.name, results.runs, plan.arm_count(),
                                 plan.arm_count() == 1 ? "" : "s", plan.seeds, plan.seeds == 1 ? "" : "s");
  const bool in_blocks =
      plan.samples > 0 && plan.keys.size() > 1; // such arms are made for the indices, not for reading
  text += plan.keys.empty() || in_blocks || plan.arm_count() > most_arms_listed ? spread_table(results)
                                                                                : arm_table(results);
  std::vector<Names> lines{{"metric", "what matters", "first-order", "total"}};
  for (const Sensitivity& each : sensitivities) {
    std::vector<std::size_t> order(each.keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return each.keys[a].total.value > each.keys[b].total.value; });
    for (const std::size_t key : order)
      lines.push_back({key == order[0] ? each.metric : "", plan.keys[key], interval(each.keys[key].first),
                       interval(each.keys[key].total)});
    if (each.luck >= 0.005) lines.push_back({"", "(luck)", "", fmt::format("{:.2f}", std::min(each.luck, 1.0))});
  }
  if (!sensitivities.empty()) text += "\nShares of the variance between arms, with 95% intervals:\n" + aligned(lines);
  return printable(text) + (results.missing() > 0 ? "\n" + results.missing_text() : "");
}

} // namespace clashlab::lab
