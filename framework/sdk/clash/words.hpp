// Builds the sentences of events and errors.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include <clash/cells.hpp>
#include <clash/inline.hpp>

namespace clash {
namespace detail {

CLASH_INLINE void append(std::string& text, std::string_view part);
CLASH_INLINE void append(std::string& text, const std::string& part);
CLASH_INLINE void append(std::string& text, const char* part);
CLASH_INLINE void append(std::string& text, int part);
CLASH_INLINE void append(std::string& text, double part);

template <class Part> void append(std::string& text, const Part& part) {
  if constexpr (AnyEnum<Part>) {
    append(text, name_of(part));
  } else if constexpr (std::floating_point<Part>) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), part, std::chars_format::general, 6).ptr);
  } else if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
    text += std::to_string(part);
  } else {
    text += part;
  }
}

/// Edits between two words, with a swap of neighbours as one, and capitals as small letters.
CLASH_INLINE std::size_t typing_distance(std::string_view a, std::string_view b);

/// Looks through known names for the one that was meant.
class Speller {
public:
  template <class Names> Speller(std::string_view typed, const Names& known) : typed_{typed} {
    for (const std::string_view name : known) consider(name);
  }

  std::string nearest() const;
  std::string suggestion() const;

private:
  static constexpr std::size_t most_listed = 16;

  void consider(std::string_view name);

  std::string_view typed_;
  std::string_view nearest_;
  std::size_t least_ = std::max<std::size_t>(1, (typed_.size() + 1) / 3) + 1; // edits, so far
  std::size_t count_ = 0;
  std::string listed_;
};

} // namespace detail

/// Joins text, numbers and enums, in any locale: `sentence(name[civ], " loses ", 3, " squares")`.
template <class... Parts> std::string sentence(const Parts&... parts) {
  std::string text;
  (detail::append(text, parts), ...);
  return text;
}

/// The known name of which `typed` may be a slip; empty if there is none.
template <class Names> std::string nearest_name(std::string_view typed, const Names& known) {
  return detail::Speller{typed, known}.nearest();
}

/// The end of a message about an unknown name: "; did you mean 'x'?", or else a short list.
template <class Names> std::string suggestion(std::string_view typed, const Names& known) {
  return detail::Speller{typed, known}.suggestion();
}

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/words.hpp>
#endif
