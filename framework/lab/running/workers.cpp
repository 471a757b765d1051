#include "lab/running/workers.hpp"

#include <chrono>
#include <cstring>
#include <fcntl.h>
#include <list>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/at_work.hpp"
#include "base/interrupt.hpp"
#include "base/packing.hpp"

namespace clashlab::lab {
namespace {

using Clock = std::chrono::steady_clock;

void limit_memory(const Limits& limits) {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // they reserve terabytes of addresses
  const auto machine = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  const rlim_t bytes =
      limits.megabytes > 0 ? limits.megabytes << 20 : std::max<rlim_t>(machine / (limits.jobs + 1), 1ULL << 30);
  const rlimit memory{bytes, bytes};
  setrlimit(RLIMIT_DATA, &memory);
#else
  (void)limits;
#endif
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
}

JobResult result_of(const std::function<std::string()>& work) {
  try {
    return {JobStatus::ok, work()};
  } catch (const Error& error) {
    const bool starved = error.cause() == Error::Cause::out_of_memory;
    return {starved                               ? JobStatus::out_of_memory
            : error.status() == Status::bad_input ? JobStatus::bad_input
                                                  : JobStatus::failed,
            error.what()};
  } catch (const std::bad_alloc&) {
    return {JobStatus::out_of_memory, "it ran out of memory"};
  } catch (const std::exception& error) {
    return {JobStatus::failed, error.what()};
  }
}

[[noreturn]] void worker_main(int pipe, pid_t parent, const Limits& limits, const std::function<std::string()>& work) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGHUP, SIG_IGN);
  std::signal(SIGTERM, SIG_DFL);
  dup2(STDERR_FILENO, STDOUT_FILENO); // what a model prints must not spoil the result
  AtWork::report_to = pipe;
  limit_memory(limits);
  const JobResult result = result_of(work);
  const std::string bytes = Packer{}.put(static_cast<int>(result.status)).put(result.bytes).bytes;
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t written = write(pipe, rest.data(), rest.size());
    if (written < 0) _exit(1);
    rest.remove_prefix(written);
  }
  _exit(0);
}

class Worker {
public:
  Worker(int number, const Limits& limits, const std::function<std::string()>& work)
      : job{number}, limit_{limits.seconds} {
    std::array<int, 2> ends{};
    const pid_t parent = getpid();
    std::fflush(nullptr);
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw model_failed("cannot start a worker: {}", std::strerror(errno));
    process_ = fork();
    if (process_ == 0) worker_main(ends[1], parent, limits, work);
    close(ends[1]);
    pipe = ends[0];
    if (process_ < 0) throw model_failed("cannot start a worker: {}", std::strerror(errno));
  }
  Worker(const Worker&) = delete;

  ~Worker() {
    end();
    close(pipe);
  }

  /// Nothing while it is still at work.
  std::optional<JobResult> poll_result(bool readable) {
    if (!readable) {
      if (limit_ == 0 || std::chrono::duration<double>(Clock::now() - start_).count() < limit_) return std::nullopt;
      return JobResult{JobStatus::timeout, fmt::format("it ran past the limit of {} s", limit_)};
    }
    std::array<char, 1 << 16> block{};
    const ssize_t count = read(pipe, block.data(), block.size());
    if (count > 0) bytes_.append(block.data(), count);
    return count != 0 ? std::nullopt : std::optional{finished()};
  }

  const int job;
  int pipe = -1;

private:
  int end() {
    int status = 0;
    if (process_ <= 0) return status;
    kill(process_, SIGKILL);
    while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    process_ = 0;
    return status;
  }

  JobResult finished() {
    const int status = end(); // the pipe closes only as it exits, so its status is settled
    if (bytes_.starts_with(AtWork::report_start)) return {JobStatus::crashed, std::string{trimmed(bytes_)}};
    if (WIFSIGNALED(status))
      return {JobStatus::crashed,
              fmt::format("it died of signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)))};
    if (WEXITSTATUS(status) != 0 || bytes_.empty())
      return {JobStatus::crashed, fmt::format("it left with exit status {}", WEXITSTATUS(status))};
    Unpacker in{std::move(bytes_)};
    return {static_cast<JobStatus>(in.get<int>()), in.text()};
  }

  pid_t process_ = 0;
  double limit_;
  Clock::time_point start_ = Clock::now();
  std::string bytes_;
};

} // namespace

const char* name_of(JobStatus status) {
  return std::array{"ok", "bad_input", "failed", "crashed", "timeout", "out_of_memory"}[static_cast<int>(status)];
}

void run_jobs(const Limits& limits, const std::function<std::optional<int>()>& next,
              const std::function<std::string(int)>& work, const std::function<void(int, const JobResult&)>& done) {
  constexpr int patience_ms = 50;
  const Interrupt interrupt;
  const auto heed_interrupt = [&] {
    if (interrupt) throw Error{Status::interrupted, "Interrupted", true};
  };
  std::list<Worker> workers;
  const auto start_workers = [&] {
    for (std::optional<int> job; std::ssize(workers) < limits.jobs && (job = next());)
      workers.emplace_back(*job, limits, [&] { return work(*job); });
  };
  for (start_workers(); !workers.empty();) {
    std::vector<pollfd> pipes;
    for (const Worker& worker : workers) pipes.push_back({worker.pipe, POLLIN, 0});
    poll(pipes.data(), pipes.size(), patience_ms);
    heed_interrupt();
    std::vector<std::pair<int, JobResult>> ended;
    auto polled = pipes.begin();
    for (auto worker = workers.begin(); worker != workers.end(); ++polled) {
      std::optional<JobResult> result = worker->poll_result(polled->revents != 0);
      if (result) ended.emplace_back(worker->job, std::move(*result));
      worker = result ? workers.erase(worker) : std::next(worker);
    }
    start_workers(); // first, so that no core waits while results are stored
    for (const auto& [job, result] : ended) done(job, result);
    heed_interrupt();
  }
}

} // namespace clashlab::lab
