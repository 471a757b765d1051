#include "base/threads.hpp"

#include <algorithm>
#include <atomic>
#include <sched.h>
#include <thread>
#include <vector>

#ifndef CLASHLAB_PLAIN_THREADS
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#endif

namespace clashlab {

#ifdef CLASHLAB_PLAIN_THREADS
// ThreadSanitizer cannot see oneTBB's synchronisation, and would cry wolf.
struct Threads::Pool {
  explicit Pool(int threads) : count{threads} {}

  void run(int pieces, const std::function<void(int)>& piece) const {
    std::vector<std::jthread> workers(std::min(count, pieces));
    for (int worker = 0; worker < std::ssize(workers); ++worker)
      workers[worker] = std::jthread{[&, worker] {
        for (int at = worker; at < pieces; at += count) piece(at);
      }};
  }

  int count;
};

void Threads::allow_in_process(int) {}
#else
struct Threads::Pool {
  // The process's limit, one for each core unless it has said otherwise, is not a library's to change.
  explicit Pool(int threads)
      : arena{std::min(threads, static_cast<int>(
                                    tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism)))} {
  }

  void run(int pieces, const std::function<void(int)>& piece) {
    arena.execute([&] { tbb::parallel_for(0, pieces, piece); });
  }

  tbb::task_arena arena;
};

void Threads::allow_in_process(int most) {
  static const tbb::global_control limit{tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(most)};
}
#endif

Threads::Threads(int count) : count_{count != 0 ? count : cores()} {}
Threads::~Threads() = default;

int Threads::cores() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? std::max(1, CPU_COUNT(&allowed)) : 1;
}

void Threads::run(int count, int grain, const std::function<void(int, int)>& body) {
  const int pieces = count <= 0 ? 0 : (count - 1) / grain + 1;
  const auto piece = [&](int at) { body(at * grain, at * grain + std::min(grain, count - at * grain)); };
  if (pieces < 2 || count_ <= 1) {
    for (int at = 0; at < pieces; ++at) piece(count_ == backward ? pieces - 1 - at : at);
    return;
  }
  if (!pool_) pool_ = std::make_unique<Pool>(count_);
  pool_->run(pieces, piece);
}

} // namespace clashlab
