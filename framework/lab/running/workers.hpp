// Work in child processes, so that a model that crashes, hangs or runs out of memory costs one run.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace clashlab::lab {

struct Limits {
  int jobs = 1;
  double seconds = 0;        ///< for one job; 0 is no limit
  std::size_t megabytes = 0; ///< for one job; 0 is its share of the machine
};

enum class JobStatus { ok, bad_input, failed, crashed, timeout, out_of_memory };
const char* name_of(JobStatus status);

/// How a job ended.
struct JobResult {
  JobStatus status = JobStatus::failed;
  std::string bytes; ///< its answer, or else what went wrong

  bool ok() const { return status == JobStatus::ok; }
};

/// Runs `work(job)` for each job that `next` gives, and passes its ending to `done`, in the order of ending.
/// Ctrl-C ends the workers and throws; they die with this process however it ends.
/// The caller must have started no threads.
void run_jobs(const Limits& limits, const std::function<std::optional<int>()>& next,
              const std::function<std::string(int)>& work, const std::function<void(int, const JobResult&)>& done);

} // namespace clashlab::lab
