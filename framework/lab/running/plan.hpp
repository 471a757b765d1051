// The runs of an experiment. It is stored with the results, so that they can be read without any plugin.
#pragma once

#include "base/packing.hpp"

namespace clashlab::lab {

inline constexpr std::int64_t most_runs = 50'000'000;

struct Plan {
  std::string command;
  std::string name;
  std::string replay;            ///< the command that plays the scenario, before an arm's flags
  std::uint64_t fingerprint = 0; ///< of all that a run's result depends on
  Names keys;
  std::vector<Names> arms; ///< a value for each key
  Names metrics;
  std::uint64_t first_seed = 1;
  int seeds = 1;
  /// With Sobol samples, the arms come in blocks: A, B, and A with each key in turn from B.
  int samples = 0;
  int shard = 1;
  int shards = 1;

  int arm_count() const { return static_cast<int>(arms.size()); }
  int runs() const { return arm_count() * seeds; }
  /// From 1, seed by seed, so that more seeds can be added later.
  int run_number(int arm, int seed_place) const { return seed_place * arm_count() + arm + 1; }
  bool is_mine(int run) const { return (run - 1) % shards == shard - 1; }

  std::string label(int arm) const;
  std::string replay_command(int arm, std::uint64_t seed) const;

  std::string packed() const;
  static Plan unpack(std::string_view bytes);
};

} // namespace clashlab::lab
