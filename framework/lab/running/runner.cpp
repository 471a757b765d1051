#include "lab/running/runner.hpp"

#include <set>

#include "lab/running/thumbnail.hpp"
#include "lab/statistics/sensitivity.hpp"
#include "session/play.hpp"
#include "session/recorder.hpp"

namespace clashlab::lab {
namespace {

constexpr std::size_t most_arms = 1'000'000;
constexpr int series_points = 50;

/// An experiment's file gives paths from its own folder; a command needs them from the working one.
void rebase_paths(Node& value) {
  for (Node& item : value.items) rebase_paths(item);
  std::error_code absent;
  if (!value.is_scalar() || value.place.line == 0 ||
      !fs::is_regular_file(Files::locate(value.text, value.place), absent))
    return;
  if (const fs::path folder = fs::path{value.place.source->name}.parent_path(); !folder.empty())
    value.text = (folder / value.text).lexically_normal();
}

/// The value as it must be typed.
std::string typed(Setting setting) {
  rebase_paths(setting.value);
  return setting.text().substr(setting.key.size() + 1);
}

std::string replay_of(const Experiment& experiment) {
  std::string text = "clashlab run " + shell_word(experiment.scenario) +
                     (experiment.from.empty() ? "" : " --from " + shell_word(experiment.from));
  for (const Setting& setting : experiment.settings)
    if (setting.key != "seed")
      text += setting.key == "turns" ? " --turns " + shell_word(typed(setting))
                                     : " --set " + shell_word(setting.key + "=" + typed(setting));
  return text;
}

bool takes_whole_numbers(const Session& session, Game& game, const std::string& key) {
  const Setting setting{key, {}};
  const Slot* slot = game.find(setting.slot(session.scenario().tree));
  const Param* param =
      slot != nullptr ? slot->params.find(setting.param().substr(0, setting.param().find('@'))) : nullptr;
  return param != nullptr ? param->type == CLASH_PARAM_WHOLE
                          : slot == nullptr || setting.param() == "every" || setting.param() == "seed";
}

void refuse_too_much(const Experiment& experiment, std::uint64_t first_seed) {
  const auto keys = static_cast<double>(experiment.variations.size());
  double arms = 1;
  for (const Variation& variation : experiment.variations) arms *= std::max<double>(1, variation.values.size());
  if (experiment.samples > 0) arms = experiment.samples * (keys > 1 ? keys + 2 : 1);
  if (arms > most_arms)
    throw bad_input("what is varied makes {} arms, more than the limit of {}", exact(arms), most_arms);
  if (arms * experiment.seeds > most_runs)
    throw bad_input("{} arms on {} seeds are more than the limit of {} runs", exact(arms), experiment.seeds, most_runs);
  if (first_seed + experiment.seeds - 1 > largest_seed)
    throw bad_input("{} seeds from {} on would pass the largest, {}", experiment.seeds, first_seed, largest_seed);
}

/// What a run leaves beside its last metrics.
Recording recording_into(RunDetails& details, Session& session, int run) {
  return {.metrics =
              [&](int turn, const std::vector<double>& values) {
                details.turns.push_back(turn);
                details.series.insert(details.series.end(), values.begin(), values.end());
              },
          .metrics_every = std::max(1, (session.scenario().turns - session.turn() + series_points - 1) / series_points),
          .header = [&](const std::string& table, const std::string& line) { details.tables[table].first = line; },
          .rows = [&](const std::string& table, const std::string& lines) { details.tables[table].second += lines; },
          .row_prefix = fmt::format("{},", run)};
}

} // namespace

Runner::Runner(Experiment wanted, SessionOptions options, const Limits& limits)
    : experiment{std::move(wanted)}, options_{std::move(options.catalog), 1}, limits_{limits},
      written_{load_scenario(experiment.scenario)} {
  experiment.check();
  for (const Variation& variation : experiment.variations)
    std::erase_if(experiment.settings, [&](const Setting& setting) { return setting.key == variation.key; });
  const Scenario scenario{with_settings(written_, experiment.settings)};
  plan.command = experiment.command;
  plan.name = scenario.name;
  plan.replay = replay_of(experiment);
  plan.first_seed = scenario.game.seed;
  plan.seeds = experiment.seeds;
  refuse_too_much(experiment, plan.first_seed);
  plan.samples = experiment.samples;
  for (const Metric& metric : scenario.metrics) plan.metrics.push_back(metric.name);
  if (plan.metrics.empty() && plan.command != "sweep")
    throw bad_input(written_.place, "this scenario has no metrics to judge by");
  for (const Target& target : experiment.targets)
    if (!contains(plan.metrics, target.metric))
      throw bad_input(target.place, "there is no metric '{}'{}", target.metric,
                      suggestion(target.metric, plan.metrics));

  // Where the scenario lies makes no difference, so shards may come from different machines.
  std::string recipe = plan.command + to_yaml(scenario.tree) + std::to_string(plan.samples);
  if (!experiment.from.empty()) recipe += hex(Archive::open("save", experiment.from).checksum());
  std::vector<Setting> firsts;
  for (const Variation& variation : experiment.variations) {
    plan.keys.push_back(variation.key);
    firsts.push_back(variation.at(0));
    for (const Setting& corner : variation.corners()) recipe += corner.text() + (variation.is_range() ? "..\n" : "\n");
  }
  for (const Target& target : experiment.targets)
    recipe += fmt::format("{}={} {} {} {}\n", target.metric, target.value, experiment.seeds, experiment.budget,
                          experiment.tolerance);
  plan.fingerprint = hash_of(recipe);
  std::vector<std::vector<Setting>> trials{firsts};
  for (std::size_t key = 0; key < firsts.size(); ++key)
    for (const Setting& corner : experiment.variations[key].corners())
      if (!corner.value.same(firsts[key].value)) trials.emplace_back(firsts)[key] = corner;
  preflight(trials);
  if (plan.command != "tune") plan.samples > 0 ? add_samples() : add_grid();
}

std::vector<Setting> Runner::settings_for(const std::vector<Setting>& arm) const {
  std::vector<Setting> settings = experiment.settings;
  for (const Setting& own : arm) { // a save would pass over the later of two, if it began with that one
    std::erase_if(settings, [&](const Setting& setting) { return setting.key == own.key; });
    settings.push_back(own);
  }
  return settings;
}

std::unique_ptr<Session> Runner::construct(const std::vector<Setting>& arm) const {
  if (experiment.from.empty()) return std::make_unique<Session>(written_, settings_for(arm), options_, files_);
  auto session = std::make_unique<Session>(Archive::open("save", experiment.from), options_);
  session->game().files().kept.insert(files_.kept.begin(), files_.kept.end());
  session->amend(&written_, settings_for(arm));
  if (session->turn() >= session->scenario().turns)
    throw bad_input("the save is at turn {} already; give a later one with --turns", session->turn());
  return session;
}

std::unique_ptr<Session> Runner::open(const std::vector<Setting>& arm) const {
  std::unique_ptr<Session> session = construct(arm);
  if (experiment.from.empty()) session->begin();
  return session;
}

/// In a worker: the keys that take whole numbers, the metrics, and what the models and their files hold.
std::string Runner::describe(const std::vector<Setting>& arm) const {
  const std::unique_ptr<Session> session = construct(arm);
  Names whole;
  for (const std::string& key : plan.keys)
    if (takes_whole_numbers(*session, session->game(), key)) whole.push_back(key);
  Names metrics;
  for (const Metric& metric : session->scenario().metrics) metrics.push_back(metric.name);
  session->check_swaps(); // loads the models that the script swaps in, and their files
  const Names contents = options_.catalog->fingerprints();
  Packer out;
  out.put(whole).put(metrics).put(contents);
  for (const auto& [key, bytes] : session->game().files().kept)
    if (key.first == 0) out.put(key.second).put(*bytes);
  return std::move(out.bytes);
}

void Runner::preflight(const std::vector<std::vector<Setting>>& arms) {
  for (const std::vector<Setting>& arm : arms)
    for (const SlotConfig& slot : slots_in(with_settings(written_, settings_for(arm))["models"]))
      if (slot.use != "none" && !Catalog::is_script(slot.use)) // loaded once, and the same for every run
        at_place(slot.place, [&] { options_.catalog->library(slot.use, slot.place); });
  const Names loaded = options_.catalog->fingerprints();
  std::set<std::string> contents{loaded.begin(), loaded.end()};
  std::map<int, std::string> refusals;
  const auto work = [&](int job) {
    return job % 2 == 0 ? describe(arms[job / 2]) : (open(arms[job / 2])->metrics(), std::string{});
  };
  const auto done = [&](int job, const JobResult& ended) {
    if (ended.status == "bad_input") refusals[job] = ended.bytes;
    if (!ended.ok() || job % 2 != 0) return; // a model that fails is for the runs to record
    Unpacker in{ended.bytes};
    const Names whole = in.names();
    for (Variation& variation : experiment.variations)
      variation.whole = variation.whole || contains(whole, variation.key);
    plan.metrics = in.names();
    for (const std::string& each : in.names()) contents.insert(each);
    while (!in.done()) {
      const std::string path = in.text();
      files_.keep({0, path}, in.text());
    }
  };
  int next = 0;
  run_jobs(
      limits_, [&] { return next < 2 * std::ssize(arms) && refusals.empty() ? std::optional{next++} : std::nullopt; },
      work, done);
  if (!refusals.empty()) throw Error{Status::bad_input, refusals.begin()->second, true};
  for (const auto& [key, bytes] : files_.kept) contents.insert(hex(hash_of(*bytes)));
  for (const std::string& each : contents) plan.fingerprint = hash_of(each, plan.fingerprint);
}

int Runner::add_arm(const std::vector<Setting>& settings) {
  if (arms_.size() == most_arms) throw bad_input("that is more than the limit of {} arms", most_arms);
  Names& values = plan.arms.emplace_back(settings.size());
  std::transform(settings.begin(), settings.end(), values.begin(), typed);
  arms_.push_back(settings);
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

std::string Runner::play_one(const Job& job) const {
  std::vector<Setting> arm = arms_[job.arm];
  arm.push_back(Setting::of("seed", std::to_string(job.seed), Place::named("--seeds")));
  const std::unique_ptr<Session> session = open(arm);
  RunDetails details;
  play_out(*session, Recorder{*session, detailed ? recording_into(details, *session, job.run) : Recording{}});
  if (detailed && plan.command == "compare") details.sketch = Thumbnail::packed(session->world());
  Packer out;
  out.put(hex(session->world().hash())).put(detailed ? details.packed() : "");
  for (const double value : session->metrics()) out.put(value);
  return std::move(out.bytes);
}

void Runner::play(Store& store, int count, const std::function<std::optional<Job>(int)>& job_at) {
  int at = 0;
  const auto next = [&]() -> std::optional<int> {
    for (; at < count; ++at) {
      const std::optional<Job> job = job_at(at);
      if (job && !store.has_succeeded(job->run)) return at++;
      done_ += job ? 1 : 0;
    }
    return std::nullopt;
  };
  run_jobs(
      limits_, next, [&](int place) { return play_one(*job_at(place)); },
      [&](int place, const JobResult& ended) {
        const Job job = *job_at(place);
        RunResult result{job.run, job.arm, job.seed, ended.status == "bad_input" ? "failed" : ended.status};
        std::string details;
        if (Unpacker in{ended.bytes}; ended.ok()) {
          result.hash = in.text();
          details = in.text();
          while (!in.done() && result.metrics.size() < plan.metrics.size()) result.metrics.push_back(in.get<double>());
        } else {
          result.message = ended.bytes;
        }
        store.put(plan, result, details);
        if (++done_; progress) progress(done_);
      });
}

void Runner::play_plan(Store& store) {
  play(store, plan.runs(), [&](int place) {
    return plan.is_mine(place + 1)
               ? std::optional{Job{place + 1, place % plan.arm_count(), plan.first_seed + place / plan.arm_count()}}
               : std::nullopt;
  });
}

} // namespace clashlab::lab
