#include "lua/values.hpp"

#include <algorithm>

namespace clashlab::lua {
namespace {

std::string listing(int count, const std::function<std::string(int)>& item) {
  constexpr int most_shown = 12;
  Names items;
  for (int place = 0; place < std::min(count, most_shown); ++place) items.push_back(item(place));
  return "[" + joined(items) + (count > most_shown ? fmt::format(", ... {} in all]", count) : "]");
}

void write_array(lua_State* state, int index, Column& column, int row) {
  for (const FieldRef& part : elements_of(column)) {
    const bool named = lua_getfield(state, index, column.spec.element_name(part.element).c_str()) != LUA_TNIL;
    if (named || lua_geti(state, index, part.element + 1) != LUA_TNIL)
      column.set(row, part.element, cell_value(state, -1, column));
    lua_pop(state, named ? 1 : 2);
  }
}

} // namespace

std::uint32_t number_of(lua_State* state, const Table& table) {
  const auto& tables = Sandbox::of(state).game.world().tables();
  return std::ranges::find(tables, &table, &std::unique_ptr<Table>::get) - tables.begin();
}

std::optional<RowValue> row_at(lua_State* state, int index) {
  if (!lua_islightuserdata(state, index)) return std::nullopt;
  const auto [table, row] = spelt_at(state, index);
  const RowValue value{Sandbox::of(state).game.world().tables().at(table).get(), row};
  if (value.row >= value.table->count)
    throw bad_input("this row of {} is gone; a row holds for one step only", value.table->spec.name);
  return value;
}

void push_table(lua_State* state, Table& table) {
  if (table.spec.name == "world") return push_row(state, table, 0);
  *static_cast<Selection*>(lua_newuserdatauv(state, sizeof(Selection), 0)) = {&table, number_of(state, table),
                                                                              Selection::whole};
  luaL_setmetatable(state, selection_type);
}

std::span<std::int32_t> push_selection(lua_State* state, Table& table, int count) {
  auto* selection =
      static_cast<Selection*>(lua_newuserdatauv(state, sizeof(Selection) + count * sizeof(std::int32_t), 0));
  *selection = {&table, number_of(state, table), count};
  luaL_setmetatable(state, selection_type);
  return {selection->rows(), static_cast<std::size_t>(count)};
}

void push_selection(lua_State* state, Table& table, std::span<const std::int32_t> rows) {
  std::ranges::copy(rows, push_selection(state, table, static_cast<int>(rows.size())).begin());
}

Selection* selection_at(lua_State* state, int index) {
  return static_cast<Selection*>(luaL_testudata(state, index, selection_type));
}

Selection& require_selection(lua_State* state, int index) {
  Selection* selection = selection_at(state, index);
  if (selection == nullptr) throw bad_input("expected a table, such as civ, not {}", culprit(state, index));
  std::int32_t last = CLASH_NO_ROW;
  for (int place = 0; place < selection->listed; ++place) last = std::max(last, selection->rows()[place]);
  if (last >= selection->table->count) throw bad_input("these rows are gone; rows hold for one step only");
  return *selection;
}

std::span<double> push_numbers(lua_State* state, int count) {
  Sandbox::of(state).spend(1); // the allocation is counted, and a long column should not wait for the next check
  auto* numbers = static_cast<double*>(lua_newuserdatauv(state, count * sizeof(double), 0));
  luaL_setmetatable(state, numbers_type);
  return {numbers, static_cast<std::size_t>(count)};
}

std::optional<std::span<double>> numbers_at(lua_State* state, int index) {
  auto* numbers = static_cast<double*>(luaL_testudata(state, index, numbers_type));
  if (numbers == nullptr) return std::nullopt;
  return std::span{numbers, lua_rawlen(state, index) / sizeof(double)};
}

ArrayValue* array_at(lua_State* state, int index) {
  auto* array = static_cast<ArrayValue*>(luaL_testudata(state, index, array_type));
  if (array != nullptr && array->row >= array->column->table.count)
    throw bad_input("this row is gone; a row holds for one step only");
  return array;
}

void push_cell(lua_State* state, const FieldRef& part, int row) {
  Column& column = *part.column;
  switch (column.spec.type) {
  case Type::number: return lua_pushnumber(state, part.get(row));
  case Type::whole: return lua_pushinteger(state, static_cast<lua_Integer>(part.get(row)));
  case Type::flag: return lua_pushboolean(state, part.get(row) != 0 ? 1 : 0);
  case Type::list: return push_selection(state, *column.target, column.listed(row));
  case Type::ref:
    return part.get(row) < 0 ? lua_pushnil(state) : push_row(state, *column.target, static_cast<int>(part.get(row)));
  default: lua_pushstring(state, column.text(row, part.element).c_str());
  }
}

double cell_value(lua_State* state, int index, Column& column) {
  const int type = lua_type(state, index);
  if (column.spec.is_numeric() && (type == LUA_TNUMBER || type == LUA_TBOOLEAN)) {
    const double value = type == LUA_TNUMBER ? lua_tonumber(state, index) : lua_toboolean(state, index);
    if (column.spec.type == Type::whole) check_value(column, value); // numbers are checked when the step ends
    return value;
  }
  if (column.spec.type == Type::ref && type == LUA_TNIL) return CLASH_NO_ROW;
  if (const auto row = row_at(state, index); row && row->table == column.target) return row->row;
  if (type == LUA_TSTRING && !column.spec.is_numeric()) return parse_value(column, lua_tostring(state, index));
  throw bad_input("{} holds a {}, and cannot be {}", column.full_name(), column.spec.type_text(),
                  culprit(state, index));
}

void write_field(lua_State* state, int index, Column& field, int row) {
  Column& column = Sandbox::of(state).writable(field);
  index = lua_absindex(state, index);
  if (row < 0) throw bad_input("there is no such row of {} to write to; add it first", column.table.spec.name);
  if (column.spec.type == Type::text) return column.set_text(row, text_at(state, index));
  if (column.is_array() && lua_istable(state, index)) return write_array(state, index, column, row);
  const double value = cell_value(state, index, column);
  for (int element = 0; element < column.spec.width; ++element) column.set(row, element, value);
  if (column.spec.type != Type::ref) return;
  auto& members = Sandbox::of(state).members;
  if (const auto chains = members.find(&column); chains != members.end() && row < chains->second.size())
    Sandbox::of(state).spend(chains->second.put(row, static_cast<int>(value)));
}

std::string describe(lua_State* state, int index) {
  index = lua_absindex(state, index);
  if (const auto row = row_at(state, index)) return row_name(*row->table, row->row);
  if (Selection* rows = selection_at(state, index))
    return listing(rows->size(), [&](int place) { return row_name(*rows->table, rows->at(place)); });
  if (const auto numbers = numbers_at(state, index))
    return listing(static_cast<int>(numbers->size()), [&](int place) { return rounded((*numbers)[place]); });
  if (const ArrayValue* array = array_at(state, index)) {
    const FieldSpec& spec = array->column->spec;
    return listing(spec.width, [&](int element) {
      return spec.element_name(element) + " " + shown({array->column, element}, array->row);
    });
  }
  switch (lua_type(state, index)) {
  case LUA_TNUMBER: return rounded(lua_tonumber(state, index), 14);
  case LUA_TSTRING: return lua_tostring(state, index);
  case LUA_TBOOLEAN: return lua_toboolean(state, index) != 0 ? "true" : "false";
  case LUA_TNONE:
  case LUA_TNIL: return "nil";
  default: return fmt::format("a {}", luaL_typename(state, index));
  }
}

std::string culprit(lua_State* state, int index) {
  const std::string shown = describe(state, index);
  if (const auto row = row_at(state, index))
    return row->table->spec.name == "world" ? "world" : row->table->spec.name + " " + shown;
  if (const Selection* rows = selection_at(state, index))
    return fmt::format("rows of {} {}", rows->table->spec.name, shown);
  return lua_type(state, index) == LUA_TSTRING ? fmt::format("the text '{}'", shown) : shown;
}

void refuse_comparing(lua_State* state, int index) {
  if (lua_type(state, index) == LUA_TUSERDATA)
    throw bad_input(
        "a whole column cannot be compared; use sum, mean, min or max, or count(T, test) for its rows one by one");
}

void set_metatable(lua_State* state, const char* name, std::initializer_list<luaL_Reg> methods) {
  if (luaL_getmetatable(state, name) == LUA_TNIL) {
    lua_pop(state, 1);
    lua_createtable(state, 0, roomy_table);
    lua_pushstring(state, name);
    lua_setfield(state, -2, "__name");
    lua_pushvalue(state, -1);
    lua_setfield(state, LUA_REGISTRYINDEX, name);
  }
  set_functions(state, methods);
  lua_pushboolean(state, 0);
  lua_setfield(state, -2, "__metatable");
  lua_pop(state, 1);
}

} // namespace clashlab::lua
