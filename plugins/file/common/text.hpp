// Small tools for reading what people type.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <clash/text.hpp>
#include <clash/value.hpp>

namespace file_family {
using namespace clash;

inline std::string place(const File& file, int line) { return sentence(file.name, ":", line); }

template <class... Parts> [[noreturn]] void refuse(std::string_view where, const Parts&... why) {
  throw BadInput{sentence(where, ": ", why...)};
}

/// The host's limit. A reader that left the refusal to the host could run out of memory first.
inline constexpr int most_squares = 9'000'000;

[[noreturn]] inline void refuse_size(std::string_view where) {
  refuse(where, "this map has more than the limit of ", most_squares, " squares");
}

/// Spreadsheets and web pages leave no-break spaces too.
inline std::string_view trimmed(std::string_view text) { return clash::trimmed(text, " \t\r\u00a0"); }

inline std::string as_key(std::string_view text) { return snake_case(trimmed(text)); }

inline std::optional<double> as_number(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

/// A spreadsheet may write 3 as "3.00" or "3,00". But "3,000" could be thousands.
inline std::optional<int> as_whole(std::string_view text) {
  const std::string_view digits = take_until(text, ".,");
  if (text.size() == 3 || text.find_first_not_of('0') != std::string_view::npos) return std::nullopt;
  const std::optional<double> number = as_number(digits);
  if (!number || std::abs(*number) > 1e9 || *number != std::floor(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

inline std::optional<bool> as_flag(std::string_view text) {
  const std::string word = as_key(text);
  if (word == "true" || word == "yes" || as_whole(word) == 1) return true;
  if (word == "false" || word == "no" || as_whole(word) == 0) return false;
  return std::nullopt;
}

} // namespace file_family
