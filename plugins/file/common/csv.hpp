// CSV as spreadsheets save it: commas, semicolons or tabs; quotes; titles above the header; empty rows.
#pragma once

#include "csv_parser.hpp"

namespace file_family {

/// Splits text into rows of cells, skipping rows that are empty or begin with "# " (but not "#N/A").
class CsvRows {
public:
  CsvRows(const File& file, char delimiter) : file_{file}, rest_{file.content}, delimiter_{delimiter} {}

  bool next() {
    while (!rest_.empty()) {
      line_ = next_line_;
      if (rest_.starts_with("# ") || rest_.starts_with("#\n") || (line_ == 1 && rest_.starts_with("sep="))) {
        take_line();
        continue;
      }
      read_row();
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
  /// With its line end.
  std::string_view take_line() {
    const std::string_view line = rest_.substr(0, std::min(rest_.find('\n'), rest_.size() - 1) + 1);
    rest_.remove_prefix(line.size());
    ++next_line_;
    return line;
  }

  void read_row() {
    cells_.clear();
    CsvParser parser{delimiter_, cells_};
    while (!parser.row_ended() && !rest_.empty()) parser.feed(take_line());
    if (!parser.finish()) refuse(where(), "a quote is never closed");
    for (std::string& cell : cells_)
      if (const std::string_view bare = trimmed(cell); bare.size() != cell.size()) cell = std::string{bare};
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
