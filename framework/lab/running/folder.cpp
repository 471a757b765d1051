// An experiment's folder: claiming it, writing its tables, and joining shards into it.
#include <set>

#include "lab/running/runner.hpp"

namespace clashlab::lab {
namespace {

void clear_results(const fs::path& folder) {
  Names files{"results.db", "results.db-wal", "results.db-shm", "runs.csv", "failures.csv", "report.html"};
  try {
    const Store store = Store::for_reading(folder);
    int good_run = 0;
    store.each_run(store.plan().value_or(Plan{}),
                   [&](const RunResult& run) { good_run = run.status == "ok" ? run.run : good_run; });
    const RunDetails details = RunDetails::unpack(store.packed_details(good_run));
    for (const auto& [name, table] : details.tables) files.push_back(name + ".csv");
  } catch (const Error&) {
    // It is damaged or absent, so there is no telling which tables it had.
  }
  for (const std::string& file : files) fs::remove(folder / file);
}

std::string value_cell(const std::string& value) { return parse_number(value) ? value : csv_word(value); }

std::vector<fs::path> shard_folders(const Names& given) {
  std::vector<fs::path> folders;
  for (const fs::path folder : given) {
    if (!fs::is_directory(folder)) throw bad_input("{} is not a folder", folder.string());
    const std::size_t before = folders.size();
    for (const fs::path& inner : std::set<fs::path>{fs::directory_iterator{folder}, {}})
      if (inner.filename().string().starts_with("shard-") && fs::exists(inner / "results.db")) folders.push_back(inner);
    if (folders.size() == before) folders.push_back(folder);
  }
  return folders;
}

std::string mismatch(const Plan& one, const Plan& other) {
  if (one.shards != other.shards) return fmt::format("it is one of {} shards, not of {}", one.shards, other.shards);
  if (one.seeds != other.seeds || one.first_seed != other.first_seed)
    return fmt::format("it has {} seeds from {} on, not {} from {}", one.seeds, one.first_seed, other.seeds,
                       other.first_seed);
  if (one.fingerprint == other.fingerprint) return "";
  return one.keys != other.keys || one.arms != other.arms ? "it varies other keys or values"
                                                          : "its scenario, settings, files or plugins differ";
}

Plan common_plan(const std::vector<fs::path>& folders) {
  std::optional<Plan> first;
  std::map<int, fs::path> seen;
  for (const fs::path& folder : folders) {
    const std::optional<Plan> plan = Store::for_reading(folder).plan();
    if (!plan || plan->command == "tune") throw bad_input("{} is no shard of a comparison or a sweep", folder.string());
    if (!first) first = plan;
    if (const std::string cause = mismatch(*plan, *first); !cause.empty())
      throw bad_input("{} is a foreign shard beside {}: {}", folder.string(), folders[0].string(), cause);
    if (const auto [other, fresh] = seen.emplace(plan->shard, folder); !fresh)
      throw bad_input("{} and {} are both shard {}/{}", other->second.string(), folder.string(), plan->shard,
                      plan->shards);
  }
  Names missing;
  for (int shard = 1; shard <= first->shards && missing.size() < 100; ++shard)
    if (!seen.contains(shard)) missing.push_back(fmt::format("{}/{}", shard, first->shards));
  if (!missing.empty()) throw bad_input("missing shard{} {}", missing.size() > 1 ? "s" : "", joined(missing));
  first->shard = first->shards = 1;
  return *first;
}

} // namespace

Store open_store(const fs::path& folder, Plan& plan, bool overwrite) {
  if (!folder.empty() && (overwrite || !fs::exists(folder / "results.db"))) {
    claim_folder(folder, overwrite);
    clear_results(folder);
  }
  Store store = Store::for_writing(folder);
  if (const std::optional<Plan> earlier = store.plan()) {
    if (earlier->fingerprint != plan.fingerprint || earlier->shard != plan.shard || earlier->shards != plan.shards)
      throw bad_input(
          "{} holds another experiment: the scenario, a file that it names, a flag or a plugin has changed; "
          "give another --out, or --overwrite to start anew",
          folder.string());
    if (earlier->seeds > plan.seeds)
      throw bad_input("{} holds {} seeds already; ask for as many or more, or give another --out", folder.string(),
                      earlier->seeds);
    if (plan.command == "tune") return store; // its arms are found again, one by one
  }
  store.set_plan(plan);
  return store;
}

void write_tables(const fs::path& folder, const Store& store, const Plan& plan) {
  AtomicFile runs{folder / "runs.csv"};
  Names header{"run"};
  for (const std::string& key : plan.keys)
    header.push_back(key.find_first_of(",\" ") == std::string::npos && is_identifier(key.substr(0, 1)) ? key
                                                                                                       : csv_text(key));
  header.insert(header.end(), {"seed", "status", "hash"});
  for (const std::string& metric : plan.metrics) header.push_back(csv_word(metric));
  runs.write(joined(header, ",") + "\n");
  std::map<std::string, AtomicFile> tables;
  const auto table = [&](const std::string& name, const std::string& columns) -> AtomicFile& {
    const auto [file, fresh] = tables.try_emplace(name, folder / (name + ".csv"));
    if (fresh) file->second.write("run," + columns + "\n");
    return file->second;
  };
  store.each_run(plan, [&](const RunResult& run) {
    std::string line = std::to_string(run.run);
    for (const std::string& value : plan.arms[run.arm]) line += "," + value_cell(value);
    line += fmt::format(",{},{},{}", run.seed, csv_word(run.status), csv_word(run.hash));
    for (const double value : run.metrics) line += "," + csv_number(value);
    runs.write(line + "\n");
    if (run.status != "ok")
      table("failures", "status,message,command")
          .write(fmt::format("{},{},{},{}\n", run.run, csv_word(run.status), csv_text(run.message),
                             csv_text(plan.replay_command(run.arm, run.seed))));
    const RunDetails details = RunDetails::unpack(store.packed_details(run.run));
    for (const auto& [name, recorded] : details.tables) table(name, recorded.first).write(recorded.second);
  });
  fs::remove(folder / "failures.csv");
  for (auto& [name, file] : tables) file.commit();
  runs.commit();
}

Store merge_shards(const Names& shards, const fs::path& folder, bool overwrite) {
  const std::vector<fs::path> folders = shard_folders(shards);
  Plan plan = common_plan(folders);
  std::error_code absent;
  for (const fs::path& shard : folders)
    if (fs::equivalent(shard, folder, absent)) throw bad_input("--out {} is one of the shards", folder.string());
  Store whole = open_store(folder, plan, overwrite);
  for (const fs::path& shard : folders) {
    const Store part = Store::for_reading(shard);
    part.each_run(plan, [&](const RunResult& run) { whole.put(plan, run, part.packed_details(run.run)); });
  }
  return whole;
}

} // namespace clashlab::lab
