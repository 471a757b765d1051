// bench_plain_loop SQUARES TURNS prints the seconds that logistic growth takes with no host at all.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

[[gnu::noinline]] static void grow(std::vector<double>& pop, const std::vector<double>& capacity, double rate) {
  for (std::size_t at = 0; at < pop.size(); ++at)
    pop[at] *= std::max(1 + rate * (1 - pop[at] / std::max(capacity[at], 1e-9)), 0.0);
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::vector<double> pop(std::strtoul(argv[1], nullptr, 10), 1);
  const std::vector<double> capacity(pop.size(), 10);
  const auto start = std::chrono::steady_clock::now();
  for (long turns = std::strtol(argv[2], nullptr, 10); turns > 0; --turns) grow(pop, capacity, 0.02);
  std::printf("%g\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}
