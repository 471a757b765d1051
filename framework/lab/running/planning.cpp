// The part of the Runner that turns an experiment into a plan.
#include "lab/running/preflight.hpp"
#include "lab/running/runner.hpp"
#include "lab/statistics/sensitivity.hpp"

namespace clashlab::lab {
namespace {

constexpr std::size_t most_arms = 1'000'000;

/// An experiment's file gives paths from its own folder; a command needs them from the working one.
void rebase_paths(Node& value, const Files& read) {
  for (Node& item : value.items) rebase_paths(item, read);
  std::error_code absent;
  const bool is_path = value.is_scalar() && (read.held(value) != nullptr || Catalog::is_path(value.text));
  if (!is_path || value.place.line == 0 || !fs::is_regular_file(Files::locate(value.text, value.place), absent)) return;
  if (const fs::path folder = fs::path{value.place.source->name}.parent_path(); !folder.empty())
    value.text = (folder / value.text).lexically_normal();
}

/// The value as it must be typed, even after a terminal has shown it.
std::string typed(Setting setting, const Files& read) {
  rebase_paths(setting.value, read);
  const std::string text = setting.text().substr(setting.key.size() + 1);
  return printable(text) == text ? text : to_flow_yaml(setting.value);
}

std::string replay_of(const Experiment& experiment, const Files& read) {
  std::string text = "clashlab run";
  if (!experiment.scenario.empty()) text += " " + shell_word(experiment.scenario);
  if (!experiment.from.empty()) text += " --from " + shell_word(experiment.from);
  if (experiment.rewind) text += fmt::format(" --rewind {}", *experiment.rewind);
  for (const Setting& setting : experiment.settings)
    if (setting.key != "seed")
      text += setting.key == "turns" ? " --turns " + shell_word(typed(setting, read))
                                     : " --set " + shell_word(setting.key + "=" + typed(setting, read));
  return text;
}

void refuse_too_much(const Experiment& experiment, std::uint64_t first_seed) {
  const auto keys = static_cast<double>(experiment.variations.size());
  const int seeds = std::max(experiment.seeds, experiment.question.most_seeds);
  double arms = 1;
  for (const Variation& variation : experiment.variations) arms *= std::max<double>(1, variation.values.size());
  if (experiment.samples > 0) arms = experiment.samples * (keys > 1 ? keys + 2 : 1);
  if (arms > most_arms)
    throw bad_input("what is varied makes {} arms, more than the limit of {}", exact(arms), most_arms);
  if (arms * seeds > most_runs)
    throw bad_input("{} arms on {} seeds are more than the limit of {} runs", exact(arms), seeds, most_runs);
  if (first_seed + seeds - 1 > largest_seed)
    throw bad_input("{} seeds from {} on would pass the largest, {}", seeds, first_seed, largest_seed);
}

/// Where the scenario lies makes no difference, so shards may come from different machines.
std::string recipe_of(const Experiment& experiment, const Node& scenario) {
  std::string recipe = name_of(experiment.kind) + to_yaml(scenario) + std::to_string(experiment.samples);
  if (!experiment.from.empty()) recipe += hex(open_save(experiment.from).checksum());
  if (experiment.rewind) recipe += fmt::format("rewind {}\n", *experiment.rewind);
  for (const int turn : experiment.question.turns) recipe += fmt::format("at {}\n", turn);
  for (const Variation& variation : experiment.variations)
    for (const Setting& corner : variation.corners()) recipe += corner.text() + (variation.is_range() ? "..\n" : "\n");
  for (const Target& target : experiment.targets)
    recipe += fmt::format("{}={} {} {} {}\n", target.metric, target.value, experiment.seeds, experiment.budget,
                          experiment.tolerance);
  return recipe;
}

void check_metrics(const Experiment& experiment, const Names& known) {
  const auto check = [&](const std::string& metric, const Place& place) {
    if (!contains(known, metric))
      throw bad_input(place, "there is no metric '{}'{}", metric, suggestion(metric, known));
  };
  for (const Target& target : experiment.targets) check(target.metric, target.place);
  for (const std::string& metric : experiment.question.metrics) check(metric, experiment.metric_place);
}

/// Games need go no further than the last turn that is asked about.
void end_at_last_question(Experiment& experiment, int usual_turns) {
  const auto sets_turns = [](const auto& each) { return each.key == "turns"; };
  const std::vector<int>& turns = experiment.question.turns;
  if (turns.empty() || std::ranges::any_of(experiment.settings, sets_turns) ||
      std::ranges::any_of(experiment.variations, sets_turns))
    return;
  if (turns.back() < usual_turns || !experiment.from.empty())
    experiment.settings.push_back({"turns", Node::scalar(std::to_string(turns.back()), Place::named("--at"))});
}

} // namespace

Runner::Runner(Experiment wanted, const SessionOptions& options, const Limits& limits)
    : experiment{std::move(wanted.complete())}, maker_{experiment, options.catalog}, limits_{limits} {
  end_at_last_question(experiment, Scenario{maker_.scenario({})}.turns);
  outline_plan();
  try_each_value();
  check_metrics(experiment, plan.metrics);
  plan.replay = replay_of(experiment, maker_.files);
  if (plan.kind != Kind::tune) plan.samples > 0 ? add_samples() : add_grid();
}

void Runner::outline_plan() {
  const Scenario scenario{maker_.scenario({})};
  refuse_too_much(experiment, scenario.game.seed);
  plan.kind = experiment.kind;
  plan.name = scenario.name;
  plan.first_seed = scenario.game.seed;
  plan.seeds = experiment.seeds;
  plan.samples = experiment.samples;
  plan.question = experiment.question;
  plan.fingerprint = hash_of(recipe_of(experiment, scenario.tree));
  for (const Variation& variation : experiment.variations) plan.keys.push_back(variation.key);
  for (const Metric& metric : scenario.metrics) plan.metrics.push_back(metric.name);
  if (plan.metrics.empty() && plan.kind != Kind::sweep)
    throw bad_input(scenario.tree.place, "this scenario has no metrics to judge by");
}

/// The first value of every key, and then each other value beside those.
void Runner::try_each_value() {
  std::vector<Setting> firsts;
  for (const Variation& variation : experiment.variations) firsts.push_back(variation.at(0));
  std::vector<Arm> trials{arm_of(firsts)};
  std::vector<std::array<Setting, 2>> changes(1);
  for (std::size_t key = 0; key < firsts.size(); ++key)
    for (const Setting& corner : experiment.variations[key].corners()) {
      if (corner.value.same(firsts[key].value)) continue;
      std::vector<Setting> values = firsts;
      values[key] = corner;
      trials.push_back(arm_of(values));
      changes.push_back({firsts[key], corner});
    }
  const std::vector<ArmFacts> facts = preflight(maker_, trials, plan, limits_);
  const Names loaded = maker_.catalog().fingerprints();
  std::set<std::string> contents{loaded.begin(), loaded.end()};
  plan.yes_or_no = facts[0].yes_or_no;
  loose_ends = loose_ends_of(facts);
  for (std::size_t trial = 0; trial < facts.size(); ++trial) {
    if (!facts[trial].known) continue;
    plan.metrics = facts[trial].metrics;
    contents.insert(facts[trial].contents.begin(), facts[trial].contents.end());
    for (Variation& variation : experiment.variations)
      variation.whole = variation.whole || contains(facts[trial].whole_keys, variation.key);
    for (const std::string& note : side_effects(changes[trial], {facts.data(), &facts[trial]}))
      if (!contains(plan.notes, note)) plan.notes.push_back(note);
  }
  for (const auto& [key, bytes] : maker_.files.kept) contents.insert(hex(hash_of(*bytes)));
  for (const std::string& each : contents) plan.fingerprint = hash_of(each, plan.fingerprint);
}

Arm Runner::arm_of(const std::vector<Setting>& values) const {
  if (!plan.question.tries) return {values};
  const Node& command = values[0].value;
  return {{values.begin() + 1, values.end()},
          command ? std::optional{Line{command.text, command.place}} : std::nullopt};
}

int Runner::add_arm(const std::vector<Setting>& values) {
  if (arms_.size() == most_arms) throw bad_input("that is more than the limit of {} arms", most_arms);
  Names& texts = plan.arms.emplace_back();
  for (const Setting& value : values) texts.push_back(typed(value, maker_.files));
  if (plan.question.tries) texts[0] = values[0].value ? trimmed(values[0].value.text) : "nothing";
  arms_.push_back(values);
  return plan.arm_count() - 1;
}

void Runner::add_grid() {
  const std::vector<Variation>& variations = experiment.variations;
  std::vector<std::size_t> places(variations.size());
  for (std::size_t carried = 0; carried <= variations.size();) {
    std::vector<Setting> arm(variations.size());
    for (std::size_t key = 0; key < arm.size(); ++key)
      arm[key] = {variations[key].key, variations[key].values[places[key]]};
    add_arm(arm);
    // Counts like an odometer, the last key fastest.
    for (carried = 1; carried <= variations.size(); ++carried) {
      const std::size_t key = variations.size() - carried;
      places[key] = (places[key] + 1) % variations[key].values.size();
      if (places[key] != 0) break;
    }
  }
}

void Runner::add_samples() {
  for (const std::vector<double>& point : saltelli_points(static_cast<int>(plan.keys.size()), plan.samples)) {
    std::vector<Setting> arm(point.size());
    for (std::size_t key = 0; key < arm.size(); ++key) arm[key] = experiment.variations[key].at(point[key]);
    add_arm(arm);
  }
}

} // namespace clashlab::lab
