// Takes apart text that people typed, for a model that reads a file of its own format.
#pragma once

#include <clash/words.hpp>

namespace clash {

/// The first character of UTF-8 text, of one to four bytes.
inline std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  return text.substr(0, length);
}

/// Without any of the characters of `blanks` at either end. Both are UTF-8.
inline std::string_view trimmed(std::string_view text, std::string_view blanks) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (std::string_view rest = blanks; !rest.empty();) {
      const std::string_view blank = first_character(rest);
      while (text.starts_with(blank)) text.remove_prefix(blank.size());
      while (text.ends_with(blank)) text.remove_suffix(blank.size());
      rest.remove_prefix(blank.size());
    }
  }
  return text;
}

/// Takes off the front of `rest` what comes before the first of the separators, and that too.
inline std::string_view take_until(std::string_view& rest, std::string_view separators) {
  const std::string_view part =
      rest.substr(0, separators.size() == 1 ? rest.find(separators[0]) : rest.find_first_of(separators));
  rest.remove_prefix(std::min(rest.size(), part.size() + 1));
  return part;
}

/// "Tax Rate" as "tax_rate".
inline std::string snake_case(std::string_view text) {
  std::string name{text};
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    if (letter == ' ' || letter == '-') letter = '_';
  }
  return name;
}

/// The names of an enum's values, as for `suggestion`.
template <AnyEnum E> std::vector<std::string_view> names_of() {
  std::vector<std::string_view> names;
  names.reserve(count_of<E>);
  for (const E value : every<E>) names.push_back(name_of(value));
  return names;
}

} // namespace clash
