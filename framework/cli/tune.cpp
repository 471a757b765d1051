#include "cli/experiments.hpp"
#include "report/experiment_report.hpp"

namespace clashlab::cli {
namespace {

Status tune(const Arguments& arguments) {
  const std::unique_ptr<lab::Runner> runner = prepare_runner(lab::Kind::tune, arguments, 10);
  const fs::path out = arguments.text("--out");
  lab::ExperimentFolder folder = claim_for(*runner, out, arguments);
  lab::Tuning tuning;
  with_progress(*runner, lab::most_tuning_runs(runner->experiment),
                [&] { tuning = lab::tune(*runner, folder.store()); });
  const lab::Results results{folder.store(), runner->plan};
  const bool played = !std::isnan(tuning.checks[0].searched.mean);
  if (const OutputFolder* output = folder.output()) {
    report::write_tuning(output->draft("report.html"), results, tuning);
    if (const auto session = played ? runner->open(tuning.winner) : nullptr)
      session->write_scenario(output->draft("tuned.yaml"), "files", session->scenario().turns);
  }
  folder.commit(runner->plan);
  const std::string kept = out.empty()
                               ? "With --out it is written as a scenario."
                               : fmt::format("It is written as the scenario {}.", (out / "tuned.yaml").string());
  say(arguments.has("--json") ? report::tuning_json(results, tuning).pretty()
                              : tuning.text(results) + (played ? "\n" + kept + "\n" : ""));
  if (results.missing() > 0) complain(results.missing_text());
  return results.missing() > 0 ? Status::model_failed : tuning.met() ? Status::done : Status::check_failed;
}

} // namespace

Command tune_command() {
  return {"tune",
          "Search for parameters that bring metrics to their targets",
          {"tune clash --vary ruler.aggression=0..1 --target wars=30 --out tuned"},
          experiment_options(
              {{"--vary", "K=LO..HI", "A parameter to search", Option::Count::many},
               {"--target", "METRIC=VALUE",
                "The mean that a metric should have. Exit status 0 if all are met, 1 if one is missed or undecided",
                Option::Count::many},
               {"--seeds", "N", "Seeds for each setting that is tried; 10 by default"},
               {"--budget", "N", "Settings to try at most; 30 by default"},
               {"--tolerance", "SHARE",
                "Met if the 95% interval lies this near, missed if it lies wholly further; 0.05 by default"}}),
          tune};
}

} // namespace clashlab::cli
