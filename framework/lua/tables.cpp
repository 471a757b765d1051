// Tables and rows in Lua: civ("Rome").pop, civ.pop, rows(civ), where(civ, test).
#include "lua/row_test.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

std::string_view field_name(lua_State* state) {
  if (lua_type(state, 2) != LUA_TSTRING)
    throw bad_input(
        "a field is named by text, not by {}; to go through rows use rows(), not ipairs; for a row write civ(ID)",
        culprit(state, 2));
  return lua_tostring(state, 2);
}

Column& field_at(lua_State* state, const Table& table) {
  Column& field = table.column(field_name(state));
  if (field.is_lever()) throw bad_input("a lever is no field; read it as lever(CIV, NAME)");
  return field;
}

/// An array of a selection keeps the selection, which is at index 1, as its user value.
int push_array(lua_State* state, Column& column, int row) {
  *static_cast<ArrayValue*>(lua_newuserdatauv(state, sizeof(ArrayValue), 1)) = {&column, row};
  luaL_setmetatable(state, array_type);
  lua_pushvalue(state, 1);
  lua_setiuservalue(state, -2, 1);
  return 1;
}

int push_column(lua_State* state, const FieldRef& part, Selection& rows) {
  const Column& column = *part.column;
  if (column.spec.type == Type::ref) {
    const std::span<std::int32_t> targets = push_selection(state, *column.target, rows.size());
    const std::int32_t* cells = column.as<std::int32_t>() + part.element;
    const std::ptrdiff_t width = column.spec.width;
    for (int place = 0, count = rows.size(); place < count; ++place) targets[place] = cells[rows.at(place) * width];
    return 1;
  }
  if (!column.spec.is_numeric() && column.spec.type != Type::list)
    throw bad_input("{} is a column of names, which has no arithmetic and cannot be compared whole; "
                    "test its rows with count(T, test) or where(T, test)",
                    column.full_name());
  const std::span<double> numbers = push_numbers(state, rows.size());
  if (rows.listed == Selection::whole && column.spec.type == Type::number && column.spec.width == 1) {
    std::copy_n(column.as<double>(), numbers.size(), numbers.begin());
  } else {
    for (int place = 0; place < rows.size(); ++place) numbers[place] = part.get(rows.at(place));
  }
  return 1;
}

void write_column(lua_State* state, const FieldRef& part, Selection& rows) {
  const auto numbers = numbers_at(state, 3);
  Column& column = Sandbox::of(state).writable(*part.column);
  if (numbers && (std::ssize(*numbers) != rows.size() || !column.spec.is_numeric()))
    throw bad_input("{} takes {} values of type {}, not {} numbers", column.full_name(), rows.size(),
                    column.spec.type_text(), numbers->size());
  Sandbox::of(state).members.erase(&column);
  const double single = numbers ? 0 : cell_value(state, 3, column);
  for (int place = 0; place < rows.size(); ++place) {
    const double value = numbers ? (*numbers)[place] : single;
    if (column.spec.type == Type::whole) check_value(column, value);
    if (rows.at(place) >= 0) column.set(rows.at(place), part.element, value);
  }
}

/// The field that the text at index 2 names, with the column to read for it.
const KnownField& read_field(lua_State* state, const Table& table, std::uint32_t number) {
  Sandbox& sandbox = Sandbox::of(state);
  if (const KnownField* known = sandbox.fields.find(state, number, 2)) return *known;
  Column& field = field_at(state, table);
  Column& column = sandbox.readable(field);
  return sandbox.fields.add(state, number, 2,
                            {&field, &column, column.target != nullptr ? number_of(state, *column.target) : 0});
}

/// References and labels, which agents read most, without going through a double.
inline bool push_plain_field(lua_State* state, const KnownField& known, int row) {
  const Column& column = *known.column;
  if (column.is_array()) return false;
  if (column.spec.type == Type::ref) {
    const std::int32_t target = column.as<std::int32_t>()[row];
    return target < 0 ? lua_pushnil(state) : push_row(state, known.target, target), true;
  }
  if (column.spec.type != Type::enumeration && column.spec.type != Type::word) return false;
  return Sandbox::of(state).fields.push_label(state, known, column.as<std::int32_t>()[row]);
}

int push_field(lua_State* state, const KnownField& known, int row) {
  if (known.column->is_array()) return push_array(state, *known.field, row);
  return push_cell(state, {known.column}, row), 1;
}

[[gnu::noinline]] int push_new_field(lua_State* state) {
  const auto [table, row] = *row_at(state, 1);
  if (field_name(state) == "id") return lua_pushinteger(state, table->ids[row]), 1;
  return push_field(state, read_field(state, *table, spelt_at(state, 1).first), row);
}

int row_get(lua_State* state) {
  const auto [number, row] = spelt_at(state, 1);
  const KnownField* known = Sandbox::of(state).fields.find(state, number, 2);
  if (known == nullptr || row >= known->column->table.count) return push_new_field(state);
  return push_plain_field(state, *known, row) ? 1 : push_field(state, *known, row);
}

