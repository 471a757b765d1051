// results.db: every run is committed as it comes. Its tables are described in docs/experiments.md.
#pragma once

#include <functional>

#include "base/sqlite.hpp"
#include "lab/running/plan.hpp"

namespace clashlab::lab {

struct RunResult {
  int run = 0;
  int arm = 0;
  std::uint64_t seed = 0;
  std::string status = {};
  std::string hash = {};
  std::string message = {};
  std::vector<double> metrics = {};
};

/// What a run leaves for the report and for `record`.
struct RunDetails {
  std::vector<int> turns;
  std::vector<double> series;                                        ///< the metrics at each of those turns
  std::string sketch;                                                ///< the last map
  std::map<std::string, std::pair<std::string, std::string>> tables; ///< the header and the rows of each

  std::string packed() const;
  static RunDetails unpack(std::string_view bytes);
};

class Store {
public:
  static constexpr int format_version = 1;

  /// With no folder it stays in memory.
  static Store for_writing(const fs::path& folder);
  static Store for_reading(const fs::path& folder);

  /// Nothing in a new store.
  std::optional<Plan> plan() const;
  void set_plan(const Plan& plan);

  void put(const Plan& plan, const RunResult& result, std::string_view packed_details);
  void forget_after(int run);
  bool has_succeeded(int run) const;
  /// In the order of their numbers.
  void each_run(const Plan& plan, const std::function<void(const RunResult&)>& visit) const;
  std::optional<RunResult> run(const Plan& plan, int number) const;
  std::string packed_details(int run) const;
  /// Folds the journal in, so that the file stands alone.
  void close_journal();

private:
  explicit Store(Database database) : database_{std::move(database)} {}
  RunResult result_at(const Plan& plan, const Database::Query& row) const;

  Database database_;
};

} // namespace clashlab::lab
