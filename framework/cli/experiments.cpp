#include "cli/experiments.hpp"

#include "cli/progress.hpp"
#include "lab/running/launcher.hpp"
#include "lab/running/until_decided.hpp"
#include "report/experiment_report.hpp"

namespace clashlab::cli {
namespace {

Node flag_value(const Arguments& arguments, const std::string& flag) {
  Node value = Node::scalar(arguments.text(flag), Place::named(flag));
  value.key = flag.substr(2);
  return value;
}

std::vector<Node> flag_values(const Arguments& arguments, const std::string& flag) {
  std::vector<Node> values;
  for (const std::string& text : arguments.all(flag))
    values.push_back(Node::scalar(text, Place::named(fmt::format("{} {}", flag, text))));
  return values;
}

void add_arm_flags(lab::Experiment& experiment, const Arguments& arguments) {
  for (const Setting& setting : settings_of(arguments)) {
    std::erase_if(experiment.settings, [&](const Setting& known) { return known.key == setting.key; });
    experiment.settings.push_back(setting);
  }
  Names varied;
  for (const Node& flag : flag_values(arguments, "--vary")) {
    lab::Variation variation = lab::Variation::parse(flag.text, flag.place);
    if (contains(varied, variation.key))
      throw bad_input(variation.place, "{} is varied twice; list its values in one --vary", variation.key);
    varied.push_back(variation.key);
    experiment.vary(std::move(variation));
  }
  if (arguments.all("--by").size() > 1) throw bad_input("--by takes one key");
  for (const Node& flag : flag_values(arguments, "--by")) experiment.by = lab::Variation::parse(flag.text, flag.place);
  if (arguments.has("--try")) experiment.tries = flag_values(arguments, "--try");
  if (arguments.has("--from")) experiment.from = arguments.text("--from");
  if (arguments.has("--rewind")) experiment.rewind = arguments.whole("--rewind", 0, 0);
  experiment.samples = arguments.whole("--samples", experiment.samples, 2, 1'000'000);
}

void add_question_flags(lab::Experiment& experiment, const Arguments& arguments) {
  if (arguments.has("--seeds")) experiment.set_seeds(flag_value(arguments, "--seeds"));
  if (arguments.has("--at")) experiment.set_turns_judged(flag_values(arguments, "--at"));
  if (arguments.has("--metric")) {
    experiment.question.metrics = split(joined(arguments.all("--metric"), ","), ',');
    experiment.metric_place = Place::named("--metric");
  }
  for (const char* flag : {"--margin", "--max-seeds"})
    if (arguments.has(flag) && !experiment.until_decided) throw bad_input("{} is for --seeds auto", flag);
  if (arguments.has("--margin"))
    experiment.margin = at_place("--margin", [&] { return lab::Margin::parse(arguments.text("--margin")); });
  experiment.most_seeds = arguments.whole("--max-seeds", experiment.most_seeds, 2, 1'000'000);
  if (arguments.has("--target")) experiment.targets.clear();
  for (const Node& flag : flag_values(arguments, "--target"))
    experiment.targets.push_back(lab::Target::parse(flag.text, flag.place));
  experiment.budget = arguments.whole("--budget", experiment.budget, 1, 100'000);
  if (arguments.has("--tolerance"))
    experiment.tolerance = number_in(arguments.text("--tolerance"), "--tolerance", 0, 1);
}

/// Each of these drafts its report, if there is a folder, and returns what to print.
std::string shard_findings(lab::ExperimentFolder& folder, const lab::Results& results, bool json) {
  return json ? report::counts_json(results).pretty()
              : fmt::format("Shard {}/{}: {} runs in {}\n{}", results.plan.shard, results.plan.shards, results.runs,
                            folder.output()->path().string(), results.missing_text());
}

std::string comparison_findings(lab::ExperimentFolder& folder, const lab::Results& results, bool json) {
  const lab::Comparison comparison{results};
  if (folder.output() != nullptr)
    report::write_comparison(folder.output()->draft("report.html"), folder.store(), results, comparison);
  return json ? report::comparison_json(results, comparison).pretty() : lab::comparison_text(results, comparison);
}

std::string sweep_findings(lab::ExperimentFolder& folder, const lab::Results& results, bool json) {
  const std::vector<lab::Sensitivity> sensitivities = lab::sensitivities(results);
  if (folder.output() != nullptr) report::write_sweep(folder.output()->draft("report.html"), results, sensitivities);
  return json ? report::sweep_json(results, sensitivities).pretty() : lab::sweep_text(results, sensitivities);
}

void work_showing(std::function<void(int)>& on_progress, int runs, bool kept, const std::function<void()>& work) {
  std::optional<Progress> progress; // made at the first new run, so that the earlier ones do not flatter its estimate
  on_progress = [&](int done) { (progress ? *progress : progress.emplace("run", done, runs)).show(done); };
  try {
    work();
  } catch (const Error& error) {
    if (error.status() != Status::interrupted) throw;
    throw error.with(kept ? "; the runs so far are kept, and the same command goes on from there"
                          : "; with --out, the runs so far would have been kept");
  }
  on_progress = nullptr;
}

} // namespace

std::vector<Option> experiment_options(const std::vector<Option>& own) {
  std::vector<Option> all{
      {"SCENARIO", "", "A scenario or an experiment: a YAML file, or a bundled name; optional with --from"}};
  all.insert(all.end(), own.begin(), own.end());
  all.insert(all.end(), {{"--seed", "N", "The first seed, in place of the scenario's"},
                         options::turns,
                         options::set,
                         {"--from", "SAVE", "Fork every run from this moment of one history"},
                         options::rewind,
                         {"--jobs", "N", "Runs at a time; one for each core by default"},
                         {"--timeout", "SECONDS", "Give up on a run after this long; 600 by default, 0 for never"},
                         {"--memory", "MB", "Give up on a run that needs more; its share of the machine by default"},
                         {"--out", "DIR", "Keep the results and a report here; the same command then resumes"},
                         options::overwrite,
                         options::json});
  return all;
}

lab::Limits limits_of(const Arguments& arguments) {
  const bool launched = arguments.text("--shard") == "auto"; // then each process has been given a core
  return {arguments.whole("--jobs", launched ? 1 : Threads::cores(), 1, 1000),
          arguments.has("--timeout") ? number_in(arguments.text("--timeout"), "--timeout", 0, infinity) : 600,
          static_cast<std::size_t>(arguments.whole("--memory", 0, 16))};
}

std::unique_ptr<lab::Runner> prepare_runner(lab::Kind kind, const Arguments& arguments, int usual_seeds) {
  lab::Experiment experiment{kind, arguments.text("SCENARIO")};
  if (experiment.seeds == 0) experiment.seeds = usual_seeds;
  add_arm_flags(experiment, arguments);
  add_question_flags(experiment, arguments);
  if (experiment.until_decided && arguments.has("--shard"))
    throw bad_input("--seeds auto cannot be sharded, as no shard could know when to stop; give a number");
  auto runner = std::make_unique<lab::Runner>(experiment, session_options(arguments), limits_of(arguments));
  warn_of(runner->loose_ends);
  for (const std::string& folder : arguments.all("--plugin-path"))
    runner->plan.replay += " --plugin-path " + shell_word(folder);
  return runner;
}

lab::ExperimentFolder claim_for(lab::Runner& runner, const fs::path& out, const Arguments& arguments) {
  lab::ExperimentFolder folder{
      out, runner.plan, arguments.has("--overwrite"), {runner.experiment.scenario, runner.experiment.from}};
  runner.folder = folder.output();
  return folder;
}

void with_progress(lab::Runner& runner, int runs, const std::function<void()>& work) {
  work_showing(runner.progress, runs, runner.folder != nullptr, work);
}

void with_progress(lab::JobLog& log, int games, const std::function<void()>& work) {
  work_showing(log.progress, games, log.output() != nullptr, work);
}

Status play_experiment(lab::Kind kind, const Arguments& arguments, int usual_seeds) {
  if (arguments.has("--shard") && arguments.text("--out").empty())
    throw bad_input("--shard needs --out, to keep its part for `merge`");
  std::optional<lab::Launch> launch;
  lab::Shard shard;
  if (arguments.text("--shard") == "auto") {
    shard = launch.emplace(arguments.text("--out"), arguments.has("--overwrite")).shard();
  } else if (arguments.has("--shard")) {
    shard = lab::Shard::parse(arguments.text("--shard"));
  }
  const std::unique_ptr<lab::Runner> runner = prepare_runner(kind, arguments, usual_seeds);
  lab::Plan& plan = runner->plan;
  plan.shard = shard.number;
  plan.shards = shard.count;
  lab::ExperimentFolder folder =
      claim_for(*runner, launch ? launch->shard_folder() : fs::path{arguments.text("--out")}, arguments);
  if (launch) launch->remember();
  if (plan.question.is_sequential()) {
    with_progress(*runner, plan.arm_count() * plan.question.most_seeds,
                  [&] { lab::play_until_decided(*runner, folder.store()); });
  } else {
    with_progress(*runner, plan.runs_of_shard(), [&] { runner->play_seeds(folder.store(), plan.seeds); });
  }
  folder.store().forget_after(plan.runs()); // those that were begun before a verdict came
  const Status status = conclude(folder, plan, arguments.has("--json"));
  return launch ? Status::done : status; // mpirun would kill the other ranks; `merge` reports the failures
}

Status conclude(lab::ExperimentFolder& folder, const lab::Plan& plan, bool json) {
  const lab::Results results{folder.store(), plan};
  const auto findings = plan.shards > 1                   ? shard_findings
                        : plan.kind == lab::Kind::compare ? comparison_findings
                                                          : sweep_findings;
  const std::string text = findings(folder, results, json);
  folder.commit(plan);
  say(text);
  if (json && results.missing() > 0) complain(results.missing_text());
  return results.missing() > 0 ? Status::model_failed : Status::done;
}

} // namespace clashlab::cli
