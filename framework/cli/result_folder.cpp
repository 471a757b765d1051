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
  for (auto& [table, parts] : session.recorded()) {
    recorded_.push_back({table, parts, std::make_unique<AtomicFile>(folder_ / (table->spec.name + ".csv"))});
    recorded_.back().file->write("turn," + csv_header(parts) + "\n");
  }
}

void ResultFolder::note_turn(const std::vector<double>& metrics) {
  const std::string turn = std::to_string(session_.turn());
  metrics_.write(turn);
  for (const double value : metrics) metrics_.write("," + csv_number(value));
  metrics_.write("\n");
  report_.note_turn(metrics);
  for (const Recorded& each : recorded_) each.file->write(csv_rows(*each.table, each.parts, turn + ","));
}

void ResultFolder::finish() {
  const Names stale = stale_tables(folder_);
  session_.save(folder_ / "final.save");
  for (const std::string& file : stale) fs::remove(folder_ / file);
  metrics_.commit();
  for (const Recorded& each : recorded_) each.file->commit();
  write_events(folder_ / "events.csv", session_.log());
  report_.write(folder_ / "report.html");
}

} // namespace clashlab::cli
