#include "report/experiment_report.hpp"

#include "lab/running/thumbnail.hpp"
#include "report/page.hpp"

namespace clashlab::report {
namespace {

constexpr int most_seeds_drawn = 400;
constexpr int most_arms_drawn = 5000;

Json typed_json(const std::string& value) { return parse_number(value) ? Json{*parse_number(value)} : Json{value}; }

Json settings_json(const lab::Plan& plan, int arm) {
  Json settings = Json::object();
  for (std::size_t key = 0; key < plan.keys.size(); ++key)
    settings.set(plan.keys[key], typed_json(plan.arms[arm][key]));
  return settings;
}

/// What a page needs beside the findings.
Json with_plan(Json findings, const lab::Results& results) {
  const lab::Plan& plan = results.plan;
  return findings.set("missing", results.missing_text())
      .set("seeds", plan.seeds)
      .set("first_seed", plan.first_seed)
      .set("keys", plan.keys)
      .set("metrics", plan.metrics)
      .set("command", plan.replay);
}

/// By metric, arm and seed.
Json spread_json(const lab::Results& results) {
  Json metrics = Json::array();
  for (const auto& metric : results.values) {
    Json arms = Json::array();
    for (const std::vector<double>& arm : metric)
      arms.add(std::vector<double>{arm.begin(), arm.begin() + std::min(results.plan.seeds, most_seeds_drawn)});
    metrics.add(arms);
  }
  return metrics;
}

/// By metric: [turn, mean, low, high] at some of the turns that at least half of the runs reached.
Json bands_json(const lab::Store& store, const lab::Plan& plan, int arm) {
  constexpr int most_points = 50;
  const std::size_t metrics = plan.metrics.size();
  const int seeds = std::min(plan.seeds, 5 * most_seeds_drawn);
  std::size_t longest = 0;
  for (int seed = 0; seed < seeds; ++seed)
    longest = std::max(longest, store.details(plan.run_number(arm, seed)).turns.size());
  const std::size_t stride = std::max<std::size_t>(1, (longest + most_points - 2) / most_points);
  std::map<int, std::vector<std::vector<double>>> by_turn;
  int runs = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    const lab::RunDetails details = store.details(plan.run_number(arm, seed));
    if (details.turns.empty() || details.series.size() != details.turns.size() * metrics) continue;
    ++runs;
    for (std::size_t at = 0; at < details.series.size(); ++at)
      if (const std::size_t point = at / metrics; point % stride == 0 || point + 1 == details.turns.size())
        by_turn.try_emplace(details.turns[point], metrics).first->second[at % metrics].push_back(details.series[at]);
  }
  Json bands = Json::array();
  for (std::size_t metric = 0; metric < metrics; ++metric) {
    Json points = Json::array();
    for (const auto& [turn, values] : by_turn)
      if (const lab::Summary each{values[metric]}; 2 * each.count >= runs)
        points.add(Json::array().add(turn).add(each.mean).add(each.low).add(each.high));
    bands.add(points);
  }
  return bands;
}

Json sketch_json(const lab::Store& store, int run) {
  const lab::Thumbnail sketch = lab::Thumbnail::unpack(store.details(run).sketch);
  return Json::object({{"width", sketch.width},
                       {"height", sketch.height},
                       {"hex", sketch.hex},
                       {"terrain", sketch.terrain},
                       {"civ", sketch.civ},
                       {"names", sketch.names}});
}

/// The arm, the metric, and the turn if one was asked for.
Json subject_json(const lab::Plan& plan, const lab::Effect& effect) {
  Json subject = Json::object({{"metric", effect.metric}, {"arm", plan.label(effect.arm)}});
  if (effect.turn >= 0) subject.set("turn", effect.turn);
  return subject;
}

Json effect_json(const lab::Plan& plan, const lab::Effect& effect) {
  Json json = subject_json(plan, effect);
  if (plan.question.levels > 0) json.set("by", lab::level_of(plan, effect));
  json.set("baseline", effect.baseline).set("mean", effect.mean).set("difference", effect.difference);
  json.set("ci_low", effect.low).set("ci_high", effect.high).set("p", effect.p).set("verdict", effect.verdict());
  json.set("pairs", effect.pairs).set("sd", effect.deviation).set("rate", effect.is_rate);
  json.set("detectable", effect.detectable).set("seeds_needed", effect.seeds_needed);
  if (plan.question.is_sequential()) json.set("margin", effect.margin);
  return json.set("words", lab::in_words(effect)).set("identical", lab::is_identical(effect));
}

Json crossings_json(const lab::Plan& plan, const std::vector<lab::Crossing>& crossings) {
  Json all = Json::array();
  for (const lab::Crossing& each : crossings)
    all.add(subject_json(plan, each.before)
                .set("between", Names{lab::level_of(plan, each.before), lab::level_of(plan, each.after)})
                .set("near", each.near)
                .set("sure", each.sure));
  return all;
}

Json arms_json(const lab::Results& results, int most) {
  Json arms = Json::array();
  for (int arm = 0; arm < std::min(results.plan.arm_count(), most); ++arm) {
    Json means = Json::object();
    Json counts = Json::object();
    for (std::size_t metric = 0; metric < results.values.size(); ++metric) {
      const lab::Summary summary{results.values[metric][arm]};
      means.set(results.plan.metrics[metric], summary.mean);
      counts.set(results.plan.metrics[metric], summary.count);
    }
    arms.add(Json::object({{"settings", settings_json(results.plan, arm)}, {"means", means}, {"runs", counts}}));
  }
  return arms;
}

Json sensitivity_json(const lab::Results& results, const std::vector<lab::Sensitivity>& sensitivities) {
  Json all = Json::array();
  for (const lab::Sensitivity& each : sensitivities)
    for (std::size_t key = 0; key < each.keys.size(); ++key) {
      const auto& [first, total] = each.keys[key];
      all.add(Json::object({{"metric", each.metric},
                            {"key", results.plan.keys[key]},
                            {"first", first.value},
                            {"first_low", first.low},
                            {"first_high", first.high},
                            {"total", total.value},
                            {"total_low", total.low},
                            {"total_high", total.high},
                            {"luck", each.luck},
                            {"too_noisy", each.is_too_noisy()},
                            {"runs", each.runs}}));
    }
  return all;
}

} // namespace

