// What the commands of the lab share.
#pragma once

#include "cli/command.hpp"
#include "lab/running/experiment_folder.hpp"
#include "lab/running/job_log.hpp"
#include "lab/running/runner.hpp"

namespace clashlab::cli {

/// `own`, among those that every experiment takes.
std::vector<Option> experiment_options(const std::vector<Option>& own);
inline const Option shard_option{"--shard", "K/N",
                                 "Play only this part, for `merge` to join; auto takes it from mpirun or Slurm"};

/// From --jobs, --timeout and --memory.
lab::Limits limits_of(const Arguments& arguments);
std::unique_ptr<lab::Runner> prepare_runner(lab::Kind kind, const Arguments& arguments, int usual_seeds);
/// Claims `out`, which may be "", for the runner's experiment.
lab::ExperimentFolder claim_for(lab::Runner& runner, const fs::path& out, const Arguments& arguments);
/// Does the work with a progress bar. After Ctrl-C it says how to go on.
void with_progress(lab::Runner& runner, int runs, const std::function<void()>& work);
void with_progress(lab::JobLog& log, int games, const std::function<void()>& work);

/// Plays a comparison or a sweep, and concludes.
Status play_experiment(lab::Kind kind, const Arguments& arguments, int usual_seeds);
/// Commits the tables and the report, if there is a folder, and prints the findings.
Status conclude(lab::ExperimentFolder& folder, const lab::Plan& plan, bool json);

} // namespace clashlab::cli
