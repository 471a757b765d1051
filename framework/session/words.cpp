#include "session/words.hpp"

#include "lua/tokens.hpp"

namespace clashlab {
namespace {

std::string take_quoted(std::string_view& rest) {
  std::string text;
  const char quote = rest[0];
  for (std::size_t at = 1; at < rest.size(); ++at) {
    if (rest[at] == quote) {
      rest.remove_prefix(at + 1);
      return text;
    }
    const bool escapes = rest[at] == '\\' && at + 1 < rest.size() && (rest[at + 1] == quote || rest[at + 1] == '\\');
    text += rest[escapes ? ++at : at];
  }
  throw bad_input("unclosed quote in {}", rest);
}

std::string take_parenthesised(std::string_view& rest) {
  const std::vector<lua::Token> tokens = lua::tokens_of(rest);
  const std::string_view last = tokens[lua::after_brackets(tokens, 0) - 1].text;
  const std::string_view whole{rest.begin(), last.end()};
  if (last != ")") throw bad_input("a ( is not closed in {}", rest);
  rest.remove_prefix(whole.size());
  return std::string{whole.substr(1, whole.size() - 2)};
}

std::string in_quotes(std::string_view text) {
  std::string word = "\"";
  for (const char letter : text) word.append(letter == '"' || letter == '\\' ? "\\" : "") += letter;
  return word + '"';
}

} // namespace

Word Words::next(std::string_view what) {
  if (done()) throw missing_word(what, usage);
  Word word;
  const std::size_t equals = rest_.find_first_of("= \t\"'(");
  if (equals != std::string_view::npos && equals > 0 && rest_[equals] == '=') {
    word.key = rest_.substr(0, equals);
    rest_.remove_prefix(equals + 1);
  }
  word.is_lua = rest_.starts_with('(');
  word.is_quoted = rest_.starts_with('"') || rest_.starts_with('\'');
  if (word.is_lua || word.is_quoted) {
    word.text = word.is_lua ? take_parenthesised(rest_) : take_quoted(rest_);
  } else {
    do { // "10, 12" is one word
      rest_ = word.text.empty() ? rest_ : trimmed(rest_);
      const std::string_view piece = rest_.substr(0, rest_.find_first_of(" \t"));
      word.text += piece;
      rest_.remove_prefix(piece.size());
    } while (word.text.ends_with(',') && !rest_.empty());
  }
  rest_ = trimmed(rest_);
  if (rest_.starts_with("# ")) rest_ = {};
  return word;
}

std::string Words::rest(std::string_view what) {
  if (done()) throw missing_word(what, usage);
  return std::string{std::exchange(rest_, {})};
}

void Words::finish() const {
  if (!done()) throw bad_input("'{}' is one thing too many; a name with spaces needs quotes", rest_);
}

Error missing_word(std::string_view what, std::string_view usage) {
  return bad_input("{} is missing{}{}", what, usage.empty() ? "" : "; write ", usage);
}

std::string Word::as_typed() const { return is_lua ? "(" + text + ")" : is_quoted ? in_quotes(text) : as_word(text); }

std::string as_word(std::string_view text) {
  const bool plain = !text.empty() && text.find_first_of(" \t\"'(=#") == std::string_view::npos && !text.ends_with(',');
  return plain ? std::string{text} : in_quotes(text);
}

} // namespace clashlab