int row_set(lua_State* state) {
  const auto [table, row] = *row_at(state, 1);
  const KnownField* known = Sandbox::of(state).fields.find(state, spelt_at(state, 1).first, 2);
  write_field(state, 3, known != nullptr ? *known->field : table->column(field_name(state)), row);
  return 0;
}

int selection_get(lua_State* state) {
  Selection& rows = require_selection(state, 1);
  if (field_name(state) == "id") {
    const std::span<double> ids = push_numbers(state, rows.size());
    for (int place = 0; place < rows.size(); ++place) ids[place] = rows.table->ids[rows.at(place)];
    return 1;
  }
  const KnownField& known = read_field(state, *rows.table, rows.number);
  return known.column->is_array() ? push_array(state, *known.field, CLASH_NO_ROW)
                                  : push_column(state, {known.column}, rows);
}

int selection_set(lua_State* state) {
  Selection& rows = require_selection(state, 1);
  write_column(state, find_element(*rows.table, field_name(state)), rows);
  return 0;
}

FieldRef element_at(lua_State* state) {
  const ArrayValue& array = *array_at(state, 1);
  if (lua_isinteger(state, 2) != 0 && lua_tointeger(state, 2) >= 1 &&
      lua_tointeger(state, 2) <= array.column->spec.width)
    return {array.column, static_cast<int>(lua_tointeger(state, 2)) - 1};
  return find_field(array.column->table, array.column->spec.name + "." + text_at(state, 2));
}

int array_get(lua_State* state) {
  FieldRef part = element_at(state);
  part.column = &Sandbox::of(state).readable(*part.column);
  if (lua_getiuservalue(state, 1, 1) == LUA_TUSERDATA) return push_column(state, part, require_selection(state, -1));
  push_cell(state, part, array_at(state, 1)->row);
  return 1;
}

int array_set(lua_State* state) {
  const FieldRef part = element_at(state);
  if (lua_getiuservalue(state, 1, 1) == LUA_TUSERDATA)
    return write_column(state, part, require_selection(state, -1)), 0;
  Column& column = Sandbox::of(state).writable(*part.column);
  const int row = array_at(state, 1)->row;
  if (row < 0) throw bad_input("there is no such row of {} to write to; add it first", column.table.spec.name);
  column.set(row, part.element, cell_value(state, 3, column));
  return 0;
}

/// A key that is absent gives a row of defaults, whose id is 0.
int keyed_row(lua_State* state, Table& table) {
  std::array<std::int32_t, CLASH_MAX_KEYS> key{};
  table.index();
  for (std::size_t part = 0; part < table.spec.key.size(); ++part)
    key[part] = static_cast<std::int32_t>(cell_value(state, static_cast<int>(part) + 2, *table.key_columns()[part]));
  return table.find_key(key.data());
}

/// `for s in T` calls T, with two nils.
bool is_called_by_for(lua_State* state) {
  lua_Debug call{};
  return lua_isnil(state, 2) && lua_getstack(state, 0, &call) != 0 && lua_getinfo(state, "n", &call) != 0 &&
         std::string_view{call.namewhat} == "for iterator";
}

int selection_find(lua_State* state) {
  Table& table = *require_selection(state, 1).table;
  const int given = lua_gettop(state) - 1;
  if (is_called_by_for(state)) throw bad_input("to go through rows, put rows() round them: for r in rows(...) do");
  if (given == 2 && table.spec.name == "square") {
    push_row(state, table, find_square(table, luaL_checknumber(state, 2), luaL_checknumber(state, 3)));
  } else if (given > 0 && given == std::ssize(table.spec.key) && (given > 1 || lua_islightuserdata(state, 2))) {
    push_row(state, table, keyed_row(state, table));
  } else {
    if (given != 1) throw bad_input("{} takes a name or an id", table.spec.name);
    push_row(state, table, find_row(table, text_at(state, 2)));
  }
  return 1;
}

/// square(X, Y), which models call for every cell that they look at.
int square_at_place(lua_State* state) {
  const Sandbox& sandbox = Sandbox::of(state);
  Table& squares = *sandbox.game.world().tables()[sandbox.squares];
  const Shape& shape = sandbox.game.shape();
  int has_x = 0;
  int has_y = 0;
  const lua_Integer x = lua_tointegerx(state, 1, &has_x);
  const lua_Integer y = lua_tointegerx(state, 2, &has_y);
  if (lua_gettop(state) == 2 && has_x != 0 && has_y != 0 && x >= 0 && x < shape.width && y >= 0 && y < shape.height &&
      squares.count == shape.width * shape.height)
    return push_row(state, sandbox.squares, static_cast<int>(y * shape.width + x)), 1;
  push_table(state, squares);
  lua_insert(state, 1);
  return binding<selection_find>(state);
}

