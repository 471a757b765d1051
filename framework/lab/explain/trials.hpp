// Gives blocks their games, seed by seed, on the lab's workers.
#pragma once

#include "lab/explain/explain.hpp"

namespace clashlab::lab {

class Trials {
public:
  Trials(const Inquiry& inquiry, JobLog& log, std::uint64_t first_seed)
      : inquiry_{inquiry}, log_{log}, first_seed_{first_seed} {}

  /// How many games it takes to bring these shares up to so many seeds.
  int cost(const std::vector<Share*>& shares, int seeds) const;
  void play(const std::vector<Share*>& shares, int seeds);

  /// With nothing blocked; NaN where a game failed.
  std::vector<double> effects;
  std::vector<double> baselines;
  Names failures;

private:
  /// The games of one seed that one worker plays beside each other.
  struct Batch {
    int seed;
    bool with_plain_pair;
    std::vector<Share*> shares = {};

    std::vector<Block> blocks() const;
  };

  std::vector<Batch> batches_for(const std::vector<Share*>& shares, int seeds) const;
  JobLog::Task task_for(const Batch& batch) const;
  /// Returns those that crashed, in parts.
  std::vector<Batch> play_batches(const std::vector<Batch>& batches);
  void keep(const Batch& batch, const JobResult& result);

  const Inquiry& inquiry_;
  JobLog& log_;
  std::uint64_t first_seed_;
};

} // namespace clashlab::lab
