// Writes the records into the tables. Names come first, so that rows may refer to each other in any order.
#pragma once

#include <set>

#include <clash/grid.hpp>
#include <clash/rows.hpp>

#include "plan.hpp"

namespace file_family {

/// "3,4", "[3, 4]" or "3 4"; none if it holds anything but whole numbers.
inline std::vector<int> whole_numbers(std::string_view text) {
  std::vector<int> numbers;
  while (!text.empty()) {
    const std::string_view part = take_until(text, ",; []()");
    if (part.empty()) continue;
    if (!as_whole(part)) return {};
    numbers.push_back(*as_whole(part));
  }
  return numbers;
}

inline Square square_at(const Grid& grid, int x, int y, std::string_view where) {
  if (x < 0 || x >= grid.width || y < 0 || y >= grid.height)
    refuse(where, "square ", x, ",", y, " is not on this ", grid.width, "x", grid.height, " map");
  return grid.at(x, y);
}

inline Square square_of(const Grid& grid, const Entry& entry) {
  const std::vector<int> place = whole_numbers(entry.value);
  if (place.size() != 2) refuse(entry.where, "'", entry.key, "' must be a square, as [x, y], not '", entry.value, "'");
  return square_at(grid, place[0], place[1], entry.where);
}

/// The record that each row of a table was made from.
template <class T> using Written = std::vector<std::pair<T, const Record*>>;

class Scribe {
public:
  Scribe(const Author& author, const Plan& plan) : author_{author} {
    for (const auto& [table, records] : plan.tables)
      if (!is_fixed(table)) add_rows(table, records);
  }

  template <class T> Written<T> written() const {
    Written<T> all;
    for (const Made& made : made_)
      if (made.table == T::table.name) all.emplace_back(T{made.row}, made.record);
    return all;
  }

  void write_fields() const {
    for (const Made& made : made_) {
      if (made.table == "civ")
        write(made.table, made.row, *made.record, {"at"});
      else if (made.table == "province")
        write(made.table, made.row, *made.record, {"rect", "paint", "pop"});
      else
        write(made.table, made.row, *made.record, {});
    }
  }

  /// The rows of `square` and `world` are there already.
  void edit_fixed_rows(const Plan& plan, const Grid& grid) const {
    for (const auto& [table, records] : plan.tables) {
      for (const Record& record : records) {
        if (table == "world") write(table, 0, record, {});
        if (table == "square") write(table, edited_square(record, grid).index, record, {"at", "x", "y"});
      }
    }
  }

  static Square edited_square(const Record& record, const Grid& grid) {
    if (const Entry* at = record.find("at")) return square_of(grid, *at);
    return square_of(grid, {"x,y", sentence(record.needed("x").value, ",", record.needed("y").value), record.where});
  }

  /// `others` are the keys that are no fields, and mean something to the caller.
  void write(const std::string& table, int row, const Record& record,
             std::initializer_list<std::string_view> others) const {
    for (const Entry& entry : record.entries) {
      if (std::find(others.begin(), others.end(), entry.key) != others.end()) continue;
      author_.set(entry.where, table, row, entry.key, entry.value);
    }
  }

private:
  struct Made {
    std::string table;
    int row;
    const Record* record;
  };

  static bool is_fixed(std::string_view table) { return table == "square" || table == "world"; }

  void add_rows(const std::string& table, const Records& records) {
    std::set<std::string> names;
    for (const Record& record : records) {
      const int row = author_.add(record.where, table);
      made_.push_back({table, row, &record});
      const Entry* name = table == "civ" || table == "province" ? &record.needed("name") : record.find("name");
      if (name == nullptr) continue;
      if (!names.insert(name->value).second)
        refuse(name->where, "there is already a ", table, " called '", name->value, "'");
      author_.set(name->where, table, row, "name", name->value);
    }
  }

  const Author& author_;
  std::vector<Made> made_;
};

} // namespace file_family
