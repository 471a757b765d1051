// results.db: every run is committed as it comes. Its tables are described in docs/experiments.md.
#pragma once

#include "base/sqlite.hpp"
#include "lab/running/plan.hpp"
#include "lab/running/spool.hpp"
#include "lab/running/workers.hpp"

namespace clashlab::lab {

struct RunResult {
  int run = 0;
  int arm = 0;
  std::uint64_t seed = 0;
  JobStatus status = JobStatus::ok;
  std::string hash = {};
  std::string message = {};
  std::vector<double> metrics = {};
  std::vector<double> metrics_at = {}; ///< the metrics at each turn of the question

  bool ok() const { return status == JobStatus::ok; }
};

/// What a run leaves for the report and for `record`.
struct RunDetails {
  struct Table {
    std::string header;
    std::string rows = {}; ///< only format 1 kept them here
  };

  std::vector<int> turns;
  std::vector<double> series; ///< the metrics at each of those turns
  std::string sketch;         ///< the last map
  std::map<std::string, Table> tables;

  std::string packed() const;
  static RunDetails unpack(std::string_view bytes);
};

class Store {
public:
  static constexpr int format_version = 2;
  /// Hands its visitor the recorded rows of a run.
  using Pieces = std::function<void(const PieceVisitor&)>;
  using RowsVisitor = std::function<void(const std::string& table, const std::string& header, std::string_view rows)>;

  /// With no file it is temporary.
  static Store for_writing(const fs::path& file);
  static Store for_reading(const fs::path& file);

  /// Nothing in a new store.
  std::optional<Plan> plan() const;
  void set_plan(const Plan& plan);

  void put(const Plan& plan, const RunResult& result, std::string_view packed_details, const Pieces& pieces);
  void copy_runs(const Plan& plan, const Store& other);
  void forget_after(int run);
  /// In the order of their numbers.
  void each_run(const Plan& plan, const std::function<void(const RunResult&)>& visit) const;
  std::optional<RunResult> run(const Plan& plan, int number) const;
  RunDetails details(int run) const { return RunDetails::unpack(packed_details(run)); }
  /// The header of each, in the first run.
  std::map<std::string, std::string> recorded_tables() const;
  /// The lines of CSV that a run recorded, some at a time.
  void each_recorded(int run, const RowsVisitor& visit) const;
  /// Folds the journal in, so that the file stands alone.
  void close_journal();

private:
  explicit Store(Database database) : database_{std::move(database)} {}
  RunResult result_at(const Plan& plan, const Database::Query& row) const;
  std::string packed_details(int run) const;
  void each_piece(int run, const PieceVisitor& visit) const;

  Database database_;
  bool has_pieces_ = true; // format 1 has no table for them
};

} // namespace clashlab::lab
