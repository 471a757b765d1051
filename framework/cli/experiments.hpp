// What compare, sweep, tune and merge share.
#pragma once

#include "cli/command.hpp"
#include "lab/running/runner.hpp"

namespace clashlab::cli {

/// `own`, among those that every experiment takes.
std::vector<Option> experiment_options(const std::vector<Option>& own);
inline const Option shard_option{"--shard", "K/N",
                                 "Play only this part, for `merge` to join; auto takes it from mpirun or Slurm"};

lab::Runner prepare_runner(const std::string& command, const Arguments& arguments, int usual_seeds);
/// Does the work with a progress bar. After Ctrl-C it says how to go on.
void with_progress(lab::Runner& runner, int runs, const fs::path& out, const std::function<void()>& work);

/// Plays a comparison or a sweep, and concludes.
Status play_experiment(const std::string& command, const Arguments& arguments, int usual_seeds);
/// Writes the tables and the report, if there is a folder, and prints the findings.
Status conclude(lab::Store& store, const lab::Plan& plan, const fs::path& out, bool json);

} // namespace clashlab::cli
