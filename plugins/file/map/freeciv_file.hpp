// Freeciv's saves: [sections] of key=value, in which a value is a list of cells or a {table} of such lists.
#pragma once

#include <map>

#include "common/text.hpp"

namespace file_family {

class FreecivFile {
public:
  struct Value {
    int line = 0;
    int column = 0; ///< of the first cell, inside its quotes
    std::vector<std::string_view> cells = {};

    std::string_view text() const { return cells.empty() ? "" : cells.front(); }
  };

  static bool is_one(const File& file) {
    for (std::string_view rest = file.content; !rest.empty();) {
      const std::string_view section = section_in(trimmed(take_until(rest, "\n")));
      if (section == "savefile" || section == "scenario" || section == "map") return true;
    }
    return false;
  }

  explicit FreecivFile(const File& file) : rest_{file.content} {
    std::string_view section;
    while (next_line()) {
      if (!section_in(text_).empty()) {
        section = section_in(text_);
        table_.reset();
      } else if (section == "savefile" || section == "settings" || section == "map") {
        table_ ? read_row() : read_entry(section);
      }
    }
  }

  /// Null if it is absent. A key is like "map.t0000"; the x of the first row of a table is "map.startpos0.x",
  /// which is also how a file may spell it.
  const Value* find(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? nullptr : &found->second;
  }

  /// Empty if it is absent.
  std::string_view operator[](const std::string& key) const { return find(key) == nullptr ? "" : find(key)->text(); }

  /// How the keys of each row begin, as "map.startpos0.".
  std::vector<std::string> rows(std::string_view table) const {
    std::vector<std::string> all;
    for (;;) {
      std::string row = sentence(table, all.size(), ".");
      const auto next = values_.lower_bound(row);
      if (next == values_.end() || !next->first.starts_with(row)) return all;
      all.push_back(std::move(row));
    }
  }

private:
  struct Table {
    std::string key;
    std::vector<std::string_view> columns = {};
    int rows = 0;
  };

  static bool is_comment(std::string_view text) { return text.starts_with(';') || text.starts_with('#'); }

  static std::string_view section_in(std::string_view line) {
    return line.starts_with('[') && line.find(']') != std::string_view::npos ? line.substr(1, line.find(']') - 1) : "";
  }

  /// Passes over blank lines and comments.
  bool next_line() {
    for (text_ = {}; text_.empty() || is_comment(text_); ++line_) {
      if (rest_.empty()) return false;
      line_start_ = rest_.data();
      text_ = trimmed(take_until(rest_, "\n"));
    }
    return true;
  }

  bool take(char sign) {
    text_ = trimmed(text_);
    if (!text_.starts_with(sign)) return false;
    text_.remove_prefix(1);
    return true;
  }

  void read_entry(std::string_view section) {
    if (text_.find('=') == std::string_view::npos) return;
    std::string key = sentence(section, ".", trimmed(take_until(text_, "=")));
    if (!take('{')) {
      values_.emplace(std::move(key), read_value());
      return;
    }
    table_ = Table{std::move(key)};
    if (!text_.empty() && !is_comment(trimmed(text_))) read_row();
  }

  /// The first names the columns.
  void read_row() {
    if (take('}')) return table_.reset();
    const Value row = read_value();
    if (table_->columns.empty()) {
      table_->columns = row.cells;
    } else {
      for (std::size_t at = 0; at < std::min(row.cells.size(), table_->columns.size()); ++at)
        values_.emplace(sentence(table_->key, table_->rows, ".", table_->columns[at]),
                        Value{row.line, row.column, {row.cells[at]}});
      ++table_->rows;
    }
    if (take('}')) table_.reset();
  }

  Value read_value() {
    Value value{line_, 0, {read_cell()}};
    value.column = static_cast<int>(value.text().data() - line_start_) + 1;
    while (take(',') && continues()) value.cells.push_back(read_cell());
    return value;
  }

  /// After a comma a list goes on, if need be on the next line. But a row of a table ends with its line.
  bool continues() {
    text_ = trimmed(text_);
    if (!text_.empty() && !is_comment(text_)) return true;
    const std::size_t next = rest_.find_first_not_of(" \t\n");
    return !table_ && next != std::string_view::npos && is_list_part(rest_[next]) && next_line();
  }

  static bool is_list_part(char first) { return first == '"' || first == ';' || first == '#'; }

  std::string_view read_cell() {
    const bool quoted = take('"');
    std::size_t end = quoted ? 0 : text_.find_first_of(",;#}");
    while (quoted && end < text_.size() && text_[end] != '"') end += text_[end] == '\\' ? 2 : 1;
    const std::string_view cell = text_.substr(0, end);
    text_.remove_prefix(std::min(text_.size(), cell.size() + (quoted ? 1 : 0)));
    return quoted ? cell : trimmed(cell);
  }

  std::map<std::string, Value> values_;
  // Where the reading stands.
  std::string_view rest_;
  std::string_view text_; ///< what is left of the line
  const char* line_start_ = nullptr;
  int line_ = 0;
  std::optional<Table> table_;
};

} // namespace file_family