int selection_length(lua_State* state) { return lua_pushinteger(state, require_selection(state, 1).size()), 1; }
int array_length(lua_State* state) { return lua_pushinteger(state, array_at(state, 1)->column->spec.width), 1; }
int as_text(lua_State* state) { return lua_pushstring(state, describe(state, 1).c_str()), 1; }
int join_texts(lua_State* state) { return lua_pushstring(state, (describe(state, 1) + describe(state, 2)).c_str()), 1; }

int next_row(lua_State* state) {
  Selection& rows = *static_cast<Selection*>(lua_touserdata(state, lua_upvalueindex(1)));
  const auto place = static_cast<int>(lua_tointeger(state, lua_upvalueindex(2)));
  if (place >= lua_tointeger(state, lua_upvalueindex(3))) return 0;
  lua_pushinteger(state, place + 1);
  lua_copy(state, -1, lua_upvalueindex(2));
  push_row(state, rows.number, rows.at(place));
  return 1;
}

int each_row(lua_State* state) {
  const int count = require_selection(state, 1).size();
  lua_settop(state, 1);
  lua_pushinteger(state, 0);
  lua_pushinteger(state, count);
  lua_pushcclosure(state, binding<next_row>, 3);
  return 1;
}

/// The test is a function of a row, a column of flags, or the values that fields must have.
std::vector<std::int32_t> rows_that_pass(lua_State* state) {
  Selection& rows = require_selection(state, 1);
  if (lua_istable(state, 2)) return RowTest{state, 2, rows}.passing();
  const auto flags = numbers_at(state, 2);
  if (flags ? std::ssize(*flags) != rows.size() : !lua_isfunction(state, 2))
    throw bad_input(
        "the test must be a function of a row, as function(c) return c.alive end, a column of flags of the same table, "
        "or values of fields, as {{alive = true}}");
  std::vector<std::int32_t> passed;
  for (int place = 0, count = rows.size(); place < count; ++place) {
    bool passes = flags && (*flags)[place] != 0;
    if (!flags) {
      lua_pushvalue(state, 2);
      push_row(state, rows.number, rows.at(place));
      lua_call(state, 1, 1);
      refuse_comparing(state, -1);
      passes = lua_toboolean(state, -1) != 0;
      lua_pop(state, 1);
    }
    if (passes) passed.push_back(rows.at(place));
  }
  return passed;
}

int where(lua_State* state) {
  return push_selection(state, *require_selection(state, 1).table, rows_that_pass(state)), 1;
}

int count_rows(lua_State* state) {
  lua_pushinteger(state,
                  lua_gettop(state) < 2 ? require_selection(state, 1).size() : std::ssize(rows_that_pass(state)));
  return 1;
}

/// The row with the greatest value in a column of the same rows.
int top_row(lua_State* state) {
  Selection& rows = require_selection(state, 1);
  const auto values = numbers_at(state, 2);
  if (!values || std::ssize(*values) != rows.size())
    throw bad_input("top takes a table and one of its columns, as top(civ, civ.pop)");
  if (values->empty()) return 0;
  push_row(state, *rows.table,
           rows.at(static_cast<int>(std::max_element(values->begin(), values->end()) - values->begin())));
  return 1;
}

int count_events(lua_State* state) {
  Game& game = Sandbox::of(state).game;
  const std::string kind = lua_gettop(state) == 0 ? "" : text_at(state, 1);
  if (!kind.empty()) refuse_misspelt_word(game.world().column("event.kind"), kind);
  lua_Integer total = 0;
  for (const auto& [each, count] : game.event_counts) total += kind.empty() || each == kind ? count : 0;
  return lua_pushinteger(state, total), 1;
}

} // namespace

void push_square_function(lua_State* state) { lua_pushcfunction(state, square_at_place); }

void open_tables(lua_State* state) {
  set_metatable(state, "row",
                {{"__index", binding<row_get>},
                 {"__newindex", binding<row_set>},
                 {"__tostring", binding<as_text>},
                 {"__concat", binding<join_texts>}});
  lua_pushlightuserdata(state, nullptr);
  luaL_setmetatable(state, "row");
  set_metatable(state, selection_type,
                {{"__index", binding<selection_get>},
                 {"__newindex", binding<selection_set>},
                 {"__call", binding<selection_find>},
                 {"__len", binding<selection_length>}});
  set_metatable(
      state, array_type,
      {{"__index", binding<array_get>}, {"__newindex", binding<array_set>}, {"__len", binding<array_length>}});
  for (const char* type : {selection_type, array_type, numbers_type})
    set_metatable(state, type, {{"__tostring", binding<as_text>}});
  lua_pushglobaltable(state);
  set_functions(state, {{"rows", binding<each_row>},
                        {"where", binding<where>},
                        {"count", binding<count_rows>},
                        {"top", binding<top_row>},
                        {"events", binding<count_events>}});
}

} // namespace clashlab::lua
