#include "lua/patterns.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

namespace clashlab::lua {
namespace {

constexpr std::size_t no_match = std::string_view::npos;

/// One item of a pattern, in the sense of Lua's manual.
struct Item {
  enum class Kind { letter, mark, end_of_text, balanced, frontier, repeat_of_capture };

  Kind kind = Kind::letter;
  std::string_view letters = {}; ///< x, ., %a or [...]; the two of %bxy
  char repeat = 0;
  std::size_t opened = 0; ///< the marks of the capture to repeat
  std::size_t closed = 0;
};

/// Whether a byte is in the class %name.
bool in_class(unsigned char byte, unsigned char name) {
  constexpr std::string_view names = "acdglpsuwxz";
  constexpr int (*tests[])(int) = {
      isalpha, iscntrl, isdigit, isgraph, islower, ispunct, isspace, isupper, isalnum, isxdigit, [](int code) {
        return int{code == 0};
      }};
  const std::size_t place = names.find(static_cast<char>(std::tolower(name)));
  return place == std::string_view::npos ? byte == name : (tests[place](byte) != 0) == (std::islower(name) != 0);
}

bool is_among(unsigned char byte, std::string_view letters) {
  const auto at = [&](std::size_t place) { return static_cast<unsigned char>(letters[place]); };
  if (letters.size() == 1) return letters[0] == '.' || at(0) == byte;
  if (letters[0] == '%') return in_class(byte, at(1));
  const bool wanted = letters[1] != '^';
  const std::size_t end = letters.size() - 1;
  for (std::size_t place = wanted ? 1 : 2; place < end; ++place) {
    if (letters[place] == '%') {
      if (in_class(byte, at(++place))) return wanted;
    } else if (place + 2 < end && letters[place + 1] == '-') {
      if (at(place) <= byte && byte <= at(place + 2)) return wanted;
      place += 2;
    } else if (at(place) == byte) {
      return wanted;
    }
  }
  return !wanted;
}

/// The length of the x, %a or [...] at the start; past the end, if it is cut short.
std::size_t length_of_letters(std::string_view pattern) {
  if (!pattern.starts_with('[')) return pattern.starts_with('%') ? 2 : 1;
  const std::size_t first = pattern.starts_with("[^") ? 2 : 1;
  std::size_t at = first;
  while (at < pattern.size() && (at == first || pattern[at] != ']')) at += pattern[at] == '%' ? 2 : 1;
  return at + 1;
}

/// Up to the first that is malformed, at which Lua gives up.
std::vector<Item> items_of(std::string_view pattern) {
  std::vector<Item> items;
  std::vector<Item> captures;
  std::vector<std::size_t> unclosed;
  const auto take = [&](Item item, std::size_t prefix, std::size_t length) {
    if (prefix + length > pattern.size()) return pattern = "", void();
    item.letters = pattern.substr(prefix, length);
    pattern.remove_prefix(prefix + length);
    if (item.kind == Item::Kind::letter && pattern.find_first_of("*+-?") == 0) {
      item.repeat = pattern[0];
      pattern.remove_prefix(1);
    }
    items.push_back(item);
  };
  while (!pattern.empty()) {
    if (pattern[0] == '(') {
      unclosed.push_back(captures.size());
      captures.push_back({.kind = Item::Kind::repeat_of_capture, .opened = items.size()});
      take({Item::Kind::mark}, 1, 0);
    } else if (pattern[0] == ')') {
      if (unclosed.empty()) break;
      captures[unclosed.back()].closed = items.size();
      unclosed.pop_back();
      take({Item::Kind::mark}, 1, 0);
    } else if (pattern == "$") {
      take({Item::Kind::end_of_text}, 1, 0);
    } else if (pattern.starts_with("%b")) {
      take({Item::Kind::balanced}, 2, 2);
    } else if (pattern.starts_with("%f")) {
      take({Item::Kind::frontier}, 2, length_of_letters(pattern.substr(2)));
    } else if (pattern[0] == '%' && pattern.size() > 1 && pattern[1] >= '0' && pattern[1] <= '9') {
      const auto number = static_cast<std::size_t>(pattern[1] - '1');
      if (number >= captures.size() || captures[number].closed == 0) break;
      take(captures[number], 2, 0);
    } else {
      take({}, 0, length_of_letters(pattern));
    }
  }
  return items;
}

/// Tries what Lua's matcher tries, in the same order.
class Walk {
public:
  Walk(const Search& search, std::int64_t limit)
      : text_{search.text}, items_{items_of(search.pattern)}, marks_(items_.size()), limit_{limit} {}

