// What `run --out` writes.
#pragma once

#include "base/output_folder.hpp"
#include "report/run_report.hpp"
#include "session/recorder.hpp"

namespace clashlab::cli {

class ResultFolder {
public:
  ResultFolder(OutputFolder& folder, Session& session);

  /// What it needs of each turn.
  Recording recording();
  /// The save, the tables and the report.
  void draft_game();
  /// Adds the scenario, and replaces an earlier result.
  void commit();

private:
  void note_metrics(int turn, const std::vector<double>& values);

  OutputFolder& folder_;
  Session& session_;
  AtomicFile metrics_;
  std::map<std::string, AtomicFile> tables_;
  report::RunReport report_;
};

} // namespace clashlab::cli
