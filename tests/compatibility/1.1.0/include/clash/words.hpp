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

namespace clash {
namespace detail {

template <class Part> void append(std::string& text, const Part& part) {
  if constexpr (AnyEnum<Part>) {
    text += name_of(part);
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
inline std::size_t typing_distance(std::string_view a, std::string_view b) {
  const auto same = [](char x, char y) { return (x | ' ') == (y | ' '); };
  std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), now(b.size() + 1);
  std::iota(now.begin(), now.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(now);
    now[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      now[j] = std::min({old[j] + 1, now[j - 1] + 1, old[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
        now[j] = std::min(now[j], older[j - 2] + 1);
    }
  }
  return now.back();
}

} // namespace detail

/// Joins text, numbers and enums, in any locale: `sentence(name[civ], " loses ", 3, " squares")`.
template <class... Parts> std::string sentence(const Parts&... parts) {
  std::string text;
  (detail::append(text, parts), ...);
  return text;
}

/// The known name of which `typed` may be a slip; empty if there is none.
template <class Names> std::string nearest_name(std::string_view typed, const Names& known) {
  std::string_view nearest;
  std::size_t least = std::max<std::size_t>(1, (typed.size() + 1) / 3) + 1;
  for (const std::string_view name : known) {
    if (name.empty() || typed.size() >= name.size() + least) continue;
    if (const std::size_t distance = detail::typing_distance(typed, name); distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return std::string{nearest};
}

/// The end of a message about an unknown name: "; did you mean 'x'?", or else a short list.
template <class Names> std::string suggestion(std::string_view typed, const Names& known) {
  constexpr std::size_t most_listed = 16;
  if (const std::string nearest = nearest_name(typed, known); !nearest.empty())
    return sentence("; did you mean '", nearest, "'?");
  std::size_t count = 0;
  std::string all;
  for (const std::string_view name : known)
    if (!name.empty() && ++count <= most_listed) all += sentence(count == 1 ? "" : ", ", name);
  return count == 0 ? "" : sentence("; known: ", all, count > most_listed ? ", ..." : "");
}

} // namespace clash
