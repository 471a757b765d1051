// Gathers a game turn by turn, for its report.
#pragma once

#include "report/frames.hpp"
#include "report/track.hpp"
#include "session/session.hpp"

namespace clashlab::report {

class RunReport {
public:
  explicit RunReport(Session& session);

  /// Once for each turn, after its script.
  void note_turn(const std::vector<double>& metrics);
  void write(const fs::path& path);

private:
  struct Field {
    FieldRef part;
    Track track;
    bool ever_set = false;
    std::uint64_t stamp = 0; // of the column, when it was last looked at
  };

  void add_new_fields();
  void note_names();
  void capture(Field& field, bool last);
  void capture_armies();
  void fit_into(double room, Names& notes);
  Json names_json(Names& notes);
  Json fields_json() const;
  Json metrics_json() const;

  Session& session_;
  Shape shape_;
  ShownSquares squares_;
  double budget_scale_;
  int first_turn_;
  std::size_t columns_seen_ = 0;
  std::vector<Field> fields_;
  Track armies_;
  std::map<const Table*, std::map<int, std::string>> names_;
  std::vector<std::pair<int, std::vector<double>>> metrics_;
  int metric_stride_ = 1;
};

} // namespace clashlab::report
