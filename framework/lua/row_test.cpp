#include "lua/row_test.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clashlab::lua {
namespace {

/// In the order of the alphabet, so that of two faults the same one is always told.
std::vector<std::string_view> names_in_test(lua_State* state, int index) {
  std::vector<std::string_view> names;
  for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) {
    if (lua_type(state, -2) != LUA_TSTRING) throw bad_input("a test names its fields, as {{alive = true}}");
    names.emplace_back(lua_tostring(state, -2));
  }
  if (names.empty()) throw bad_input("this test names no field; to test for no row write false, since Lua drops a nil");
  std::ranges::sort(names);
  return names;
}

/// Asking must not make it a word of the field.
double number_of_word(const Column& column, std::string_view word) {
  refuse_misspelt_word(column, word);
  const auto found = std::ranges::find(column.spec.labels, word);
  return found == column.spec.labels.end() ? NAN : static_cast<double>(found - column.spec.labels.begin());
}

template <class Test> void keep_if(std::vector<std::int32_t>& rows, const Test& passes) {
  std::size_t kept = 0;
  for (const std::int32_t row : rows) { // with no branch, which would be guessed wrong half the time
    rows[kept] = row;
    kept += static_cast<std::size_t>(row >= 0) & static_cast<std::size_t>(passes(row));
  }
  rows.resize(kept);
}

} // namespace

RowTest::RowTest(lua_State* state, int index, Selection& rows) : state_{state}, rows_{rows} {
  for (const std::string_view name : names_in_test(state, index)) {
    lua_pushlstring(state, name.data(), name.size());
    lua_rawget(state, index);
    demands_.push_back(demand_on(rows.table->column(name)));
    lua_pop(state, 1);
  }
}

/// The value is on top of the stack.
RowTest::Demand RowTest::demand_on(Column& field) const {
  if (field.is_lever() || field.is_array() || field.spec.type == Type::list)
    throw bad_input("{} is not one value; test it with a function of a row", field.full_name());
  Column& column = Sandbox::of(state_).readable(field);
  const Type type = column.spec.type;
  const int given = lua_type(state_, -1);
  if (given == LUA_TSTRING && type == Type::text) return {&column, 0, bytes_at(state_, -1)};
  if (given == LUA_TSTRING && type == Type::word) return {&column, number_of_word(column, bytes_at(state_, -1)), {}};
  if (given == LUA_TNUMBER && column.spec.is_numeric()) return {&column, lua_tonumber(state_, -1), {}};
  if (given == LUA_TBOOLEAN && type == Type::ref && lua_toboolean(state_, -1) == 0) return {&column, CLASH_NO_ROW, {}};
  return {&column, cell_value(state_, -1, column), {}};
}

void RowTest::Demand::keep_those_that_meet(std::vector<std::int32_t>& rows) const {
  if (column->spec.type != Type::ref && column->spec.type != Type::enumeration)
    return keep_if(rows, [&](int row) { return is_met(row); });
  keep_if(rows, [cells = column->as<std::int32_t>(), wanted = static_cast<int>(value)](int row) {
    return cells[row] == wanted;
  });
}

bool RowTest::passes(int row) const {
  return row >= 0 && std::ranges::all_of(demands_, [&](const Demand& each) { return each.is_met(row); });
}

/// Of a whole table, only those that refer to a row that is asked for. Writes keep the chains up to date.
std::vector<std::int32_t> RowTest::candidates() const {
  if (rows_.listed != Selection::whole) return {rows_.rows(), rows_.rows() + rows_.listed};
  Sandbox& sandbox = Sandbox::of(state_);
  const Demand* narrowest = nullptr;
  for (const Demand& each : demands_)
    if (each.column->spec.type == Type::ref && each.value >= 0 &&
        (narrowest == nullptr || each.column->target->count > narrowest->column->target->count))
      narrowest = &each;
  std::vector<std::int32_t> found(narrowest == nullptr ? rows_.size() : 0);
  std::iota(found.begin(), found.end(), 0);
  if (narrowest == nullptr) return found;
  const auto group_of = [&](int row) { return narrowest->column->as<std::int32_t>()[row]; };
  const auto [known, is_new] = sandbox.members.try_emplace(narrowest->column, rows_.size(), group_of);
  if (is_new) sandbox.spend(rows_.size() + narrowest->column->target->count / 16);
  clash::detail::Chains& chains = known->second;
  for (int row = chains.size(); row < rows_.size(); ++row) sandbox.spend(chains.put(row, group_of(row)));
  chains.each(static_cast<int>(narrowest->value), [&](int row) { found.push_back(row); });
  return found;
}

std::vector<std::int32_t> RowTest::passing() const {
  std::vector<std::int32_t> rows = candidates();
  for (const Demand& each : demands_) {
    Sandbox::of(state_).spend(std::ssize(rows) / 4);
    each.keep_those_that_meet(rows);
  }
  return rows;
}

} // namespace clashlab::lua
