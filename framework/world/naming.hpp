// Rows, fields and values as people write and read them.
#pragma once

#include "world/world.hpp"

namespace clashlab {

/// A field, or one element of an array.
struct FieldRef {
  static constexpr int whole = -1;

  Column* column = nullptr;
  int element = 0;

  /// "pop" or "tech.farming".
  std::string name() const;
  double get(int row) const { return column->get(row, element); }
};

/// For an array named without an element, `element` is FieldRef::whole.
FieldRef find_field(const Table& table, std::string_view name);
/// The same, but such an array is bad input.
FieldRef find_element(const Table& table, std::string_view name);
std::vector<FieldRef> elements_of(const FieldRef& part);
std::vector<FieldRef> elements_of(Column& column);

/// The text field that rows go by, if the table has one.
Column* name_column(const Table& table);
/// A name, X,Y, the parts of a key, or else the id.
std::string row_name(const Table& table, int row);
/// Takes any of those, and "" for a table of one row.
int find_row(Table& table, std::string_view name);
int find_square(const Table& squares, double x, double y);

/// Refuses a value that the field cannot hold. A word that is new is added.
double parse_value(Column& column, std::string_view text);
void check_value(const Column& column, double value);
/// A word may be new, but one that is a slip of the finger away from a known one is bad input.
void refuse_misspelt_word(const Column& column, std::string_view word);
void check_editable(const Column& column);
void assign(const FieldRef& part, int row, std::string_view text);

/// For people: rounded, with references by name.
std::string shown(const FieldRef& part, int row);
/// For programs: exact, with references by id and flags as 0 or 1.
std::string exported(const FieldRef& part, int row);

} // namespace clashlab
