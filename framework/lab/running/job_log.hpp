// Runs the jobs of an inquiry whose next games depend on its last, and keeps each answer under a key.
// Asked again, the inquiry takes the same steps and finds them done, so it resumes with no plan on file.
#pragma once

#include "base/output_folder.hpp"
#include "base/sqlite.hpp"
#include "lab/running/workers.hpp"

namespace clashlab::lab {

class JobLog {
public:
  static constexpr const char* file_name = "jobs.db";

  struct Task {
    std::string key; ///< all that its answer depends on, beside the fingerprint
    int games;
    std::function<std::string()> work;
  };

  /// With no folder, nothing is kept. Another inquiry's result is bad input unless `overwrite`.
  JobLog(const fs::path& folder, std::uint64_t fingerprint, bool overwrite, const Names& inputs, const Limits& limits);

  /// In the order of the tasks. One that failed is not kept, so it is tried again next time.
  std::vector<JobResult> run(const std::vector<Task>& tasks);
  /// Those of all tasks so far, whether played now or before.
  int games() const { return games_; }
  /// Called with `games` after each task that had to be played.
  std::function<void(int)> progress;

  /// Null if nothing is kept.
  OutputFolder* output() { return output_.get(); }
  /// Puts the log in place, with all that has been drafted.
  void commit();

private:
  fs::path choose_file(std::uint64_t fingerprint, bool overwrite, const Names& inputs);
  std::optional<std::string> answer_to(const std::string& key) const;

  std::unique_ptr<OutputFolder> output_;
  std::optional<Database> database_;
  Limits limits_;
  int games_ = 0;
};

} // namespace clashlab::lab
