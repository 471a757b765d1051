// Small tools for reading what people type.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

inline std::string_view trimmed(std::string_view text) {
  constexpr std::array<std::string_view, 4> blanks{" ", "\t", "\r", "\xc2\xa0"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

/// "Tax Rate" as "tax_rate".
inline std::string as_key(std::string_view text) {
  std::string key{trimmed(text)};
  for (char& letter : key) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    if (letter == ' ' || letter == '-') letter = '_';
  }
  return key;
}

/// Takes off the front of `rest` what comes before the first separator, and that too.
inline std::string_view take_until(std::string_view& rest, std::string_view separators) {
  const std::string_view part =
      rest.substr(0, separators.size() == 1 ? rest.find(separators[0]) : rest.find_first_of(separators));
  rest.remove_prefix(std::min(rest.size(), part.size() + 1));
  return part;
}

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

template <AnyEnum E> std::string nearest_name(std::string_view typed) {
  std::vector<std::string_view> names;
  names.reserve(count_of<E>);
  for (const E value : every<E>) names.push_back(name_of(value));
  return suggestion(typed, names);
}

} // namespace file_family
