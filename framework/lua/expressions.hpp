// Lua expressions over a game: metrics, conditions, and what the console prints.
#pragma once

#include "host/game.hpp"

namespace clashlab::lua {

class Sandbox;

struct Expression {
  std::string text;
  Place place;
  bool before_hash = false; ///< YAML cut the line short at a #

  static Expression of(const Node& node) { return {node.as_text(), node.text_place(), node.before_hash}; }
};

/// Every fault is bad input at the expression's line.
class Expressions {
public:
  explicit Expressions(Game& game);
  ~Expressions();

  /// Syntax, names and fields, as far as they can be known without running it.
  void check(const Expression& expression);

  /// True is 1.
  double number(const Expression& expression);
  bool is_true_or_false(const Expression& expression);
  /// A number for each row of `table`.
  std::vector<double> column(const Expression& expression, const Table& table);
  bool holds(const Expression& expression);
  std::string text(const Expression& expression);
  /// The rows of `table` that it gives: one, or a selection.
  std::vector<int> rows(const Expression& expression, const Table& table);
  /// A value for a field, as `assign` takes it. The row is known to it as `it`.
  std::string value_for(const Expression& expression, Table& table, int row);
  /// "TERM = VALUE" for each of its outermost terms.
  Names explain(const Expression& expression);

private:
  void push_function(const Expression& expression);
  void evaluate(const Expression& expression, Table* table = nullptr, int row = 0);

  std::unique_ptr<Sandbox> sandbox_;
  std::map<std::string, int, std::less<>> compiled_;
};

} // namespace clashlab::lua
