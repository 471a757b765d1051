// A grid that a designer types: one character a square, one line a row.
#pragma once

#include "text.hpp"

namespace file_family {

/// Blanks, commas and semicolons only space the squares out, and a '#' begins a comment.
class TextGrid {
public:
  struct Mark {
    std::string_view symbol; ///< one character, of one or more bytes
    int line;
    int column;
  };

  explicit TextGrid(const File& file) : file_{file} {
    marks_.reserve(count_marks(file));
    std::string_view rest = file.content;
    for (int line = 1; !rest.empty(); ++line) read_row(take_until(rest, "\n"), line);
    if (marks_.empty()) refuse(place(file, 1), "the file holds no squares");
  }

  int width() const { return width_; }
  int height() const { return static_cast<int>(marks_.size()) / width_; }
  /// Row by row from the north.
  const std::vector<Mark>& marks() const { return marks_; }
  std::string where(const Mark& mark) const { return sentence(place(file_, mark.line), ": column ", mark.column); }

  /// Refuses what could never stand for a square.
  static void check_symbol(std::string_view symbol, std::string_view where) {
    if (symbol.empty() || first_character(symbol) != symbol || is_spacing(symbol) || symbol == "#")
      refuse(where, "'", symbol, "' cannot stand for a square; use one character, other than # , ; or a blank");
  }

private:
  static bool is_spacing(std::string_view symbol) {
    return symbol.size() == 1 ? std::string_view{" \t\r,;"}.find(symbol[0]) != std::string_view::npos
                              : trimmed(symbol).empty();
  }

  template <class Visit> static void each_mark(std::string_view text, int line, const Visit& visit) {
    for (int column = 1; !text.empty() && text.front() != '#'; ++column) {
      const std::string_view symbol = first_character(text);
      if (!is_spacing(symbol)) visit(Mark{symbol, line, column});
      text.remove_prefix(symbol.size());
    }
  }

  /// Refuses too many before any is kept.
  static int count_marks(const File& file) {
    int count = 0;
    std::string_view rest = file.content;
    for (int line = 1; !rest.empty(); ++line)
      each_mark(take_until(rest, "\n"), line, [&](const Mark&) {
        if (++count > most_squares) refuse_size(place(file, line));
      });
    return count;
  }

  void read_row(std::string_view text, int line) {
    const std::size_t first = marks_.size();
    each_mark(text, line, [&](const Mark& mark) { marks_.push_back(mark); });
    const int count = static_cast<int>(marks_.size() - first);
    if (first == 0) width_ = count;
    if (count == 0 || count == width_) return;
    const int column = count > width_ ? marks_[first + width_].column : marks_.back().column + 1;
    refuse(where({"", line, column}), "this row has ", count, " squares, but the first (line ", marks_.front().line,
           ") has ", width_);
  }

  File file_;
  int width_ = 0;
  std::vector<Mark> marks_;
};

} // namespace file_family
