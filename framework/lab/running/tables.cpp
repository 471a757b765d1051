#include "lab/running/tables.hpp"

#include "lab/running/recorded.hpp"

namespace clashlab::lab {
namespace {

std::string value_cell(const std::string& value) { return parse_number(value) ? value : csv_word(value); }

std::string key_cell(const std::string& key) {
  return key.find_first_of(",\" ") == std::string::npos && is_identifier(key.substr(0, 1)) ? key : csv_text(key);
}

std::string metric_columns(const Plan& plan) {
  std::string columns;
  for (const std::string& metric : plan.metrics) columns += "," + csv_word(metric);
  return columns + "\n";
}

void write_runs(const fs::path& path, const Store& store, const Plan& plan) {
  AtomicFile file{path};
  file.write("run");
  for (const std::string& key : plan.keys) file.write("," + key_cell(key));
  file.write(",seed,status,hash" + metric_columns(plan));
  store.each_run(plan, [&](const RunResult& run) {
    file.write(std::to_string(run.run));
    for (const std::string& value : plan.arms[run.arm]) file.write("," + value_cell(value));
    file.write(fmt::format(",{},{},{}", run.seed, name_of(run.status), csv_word(run.hash)));
    for (const double value : run.metrics) file.write("," + csv_number(value));
    file.write("\n");
  });
  file.commit();
}

void write_series(const fs::path& path, const Store& store, const Plan& plan) {
  AtomicFile file{path};
  file.write("run,turn" + metric_columns(plan));
  store.each_run(plan, [&](const RunResult& run) {
    const RunDetails details = store.details(run.run);
    if (details.series.size() != details.turns.size() * plan.metrics.size()) throw damaged("a run's series");
    auto value = details.series.begin();
    for (const int turn : details.turns) {
      file.write(fmt::format("{},{}", run.run, turn));
      for (std::size_t metric = 0; metric < plan.metrics.size(); ++metric) file.write("," + csv_number(*value++));
      file.write("\n");
    }
  });
  file.commit();
}

void write_failures(const fs::path& path, const Store& store, const Plan& plan) {
  std::optional<AtomicFile> file;
  store.each_run(plan, [&](const RunResult& run) {
    if (run.ok()) return;
    if (!file) file.emplace(path).write("run,status,message,command\n");
    file->write(fmt::format("{},{},{},{}\n", run.run, name_of(run.status), csv_text(run.message),
                            csv_text(plan.replay_command(run.arm, run.seed))));
  });
  if (file) file->commit();
}

} // namespace

void write_tables(const OutputFolder& folder, const Store& store, const Plan& plan) {
  const std::map<std::string, std::string> headers = store.recorded_tables();
  // A table of the user's keeps its name.
  const auto ours = [&](const std::string& name) {
    return folder.draft((headers.contains(name) ? "clashlab-" : "") + name + ".csv");
  };
  write_runs(folder.draft("runs.csv"), store, plan);
  write_series(ours("series"), store, plan);
  write_failures(ours("failures"), store, plan);
  if (!headers.empty()) write_recorded(folder, store, plan);
}

} // namespace clashlab::lab
