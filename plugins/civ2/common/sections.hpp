// The text of a rules.txt: sections of rows of fields, and numbers as the game reads them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <clash/text.hpp>

namespace civ2 {

using clash::take_until;
using clash::trimmed;

/// DOS editors end a file with Ctrl-Z.
inline constexpr std::string_view blanks = " \t\x1a";

inline std::string in_capitals(std::string_view text) {
  std::string capitals{text};
  for (char& letter : capitals)
    if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
  return capitals;
}

/// A sign and digits, up to the first foreign character: "10a" is 10, "1.5" is 1 and "" is 0.
inline int number_in(std::string_view field) {
  const bool negative = field.starts_with('-');
  if (negative || field.starts_with('+')) field.remove_prefix(1);
  const std::string digits = in_capitals(field);
  const std::size_t base = digits.starts_with("0X") ? 16 : digits.starts_with("0B") ? 2 : 10;
  std::uint32_t value = 0;
  for (const char letter : std::string_view{digits}.substr(base != 10 || digits.starts_with("0D") ? 2 : 0)) {
    const std::size_t digit = std::string_view{"0123456789ABCDEF"}.find(letter);
    if (digit >= base) break;
    value = value * base + digit;
  }
  return static_cast<int>(negative ? 0U - value : value);
}

/// The rightmost digit is bit 0.
inline std::uint32_t flags_in(std::string_view field) {
  std::uint32_t flags = 0;
  for (const char digit : field.substr(0, field.find_first_not_of("01"))) flags = flags * 2 + (digit - '0');
  return flags;
}

struct Line {
  int number = 0;
  std::string_view data; ///< without its comment

  /// Empty beyond the end of the line.
  std::string_view operator[](int field) const {
    std::string_view rest = data;
    for (int skipped = 0; skipped < field; ++skipped) take_until(rest, ",");
    return trimmed(take_until(rest, ","), blanks);
  }

  int fields() const { return static_cast<int>(std::ranges::count(data, ',')) + (data.ends_with(',') ? 0 : 1); }

  /// A field to show, with nothing in it that would steer a terminal.
  std::string text(int field) const;
};

struct Section {
  int header = 0; ///< its line; 0 if the file has no such section
  std::vector<Line> rows;

  explicit operator bool() const { return header > 0; }
  int size() const { return static_cast<int>(rows.size()); }
  int last_line() const { return rows.empty() ? header : rows.back().number; }
};

/// Views into the text that it was made from.
class Sections {
public:
  explicit Sections(std::string_view text);
  const Section& operator[](std::string_view header) const;

  /// The last that is not blank.
  int last_line() const { return last_line_; }

private:
  std::map<std::string, Section, std::less<>> all_;
  Section absent_;
  int last_line_ = 1;
};

} // namespace civ2
