#include "cli/result_folder.hpp"

#include <cmath>

namespace clashlab::cli {
namespace {

void write_events(const fs::path& path, const std::vector<LoggedEvent>& log) {
  AtomicFile file{path};
  file.write("turn,slot,kind,civ,other_civ,x,y,text\n");
  for (const LoggedEvent& event : log)
    file.write(fmt::format("{},{},{},{},{},{},{}\n", event.turn, csv_word(event.slot), csv_word(event.kind),
                           csv_text(event.civ), csv_text(event.other_civ),
                           event.x < 0 ? "," : fmt::format("{},{}", event.x, event.y), csv_text(event.text)));
  file.commit();
}

/// The tables that an earlier run recorded here would pass for this run's.
Names stale_tables(const fs::path& folder) {
  Names files;
  try {
    const SavedGame earlier{Archive::open("save", folder / "final.save")};
    for (const Node& table : earlier.scenario["record"].items)
      if (is_identifier(table.key)) files.push_back(table.key + ".csv");
  } catch (const Error&) {
    return {};
  }
  return files;
}

} // namespace

ResultFolder::ResultFolder(fs::path folder, Session& session)
    : folder_{std::move(folder)}, session_{session}, metrics_{folder_ / "metrics.csv"}, report_{session} {
  std::string header = "turn";
  for (const Metric& metric : session.scenario().metrics) header += "," + csv_word(metric.name);
  metrics_.write(header + "\n");
}

Recording ResultFolder::recording() {
  return {.metrics = [this](int turn, const std::vector<double>& values) { note_metrics(turn, values); },
          .header =
              [this](const std::string& table, const std::string& line) {
                tables_.try_emplace(table, folder_ / (table + ".csv")).first->second.write(line + "\n");
              },
          .rows = [this](const std::string& table, const std::string& lines) { tables_.at(table).write(lines); }};
}

void ResultFolder::note_metrics(int turn, const std::vector<double>& values) {
  metrics_.write(std::to_string(turn));
  for (const double value : values) metrics_.write("," + csv_number(value));
  metrics_.write("\n");
  report_.note_turn(values);
}

void ResultFolder::finish() {
  const Names stale = stale_tables(folder_);
  session_.save(folder_ / "final.save");
  for (const std::string& file : stale) fs::remove(folder_ / file);
  metrics_.commit();
  for (auto& [table, file] : tables_) file.commit();
  write_events(folder_ / "events.csv", session_.log());
  report_.write(folder_ / "report.html");
}

} // namespace clashlab::cli
