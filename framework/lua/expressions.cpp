#include "lua/expressions.hpp"

#include "lua/comparisons.hpp"
#include "lua/tokens.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

/// Reads an expression for names and fields that cannot be there.
class NameChecker {
public:
  NameChecker(const Sandbox& sandbox, const Expression& expression)
      : world_{sandbox.game.world()}, place_{expression.place}, tokens_{tokens_of(expression.text)},
        globals_{sandbox.global_names()} {
    for (std::size_t at = 0; at < tokens_.size(); ++at) note_locals(at);
  }

  void read() const {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      at_place(place_.below(tokens_[at].line), [&] { read_comparison(at); });
      if (!is_variable(at)) continue;
      at_place(place_.below(tokens_[at].line), [&] { contains(locals_, word(at)) ? read_local(at) : read_global(at); });
    }
  }

private:
  std::string_view word(std::size_t at) const { return at < tokens_.size() ? tokens_[at].text : ""; }

  bool is_attribute(std::size_t at) const {
    return word(at - 1) == "<" && (word(at) == "const" || word(at) == "close") && word(at + 1) == ">";
  }

  bool is_variable(std::size_t at) const {
    const bool is_label = word(at - 1) == "goto" || (word(at - 1) == "::" && word(at + 1) == "::");
    return tokens_[at].kind == Token::Kind::name && word(at - 1) != "." && word(at - 1) != ":" && word(at + 1) != "=" &&
           !is_label && !is_attribute(at);
  }

  void note_locals(std::size_t at) {
    const bool holds_library = contains({"math", "string", "table", "utf8"}, word(at)) && word(at + 1) != ".";
    if (holds_library || contains({"{", "pack", "getmetatable", "_G", "_ENV"}, word(at))) builds_tables_ = true;
    if (word(at) != "function" && word(at) != "local" && word(at) != "for") return;
    const bool parameters = word(at) == "function";
    const auto goes_on = [&] {
      return tokens_[at].kind == Token::Kind::name || word(at) == "," || is_attribute(at + 1) || is_attribute(at - 1) ||
             (parameters && (word(at) == "(" || word(at) == "." || word(at) == ":"));
    };
    while (++at < tokens_.size() && goes_on()) locals_.emplace_back(word(at) == ":" ? "self" : word(at));
  }

  void read_global(std::size_t at) const {
    if (!contains(globals_, word(at))) throw unknown_name(word(at), globals_);
    if (word(at) == "events" && word(at + 1) == "(" && word(at + 3) == ")" && word(at + 2).find_first_of("\"'") == 0)
      refuse_misspelt_word(world_.column("event.kind"), word(at + 2).substr(1, word(at + 2).size() - 2));
    const Table* table = world_.find(word(at));
    for (at = word(at + 1) == "(" ? after_brackets(tokens_, at + 1) : at + 1; table != nullptr && word(at) == ".";
         at += 2) {
      if (word(at + 1) == "id") return;
      const Column& field = table->column(word(at + 1));
      if (field.is_array() && word(at + 2) == ".") {
        find_field(*table, clash::sentence(field.spec.name, ".", word(at + 3)));
        at += 2;
      }
      table = field.target;
    }
  }

  void read_comparison(std::size_t at) const {
    if (builds_tables_) return;
    if (const std::string why = fault_in_comparison(world_, tokens_, at); !why.empty()) throw bad_input("{}", why);
  }

  /// Which table a variable's row is of shows only when it runs, but some table must have the field.
  void read_local(std::size_t at) const {
    if (builds_tables_ || word(at + 1) != "." || word(at + 2) == "id") return;
    Names known;
    for (const Column* field : world_.columns()) {
      known.push_back(field->spec.name);
      for (const Names* more : {&field->spec.elements, &field->spec.was})
        known.insert(known.end(), more->begin(), more->end());
    }
    if (!contains(known, word(at + 2)))
      throw bad_input("no table has a field '{}'{}", word(at + 2), suggestion(word(at + 2), known));
  }

  const World& world_;
  Place place_;
  std::vector<Token> tokens_;
  Names globals_;
  Names locals_{"it", "_ENV"};
  bool builds_tables_ = false;
};

Error wrong_kind(lua_State* state, const Expression& expression, const char* wanted) {
  const char* hint = lua_type(state, 1) == LUA_TUSERDATA
                         ? "; use sum, mean, min, max or count to make one value of a whole column"
                         : "";
  return bad_input(expression.place, "'{}' must give {}, but gives {}{}", trimmed(expression.text), wanted,
                   culprit(state, 1), hint);
}

} // namespace

