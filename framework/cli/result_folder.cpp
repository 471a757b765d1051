#include "cli/result_folder.hpp"

#include "cli/command.hpp"
#include "session/save_path.hpp"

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

} // namespace

ResultFolder::ResultFolder(OutputFolder& folder, Session& session)
    : folder_{folder}, session_{session}, metrics_{folder.draft("metrics.csv")}, report_{session} {
  std::string header = "turn";
  for (const Metric& metric : session.scenario().metrics) header += "," + csv_word(metric.name);
  metrics_.write(header + "\n");
}

Recording ResultFolder::recording() {
  return {.metrics = [this](int turn, const std::vector<double>& values) { note_metrics(turn, values); },
          .header =
              [this](const std::string& table, const std::string& line) {
                tables_.try_emplace(table, folder_.draft(table + ".csv")).first->second.write(line + "\n");
              },
          .rows = [this](const std::string& table, const std::string& lines) { tables_.at(table).write(lines); }};
}

void ResultFolder::note_metrics(int turn, const std::vector<double>& values) {
  metrics_.write(std::to_string(turn));
  for (const double value : values) metrics_.write("," + csv_number(value));
  metrics_.write("\n");
  report_.note_turn(values);
}

void ResultFolder::draft_game() {
  session_.save(folder_.draft(final_save));
  metrics_.commit();
  for (auto& [table, file] : tables_) file.commit();
  write_events(folder_.draft("events.csv"), session_.log());
  report_.write(folder_.draft("report.html"));
}

void ResultFolder::commit() {
  session_.write_scenario(folder_.draft("scenario.yaml"), "files");
  if (fs::file_size(folder_.draft("scenario.yaml")) > most_yaml_bytes)
    complain(fmt::format("warning: scenario.yaml is over the limit of {} MB, so it cannot be played; the save can",
                         most_yaml_bytes >> 20));
  folder_.commit();
}

} // namespace clashlab::cli
