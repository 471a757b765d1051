// Plays the runs of an experiment in worker processes, into a store.
#pragma once

#include "base/output_folder.hpp"
#include "lab/running/game_maker.hpp"
#include "lab/running/store.hpp"
#include "wiring/loose_ends.hpp"

namespace clashlab::lab {

struct Job {
  int run;
  int arm;
  std::uint64_t seed;
};

class Runner {
public:
  /// Sets up every value that is to be varied, so that bad input shows before the first run.
  /// Fills in the plan, with the arms of a comparison or a sweep.
  Runner(Experiment wanted, const SessionOptions& options, const Limits& limits);
  Runner(const Runner&) = delete;

  Experiment experiment;
  Plan plan;
  wiring::LooseEnds loose_ends;
  /// With one, runs leave series, maps and recorded tables.
  const OutputFolder* folder = nullptr;
  /// Called with the number of runs that have succeeded or been tried.
  std::function<void(int)> progress;
  /// Sees each run that has ended, now or before. Once it says true, no more are begun.
  using Enough = std::function<bool(const RunResult&)>;

  /// A value for each key.
  int add_arm(const std::vector<Setting>& values);
  /// Passes over the jobs that have succeeded before.
  void play(Store& store, int count, const std::function<std::optional<Job>(int)>& job_at, const Enough& enough = {});
  /// This shard's part of the plan's arms on so many seeds.
  void play_seeds(Store& store, int seeds, const Enough& enough = {});
  /// At the turn where the runs begin.
  std::unique_ptr<Session> open(const std::vector<Setting>& values) const { return maker_.open(arm_of(values)); }
  /// Before the world of a new game is made, so that an observer may see that too.
  std::unique_ptr<Session> construct(const std::vector<Setting>& values) const {
    return maker_.construct(arm_of(values));
  }

private:
  Arm arm_of(const std::vector<Setting>& values) const;
  void outline_plan();
  void try_each_value();
  void add_grid();
  void add_samples();
  std::string play_one(const Job& job) const;
  RunResult keep(Store& store, const Job& job, const JobResult& ended) const;
  fs::path spool_of(const Job& job) const { return folder->scratch(std::to_string(job.run)); }

  GameMaker maker_;
  Limits limits_;
  std::vector<std::vector<Setting>> arms_;
  int done_ = 0;
};

} // namespace clashlab::lab
