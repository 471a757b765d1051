#include "cli/result_folder.hpp"

#include <cmath>

namespace clashlab::cli {
namespace {

void write_events(const fs::path& path, const std::vector<LoggedEvent>& log) {
  Draft file{path};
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

void claim_folder(const fs::path& folder, const Arguments& arguments) {
  if (fs::exists(folder) && !fs::is_directory(folder))
    throw bad_input("--out {} is a file, not a folder", folder.string());
  std::error_code failure;
  for (const fs::path& file : fs::directory_iterator{folder, failure}) {
    const bool could_be_result = contains({".csv", ".save", ".db"}, file.extension().string()) ||
                                 contains({"scenario.yaml", "report.html", "files"}, file.filename().string());
    if (could_be_result && !arguments.has("--overwrite"))
      throw bad_input("{} already holds {}; give another --out, or --overwrite to replace the result", folder.string(),
                      file.filename().string());
  }
  if (fs::create_directories(folder, failure); failure)
    throw bad_input("cannot make {}: {}", folder.string(), failure.message());
}

ResultFolder::ResultFolder(fs::path folder, Session& session)
    : folder_{std::move(folder)}, session_{session}, metrics_{folder_ / "metrics.csv"} {
  std::string header = "turn";
  for (const Metric& metric : session.scenario().metrics) header += "," + csv_word(metric.name);
  metrics_.write(header + "\n");
  for (auto& [table, parts] : session.recorded()) {
    recorded_.push_back({table, parts, std::make_unique<Draft>(folder_ / (table->spec.name + ".csv"))});
    recorded_.back().file->write("turn," + csv_header(parts) + "\n");
  }
}

void ResultFolder::note_turn(const std::vector<double>& metrics) {
  const std::string turn = std::to_string(session_.turn());
  metrics_.write(turn);
  for (const double value : metrics) metrics_.write("," + csv_number(value));
  metrics_.write("\n");
  for (const Recorded& each : recorded_) each.file->write(csv_rows(*each.table, each.parts, turn + ","));
}

void ResultFolder::finish() {
  const Names stale = stale_tables(folder_);
  session_.save(folder_ / "final.save");
  for (const std::string& file : stale) fs::remove(folder_ / file);
  metrics_.commit();
  for (const Recorded& each : recorded_) each.file->commit();
  write_events(folder_ / "events.csv", session_.log());
}

} // namespace clashlab::cli