Json counts_json(const lab::Results& results) {
  return Json::object({{"runs", results.runs}, {"failed", results.missing()}, {"notes", results.notes()}});
}

Json comparison_json(const lab::Results& results, const lab::Comparison& comparison) {
  const lab::Plan& plan = results.plan;
  Json effects = Json::array();
  for (const lab::Effect& effect : comparison.effects) effects.add(effect_json(plan, effect));
  Json json = counts_json(results).set("seeds", plan.seeds).set("effects", effects);
  if (plan.question.levels > 0) json.set("crossings", crossings_json(plan, comparison.crossings));
  return json.set("replay", lab::replay_commands(results, comparison));
}

Json sweep_json(const lab::Results& results, const std::vector<lab::Sensitivity>& sensitivities, int most_arms) {
  return counts_json(results)
      .set("arms", arms_json(results, most_arms))
      .set("sensitivity", sensitivity_json(results, sensitivities));
}

Json tuning_json(const lab::Results& results, const lab::Tuning& tuning) {
  Json targets = Json::array();
  for (const lab::Tuning::Check& check : tuning.checks)
    targets.add(Json::object({{"metric", check.target.metric},
                              {"target", check.target.value},
                              {"searched", check.searched.mean},
                              {"unseen", check.unseen.mean},
                              {"ci_low", check.unseen.low},
                              {"ci_high", check.unseen.high},
                              {"met", check.verdict() == lab::Tuning::Verdict::met},
                              {"verdict", name_of(check.verdict())},
                              {"tolerance", check.leeway},
                              {"searched_runs", check.searched.count},
                              {"unseen_runs", check.unseen.count},
                              {"words", check.in_words()}}));
  return counts_json(results)
      .set("met", tuning.met())
      .set("verdict", name_of(tuning.verdict()))
      .set("best", settings_json(results.plan, tuning.best))
      .set("targets", targets)
      .set("misses", tuning.misses);
}

void write_comparison(const fs::path& path, const lab::Store& store, const lab::Results& results,
                      const lab::Comparison& comparison) {
  const lab::Plan& plan = results.plan;
  const int typical_level = plan.baseline_of(comparison.typical_arm);
  Json arms = Json::array();
  for (int arm = 0; arm < plan.arm_count(); ++arm) {
    Json entry = Json::object({{"label", plan.label(arm)}, {"bands", bands_json(store, plan, arm)}});
    if (plan.baseline_of(arm) == typical_level)
      entry.set("sketch", sketch_json(store, plan.run_number(arm, comparison.typical_seed)));
    arms.add(entry);
  }
  Json verdicts = Json::array();
  for (const int arm : lab::compared_arms(plan)) verdicts.add(lab::verdicts_on(results, comparison, arm));
  Names levels(plan.question.levels);
  for (std::size_t level = 0; level < levels.size(); ++level) levels[level] = plan.arms[level].back();
  write_page(path, "compare", plan.name,
             with_plan(comparison_json(results, comparison), results)
                 .set("arms", arms)
                 .set("verdicts", verdicts)
                 .set("levels", levels)
                 .set("sequential", plan.question.is_sequential())
                 .set("spread", spread_json(results))
                 .set("typical_level", typical_level)
                 .set("typical_seed", plan.first_seed + comparison.typical_seed));
}

void write_sweep(const fs::path& path, const lab::Results& results,
                 const std::vector<lab::Sensitivity>& sensitivities) {
  Json data = with_plan(sweep_json(results, sensitivities, most_arms_drawn), results);
  if (results.plan.keys.empty()) data.set("spread", spread_json(results));
  write_page(path, "sweep", results.plan.name, data.set("arm_count", results.plan.arm_count()));
}

void write_tuning(const fs::path& path, const lab::Results& results, const lab::Tuning& tuning) {
  write_page(path, "tune", results.plan.name,
             with_plan(counts_json(results), results)
                 .set("arms", arms_json(results, most_arms_drawn))
                 .set("tuning", tuning_json(results, tuning)));
}

} // namespace clashlab::report
