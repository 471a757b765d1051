#include "lab/statistics/comparison.hpp"

#include <algorithm>

#include "base/sorting.hpp"
#include "lab/statistics/rates.hpp"
#include "lab/statistics/sequence.hpp"

namespace clashlab::lab {
namespace {

/// What one effect is about, and the values that it rests on.
struct Row {
  std::size_t metric;
  std::size_t moment;
  int arm;
  bool is_rate;
  std::span<const double> baseline;
  std::span<const double> values;
};

std::vector<Row> rows_of(const Results& results) {
  const Plan& plan = results.plan;
  std::map<std::size_t, bool> is_rate; // by metric, each once
  for (const std::string& name : results.judged())
    is_rate[plan.metric_place(name)] = results.is_rate(plan.metric_place(name));
  std::vector<Row> rows;
  for (const int first : compared_arms(plan))
    for (const auto& [metric, rate] : is_rate)
      for (std::size_t moment = 0; moment < results.moments(); ++moment)
        for (int arm = first; arm < first + plan.levels(); ++arm)
          rows.push_back({metric, moment, arm, rate, results.of(metric, plan.baseline_of(arm), moment),
                          results.of(metric, arm, moment)});
  return rows;
}

ConfidenceSequence sequence_of(const Row& row, const Question& question, std::size_t rows) {
  return {row.baseline, row.values, row.is_rate, question.margin, static_cast<int>(rows)};
}

Effect effect_of(const Row& row, const Plan& plan, std::size_t rows) {
  Effect effect = plan.question.is_sequential() ? sequence_of(row, plan.question, rows).with_interval()
                  : row.is_rate                 ? paired_rate_effect(row.baseline, row.values)
                                                : paired_effect(row.baseline, row.values);
  effect.metric = plan.metrics[row.metric];
  effect.arm = row.arm;
  if (!plan.question.turns.empty()) effect.turn = plan.question.turns[row.moment];
  return effect;
}

/// The seed whose differences in this arm lie nearest to the mean differences.
int typical_seed_of(const std::vector<Row>& rows, const std::vector<Effect>& effects, int arm) {
  std::vector<double> oddness(rows[0].values.size());
  for (std::size_t at = 0; at < rows.size(); ++at)
    for (std::size_t seed = 0; rows[at].arm == arm && seed < oddness.size(); ++seed) {
      const double gap = rows[at].values[seed] - rows[at].baseline[seed] - effects[at].difference;
      oddness[seed] += std::isnan(gap) ? 100 : effects[at].deviation > 0 ? std::pow(gap / effects[at].deviation, 2) : 0;
    }
  return static_cast<int>(std::ranges::min_element(oddness) - oddness.begin());
}

/// Between the first two neighbours whose estimates lie on either side of 0.
double zero_between(const Plan& plan, std::span<const Effect> levels) {
  for (std::size_t at = 1; at < levels.size(); ++at) {
    const double before = levels[at - 1].difference;
    const double after = levels[at].difference;
    if (before * after <= 0 && before != after)
      return std::lerp(*parse_number(level_of(plan, levels[at - 1])), *parse_number(level_of(plan, levels[at])),
                       before / (before - after));
  }
  return NAN;
}

/// `levels` holds one effect at each. Only those whose intervals leave out 0 count as having a sign.
void add_crossings(const Plan& plan, std::vector<Effect> levels, std::vector<Crossing>& crossings) {
  const auto number = [&](const Effect& effect) { return parse_number(level_of(plan, effect)); };
  const bool numeric = std::ranges::all_of(levels, [&](const Effect& each) { return number(each).has_value(); });
  if (numeric) sort_by(levels, number);
  std::vector<std::vector<std::size_t>> stretches; // of one sign
  for (std::size_t at = 0; at < levels.size(); ++at) {
    if (!(levels[at].low > 0 || levels[at].high < 0)) continue;
    if (stretches.empty() || levels[stretches.back()[0]].difference * levels[at].difference < 0)
      stretches.emplace_back();
    stretches.back().push_back(at);
  }
  const auto is_sure = [&](std::size_t at) { return levels[at].has_direction(); };
  for (std::size_t next = 1; next < stretches.size(); ++next) {
    const std::vector<std::size_t>& left = stretches[next - 1];
    const std::vector<std::size_t>& right = stretches[next];
    const bool sure = std::ranges::any_of(left, is_sure) && std::ranges::any_of(right, is_sure);
    if (!std::ranges::any_of(left, is_sure) && !std::ranges::any_of(right, is_sure)) continue;
    const std::size_t before = sure ? *std::find_if(left.rbegin(), left.rend(), is_sure) : left.back();
    const std::size_t after = sure ? *std::ranges::find_if(right, is_sure) : right.front();
    const auto between = std::span{levels}.subspan(left.back(), right.front() - left.back() + 1);
    crossings.push_back({levels[before], levels[after], numeric ? zero_between(plan, between) : NAN, sure});
  }
}

} // namespace

std::vector<int> compared_arms(const Plan& plan) {
  std::vector<int> arms;
  for (int arm = plan.levels(); arm < plan.arm_count(); arm += plan.levels()) arms.push_back(arm);
  return arms;
}

Comparison::Comparison(const Results& results) {
  const Plan& plan = results.plan;
  const std::vector<Row> rows = rows_of(results);
  if (rows.empty()) throw damaged("it compares nothing");
  for (const Row& row : rows) effects.push_back(effect_of(row, plan, rows.size()));
  if (!plan.question.is_sequential()) correct(effects);
  for (auto first = effects.begin(); plan.levels() > 1 && first != effects.end(); first += plan.levels())
    add_crossings(plan, {first, first + plan.levels()}, crossings);
  const auto surer = [](const Effect& a, const Effect& b) {
    return a.p < b.p || (!std::isnan(a.p) && std::isnan(b.p));
  };
  typical_arm = std::min_element(effects.begin(), effects.end(), surer)->arm;
  typical_seed = typical_seed_of(rows, effects, typical_arm);
}

bool is_settled(const Results& results) {
  const std::vector<Row> rows = rows_of(results);
  return std::ranges::all_of(rows, [&](const Row& row) {
    const Effect effect = sequence_of(row, results.plan.question, rows.size()).verdict();
    return effect.is_decided() || effect.pairs == 0;
  });
}

} // namespace clashlab::lab
