// Standard input, line by line, in whatever form a file of those lines was saved.
#pragma once

#include <optional>
#include <string>

namespace clashlab {

class PipedLines {
public:
  /// In UTF-8; nothing at the end of the input. A line past the limit of a file is bad input.
  /// Nothing past its end is waited for, since a program may be waiting for the answer.
  std::optional<std::string> next();

private:
  enum class Form { unknown, narrow, low_byte_first, high_byte_first };

  int read_unit(std::string& bytes);

  Form form_ = Form::unknown;
  bool after_carriage_return_ = false;
};

} // namespace clashlab
