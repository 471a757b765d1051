#include "base/sqlite.hpp"

#include <cmath>

#include <sqlite3.h>

#include "base/text.hpp"

namespace clashlab {
namespace {

std::string uri_of(const fs::path& path, Database::Mode mode) {
  if (path.empty()) return ":memory:";
  std::string uri = "file:";
  for (const char letter : fs::absolute(path).string())
    uri += fmt::format("%{:02x}", static_cast<unsigned char>(letter));
  return uri + (mode == Database::Mode::foreign ? "?immutable=1" : "");
}

} // namespace

Database::Database(const fs::path& path, Mode mode, std::string name)
    : name_{std::move(name)}, handle_{nullptr, sqlite3_close_v2} {
  sqlite3* opened = nullptr;
  const int access = mode == Mode::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  const int result = sqlite3_open_v2(uri_of(path, mode).c_str(), &opened, access | SQLITE_OPEN_URI, nullptr);
  handle_.reset(opened);
  check(result);
  for (const int feature :
       {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
    sqlite3_db_config(opened, feature, 0, nullptr);
  sqlite3_busy_timeout(opened, 10'000);
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  const bool damaged = result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR;
  throw Error{Status::bad_input,
              fmt::format("{}: {}{}", name_, damaged ? "the file is damaged: " : "", sqlite3_errmsg(handle_.get())),
              true, result == SQLITE_BUSY ? Error::Cause::locked : Error::Cause::other};
}

void Database::run(const std::string& statements) {
  check(sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

Database::Query::Query(const Database& database, const std::string& text)
    : database_{database}, statement_{nullptr, sqlite3_finalize} {
  sqlite3_stmt* prepared = nullptr;
  database.check(sqlite3_prepare_v2(database.handle_.get(), text.c_str(), -1, &prepared, nullptr));
  statement_.reset(prepared);
}

Database::Query& Database::Query::bind(std::int64_t value) {
  database_.check(sqlite3_bind_int64(statement_.get(), ++bound_, value));
  return *this;
}

Database::Query& Database::Query::bind_number(double value) {
  database_.check(sqlite3_bind_double(statement_.get(), ++bound_, value));
  return *this;
}

// NOLINTBEGIN(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast
Database::Query& Database::Query::bind(std::string_view text) {
  const std::string utf8 = well_formed(text); // other programs refuse a whole query for one letter that was cut
  database_.check(
      sqlite3_bind_text64(statement_.get(), ++bound_, utf8.c_str(), utf8.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
  return *this;
}

Database::Query& Database::Query::bind_blob(std::string_view bytes) {
  database_.check(sqlite3_bind_blob64(statement_.get(), ++bound_, bytes.empty() ? "" : bytes.data(), bytes.size(),
                                      SQLITE_TRANSIENT));
  return *this;
}
// NOLINTEND(performance-no-int-to-ptr)

bool Database::Query::next() {
  const int result = sqlite3_step(statement_.get());
  database_.check(result);
  if (result == SQLITE_ROW) return true;
  sqlite3_reset(statement_.get());
  bound_ = 0;
  return false;
}

std::int64_t Database::Query::whole(int column) const { return sqlite3_column_int64(statement_.get(), column); }

double Database::Query::number(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL ? NAN
                                                                      : sqlite3_column_double(statement_.get(), column);
}

std::string_view Database::Query::text(int column) const {
  const void* bytes = sqlite3_column_blob(statement_.get(), column);
  return {static_cast<const char*>(bytes), static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

} // namespace clashlab
