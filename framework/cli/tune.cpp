#include "cli/experiments.hpp"
#include "report/experiment_report.hpp"

namespace clashlab::cli {
namespace {

Status tune(const Arguments& arguments) {
  lab::Runner runner = prepare_runner("tune", arguments, 10);
  const fs::path out = arguments.text("--out");
  lab::Store store = lab::open_store(out, runner.plan, arguments.has("--overwrite"));
  lab::Tuning tuning;
  with_progress(runner, lab::most_tuning_runs(runner.experiment), out, [&] { tuning = lab::tune(runner, store); });
  const lab::Results results{store, runner.plan};
  const bool played = !std::isnan(tuning.checks[0].searched);
  if (!out.empty()) {
    lab::write_tables(out, store, runner.plan);
    report::write_tuning(out / "report.html", results, tuning);
    if (const auto session = played ? runner.open(tuning.winner) : nullptr)
      session->write_scenario(out / "tuned.yaml", "files", session->scenario().turns);
  }
  store.close_journal();
  const std::string kept = out.empty()
                               ? "With --out it is written as a scenario."
                               : fmt::format("It is written as the scenario {}.", (out / "tuned.yaml").string());
  say(arguments.has("--json") ? report::tuning_json(results, tuning).pretty()
                              : tuning.text(runner.plan) + (played ? "\n" + kept + "\n" : ""));
  if (results.missing() > 0) complain(results.missing_text());
  return results.missing() > 0 ? Status::model_failed : tuning.met() ? Status::done : Status::check_failed;
}

} // namespace

Command tune_command() {
  return {"tune",
          "Search for parameters that bring metrics to their targets",
          {"tune clash --vary ruler.aggression=0..1 --target wars=30 --out tuned"},
          experiment_options({{"--vary", "K=LO..HI", "A parameter to search", Option::Count::many},
                              {"--target", "METRIC=VALUE", "The mean that a metric should have", Option::Count::many},
                              {"--seeds", "N", "Seeds for each setting that is tried; 10 by default"},
                              {"--budget", "N", "Settings to try at most; 30 by default"},
                              {"--tolerance", "SHARE", "How near counts as met; 0.05 by default"}}),
          tune};
}

} // namespace clashlab::cli
