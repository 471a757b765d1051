#include "console/piped_lines.hpp"

#include <cstdio>

#include <clash/encoding.hpp>

#include "base/files.hpp"

namespace clashlab {

/// A byte, or two of UTF-16, which are also added to `bytes`.
int PipedLines::read_unit(std::string& bytes) {
  const int first = getchar_unlocked();
  const int second = form_ == Form::narrow || first == EOF ? 0 : getchar_unlocked();
  if (first == EOF || second == EOF) return EOF;
  bytes += static_cast<char>(first);
  if (form_ == Form::narrow) return first;
  bytes += static_cast<char>(second);
  return form_ == Form::low_byte_first ? second << 8 | first : first << 8 | second;
}

std::optional<std::string> PipedLines::next() {
  std::string bytes = form_ == Form::low_byte_first ? "\xff\xfe" : form_ == Form::high_byte_first ? "\xfe\xff" : "";
  if (form_ == Form::unknown) {
    const int first = std::ungetc(std::getchar(), stdin);
    form_ = first == 0xff ? Form::low_byte_first : first == 0xfe ? Form::high_byte_first : Form::narrow;
    if (form_ != Form::narrow) read_unit(bytes); // the byte-order mark
  }
  const std::size_t mark = bytes.size();
  for (std::size_t size = mark; size <= most_file_bytes; size = bytes.size()) {
    const int unit = read_unit(bytes);
    if (unit == EOF && size == mark) return std::nullopt;
    const bool ends_the_last = std::exchange(after_carriage_return_, unit == '\r') && unit == '\n';
    if (unit != EOF && unit != '\r' && unit != '\n') continue;
    bytes.resize(size);
    if (!ends_the_last) return clash::decoded(bytes);
  }
  throw bad_input("a line is over the limit of {} MB", most_file_bytes >> 20);
}

} // namespace clashlab
