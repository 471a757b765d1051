#include "lab/running/earlier_result.hpp"

#include "lab/running/job_log.hpp"
#include "lab/running/store.hpp"
#include "session/save_path.hpp"
#include "session/session.hpp"

namespace clashlab::lab {
namespace {

Names files_of_run(const fs::path& folder) {
  if (!fs::exists(folder / final_save) || !fs::exists(folder / "metrics.csv")) return {};
  Names files{final_save, "metrics.csv", "events.csv", "report.html", "scenario.yaml"};
  try {
    const SavedGame earlier{Archive::open("save", folder / final_save)};
    for (const Node& table : earlier.scenario["record"].items)
      if (is_identifier(table.key)) files.push_back(table.key + ".csv");
  } catch (const Error&) {
    return files; // it is damaged, so there is no telling which tables it had
  }
  return files;
}

Names files_of_experiment(const fs::path& folder) {
  if (!fs::exists(folder / "results.db")) return {};
  Names files{"results.db", "results.db-wal", "results.db-shm",      "runs.csv",   "failures.csv",
              "series.csv", "report.html",    "clashlab-series.csv", "tuned.yaml", "clashlab-failures.csv"};
  try {
    for (const auto& [table, header] : Store::for_reading(folder / "results.db").recorded_tables())
      files.push_back(table + ".csv");
  } catch (const Error&) {
    return files;
  }
  return files;
}

Names files_of_inquiry(const fs::path& folder) {
  if (!fs::exists(folder / JobLog::file_name)) return {};
  if (fs::exists(folder / "exploit.json")) return {JobLog::file_name, "report.html", "exploit.json", "strategy.lua"};
  if (fs::exists(folder / "tournament.json")) return {JobLog::file_name, "report.html", "tournament.json", "games.csv"};
  return {JobLog::file_name, "report.html", "links.csv", "explanation.json"};
}

/// The copies in files/ that a written scenario names. Anything else there may be the user's.
Names files_named_by(const fs::path& folder, const std::string& scenario) {
  Names files;
  std::error_code absent;
  const std::string text = fs::is_regular_file(folder / scenario) ? read_file(folder / scenario) : "";
  for (const fs::path& file : fs::recursive_directory_iterator{folder / "files", absent})
    if (const std::string name = file.lexically_relative(folder); text.find("./" + name) != std::string::npos)
      files.push_back(name);
  return files;
}

} // namespace

std::string sign_of_a_result(const fs::path& folder) {
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator{folder, absent})
    if (contains({".csv", ".save", ".db"}, file.extension().string()) ||
        contains({"scenario.yaml", "tuned.yaml", "report.html", "files"}, file.filename().string()))
      return file.filename();
  return "";
}

void replace_earlier_result(OutputFolder& folder, bool overwrite, const Names& inputs) {
  if (const std::string sign = sign_of_a_result(folder.path()); !sign.empty() && !overwrite)
    throw bad_input("{} already holds {}; give another --out, or --overwrite to replace the result",
                    folder.path().string(), sign);
  const auto is_input = [&](const std::string& name) {
    std::error_code absent;
    return std::ranges::any_of(inputs, [&](const std::string& input) {
      return fs::equivalent(save_path(input), folder.path() / name, absent);
    });
  };
  for (const Names& files :
       {files_of_run(folder.path()), files_of_experiment(folder.path()), files_of_inquiry(folder.path())})
    for (const std::string& name : files) {
      if (is_input(name)) continue;
      folder.retire(name);
      for (const std::string& copy : name.ends_with(".yaml") ? files_named_by(folder.path(), name) : Names{})
        folder.retire(copy);
    }
}

} // namespace clashlab::lab
