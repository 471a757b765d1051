#include "lua/tokens.hpp"

#include <algorithm>

namespace clashlab::lua {
namespace {

const Names keywords = split(
    "and break do else elseif end false for function goto if in local nil not or repeat return then true until while",
    ' ');

bool in_word(char letter) { return is_identifier(std::string{'_', letter}); }

/// The length of [[...]] or [=[...]=] at the start of `text`; 0 if there is none.
std::size_t long_bracket(std::string_view text) {
  const std::size_t level = text.find_first_not_of('=', 1);
  if (!text.starts_with('[') || level == std::string_view::npos || text[level] != '[') return 0;
  const std::size_t end = text.find("]" + std::string(level - 1, '=') + "]");
  return end == std::string_view::npos ? text.size() : end + level + 1;
}

/// The length of 12, .5, 1e-3 or 0x1p-4 at the start of `text`; 0 if there is none.
std::size_t numeral(std::string_view text) {
  const std::size_t first = text.starts_with('.') ? 1 : 0;
  if (first == text.size() || text[first] < '0' || text[first] > '9') return 0;
  const std::string_view exponents = text.starts_with("0x") || text.starts_with("0X") ? "pP" : "eE";
  const auto goes_on = [&](std::size_t at) {
    const bool is_sign = text[at] == '+' || text[at] == '-';
    return is_sign ? exponents.find(text[at - 1]) != std::string_view::npos : in_word(text[at]) || text[at] == '.';
  };
  std::size_t length = 1;
  while (length < text.size() && goes_on(length)) ++length;
  return length;
}

std::pair<Token::Kind, std::size_t> scan(std::string_view text) {
  std::size_t length = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (length < text.size() && text[length] != text[0]) length += text[length] == '\\' ? 2 : 1;
    return {Token::Kind::literal, std::min(length + 1, text.size())};
  }
  if (const std::size_t bracketed = long_bracket(text)) return {Token::Kind::literal, bracketed};
  if (const std::size_t digits = numeral(text)) return {Token::Kind::literal, digits};
  if (in_word(text[0])) {
    while (length < text.size() && in_word(text[length])) ++length;
    return {contains(keywords, text.substr(0, length)) ? Token::Kind::keyword : Token::Kind::name, length};
  }
  for (const std::string_view sign : {"...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"})
    if (text.starts_with(sign)) return {Token::Kind::sign, sign.size()};
  return {Token::Kind::sign, 1};
}

bool opens(const Token& token) { return token.text == "(" || token.text == "[" || token.text == "{"; }
bool closes(const Token& token) { return token.text == ")" || token.text == "]" || token.text == "}"; }

} // namespace

std::vector<Token> tokens_of(std::string_view source) {
  std::vector<Token> tokens;
  for (int line = 0; !source.empty();) {
    std::size_t length = 1;
    if (source.starts_with("--")) {
      const std::size_t bracketed = long_bracket(source.substr(2));
      length = bracketed > 0 ? bracketed + 2 : std::min(source.find_first_of("\r\n"), source.size());
    } else if (source.substr(0, 1).find_first_of(" \t\r\n\f\v") != 0) {
      const auto [kind, scanned] = scan(source);
      length = scanned;
      tokens.push_back({kind, source.substr(0, length), line});
    }
    line += static_cast<int>(std::count(source.begin(), source.begin() + length, '\n'));
    source.remove_prefix(length);
  }
  return tokens;
}

std::size_t after_brackets(const std::vector<Token>& tokens, std::size_t open) {
  int depth = 0;
  do {
    depth += opens(tokens[open]) ? 1 : closes(tokens[open]) ? -1 : 0;
  } while (++open < tokens.size() && depth > 0);
  return open;
}

Names terms_of(std::string_view source) {
  const std::vector<Token> tokens = tokens_of(source);
  Names terms;
  for (std::size_t first = 0, end = 0; first < tokens.size(); first = end) {
    end = first + 1;
    if (tokens[first].kind != Token::Kind::name) continue;
    while (end < tokens.size() && (opens(tokens[end]) || tokens[end].text == "." || tokens[end].text == ":"))
      end = opens(tokens[end]) ? after_brackets(tokens, end) : std::min(end + 2, tokens.size());
    const std::string term{tokens[first].text.begin(), tokens[end - 1].text.end()};
    if (!contains(terms, term)) terms.push_back(term);
  }
  return terms;
}

} // namespace clashlab::lua
