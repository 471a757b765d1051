// Takes down what a game leaves turn by turn, for whoever keeps it.
#pragma once

#include "session/session.hpp"

namespace clashlab {

/// What is not asked for is not computed.
struct Recording {
  /// The scenario's metrics: every `metrics_every` turns from the first, and at the last.
  std::function<void(int turn, const std::vector<double>& values)> metrics = {};
  int metrics_every = 1;
  /// For each table that `record` names: once its header, and each turn its rows. Both are lines of CSV.
  std::function<void(const std::string& table, const std::string& line)> header = {};
  std::function<void(const std::string& table, const std::string& lines)> rows = {};
  std::string row_prefix = {};
  std::function<void(std::uint64_t hash)> hash = {};
};

/// An observer for `play`.
class Recorder {
public:
  Recorder(Session& session, Recording wanted);

  void operator()(bool last);

private:
  Session& session_;
  Recording wanted_;
  std::vector<std::pair<Table*, std::vector<FieldRef>>> tables_;
  int metrics_due_;
};

} // namespace clashlab
