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

Json common_json(const lab::Results& results) {
  const lab::Plan& plan = results.plan;
  return Json::object({{"runs", results.runs},
                       {"failed", results.missing()},
                       {"missing", results.missing_text()},
                       {"seeds", plan.seeds},
                       {"first_seed", plan.first_seed},
                       {"keys", plan.keys},
                       {"metrics", plan.metrics},
                       {"command", plan.replay}});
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

/// By metric: [turn, mean, low, high] at each turn that at least half of the runs reached.
Json bands_json(const lab::Store& store, const lab::Plan& plan, int arm) {
  const std::size_t metrics = plan.metrics.size();
  std::map<int, std::vector<std::vector<double>>> by_turn;
  int runs = 0;
  for (int seed = 0; seed < std::min(plan.seeds, 5 * most_seeds_drawn); ++seed) {
    const lab::RunDetails details = lab::RunDetails::unpack(store.packed_details(plan.run_number(arm, seed)));
    if (details.turns.empty() || details.series.size() != details.turns.size() * metrics) continue;
    ++runs;
    for (std::size_t at = 0; at < details.series.size(); ++at)
      by_turn.try_emplace(details.turns[at / metrics], metrics)
          .first->second[at % metrics]
          .push_back(details.series[at]);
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
  const lab::Thumbnail sketch = lab::Thumbnail::unpack(lab::RunDetails::unpack(store.packed_details(run)).sketch);
  return Json::object({{"width", sketch.width},
                       {"height", sketch.height},
                       {"terrain", sketch.terrain},
                       {"civ", sketch.civ},
                       {"names", sketch.names}});
}

} // namespace

Json effects_json(const lab::Results& results, const lab::Comparison& comparison) {
  Json effects = Json::array();
  for (const lab::Effect& each : comparison.effects)
    effects.add(Json::object({{"metric", each.metric},
                              {"arm", results.plan.label(each.arm)},
                              {"baseline", each.baseline},
                              {"mean", each.mean},
                              {"difference", each.difference},
                              {"ci_low", each.low},
                              {"ci_high", each.high},
                              {"p", each.p},
                              {"verdict", each.verdict()},
                              {"pairs", each.pairs},
                              {"sd", each.deviation},
                              {"detectable", each.detectable},
                              {"seeds_needed", each.seeds_needed},
                              {"words", lab::in_words(each)}}));
  return effects;
}

Json arms_json(const lab::Results& results, int most) {
  Json arms = Json::array();
  for (int arm = 0; arm < std::min(results.plan.arm_count(), most); ++arm) {
    Json means = Json::object();
    for (std::size_t metric = 0; metric < results.values.size(); ++metric)
      means.set(results.plan.metrics[metric], lab::Summary{results.values[metric][arm]}.mean);
    arms.add(Json::object({{"settings", settings_json(results.plan, arm)}, {"means", means}}));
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
                            {"luck", each.luck}}));
    }
  return all;
}

Json tuning_json(const lab::Results& results, const lab::Tuning& tuning) {
  Json targets = Json::array();
  for (const lab::Tuning::Check& check : tuning.checks)
    targets.add(Json::object({{"metric", check.target.metric},
                              {"target", check.target.value},
                              {"searched", check.searched},
                              {"unseen", check.unseen.mean},
                              {"ci_low", check.unseen.low},
                              {"ci_high", check.unseen.high},
                              {"met", check.met}}));
  return Json::object({{"runs", results.runs},
                       {"failed", results.missing()},
                       {"met", tuning.met()},
                       {"best", settings_json(results.plan, tuning.best)},
                       {"targets", targets},
                       {"misses", tuning.misses}});
}

void write_comparison(const fs::path& path, const lab::Store& store, const lab::Results& results,
                      const lab::Comparison& comparison) {
  const lab::Plan& plan = results.plan;
  Json arms = Json::array();
  for (int arm = 0; arm < plan.arm_count(); ++arm)
    arms.add(Json::object({{"label", plan.label(arm)},
                           {"verdict", arm > 0 ? lab::verdict_on(results, comparison, arm) : ""},
                           {"bands", bands_json(store, plan, arm)},
                           {"sketch", sketch_json(store, plan.run_number(arm, comparison.typical_seed))}}));
  write_page(path, "compare", plan.name,
             common_json(results)
                 .set("arms", arms)
                 .set("effects", effects_json(results, comparison))
                 .set("spread", spread_json(results))
                 .set("typical_seed", plan.first_seed + comparison.typical_seed)
                 .set("replay", lab::replay_commands(results, comparison)));
}

void write_sweep(const fs::path& path, const lab::Results& results,
                 const std::vector<lab::Sensitivity>& sensitivities) {
  Json data =
      common_json(results).set("arms", arms_json(results, most_arms_drawn)).set("arm_count", results.plan.arm_count());
  if (results.plan.keys.empty()) data.set("spread", spread_json(results));
  write_page(path, "sweep", results.plan.name, data.set("sensitivity", sensitivity_json(results, sensitivities)));
}

void write_tuning(const fs::path& path, const lab::Results& results, const lab::Tuning& tuning) {
  write_page(path, "tune", results.plan.name,
             common_json(results)
                 .set("arms", arms_json(results, most_arms_drawn))
                 .set("tuning", tuning_json(results, tuning)));
}

} // namespace clashlab::report
