#include "lua/comparisons.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace clashlab::lua {
namespace {

/// Before the first token too, as the place wraps round.
std::string_view text_of(const std::vector<Token>& tokens, std::size_t at) {
  return at < tokens.size() ? tokens[at].text : "";
}

/// Whether the token is == or ~=, with nothing but plain text on its right.
bool compares_with_text(const std::vector<Token>& tokens, std::size_t at) {
  const std::string_view quoted = text_of(tokens, at + 1);
  return (text_of(tokens, at) == "==" || text_of(tokens, at) == "~=") && quoted.size() >= 2 &&
         quoted.find_first_of("\"'") == 0 && quoted.find('\\') == std::string_view::npos &&
         text_of(tokens, at + 2) != "..";
}

/// Follows the variables in and out of their blocks, token by token.
class RowVariables {
public:
  explicit RowVariables(const std::vector<Token>& tokens) : tokens_{tokens} {}

  void pass(std::size_t at) {
    const std::string_view now = word(at);
    if (now == "local") declare(at + 1, depth_, false);
    if (now == "for") declare(at + 1, depth_ + 1, word(at + 2) == "in" && word(at + 3) == "rows");
    if (now == "function") declare(first_parameter(at), depth_ + 1, word(at - 2) == "play" && word(at - 1) == "=");
    if (Variable* assigned = word(at + 1) == "=" ? variable_at(at) : nullptr; assigned != nullptr && !is_key(at))
      assigned->is_row = false;
    if (now == "function" || now == "do" || now == "if" || now == "repeat") ++depth_;
    if (now != "end" && now != "until") return;
    std::erase_if(variables_, [&](const Variable& each) { return each.depth == depth_; });
    --depth_;
  }

  bool is_row(std::size_t at) {
    const Variable* variable = variable_at(at);
    return variable != nullptr && variable->is_row;
  }

private:
  struct Variable {
    std::string_view name;
    int depth;
    bool is_row;
  };

  std::string_view word(std::size_t at) const { return text_of(tokens_, at); }
  bool is_key(std::size_t at) const { return word(at - 1) == "{" || word(at - 1) == ","; }

  std::size_t first_parameter(std::size_t at) const {
    while (at < tokens_.size() && word(at) != "(") ++at;
    return at + 1;
  }

  void declare(std::size_t first, int depth, bool first_is_row) {
    for (std::size_t at = first; at == first || word(at - 1) == ","; at += 2)
      variables_.push_back({word(at), depth, first_is_row && at == first});
  }

  Variable* variable_at(std::size_t at) {
    if (word(at - 1) == "." || word(at - 1) == ":") return nullptr;
    const auto found = std::ranges::find(variables_.rbegin(), variables_.rend(), word(at), &Variable::name);
    return found != variables_.rend() ? &*found : nullptr;
  }

  const std::vector<Token>& tokens_;
  std::vector<Variable> variables_;
  int depth_ = 0;
};

} // namespace

std::string fault_in_comparison(const World& world, const std::vector<Token>& tokens, std::size_t at) {
  if (!compares_with_text(tokens, at) || text_of(tokens, at - 2) != ".") return "";
  const std::string_view name = text_of(tokens, at - 1);
  const std::string_view quoted = text_of(tokens, at + 1);
  const std::string_view text = quoted.substr(1, quoted.size() - 2);
  const Column* refusing = nullptr;
  for (const Column* field : world.columns()) {
    if (field->spec.name != name) continue;
    const bool open_ended = field->spec.type == Type::text || field->spec.type == Type::word;
    if (open_ended || contains(field->spec.labels, text)) return "";
    if (refusing == nullptr || field->spec.type == Type::enumeration) refusing = field;
  }
  if (refusing != nullptr && refusing->spec.type == Type::enumeration)
    return fmt::format("{} is never '{}'{}", refusing->full_name(), text, suggestion(text, refusing->spec.labels));
  if (refusing != nullptr && refusing->spec.type == Type::ref)
    return fmt::format("{} is a row, never text; compare it with {}({})", name, refusing->spec.target, quoted);
  return "";
}

std::vector<VainComparison> vain_comparisons(const World& world, std::string_view source) {
  const std::vector<Token> tokens = tokens_of(source);
  RowVariables variables{tokens};
  std::vector<VainComparison> found;
  for (std::size_t at = 0; at < tokens.size(); variables.pass(at++)) {
    if (!compares_with_text(tokens, at)) continue;
    std::size_t start = at - 1;
    while (text_of(tokens, start - 1) == ".") start -= 2;
    if (!variables.is_row(start) || text_of(tokens, start - 1) == "..") continue;
    const std::string why = start + 1 == at
                                ? fmt::format("{0} is a row, never text; compare {0}.name", tokens[start].text)
                                : fault_in_comparison(world, tokens, at);
    if (!why.empty()) found.push_back({tokens[at].line, why});
  }
  return found;
}

} // namespace clashlab::lua
