#include "lab/running/store.hpp"

#include <cmath>

namespace clashlab::lab {
namespace {

using Query = Database::Query;

constexpr std::array tables{
    "experiment (version INTEGER, plan BLOB)",
    "run (run INTEGER PRIMARY KEY, arm INTEGER, seed INTEGER, status TEXT, hash TEXT, message TEXT, command TEXT)",
    "setting (arm INTEGER, key TEXT, value TEXT, PRIMARY KEY (arm, key)) WITHOUT ROWID",
    "metric (run INTEGER, name TEXT, value REAL, PRIMARY KEY (run, name)) WITHOUT ROWID",
    "details (run INTEGER PRIMARY KEY, data BLOB)"};
constexpr const char* run_columns = "SELECT run, arm, seed, status, hash, message FROM run";

} // namespace

std::string RunDetails::packed() const {
  Packer out;
  out.put<std::uint64_t>(turns.size());
  for (const int turn : turns) out.put(turn);
  out.put<std::uint64_t>(series.size());
  for (const double value : series) out.put(value);
  out.put(sketch);
  for (const auto& [name, table] : tables) out.put(name).put(table.first).put(table.second);
  return compressed(out.bytes);
}

RunDetails RunDetails::unpack(std::string_view bytes) {
  RunDetails details;
  if (bytes.empty()) return details;
  Unpacker in{decompressed(bytes)};
  for (auto left = in.get<std::uint64_t>(); left > 0; --left) details.turns.push_back(in.get<int>());
  for (auto left = in.get<std::uint64_t>(); left > 0; --left) details.series.push_back(in.get<double>());
  details.sketch = in.text();
  while (!in.done()) {
    const std::string name = in.text();
    if (!is_identifier(name)) throw damaged("a table's name is no name"); // it becomes a file's
    details.tables[name] = {in.text(), in.text()};
  }
  return details;
}

Store Store::for_writing(const fs::path& folder) {
  const fs::path path = folder.empty() ? folder : folder / "results.db";
  Store store{Database{path, Database::Mode::write, path.string()}};
  try {
    // The lock keeps a second writer out, and spares the shared memory that network disks lack.
    store.database_.run("PRAGMA busy_timeout = 2000; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                        "PRAGMA synchronous = NORMAL; PRAGMA temp_store = FILE; BEGIN IMMEDIATE");
  } catch (const Error& error) {
    throw error.cause() == Error::Cause::locked ? error.with("; another command is using it") : error;
  }
  for (const char* table : tables) // temporary ones spill to a nameless file, so memory stays flat
    store.database_.run(fmt::format("CREATE {} TABLE IF NOT EXISTS {}", folder.empty() ? "TEMP" : "", table));
  store.database_.run("COMMIT");
  return store;
}

Store Store::for_reading(const fs::path& folder) {
  const fs::path path = folder / "results.db";
  if (!fs::exists(path)) throw bad_input("{} holds no results.db", folder.string());
  // The journal of a shard that was killed holds its last runs.
  return Store{Database{path, fs::exists(folder / "results.db-wal") ? Database::Mode::read : Database::Mode::foreign,
                        path.string()}};
}

std::optional<Plan> Store::plan() const {
  Query query{database_, "SELECT version, plan FROM experiment"};
  if (!query.next()) return std::nullopt;
  if (query.whole(0) > format_version)
    throw bad_input("{} has format {}, newer than this program's {}", database_.name(), query.whole(0), format_version);
  return at_place(database_.name(), [&] { return Plan::unpack(query.text(1)); });
}

void Store::set_plan(const Plan& plan) {
  database_.run("BEGIN; DELETE FROM experiment; DELETE FROM setting");
  Query{database_, "INSERT INTO experiment VALUES (?, ?)"}.bind(format_version).bind_blob(plan.packed()).next();
  Query setting{database_, "REPLACE INTO setting VALUES (?, ?, ?)"};
  for (int arm = 0; arm < plan.arm_count(); ++arm)
    for (std::size_t key = 0; key < plan.keys.size(); ++key)
      setting.bind(arm).bind(plan.keys[key]).bind(plan.arms[arm][key]).next();
  database_.run("COMMIT");
}

void Store::put(const Plan& plan, const RunResult& result, std::string_view packed_details) {
  database_.run("BEGIN");
  Query{database_, "REPLACE INTO run VALUES (?, ?, ?, ?, ?, ?, ?)"}
      .bind(result.run)
      .bind(result.arm)
      .bind(static_cast<std::int64_t>(result.seed))
      .bind(result.status)
      .bind(result.hash)
      .bind(result.message)
      .bind(plan.replay_command(result.arm, result.seed))
      .next();
  Query metric{database_, "REPLACE INTO metric VALUES (?, ?, ?)"};
  for (std::size_t at = 0; at < result.metrics.size(); ++at)
    metric.bind(result.run).bind(plan.metrics[at]).bind_number(result.metrics[at]).next();
  if (!packed_details.empty())
    Query{database_, "REPLACE INTO details VALUES (?, ?)"}.bind(result.run).bind_blob(packed_details).next();
  database_.run("COMMIT");
}

void Store::forget_after(int run) {
  for (const std::string table : {"run", "metric", "details"})
    Query{database_, "DELETE FROM " + table + " WHERE run > ?"}.bind(run).next();
}

bool Store::has_succeeded(int run) const {
  return Query{database_, "SELECT 1 FROM run WHERE run = ? AND status = 'ok'"}.bind(run).next();
}

RunResult Store::result_at(const Plan& plan, const Query& row) const {
  RunResult result{static_cast<int>(row.whole(0)),
                   static_cast<int>(row.whole(1)),
                   static_cast<std::uint64_t>(row.whole(2)),
                   std::string{row.text(3)},
                   std::string{row.text(4)},
                   std::string{row.text(5)},
                   std::vector<double>(plan.metrics.size(), NAN)};
  if (result.arm < 0 || result.arm >= plan.arm_count() || result.seed < plan.first_seed)
    throw damaged("a run is not in its plan").at(database_.name());
  Query metrics{database_, "SELECT name, value FROM metric WHERE run = ?"};
  for (metrics.bind(result.run); metrics.next();)
    if (const auto name = std::find(plan.metrics.begin(), plan.metrics.end(), metrics.text(0));
        name != plan.metrics.end())
      result.metrics[name - plan.metrics.begin()] = metrics.number(1);
  return result;
}

void Store::each_run(const Plan& plan, const std::function<void(const RunResult&)>& visit) const {
  Query rows{database_, std::string{run_columns} + " ORDER BY run"};
  while (rows.next()) visit(result_at(plan, rows));
}

std::optional<RunResult> Store::run(const Plan& plan, int number) const {
  Query row{database_, std::string{run_columns} + " WHERE run = ?"};
  return row.bind(number).next() ? std::optional{result_at(plan, row)} : std::nullopt;
}

std::string Store::packed_details(int run) const {
  Query row{database_, "SELECT data FROM details WHERE run = ?"};
  return std::string{row.bind(run).next() ? row.text(0) : ""};
}

void Store::close_journal() { database_.run("PRAGMA journal_mode = DELETE"); }

} // namespace clashlab::lab
