// Just enough of SQLite. Values are always bound, never spliced into the text of a statement.
#pragma once

#include "base/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace clashlab {

class Database {
public:
  enum class Mode { foreign, read, write };

  /// An empty path is a database in memory. A foreign file is read without trust, and no journal is made.
  /// Errors begin with `name`.
  Database(const fs::path& path, Mode mode, std::string name);

  void run(const std::string& statements);
  const std::string& name() const { return name_; }

  class Query {
  public:
    Query(const Database& database, const std::string& text);

    Query& bind(std::int64_t value);
    Query& bind_number(double value);
    Query& bind(std::string_view text);
    Query& bind_blob(std::string_view bytes);
    /// True while there is a row. At the end the query is ready to be bound again.
    bool next();

    std::int64_t whole(int column) const;
    /// NaN for null.
    double number(int column) const;
    std::string_view text(int column) const;

  private:
    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int bound_ = 0;
  };

private:
  void check(int result) const;

  std::string name_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace clashlab
