// Prints the CPU seconds of a turn of `clash` about turn 200, of a copy into a game, and of a copy made anew.
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include <clash/session.h>

namespace {

constexpr int rounds = 40;

/// Its share of the mean.
template <class Work> double timed(const Work& work) {
  const std::clock_t start = std::clock();
  if (const clash_error* error = work()) {
    std::puts(error->message);
    std::exit(1);
  }
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / rounds;
}

} // namespace

int main() {
  const clash_options options{sizeof options, "clash", nullptr, nullptr, nullptr, nullptr, 1};
  clash_session* game = nullptr;
  clash_session* twin = nullptr;
  timed([&] { return clash_open(&options, &game); });
  timed([&] { return clash_step(game, 200 - rounds / 2); });
  timed([&] { return clash_copy(game, &twin); });
  double turn = 0;
  double refill = 0;
  double fresh = 0;
  // Both games play between copies, so no copy finds its work done already.
  for (int round = 0; round < rounds; ++round) {
    turn += timed([&] { return clash_step(game, 1); });
    refill += timed([&] { return clash_assign(twin, game); });
    timed([&] { return clash_step(twin, 2); });
  }
  for (int round = 0; round < rounds; ++round) {
    clash_close(twin);
    timed([&] { return clash_step(game, 1); });
    fresh += timed([&] { return clash_copy(game, &twin); });
  }
  std::printf("%g %g %g\n", turn, refill, fresh);
}
