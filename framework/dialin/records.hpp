// What a hosted game keeps beside its save: accounts, letters, news, and the commands given since that save.
#pragma once

#include "base/sqlite.hpp"

namespace clashlab::dialin {

/// An account is a country's id, or one of these.
inline constexpr int the_deity = 0;
inline constexpr int the_founders = -1; ///< whose password is the creation password

class Records {
public:
  /// One value of a row, or to bind.
  struct Cell {
    Cell(std::int64_t value) : whole{value} {}
    Cell(std::string value) : text{std::move(value)}, is_text{true} {}

    std::int64_t whole = 0;
    std::string text;
    bool is_text = false;
  };
  using Row = std::vector<Cell>;

  explicit Records(const fs::path& path);

  /// On the disk by the time that it returns, unless it is part of `atomically`.
  void write(const std::string& statement, const Row& values = {});
  std::vector<Row> read(const std::string& statement, int columns, const Row& values = {}) const;
  /// The first value that a query gives, or 0.
  std::int64_t whole(const std::string& statement, const Row& values = {}) const;
  std::string text(const std::string& statement, const Row& values = {}) const;
  void atomically(const std::function<void()>& work);

  std::int64_t setting(const std::string& name) const {
    return whole("SELECT value FROM setting WHERE name = ?", {name});
  }
  void set(const std::string& name, const Cell& value) { write("REPLACE INTO setting VALUES (?, ?)", {name, value}); }

private:
  Database database_;
};

} // namespace clashlab::dialin