Expressions::Expressions(Game& game) : sandbox_{std::make_unique<Sandbox>(game, nullptr)} {}
Expressions::~Expressions() = default;

void Expressions::push_function(const Expression& expression) {
  lua_State* state = sandbox_->state;
  lua_settop(state, 0);
  auto known = compiled_.find(expression.text);
  if (known == compiled_.end()) {
    const std::vector<Token> tokens = tokens_of(expression.text);
    if (tokens.empty()) throw bad_input(expression.place, "an expression is missing here");
    const bool is_block = contains({"local", "for", "if", "return", "while", "do", "repeat"}, tokens[0].text);
    try {
      sandbox_->compile((is_block ? "local it = ... " : "local it = ... return ") +
                            std::string{expression.text.substr(0, expression.text.find_last_not_of('\n') + 1)},
                        expression.place);
    } catch (const Error& error) {
      throw expression.before_hash ? error.with(hash_hint) : error;
    }
    known = compiled_.emplace(expression.text, luaL_ref(state, LUA_REGISTRYINDEX)).first;
  }
  lua_rawgeti(state, LUA_REGISTRYINDEX, known->second);
}

void Expressions::evaluate(const Expression& expression, Table* table, int row) {
  push_function(expression);
  if (table != nullptr) push_row(sandbox_->state, *table, row);
  sandbox_->call(table != nullptr ? 1 : 0, 1, expression.place);
}

void Expressions::check(const Expression& expression) {
  push_function(expression);
  NameChecker{*sandbox_, expression}.read();
}

double Expressions::number(const Expression& expression) {
  evaluate(expression);
  lua_State* state = sandbox_->state;
  if (lua_isboolean(state, 1)) return lua_toboolean(state, 1);
  if (lua_type(state, 1) != LUA_TNUMBER) throw wrong_kind(state, expression, "a number");
  return lua_tonumber(state, 1);
}

bool Expressions::is_true_or_false(const Expression& expression) {
  evaluate(expression);
  return lua_isboolean(sandbox_->state, 1);
}

std::vector<double> Expressions::column(const Expression& expression, const Table& table) {
  evaluate(expression);
  const auto numbers = numbers_at(sandbox_->state, 1);
  if (numbers && std::ssize(*numbers) == table.count) return {numbers->begin(), numbers->end()};
  throw bad_input(expression.place, "'{0}' must give a number for each {1}, as {1}.pop does, but gives {2}",
                  trimmed(expression.text), table.spec.name, culprit(sandbox_->state, 1));
}

bool Expressions::holds(const Expression& expression) {
  evaluate(expression);
  lua_State* state = sandbox_->state;
  // `square(1, 1).civ and ...` gives nil, honestly; a bare number would always count as true.
  if (!lua_isboolean(state, 1) && !lua_isnil(state, 1)) throw wrong_kind(state, expression, "true or false");
  return lua_toboolean(state, 1) != 0;
}

std::string Expressions::text(const Expression& expression) {
  evaluate(expression);
  return describe(sandbox_->state, 1);
}

std::vector<int> Expressions::rows(const Expression& expression, const Table& table) {
  evaluate(expression);
  lua_State* state = sandbox_->state;
  std::vector<int> found;
  if (const auto row = row_at(state, 1); row && row->table == &table) {
    found.push_back(row->row);
  } else if (Selection* selection = selection_at(state, 1); selection != nullptr && selection->table == &table) {
    for (int place = 0; place < selection->size(); ++place) found.push_back(selection->at(place));
  } else if (!lua_isnil(state, 1)) {
    throw wrong_kind(state, expression, ("rows of " + table.spec.name).c_str());
  }
  std::erase(found, CLASH_NO_ROW);
  return found;
}

std::string Expressions::value_for(const Expression& expression, Table& table, int row) {
  evaluate(expression, &table, row);
  lua_State* state = sandbox_->state;
  if (const auto other = row_at(state, 1))
    return other->row < 0 ? "none" : std::to_string(other->table->ids[other->row]);
  if (lua_isnil(state, 1)) return "none";
  if (lua_isstring(state, 1) == 0 && !lua_isboolean(state, 1)) throw wrong_kind(state, expression, "one value");
  return lua_isboolean(state, 1) ? describe(state, 1) : text_at(state, 1);
}

Names Expressions::explain(const Expression& expression) {
  Names lines;
  for (const std::string& term : terms_of(expression.text)) {
    try {
      lines.push_back(term + " = " + text({term, expression.place}));
    } catch (const Error&) {
      continue; // a term that means nothing alone, such as a loop's variable
    }
  }
  return lines;
}

} // namespace clashlab::lua