  std::int64_t steps = 0;

  /// Where a match of the items from `place` on ends. Past a limit, anything matches.
  std::size_t match(std::size_t at, std::size_t place, int depth) {
    constexpr int too_complex = 200; // for Lua, which then raises an error
    for (; place < items_.size() && at != no_match && ++steps <= limit_ && depth <= too_complex; ++place) {
      const Item& item = items_[place];
      marks_[place] = at;
      if (item.repeat == 0) {
        at = after(item, at);
      } else if (fits(item, at)) {
        return match_repeats(at, place, depth + 1);
      } else if (item.repeat == '+') {
        return no_match;
      }
    }
    return at;
  }

private:
  bool fits(const Item& item, std::size_t at) {
    steps += 1 + std::ssize(item.letters) / 8;
    return at < text_.size() && is_among(text_[at], item.letters);
  }

  std::size_t match_repeats(std::size_t at, std::size_t place, int depth) {
    const Item& item = items_[place];
    if (item.repeat == '-') {
      std::size_t end = match(at, place + 1, depth);
      while (end == no_match && fits(item, at)) end = match(++at, place + 1, depth);
      return end;
    }
    std::size_t furthest = at + 1;
    while (item.repeat != '?' && steps <= limit_ && fits(item, furthest)) ++furthest;
    for (; furthest > at; --furthest)
      if (const std::size_t end = match(furthest, place + 1, depth); end != no_match) return end;
    return item.repeat == '+' ? no_match : match(at, place + 1, depth);
  }

  std::size_t after(const Item& item, std::size_t at) {
    switch (item.kind) {
    case Item::Kind::letter: return fits(item, at) ? at + 1 : no_match;
    case Item::Kind::mark: return at;
    case Item::Kind::end_of_text: return at == text_.size() ? at : no_match;
    case Item::Kind::balanced: return after_balanced(item.letters[0], item.letters[1], at);
    case Item::Kind::frontier: {
      const auto inside = [&](std::size_t place) {
        return is_among(place < text_.size() ? text_[place] : '\0', item.letters);
      };
      steps += std::ssize(item.letters) / 4;
      return !inside(at - 1) && inside(at) ? at : no_match;
    }
    default: return after_repeat(item, at);
    }
  }

  std::size_t after_balanced(char opening, char closing, std::size_t at) {
    if (at == text_.size() || text_[at] != opening) return no_match;
    for (int open = 1; ++at < text_.size(); ++steps) {
      open += text_[at] == closing ? -1 : text_[at] == opening ? 1 : 0;
      if (open == 0) return at + 1;
    }
    return no_match;
  }

  std::size_t after_repeat(const Item& item, std::size_t at) {
    const std::string_view captured = text_.substr(marks_[item.opened], marks_[item.closed] - marks_[item.opened]);
    const bool is_position = item.closed == item.opened + 1;
    steps += std::ssize(captured) / 32;
    return !is_position && text_.substr(at).starts_with(captured) ? at + captured.size() : no_match;
  }

  std::string_view text_;
  std::vector<Item> items_;
  std::vector<std::size_t> marks_; ///< where each item was last tried
  std::int64_t limit_;
};

} // namespace

bool might_be_dear(const Search& search) {
  const auto length = static_cast<double>(search.text.size() + 1);
  double ways = length * static_cast<double>(search.pattern.size() + 1);
  char former = 0;
  for (const char letter : search.pattern) {
    const bool scans = former == '%' && (letter == 'b' || (letter >= '1' && letter <= '9'));
    ways *= scans || letter == '*' || letter == '+' || letter == '-' ? length : letter == '?' ? 2 : 1;
    former = letter;
  }
  return ways > 1e10;
}

std::int64_t steps_of(const Search& search, std::int64_t limit) {
  Walk walk{search, limit};
  std::size_t last_end = no_match;
  std::int64_t matches = 0;
  for (std::size_t at = search.start; at <= search.text.size() && matches < search.most_matches;) {
    const std::size_t end = walk.match(at, 0, 0);
    if (search.anchored || walk.steps > limit) break;
    const bool found = end != no_match && end != last_end;
    if (found) last_end = end;
    matches += found ? 1 : 0;
    at = found ? end : at + 1;
  }
  return walk.steps;
}

} // namespace clashlab::lua
