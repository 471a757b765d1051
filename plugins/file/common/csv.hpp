// CSV as spreadsheets save it: commas, semicolons or tabs; quotes; titles above the header; empty rows.
#pragma once

#include "text.hpp"

namespace file_family {

/// Splits text into rows of cells, skipping rows that are empty or begin with "# " (but not "#N/A").
class CsvRows {
public:
  CsvRows(const File& file, char delimiter) : file_{file}, rest_{file.content}, delimiter_{delimiter} {}

  bool next() {
    while (!rest_.empty()) {
      line_ = next_line_++;
      cells_.clear();
      if (rest_.starts_with("# ") || rest_.starts_with("#\n") || (line_ == 1 && rest_.starts_with("sep="))) {
        take_until(rest_, "\n");
        continue;
      }
      while (read_cell()) {
      }
      while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
      if (!cells_.empty()) return true;
    }
    return false;
  }

  /// Without the empty ones at the end.
  const std::vector<std::string>& cells() const { return cells_; }
  std::string_view operator[](std::size_t column) const {
    return column < cells_.size() ? std::string_view{cells_[column]} : std::string_view{};
  }
  std::size_t filled() const { return cells_.size() - std::count(cells_.begin(), cells_.end(), ""); }
  int line() const { return line_; }
  std::string where() const { return place(file_, line_); }
  char delimiter() const { return delimiter_; }

private:
  /// False at the end of the row.
  bool read_cell() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    std::string cell = rest_.starts_with('"') ? read_quoted() : "";
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != delimiter_ && rest_[end] != '\n') ++end;
    cell += rest_.substr(0, end);
    cells_.emplace_back(trimmed(cell));
    const bool more = end < rest_.size() && rest_[end] == delimiter_;
    rest_.remove_prefix(std::min(rest_.size(), end + 1));
    return more;
  }

  std::string read_quoted() {
    std::string text;
    for (bool first = true; rest_.starts_with('"'); first = false) {
      const std::size_t close = rest_.find('"', 1);
      if (close == std::string_view::npos) refuse(where(), "a quote is never closed");
      text += rest_.substr(first ? 1 : 0, first ? close - 1 : close); // two quotes stand for one
      rest_.remove_prefix(close + 1);
    }
    next_line_ += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
    return text;
  }

  File file_;
  std::string_view rest_;
  char delimiter_;
  int line_ = 0;
  int next_line_ = 1;
  std::vector<std::string> cells_;
};

/// The rows under a header.
class Csv : public CsvRows {
public:
  explicit Csv(const File& file) : CsvRows{file, find_delimiter(file)} {
    std::size_t widest = 0;
    CsvRows ahead = *this;
    for (int row = 0; row < rows_sampled && ahead.next(); ++row) widest = std::max(widest, ahead.filled());
    do { // a title fills few cells
      if (!CsvRows::next()) refuse(place(file, 1), "the file is empty; it needs a header that names the columns");
    } while (2 * filled() <= widest);
    for (const std::string& cell : cells()) {
      if (!cell.empty() && column(as_key(cell))) refuse(where(), "the column '", cell, "' is given twice");
      header_.push_back(as_key(cell));
    }
  }

  bool next() {
    if (!CsvRows::next()) return false;
    if (cells().size() > header_.size())
      refuse(where(), "this row has ", cells().size(), " cells, but the header has ", header_.size(),
             "; put quotes round a cell that holds a '", delimiter(), "'");
    return true;
  }

  const std::vector<std::string>& header() const { return header_; }

  std::optional<std::size_t> column(std::string_view name) const {
    const auto found = std::find(header_.begin(), header_.end(), name);
    return found == header_.end() ? std::nullopt : std::optional<std::size_t>{found - header_.begin()};
  }

private:
  static constexpr int rows_sampled = 50;

  /// The one that splits the most rows. Commas come last, as they also stand in numbers and sentences.
  static char find_delimiter(const File& file) {
    char best = ',';
    int most_split = 0;
    for (const char delimiter : {'\t', ';', '|', ','}) {
      int split = 0;
      std::string_view rest = file.content;
      for (int row = 0; row < rows_sampled && !rest.empty(); ++row)
        split += holds_unquoted(take_until(rest, "\n"), delimiter) ? (delimiter == ',' ? 2 : 3) : 0;
      if (split > most_split) best = delimiter;
      most_split = std::max(most_split, split);
    }
    return best;
  }

  static bool holds_unquoted(std::string_view line, char delimiter) {
    bool quoted = false;
    for (const char letter : line) {
      if (letter == '"') quoted = !quoted;
      if (letter == delimiter && !quoted) return true;
    }
    return false;
  }

  std::vector<std::string> header_;
};

} // namespace file_family
