#include "lab/statistics/results.hpp"

#include <cmath>

namespace clashlab::lab {
namespace {

constexpr std::size_t most_failures_told = 5;

} // namespace

Results::Results(Plan planned, int seeds)
    : plan{std::move(planned)},
      values(plan.metrics.size(), std::vector(plan.arms.size(), std::vector<double>(seeds, NAN))),
      values_at_(plan.question.turns.size(), values), without_number_(plan.metrics.size()) {}

Results::Results(const Store& store, const Plan& planned) : Results{planned, planned.seeds} {
  store.each_run(plan, [&](const RunResult& run) {
    if (plan.kind == Kind::tune || run.run <= plan.runs()) add(run);
  });
  if (plan.kind != Kind::tune) runs = plan.runs_of_shard();
}

void Results::add(const RunResult& run) {
  ++runs;
  if (!run.ok()) {
    const auto is_alike = [&](const Failure& each) {
      return each.first.status == run.status && each.first.message == run.message;
    };
    if (const auto known = std::ranges::find_if(failures_, is_alike); known != failures_.end()) {
      ++known->more;
    } else if (failures_.size() < most_failures_told) {
      failures_.push_back({run});
    }
    return;
  }
  ++succeeded;
  const std::uint64_t seed = run.seed - plan.first_seed;
  for (std::size_t metric = 0; metric < values.size(); ++metric) {
    without_number_[metric] += std::isfinite(run.metrics[metric]) ? 0 : 1;
    if (seed >= values[metric][run.arm].size()) continue; // a tuning checks its winner on further seeds
    values[metric][run.arm][seed] = run.metrics[metric];
    for (std::size_t moment = 0; moment < values_at_.size(); ++moment)
      values_at_[moment][metric][run.arm][seed] = run.metrics_at[moment * values.size() + metric];
  }
}

std::span<const double> Results::of(std::size_t metric, int arm, std::size_t moment) const {
  return std::span{(values_at_.empty() ? values : values_at_[moment])[metric][arm]}.first(plan.seeds);
}

bool Results::is_rate(std::size_t metric) const {
  std::array<bool, 2> seen{};
  for (std::size_t moment = 0; moment < moments(); ++moment)
    for (int arm = 0; arm < plan.arm_count(); ++arm)
      for (const double value : of(metric, arm, moment)) {
        if (!std::isfinite(value)) continue;
        if (value != 0 && value != 1) return false;
        seen[value == 1 ? 1 : 0] = true;
      }
  return (seen[0] && seen[1]) || contains(plan.yes_or_no, plan.metrics[metric]);
}

std::string Results::missing_text() const {
  if (missing() == 0) return "";
  std::string text = fmt::format("{} of {} runs are missing.{}\n", missing(), runs,
                                 succeeded > 0 ? " If they are not a fair sample, neither are the rest." : "");
  for (const auto& [run, more] : failures_)
    text += fmt::format("  run {}{}, {}: {}\n    {}\n", run.run, more > 0 ? fmt::format(" and {} more", more) : "",
                        name_of(run.status), run.message, plan.replay_command(run.arm, run.seed));
  if (failures_.size() == most_failures_told) text += "  With --out, failures.csv lists every run that failed.\n";
  if (failures_.empty()) text += "  They were never played: give each unfinished shard its command again.\n";
  return printable(text);
}

Names Results::notes() const {
  Names notes = plan.notes;
  for (const std::string& metric : judged()) {
    const int lacking = without_number_[plan.metric_place(metric)];
    if (lacking > 0)
      notes.push_back(fmt::format("{} was not a number at the end of {} of {} runs{}.", metric, lacking, succeeded,
                                  lacking == succeeded ? "" : "; the rest may be no fair sample"));
  }
  return notes;
}

std::string Results::notes_text() const {
  std::string text;
  for (const std::string& note : notes()) text += note + "\n"; // unwrapped, as one may end in a flag to copy
  return text.empty() ? text : text + "\n";
}

std::string figure(double value, int digits) { return std::isnan(value) ? "-" : rounded(value, digits); }

std::string counted(int count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string listed(Names items, const std::string& last_joint) {
  if (items.size() < 2) return joined(items);
  const std::string last = items.back();
  items.pop_back();
  return joined(items) + last_joint + last;
}

std::string paragraph(const std::string& text, std::size_t indent) { return wrapped(split(text, ' '), indent) + "\n"; }

} // namespace clashlab::lab
