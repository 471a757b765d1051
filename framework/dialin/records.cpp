#include "dialin/records.hpp"

namespace clashlab::dialin {
namespace {

constexpr int records_format = 1;

// A country with no row in `account` is the ruler's; one with no hash waits for a founder.
// A letter with no sender is the report of a turn.
constexpr const char* records_schema = R"(
  CREATE TABLE setting (name TEXT PRIMARY KEY, value);
  CREATE TABLE account (id INTEGER PRIMARY KEY, hash TEXT DEFAULT '', day INTEGER DEFAULT 0, used INTEGER DEFAULT 0);
  CREATE TABLE journal (id INTEGER PRIMARY KEY, author TEXT, command TEXT);
  CREATE TABLE letter (id INTEGER PRIMARY KEY, reader INTEGER, sender INTEGER, turn INTEGER, text TEXT,
                       seen INTEGER DEFAULT 0);
  CREATE INDEX letters ON letter (reader, seen);
  CREATE TABLE news (turn INTEGER, kind TEXT, actor INTEGER, victim INTEGER, text TEXT DEFAULT '');
  CREATE INDEX days ON news (turn);)";

} // namespace

Records::Records(const fs::path& path) : database_{path, Database::Mode::write, path.string()} {
  // Held by one process, the log needs no file of shared memory, which a full disk could refuse.
  database_.run("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");
  const std::int64_t format = whole("PRAGMA user_version");
  if (format > records_format)
    throw bad_input("{} has format {}, newer than this program's {}; upgrade Clashlab", path.string(), format,
                    records_format);
  if (format == 0)
    atomically([&] { database_.run(fmt::format("{} PRAGMA user_version = {};", records_schema, records_format)); });
}

void Records::write(const std::string& statement, const Row& values) { read(statement, 0, values); }

std::vector<Records::Row> Records::read(const std::string& statement, int columns, const Row& values) const {
  Database::Query query{database_, statement};
  for (const Cell& value : values) value.is_text ? query.bind(value.text) : query.bind(value.whole);
  std::vector<Row> rows;
  while (query.next()) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < columns; ++column) {
      row.emplace_back(query.whole(column));
      row.back().text = query.text(column);
    }
  }
  return rows;
}

std::int64_t Records::whole(const std::string& statement, const Row& values) const {
  const std::vector<Row> rows = read(statement, 1, values);
  return rows.empty() ? 0 : rows[0][0].whole;
}

std::string Records::text(const std::string& statement, const Row& values) const {
  const std::vector<Row> rows = read(statement, 1, values);
  return rows.empty() ? "" : rows[0][0].text;
}

void Records::atomically(const std::function<void()>& work) {
  database_.run("BEGIN");
  try {
    work();
    database_.run("COMMIT");
  } catch (...) {
    try {
      database_.run("ROLLBACK");
    } catch (const Error&) {
      // On a full disk SQLite has rolled back by itself.
    }
    throw;
  }
}

} // namespace clashlab::dialin
