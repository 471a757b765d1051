#include "cli/experiments.hpp"

#include "cli/progress.hpp"
#include "report/experiment_report.hpp"

namespace clashlab::cli {
namespace {

constexpr int most_shards = 1'000'000;

int variable(const char* name, int otherwise) {
  return std::getenv(name) != nullptr ? whole_in(std::getenv(name), name, 0, 1e6) : otherwise;
}

/// The place of this process, from 0, among those that mpirun or srun started, and their number.
std::optional<std::pair<int, int>> launched_task() {
  for (const auto& [rank, size] : {std::pair{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
                                   {"PMI_RANK", "PMI_SIZE"},
                                   {"SLURM_PROCID", "SLURM_NTASKS"}}) {
    if (std::getenv(rank) == nullptr) continue;
    // Slurm leaves the number out of a job that has one task.
    if (std::getenv(size) == nullptr && (std::string_view{rank} != "SLURM_PROCID" || variable(rank, 0) > 0))
      throw bad_input("--shard auto found {} but not {}; give --shard K/N", rank, size);
    return std::pair{variable(rank, 0), variable(size, 1)};
  }
  return std::nullopt;
}

/// A job array, tasks within a job, or both.
std::pair<int, int> launcher_shard() {
  if (!launched_task() && std::getenv("SLURM_ARRAY_TASK_ID") == nullptr)
    throw bad_input("--shard auto needs mpirun or Slurm, and none of their variables is set; give --shard K/N");
  const auto [task, tasks] = launched_task().value_or(std::pair{0, 1});
  const std::int64_t element = (variable("SLURM_ARRAY_TASK_ID", 0) - variable("SLURM_ARRAY_TASK_MIN", 0)) /
                               std::max(1, variable("SLURM_ARRAY_TASK_STEP", 1));
  const std::int64_t elements = variable("SLURM_ARRAY_TASK_COUNT", 1);
  if (std::max(std::abs(element), elements) * tasks > most_shards)
    throw bad_input("that is more than {} shards", most_shards);
  return {static_cast<int>(element * tasks + task + 1), static_cast<int>(elements * tasks)};
}

std::pair<int, int> shard_of(const std::string& text) {
  if (text.empty()) return {1, 1};
  const Names parts = split(text, '/');
  if (text != "auto" && parts.size() != 2) throw bad_input("--shard is K/N or auto, not '{}'", text);
  const auto [shard, shards] = text == "auto" ? launcher_shard()
                                              : std::pair{whole_in(parts[0], "K of --shard", 0, most_shards),
                                                          whole_in(parts[1], "N of --shard", 1, most_shards)};
  if (shard < 1 || shard > shards)
    throw bad_input("there is no shard {}/{}; they count from 1 to {}", shard, shards, shards);
  return {shard, shards};
}

Json count_json(const lab::Results& results) {
  return Json::object({{"runs", results.runs}, {"failed", results.missing()}});
}

} // namespace

std::vector<Option> experiment_options(const std::vector<Option>& own) {
  std::vector<Option> all{
      {"SCENARIO", "", "A scenario or an experiment: a YAML file, or a bundled name", Option::Count::required}};
  all.insert(all.end(), own.begin(), own.end());
  all.insert(all.end(), {{"--seed", "N", "The first seed, in place of the scenario's"},
                         options::turns,
                         options::set,
                         {"--from", "SAVE", "Fork every run from this moment of one history"},
                         {"--jobs", "N", "Runs at a time; one for each core by default"},
                         {"--timeout", "SECONDS", "Give up on a run after this long; 600 by default, 0 for never"},
                         {"--memory", "MB", "Give up on a run that needs more; its share of the machine by default"},
                         {"--out", "DIR", "Keep the results and a report here; the same command then resumes"},
                         options::overwrite,
                         options::json});
  return all;
}

lab::Runner prepare_runner(const std::string& command, const Arguments& arguments, int usual_seeds) {
  lab::Experiment experiment{command, arguments.text("SCENARIO")};
  for (const Setting& setting : settings_of(arguments)) {
    std::erase_if(experiment.settings, [&](const Setting& known) { return known.key == setting.key; });
    experiment.settings.push_back(setting);
  }
  Names varied;
  for (const std::string& text : arguments.all("--vary")) {
    lab::Variation variation = lab::Variation::parse(text, Place::named("--vary " + text));
    if (contains(varied, variation.key))
      throw bad_input(variation.place, "{} is varied twice; list its values in one --vary", variation.key);
    varied.push_back(variation.key);
    experiment.vary(std::move(variation));
  }
  if (arguments.has("--target")) experiment.targets.clear();
  for (const std::string& text : arguments.all("--target"))
    experiment.targets.push_back(lab::Target::parse(text, Place::named("--target " + text)));
  if (arguments.has("--from")) experiment.from = arguments.text("--from");
  if (fs::is_directory(experiment.from)) experiment.from += "/final.save";
  experiment.seeds = arguments.whole("--seeds", experiment.seeds > 0 ? experiment.seeds : usual_seeds, 1, 10'000'000);
  experiment.samples = arguments.whole("--samples", experiment.samples, 2, 1'000'000);
  experiment.budget = arguments.whole("--budget", experiment.budget, 1, 100'000);
  if (arguments.has("--tolerance"))
    experiment.tolerance = number_in(arguments.text("--tolerance"), "--tolerance", 0, 1);
  // Under a launcher, each rank has been given a core.
  const lab::Limits limits{
      arguments.whole("--jobs", arguments.text("--shard") == "auto" ? 1 : Threads::cores(), 1, 1000),
      arguments.has("--timeout") ? number_in(arguments.text("--timeout"), "--timeout", 0, infinity) : 600,
      static_cast<std::size_t>(arguments.whole("--memory", 0, 16))};
  lab::Runner runner{experiment, session_options(arguments), limits};
  for (const std::string& folder : arguments.all("--plugin-path"))
    runner.plan.replay += " --plugin-path " + shell_word(folder);
  runner.detailed = arguments.has("--out");
  return runner;
}

void with_progress(lab::Runner& runner, int runs, const fs::path& out, const std::function<void()>& work) {
  std::optional<Progress> progress; // made at the first new run, so that the earlier ones do not flatter its estimate
  runner.progress = [&](int done) { (progress ? *progress : progress.emplace("run", done, runs)).show(done); };
  try {
    work();
  } catch (const Error& error) {
    if (error.status() != Status::interrupted) throw;
    throw error.with(out.empty() ? "; with --out, the runs so far would have been kept"
                                 : "; the runs so far are kept, and the same command goes on from there");
  }
  runner.progress = nullptr;
}

Status play_experiment(const std::string& command, const Arguments& arguments, int usual_seeds) {
  const auto [shard, shards] = shard_of(arguments.text("--shard"));
  const bool launched = arguments.text("--shard") == "auto";
  if (arguments.has("--shard") && !arguments.has("--out"))
    throw bad_input("--shard needs --out, to keep its part for `merge`");
  lab::Runner runner = prepare_runner(command, arguments, usual_seeds);
  runner.plan.shard = shard;
  runner.plan.shards = shards;
  const fs::path out =
      launched ? fs::path{arguments.text("--out")} / fmt::format("shard-{}", shard) : fs::path{arguments.text("--out")};
  lab::Store store = lab::open_store(out, runner.plan, arguments.has("--overwrite"));
  with_progress(runner, (runner.plan.runs() - shard + shards) / shards, out, [&] { runner.play_plan(store); });
  const Status status = conclude(store, runner.plan, out, arguments.has("--json"));
  return launched ? Status::done : status; // mpirun would kill the other ranks; `merge` reports the failures
}

Status conclude(lab::Store& store, const lab::Plan& plan, const fs::path& out, bool json) {
  const lab::Results results{store, plan};
  if (!out.empty()) lab::write_tables(out, store, plan);
  store.close_journal();
  if (plan.shards > 1) {
    say(json ? count_json(results).pretty()
             : fmt::format("Shard {}/{}: {} runs in {}\n{}", plan.shard, plan.shards, results.runs, out.string(),
                           results.missing_text()));
  } else if (plan.command == "compare") {
    const lab::Comparison comparison{results};
    if (!out.empty()) report::write_comparison(out / "report.html", store, results, comparison);
    say(json ? count_json(results)
                   .set("effects", report::effects_json(results, comparison))
                   .set("replay", lab::replay_commands(results, comparison))
                   .pretty()
             : lab::comparison_text(results, comparison));
  } else {
    const std::vector<lab::Sensitivity> sensitivities = lab::sensitivities(results);
    if (!out.empty()) report::write_sweep(out / "report.html", results, sensitivities);
    say(json ? count_json(results)
                   .set("arms", report::arms_json(results))
                   .set("sensitivity", report::sensitivity_json(results, sensitivities))
                   .pretty()
             : lab::sweep_text(results, sensitivities));
  }
  if (json && results.missing() > 0) complain(results.missing_text());
  return results.missing() > 0 ? Status::model_failed : Status::done;
}

} // namespace clashlab::cli
