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
    "metric_at (run INTEGER, turn INTEGER, name TEXT, value REAL, PRIMARY KEY (run, turn, name)) WITHOUT ROWID",
    "details (run INTEGER PRIMARY KEY, data BLOB)",
    "recorded (run INTEGER, piece INTEGER, name TEXT, data BLOB, PRIMARY KEY (run, piece))"};
constexpr const char* run_columns = "SELECT run, arm, seed, status, hash, message FROM run";

JobStatus stored_status(std::string_view name) {
  for (const JobStatus status : {JobStatus::ok, JobStatus::crashed, JobStatus::timeout, JobStatus::out_of_memory})
    if (name == name_of(status)) return status;
  return JobStatus::failed;
}

} // namespace

std::string RunDetails::packed() const {
  Packer out;
  out.put<std::uint64_t>(turns.size());
  for (const int turn : turns) out.put(turn);
  out.put<std::uint64_t>(series.size());
  for (const double value : series) out.put(value);
  out.put(sketch);
  for (const auto& [name, table] : tables) out.put(name).put(table.header).put(table.rows);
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

Store Store::for_writing(const fs::path& file) {
  Store store{Database{file, Database::Mode::write, file.empty() ? "the temporary store" : file.string()}};
  try {
    // The lock keeps a second writer out, and spares the shared memory that network disks lack.
    store.database_.run("PRAGMA busy_timeout = 2000; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                        "PRAGMA synchronous = NORMAL; PRAGMA temp_store = FILE; BEGIN IMMEDIATE");
  } catch (const Error& error) {
    throw error.cause() == Error::Cause::locked ? error.with("; another command is using it") : error;
  }
  for (const char* table : tables) // temporary ones spill to a nameless file, so memory stays flat
    store.database_.run(fmt::format("CREATE {} TABLE IF NOT EXISTS {}", file.empty() ? "TEMP" : "", table));
  store.database_.run("COMMIT");
  return store;
}

Store Store::for_reading(const fs::path& file) {
  if (!fs::exists(file)) throw bad_input("{} holds no {}", file.parent_path().string(), file.filename().string());
  // The journal of a shard that was killed holds its last runs.
  const bool has_journal = fs::exists(file.string() + "-wal");
  Store store{Database{file, has_journal ? Database::Mode::read : Database::Mode::foreign, file.string()}};
  store.has_pieces_ = Query{store.database_, "SELECT 1 FROM sqlite_master WHERE name = 'recorded'"}.next();
  return store;
}

std::optional<Plan> Store::plan() const {
  Query query{database_, "SELECT version, plan FROM experiment"};
  if (!query.next()) return std::nullopt;
  if (query.whole(0) > format_version)
    throw bad_input("{} has format {}, newer than this program's {}", database_.name(), query.whole(0), format_version);
  return at_place(database_.name(), [&] { return Plan::unpack(query.text(1), static_cast<int>(query.whole(0))); });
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

void Store::put(const Plan& plan, const RunResult& result, std::string_view packed_details, const Pieces& pieces) {
  database_.run("BEGIN");
  Query{database_, "REPLACE INTO run VALUES (?, ?, ?, ?, ?, ?, ?)"}
      .bind(result.run)
      .bind(result.arm)
      .bind(static_cast<std::int64_t>(result.seed))
      .bind(name_of(result.status))
      .bind(result.hash)
      .bind(result.message)
      .bind(plan.replay_command(result.arm, result.seed))
      .next();
  Query metric{database_, "REPLACE INTO metric VALUES (?, ?, ?)"};
  for (std::size_t at = 0; at < result.metrics.size(); ++at)
    metric.bind(result.run).bind(plan.metrics[at]).bind_number(result.metrics[at]).next();
  Query earlier{database_, "REPLACE INTO metric_at VALUES (?, ?, ?, ?)"};
  for (std::size_t at = 0; at < result.metrics_at.size(); ++at) {
    earlier.bind(result.run).bind(plan.question.turns[at / plan.metrics.size()]);
    earlier.bind(plan.metrics[at % plan.metrics.size()]).bind_number(result.metrics_at[at]).next();
  }
  Query{database_, "DELETE FROM recorded WHERE run = ?"}.bind(result.run).next();
  Query piece{database_, "INSERT INTO recorded VALUES (?, ?, ?, ?)"};
  int count = 0;
  pieces([&](const std::string& table, std::string_view rows) {
    piece.bind(result.run).bind(count++).bind(table).bind_blob(rows).next();
  });
  if (!packed_details.empty())
    Query{database_, "REPLACE INTO details VALUES (?, ?)"}.bind(result.run).bind_blob(packed_details).next();
  database_.run("COMMIT");
}

void Store::copy_runs(const Plan& plan, const Store& other) {
  other.each_run(plan, [&](const RunResult& run) {
    put(plan, run, other.packed_details(run.run), [&](const PieceVisitor& visit) { other.each_piece(run.run, visit); });
  });
}

void Store::forget_after(int run) {
  database_.run("BEGIN");
  for (const std::string table : {"metric", "metric_at", "details", "recorded", "run"})
    Query{database_, "DELETE FROM " + table + " WHERE run > ?"}.bind(run).next();
  database_.run("COMMIT");
}

RunResult Store::result_at(const Plan& plan, const Query& row) const {
  RunResult result{static_cast<int>(row.whole(0)),
                   static_cast<int>(row.whole(1)),
                   static_cast<std::uint64_t>(row.whole(2)),
                   stored_status(row.text(3)),
                   std::string{row.text(4)},
                   std::string{row.text(5)},
                   std::vector<double>(plan.metrics.size(), NAN),
                   std::vector<double>(plan.metrics.size() * plan.question.turns.size(), NAN)};
  if (result.arm < 0 || result.arm >= plan.arm_count() || result.seed < plan.first_seed)
    throw damaged("a run is not in its plan").at(database_.name());
  Query metrics{database_, "SELECT name, value FROM metric WHERE run = ?"};
  for (metrics.bind(result.run); metrics.next();)
    if (const std::size_t metric = plan.metric_place(std::string{metrics.text(0)}); metric < plan.metrics.size())
      result.metrics[metric] = metrics.number(1);
  for (std::size_t at = 0; at < result.metrics_at.size(); ++at) {
    Query value{database_, "SELECT value FROM metric_at WHERE run = ? AND turn = ? AND name = ?"};
    value.bind(result.run).bind(plan.question.turns[at / plan.metrics.size()]);
    if (value.bind(plan.metrics[at % plan.metrics.size()]).next()) result.metrics_at[at] = value.number(0);
  }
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

void Store::each_piece(int run, const PieceVisitor& visit) const {
  if (!has_pieces_) return;
  Query pieces{database_, "SELECT name, data FROM recorded WHERE run = ? ORDER BY piece"};
  for (pieces.bind(run); pieces.next();) visit(std::string{pieces.text(0)}, pieces.text(1));
}

std::map<std::string, std::string> Store::recorded_tables() const {
  std::map<std::string, std::string> headers;
  Query first{database_, "SELECT data FROM details ORDER BY run"};
  const RunDetails details = RunDetails::unpack(first.next() ? first.text(0) : "");
  for (const auto& [name, table] : details.tables) headers[name] = table.header;
  return headers;
}

void Store::each_recorded(int run, const RowsVisitor& visit) const {
  const RunDetails own = details(run);
  for (const auto& [name, table] : own.tables) visit(name, table.header, table.rows);
  each_piece(run, [&](const std::string& table, std::string_view rows) {
    if (!own.tables.contains(table)) throw damaged("a run has rows of a table that it did not record");
    visit(table, own.tables.at(table).header, decompressed(rows));
  });
}

void Store::close_journal() { database_.run("PRAGMA journal_mode = DELETE"); }

} // namespace clashlab::lab
