// The runs of an experiment. It is stored with the results, so that they can be read without any plugin.
#pragma once

#include "base/packing.hpp"

namespace clashlab::lab {

inline constexpr std::int64_t most_runs = 50'000'000;

enum class Kind { compare, sweep, tune };
/// Its command.
const char* name_of(Kind kind);

/// How small a difference counts as none.
struct Margin {
  double size = 0.05;
  bool relative = true; ///< to the baseline's mean; for a rate, in points

  /// "5%" or "0.3".
  static Margin parse(std::string_view text);
};

/// What a comparison asks, beyond each arm against the first on the last turn.
struct Question {
  Names metrics = {};          ///< those to judge; none for all
  std::vector<int> turns = {}; ///< to judge at, rising; none for the last
  int levels = 0;              ///< the values of the last key, if the effect is wanted at each
  bool tries = false;          ///< the first key is no setting, but a console command; its first value is none
  int most_seeds = 0;          ///< if it plays until there is a verdict
  Margin margin = {};

  bool is_sequential() const { return most_seeds > 0; }
};

struct Plan {
  Kind kind = Kind::compare;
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
  Names notes = {};     ///< on what else differs between the arms
  Names yes_or_no = {}; ///< the metrics that are true or false
  Question question = {};

  int arm_count() const { return static_cast<int>(arms.size()); }
  int runs() const { return arm_count() * seeds; }
  /// From 1, seed by seed, so that more seeds can be added later.
  int run_number(int arm, int seed_place) const { return seed_place * arm_count() + arm + 1; }
  int runs_of_shard() const { return (runs() - shard + shards) / shards; }
  bool is_mine(int run) const { return (run - 1) % shards == shard - 1; }
  std::size_t metric_place(const std::string& metric) const;

  int levels() const { return std::max(1, question.levels); }
  /// The arm that this one is compared with, which is also the place of its level.
  int baseline_of(int arm) const { return arm % levels(); }
  /// Its values, but for its level.
  std::string label(int arm) const;
  std::string replay_command(int arm, std::uint64_t seed) const;

  std::string packed() const;
  static Plan unpack(std::string_view bytes, int format);
};

} // namespace clashlab::lab
