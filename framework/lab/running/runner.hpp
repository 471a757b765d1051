// Plays the runs of an experiment in worker processes, into a store.
#pragma once

#include "lab/running/experiment.hpp"
#include "lab/running/store.hpp"
#include "lab/running/workers.hpp"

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
  Runner(Experiment wanted, SessionOptions options, const Limits& limits);

  Experiment experiment;
  Plan plan;
  /// Whether runs leave series, maps and recorded tables.
  bool detailed = false;
  /// Called with the number of runs that have succeeded or been tried.
  std::function<void(int)> progress;

  int add_arm(const std::vector<Setting>& settings);
  /// Passes over the jobs that have succeeded before.
  void play(Store& store, int count, const std::function<std::optional<Job>(int)>& job_at);
  /// This shard's part of the plan.
  void play_plan(Store& store);
  /// At the turn where the runs begin.
  std::unique_ptr<Session> open(const std::vector<Setting>& arm) const;

private:
  std::unique_ptr<Session> construct(const std::vector<Setting>& arm) const;
  std::vector<Setting> settings_for(const std::vector<Setting>& arm) const;
  std::string describe(const std::vector<Setting>& arm) const;
  void preflight(const std::vector<std::vector<Setting>>& arms);
  void add_grid();
  void add_samples();
  std::string play_one(const Job& job) const;

  SessionOptions options_;
  Limits limits_;
  Node written_;
  Files files_;
  std::vector<std::vector<Setting>> arms_;
  int done_ = 0;
};

/// The store in `folder`, to go on with if it holds this experiment. Another is refused, unless `overwrite`.
Store open_store(const fs::path& folder, Plan& plan, bool overwrite);

/// runs.csv, failures.csv if any failed, and the recorded tables.
void write_tables(const fs::path& folder, const Store& store, const Plan& plan);

/// Joins shards into the store of `folder`. Missing and foreign ones are bad input.
Store merge_shards(const Names& shards, const fs::path& folder, bool overwrite);

} // namespace clashlab::lab
