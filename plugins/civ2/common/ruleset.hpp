// What the two models share: the `rules` parameter, and the record of who knows which advance.
#pragma once

#include <clash/rows.hpp>

#include "reader.hpp"
#include "tree.hpp"

namespace civ2 {

using namespace clash;

struct KnownAdvance : Row<KnownAdvance> {
  using Row::Row;
  static constexpr Table table{"advance", "An advance of Civilization II that a civ knows", {.key = "civ, code"}};
};

namespace known_advance {
inline constexpr Field<KnownAdvance, Civ> civ{"civ", "Who knows it", {.on_remove = OnRemove::go_too}};
inline constexpr Field<KnownAdvance, Word> code{"code", "The code of its row in rules.txt"};
inline constexpr Field<KnownAdvance, Text> name{"name", "What it is called"};
} // namespace known_advance

/// A modifier, so that it goes when the model does.
inline constexpr Field<World, double> tree_in_play{
    "tree_in_play", "1 while a model keeps the table of advances", {.range = zero_to_one, .shares = Shares::add}};

inline Value rules_parameter(const Setup& setup) {
  return setup.path("rules", "rules.txt", "A rules.txt of any version of Civilization II");
}

inline double top_level_parameter(const Setup& setup) {
  return setup.param("top_level", 65.0, {1, 200}, "The tech level that stands for the whole tree of advances");
}

inline Rules load_rules(const Value& path) {
  const File file = path.text_file();
  try {
    Rules rules = read_rules(file.content);
    refuse(rules, Check::short_row);
    refuse(rules, Check::unknown_code);
    return rules;
  } catch (const NotRules& error) {
    throw BadInput{sentence(file.name, ":", error.line, ": ", error.what())};
  }
}

/// The words of a field that stand for rows of rules.txt.
class RowWords {
public:
  void add(Word word) {
    if (word.index >= std::ssize(rows_)) rows_.resize(word.index + 1, -1);
    rows_[word.index] = static_cast<int>(words_.size());
    words_.push_back(word);
  }

  Word operator[](int row) const { return words_[row]; }
  /// -1 for a word that is no row.
  int row_of(Word word) const { return word.index < std::ssize(rows_) ? rows_[word.index] : -1; }

private:
  std::vector<Word> words_;
  std::vector<int> rows_;
};

template <class T> RowWords advance_words(const Setup& setup, const Field<T, Word>& field, const Rules& rules) {
  RowWords words;
  for (int row = 0; row < std::ssize(rules.advances); ++row) words.add(setup.word(field, advance_code(row)));
  return words;
}

} // namespace civ2
