#include "lua/slips.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "lua/tokens.hpp"

namespace clashlab::lua {
namespace {

std::string complaint_about(std::string_view sign) {
  if (contains({"\u2018", "\u2019", "\u201c", "\u201d", "\u201e"}, sign))
    return fmt::format("{} is a curly quote; type a straight one", sign);
  if (contains({"\u00a0", "\u2007", "\u202f"}, sign)) return "this line has a no-break space; type a plain one";
  if (contains({"\u2002", "\u2003", "\u2009", "\u200b", "\u2060", "\u3000", "\ufeff"}, sign))
    return "this line has an unusual space, which may not show; type the line again";
  if (contains({"\u2013", "\u2014", "\u2212"}, sign))
    return fmt::format("{} is a dash; type - for minus, or -- for a comment", sign);
  return fmt::format("{} can stand only in quotes or in a comment; names and signs are in ASCII", well_formed(sign));
}

} // namespace

std::string with_sign_named(const std::string& syntax_error, std::string_view source) {
  const auto first_byte = [](const Token& token) { return static_cast<unsigned char>(token.text[0]); };
  const std::vector<Token> tokens = tokens_of(source);
  const auto foreign = std::ranges::find_if(tokens, [&](const Token& each) { return first_byte(each) > 127; });
  if (foreign == tokens.end() || !syntax_error.ends_with(fmt::format("near '<\\{}>'", int{first_byte(*foreign)})))
    return syntax_error;
  const auto length = static_cast<std::size_t>(std::countl_one(first_byte(*foreign)));
  return syntax_error.substr(0, syntax_error.find(": ") + 2) +
         complaint_about(source.substr(foreign->text.data() - source.data(), length));
}

std::string remedy_for(std::string_view message) {
  for (const char* name : {"abs", "floor"})
    if (message.ends_with(fmt::format("to '{}' (number expected, got column)", name)))
      return fmt::format("; for a column drop `math.`, and write {}(...)", name);
  if (message.starts_with("attempt to call a") && message.ends_with("'for iterator')"))
    return "; write for r in rows(T), or for _, x in ipairs(LIST)";
  return "";
}

} // namespace clashlab::lua
