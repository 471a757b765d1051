// The game's things as Lua values: rows, selections of rows, columns of numbers, and arrays.
#pragma once

#include <bit>

#include "lua/sandbox.hpp"

namespace clashlab::lua {

struct RowValue {
  Table* table;
  int row;
};

/// A whole table, or some of its rows. The rows follow it in memory.
struct Selection {
  static constexpr int whole = -1;

  Table* table;
  std::uint32_t number; ///< of the table
  int listed;

  int size() const { return listed == whole ? table->count : listed; }
  std::int32_t* rows() { return reinterpret_cast<std::int32_t*>(this + 1); }
  int at(int place) { return listed == whole ? place : rows()[place]; }
};

/// A field that is an array, for one row or for a selection.
struct ArrayValue {
  Column* column;
  int row;
};

// A row is a light userdata that spells its table and place: it costs no memory, and can be a key.
std::uint32_t number_of(lua_State* state, const Table& table);
inline void push_row(lua_State* state, std::uint32_t table, int row) {
  lua_pushlightuserdata(state, std::bit_cast<void*>(std::uintptr_t{table} << 32 | static_cast<std::uint32_t>(row)));
}
inline void push_row(lua_State* state, Table& table, int row) { push_row(state, number_of(state, table), row); }
/// The table's number and the row, of a value that is known to be a row.
inline std::pair<std::uint32_t, int> spelt_at(lua_State* state, int index) {
  const auto bits = std::bit_cast<std::uintptr_t>(lua_touserdata(state, index));
  return {static_cast<std::uint32_t>(bits >> 32), static_cast<std::int32_t>(bits)};
}

/// The whole table; for `world`, its one row.
void push_table(lua_State* state, Table& table);
void push_selection(lua_State* state, Table& table, std::span<const std::int32_t> rows);
/// For the caller to fill.
std::span<std::int32_t> push_selection(lua_State* state, Table& table, int count);
std::span<double> push_numbers(lua_State* state, int count);
/// One that does what calling the table `square` does.
void push_square_function(lua_State* state);

std::optional<RowValue> row_at(lua_State* state, int index);
Selection* selection_at(lua_State* state, int index);
/// The same, but anything else is an error.
Selection& require_selection(lua_State* state, int index);
std::optional<std::span<double>> numbers_at(lua_State* state, int index);
ArrayValue* array_at(lua_State* state, int index);
/// The numbers of a column, of one row's array, or of a Lua list.
std::span<const double> sample_at(lua_State* state, int index);

void push_cell(lua_State* state, const FieldRef& part, int row);
/// The Lua value as a cell of this column, which is not of text.
double cell_value(lua_State* state, int index, Column& column);
/// Writes the Lua value to a field of a row, if the sandbox may.
void write_field(lua_State* state, int index, Column& column, int row);

/// For people, as `print` shows it.
std::string describe(lua_State* state, int index);
/// For a complaint, which must say what kind of thing it is: "hive 4", where `print` shows "4".
std::string culprit(lua_State* state, int index);
void refuse_comparing(lua_State* state, int index);
void set_metatable(lua_State* state, const char* name, std::initializer_list<luaL_Reg> methods);

/// For a table in which Lua looks at each access, so that its few keys seldom collide.
inline constexpr int roomy_table = 64;
inline constexpr const char* selection_type = "table of rows";
inline constexpr const char* numbers_type = "column";
inline constexpr const char* array_type = "array";

} // namespace clashlab::lua
