// What `run --out` writes.
#pragma once

#include "cli/command.hpp"

namespace clashlab::cli {

/// Bad input if the folder holds an earlier result and --overwrite was not given. Makes the folder.
void claim_folder(const fs::path& folder, const Arguments& arguments);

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
    std::vector<Part> parts;
    std::unique_ptr<Draft> file;
  };

  fs::path folder_;
  Session& session_;
  Draft metrics_;
  std::vector<Recorded> recorded_;
};

} // namespace clashlab::cli
