// What `run --out` writes.
#pragma once

#include "report/run_report.hpp"
#include "session/recorder.hpp"

namespace clashlab::cli {

/// Nothing of an earlier result is replaced until `finish`.
class ResultFolder {
public:
  ResultFolder(fs::path folder, Session& session);

  /// What it needs of each turn.
  Recording recording();
  void finish();

private:
  void note_metrics(int turn, const std::vector<double>& values);

  fs::path folder_;
  Session& session_;
  AtomicFile metrics_;
  std::map<std::string, AtomicFile> tables_;
  report::RunReport report_;
};

} // namespace clashlab::cli
