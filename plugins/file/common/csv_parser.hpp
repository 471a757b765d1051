// One row of CSV, read by libcsv.
#pragma once

#include <csv.h>

#include "text.hpp"

namespace file_family {

class CsvParser {
public:
  CsvParser(char delimiter, std::vector<std::string>& cells) : delimiter_{delimiter}, cells_{cells} {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser_, delimiter);
    csv_set_space_func(&parser_, [](unsigned char letter) -> int { return letter == ' '; });
    csv_set_term_func(&parser_, [](unsigned char letter) -> int { return letter == '\n'; });
    csv_set_blk_size(&parser_, 1 << 14); // a cell grows by so much at a time
  }
  CsvParser(const CsvParser&) = delete;
  ~CsvParser() { csv_free(&parser_); }

  bool row_ended() const { return row_ended_; }

  void feed(std::string_view line) {
    while (!line.empty()) {
      const std::size_t read = csv_parse(&parser_, line.data(), line.size(), add_cell, end_row, this);
      if (read == line.size()) return;
      if (csv_error(&parser_) != CSV_EPARSE) throw std::bad_alloc{};
      line = keep_as_typed(line, read);
    }
  }

  /// False if a quote is still open.
  bool finish() { return csv_fini(&parser_, add_cell, nullptr, this) == 0; }

private:
  static void add_cell(void* text, std::size_t size, void* self) {
    static_cast<CsvParser*>(self)->cells_.emplace_back(static_cast<const char*>(text), size);
  }
  static void end_row(int, void* self) { static_cast<CsvParser*>(self)->row_ended_ = true; }

  /// For `"Big" Joe` and `5" gun`, as spreadsheets read them: the rest of the cell is plain text. Left to
  /// itself, libcsv would run the first on into the cells after it. Returns what follows the cell.
  std::string_view keep_as_typed(std::string_view line, std::size_t stray) {
    finish();
    const std::size_t from = line.substr(0, stray).find_last_not_of(' ') + 1;
    const std::size_t end = std::min(line.find_first_of(std::string{delimiter_, '\n'}, stray), line.size());
    cells_.back() += line.substr(from, end - from);
    row_ended_ = line.substr(end).starts_with('\n');
    return line.substr(std::min(end + 1, line.size()));
  }

  csv_parser parser_{};
  char delimiter_;
  std::vector<std::string>& cells_;
  bool row_ended_ = false;
};

} // namespace file_family
