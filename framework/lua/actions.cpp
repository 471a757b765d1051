// What a Lua model does beside reading and writing fields.
#include <cmath>

#include "lua/setup.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

Slot& playing(lua_State* state) {
  Slot& slot = *Sandbox::of(state).slot;
  slot.require_serial("act on the world");
  return slot;
}

RowValue require_row(lua_State* state, int index) {
  if (const auto row = row_at(state, index)) return *row;
  throw bad_input("expected a row, not {}", culprit(state, index));
}

/// Fills a row from the Lua table at index 2, and pushes it.
int fill_row(lua_State* state, Table& table, int row) {
  if (lua_istable(state, 2))
    for (lua_pushnil(state); lua_next(state, 2) != 0; lua_pop(state, 1))
      if (const std::string name = text_at(state, -2); !contains(table.spec.key, name))
        write_field(state, -1, table.column(name), row);
  return push_row(state, table, row), 1;
}

int add_row(lua_State* state) {
  Slot& slot = playing(state);
  Table& table = *require_selection(state, 1).table;
  if ((slot.access_to(table) & CLASH_ADDS_ROWS) == 0)
    throw bad_input("add setup.adds(\"{}\") to add rows to it", table.spec.name);
  if (table.spec.key.empty()) {
    const auto source = row_at(state, 3);
    return fill_row(state, table, slot.add_rows(table, 1, source ? source->table->keys[source->row] : 0));
  }
  std::array<std::int32_t, CLASH_MAX_KEYS> key{};
  for (std::size_t part = 0; part < table.spec.key.size(); ++part, lua_pop(state, 1)) {
    lua_getfield(state, 2, table.spec.key[part].c_str());
    key[part] = static_cast<std::int32_t>(cell_value(state, -1, *table.key_columns()[part]));
  }
  return fill_row(state, table, slot.find_or_add(table, key.data()));
}

int remove_row(lua_State* state) {
  const auto [table, row] = require_row(state, 1);
  return playing(state).remove_row(*table, row), 0;
}

int new_rows(lua_State* state) {
  Table& table = *require_selection(state, 1).table;
  if ((playing(state).access_to(table) & CLASH_WATCHES_ROWS) == 0)
    throw bad_input("add setup.watches(\"{}\") to see its new rows", table.spec.name);
  std::vector<std::int32_t> rows(table.count - playing(state).first_new(table));
  std::iota(rows.begin(), rows.end(), playing(state).first_new(table));
  return push_selection(state, table, rows), 1;
}

template <bool Orders> int send(lua_State* state) {
  Slot& slot = playing(state);
  Table& table = slot.world.table(Orders ? "order" : "event");
  if ((slot.access_to(table) & CLASH_ADDS_ROWS) == 0)
    throw bad_input("add setup.{}(\"{}\")", Orders ? "gives" : "raises", text_at(state, 1));
  refuse_misspelt_word(table.column("kind"), text_at(state, 1));
  const int row = slot.add_rows(table, 1, 0);
  write_field(state, 1, table.column("kind"), row);
  return fill_row(state, table, row);
}

template <bool Orders> int receive(lua_State* state) {
  Table& table = playing(state).world.table(Orders ? "order" : "event");
  const std::string wanted = text_at(state, 1);
  const Column& kind = table.column("kind");
  if (playing(state).access_to(kind) == 0) throw bad_input("add setup.{}(\"{}\")", Orders ? "obeys" : "hears", wanted);
  refuse_misspelt_word(kind, wanted);
  std::vector<std::int32_t> rows;
  for (int row = 0; row < table.count; ++row)
    if (kind.text(row) == wanted) rows.push_back(row);
  return push_selection(state, table, rows), 1;
}

double uniform(const Slot& slot, std::uint64_t purpose, std::uint64_t key, std::uint32_t draw) {
  return static_cast<double>(slot.random(purpose, key, draw / 2)[draw % 2] >> 11) * 0x1p-53;
}

double next_at(lua_State* state, std::uint64_t purpose, std::uint64_t key) {
  return uniform(playing(state), purpose, key, Sandbox::of(state).draws[mixed(purpose, key)]++);
}

/// random([ROW or TABLE], [PURPOSE]). Asking again at an address gives its next number.
int random(lua_State* state) {
  const bool addressed = lua_isuserdata(state, 1) != 0;
  const std::uint64_t purpose = hash_of(luaL_optstring(state, addressed ? 2 : 1, ""));
  if (selection_at(state, 1) == nullptr) {
    const auto [table, row] = addressed ? require_row(state, 1) : RowValue{&playing(state).world.table("world"), 0};
    return lua_pushnumber(state, next_at(state, purpose, table->keys[row])), 1;
  }
  Selection& rows = require_selection(state, 1);
  const std::uint32_t draw = Sandbox::of(state).draws[mixed(purpose, hash_of(rows.table->spec.name))]++;
  const std::span<double> numbers = push_numbers(state, rows.size());
  for (int place = 0; place < rows.size(); ++place)
    numbers[place] = uniform(playing(state), purpose, rows.table->keys[rows.at(place)], draw);
  return 1;
}

/// From 0 to `most`, for ranges that a float cannot span.
lua_Unsigned wide_random(lua_State* state, lua_Unsigned most) {
  const auto half = [&] { return static_cast<lua_Unsigned>(next_at(state, hash_of("math.random"), 0) * 0x1p32); };
  if (most == 0) return 0;
  while (true) {
    const lua_Unsigned high = half();
    if (const lua_Unsigned bits = (high << 32 | half()) >> std::countl_zero(most); bits <= most) return bits;
  }
}

int lua_style_random(lua_State* state) {
  const int given = lua_gettop(state);
  if (given == 0) return lua_pushnumber(state, next_at(state, hash_of("math.random"), 0)), 1;
  const lua_Integer low = given > 1 ? luaL_checkinteger(state, 1) : 1;
  const lua_Integer high = luaL_checkinteger(state, given);
  luaL_argcheck(state, low <= high || (given == 1 && high == 0), given, "interval is empty");
  const auto first = static_cast<lua_Unsigned>(low);
  const lua_Unsigned span = static_cast<lua_Unsigned>(high) - first; // for math.random(0), every integer
  constexpr lua_Integer exact_floats = lua_Integer{1} << 53;
  if (span > exact_floats || high > exact_floats || low < -exact_floats)
    return lua_pushinteger(state, static_cast<lua_Integer>(first + wide_random(state, span))), 1;
  const double number = next_at(state, hash_of("math.random"), 0);
  return lua_pushinteger(state, low + static_cast<lua_Integer>(number * (static_cast<double>(span) + 1))), 1;
}

int refresh(lua_State* state) {
  playing(state).refresh();
  Sandbox::of(state).members.clear();
  return 0;
}

} // namespace

void open_actions(lua_State* state) {
  lua_pushglobaltable(state);
  set_functions(state, {{"add", binding<add_row>},
                        {"remove", binding<remove_row>},
                        {"new", binding<new_rows>},
                        {"raise", binding<send<false>>},
                        {"give", binding<send<true>>},
                        {"heard", binding<receive<false>>},
                        {"ordered", binding<receive<true>>},
                        {"random", binding<random>},
                        {"refresh", binding<refresh>}});
  lua_getglobal(state, "math");
  set_functions(state, {{"random", binding<lua_style_random>}});
  lua_pop(state, 2);
}

} // namespace clashlab::lua
