#include "lua/operators.hpp"

#include "base/math.hpp"
#include "lua/tokens.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

/// Where the operands of an operator begin and end, as places among the tokens.
class Operands {
public:
  using Words = std::initializer_list<std::string_view>;

  explicit Operands(const std::vector<Token>& tokens) : tokens_{tokens}, partners_(tokens.size()) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      partners_[at] = at;
      if (is(at, {"(", "[", "{", "function", "if", "do"})) open.push_back(at);
      if (!is(at, {")", "]", "}", "end"})) continue;
      std::swap(partners_[at], partners_[open.back()]);
      open.pop_back();
    }
  }

  /// A statement never begins with an operand, so a keyword or a sign always ends this walk in time.
  std::size_t start_of_base(std::size_t power) const {
    std::size_t at = power;
    for (; at > 0; at = partners_[at - 1]) {
      const Token::Kind kind = tokens_[at - 1].kind;
      const bool belongs = kind == Token::Kind::name || kind == Token::Kind::literal || partners_[at - 1] < at - 1 ||
                           is(at - 1, {".", ":", "...", "nil", "true", "false"});
      if (!belongs) break;
    }
    return at;
  }

  std::size_t last_of_exponent(std::size_t power) const {
    std::size_t at = power;
    while (is(at, {"^"})) {
      while (is(at, {"^", "-", "not", "#", "~"})) ++at;
      at = after_value(at);
    }
    return at - 1;
  }

  bool is(std::size_t at, Words words) const {
    return at < tokens_.size() && std::find(words.begin(), words.end(), tokens_[at].text) != words.end();
  }

private:
  /// After a literal, or after a variable with its fields and calls.
  std::size_t after_value(std::size_t at) const {
    const bool is_variable = tokens_[at].kind == Token::Kind::name || is(at, {"("});
    at = partners_[at] + 1;
    while (is_variable && at < tokens_.size()) {
      if (is(at, {".", ":"})) {
        at += 2;
      } else if (tokens_[at].text.find_first_of("([{\"'") == 0) {
        at = partners_[at] + 1;
      } else {
        break;
      }
    }
    return at;
  }

  const std::vector<Token>& tokens_;
  std::vector<std::size_t> partners_; ///< the other end of a bracket or block; for any other token, itself
};

std::string name_unused_in(std::string_view source, std::string_view stem) {
  std::uint64_t number = hash_of(source);
  while (source.find(clash::sentence(stem, hex(number))) != std::string_view::npos) ++number;
  return clash::sentence(stem, hex(number));
}

int push_power(lua_State* state) {
  return lua_pushnumber(state, power(lua_tonumber(state, 1), lua_tonumber(state, 2))), 1;
}

int raise_to_power(lua_State* state) {
  lua_settop(state, 2);
  if (lua_type(state, 1) == LUA_TNUMBER && lua_type(state, 2) == LUA_TNUMBER) return push_power(state);
  return lua_arith(state, LUA_OPPOW), 1; // a metamethod, or Lua's own complaint
}

int raise_text_to_power(lua_State* state) {
  return lua_isnumber(state, 1) != 0 && lua_isnumber(state, 2) != 0 ? push_power(state) : call_wrapped(state);
}

} // namespace

double power(double base, double exponent) { return exponent == 2 ? base * base : math::pow(base, exponent); }

std::optional<std::string> with_own_power(std::string_view source) {
  if (source.find('^') == std::string_view::npos) return std::nullopt;
  const std::vector<Token> tokens = tokens_of(source);
  const Operands operands{tokens};
  const std::string power_name = name_unused_in(source, "power_");
  struct Edit {
    std::string before, instead, after;
  };
  std::map<std::size_t, Edit> edits;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!operands.is(at, {"^"})) continue;
    const std::size_t last = operands.last_of_exponent(at);
    if (last == at + 1 && operands.is(last, {"2"})) continue; // Lua squares by multiplying
    edits[operands.start_of_base(at)].before += " " + power_name + "(";
    edits[at].instead = ",";
    edits[last].after += ")";
    if (operands.is(last + 1, {"("})) edits[last + 1].before = ";"; // a new statement, which would become a call
  }
  if (edits.empty()) return std::nullopt;
  std::string chunk = fmt::format("local {} = ... return function(...) ", power_name);
  const char* copied = source.data();
  for (const auto& [at, edit] : edits) {
    const std::string_view token = tokens[at].text;
    chunk.append(copied, token.data()).append(edit.before);
    chunk.append(edit.instead.empty() ? token : edit.instead).append(edit.after);
    copied = token.data() + token.size();
  }
  return chunk.append(copied, source.data() + source.size()).append("\nend");
}

void push_power_function(lua_State* state) { lua_pushcfunction(state, raise_to_power); }

void open_operators(lua_State* state) {
  lua_pushliteral(state, "");
  lua_getmetatable(state, -1);
  wrap_functions(state, {{"__pow", raise_text_to_power}});
  lua_pop(state, 2);
}

} // namespace clashlab::lua
