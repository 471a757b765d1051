// What `run --out` writes.
#pragma once

#include "report/run_report.hpp"

namespace clashlab::cli {

/// Nothing of an earlier result is replaced until `finish`.
class ResultFolder {
public:
  ResultFolder(fs::path folder, Session& session);

  /// Once for each turn, after its script.
  void note_turn(const std::vector<double>& metrics);
  void finish();

private:
  struct Recorded {
    Table* table;
    std::vector<FieldRef> parts;
    std::unique_ptr<AtomicFile> file;
  };

  fs::path folder_;
  Session& session_;
  AtomicFile metrics_;
  std::vector<Recorded> recorded_;
  report::RunReport report_;
};

} // namespace clashlab::cli
