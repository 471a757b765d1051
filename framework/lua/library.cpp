// Lua's own library, less whatever reaches outside, differs from run to run, or could run on unseen by the count
// of instructions. docs/lua.md lists each difference.
#include "lua/patterns.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

bool has_metafield(lua_State* state, int index, const char* name) {
  const bool has = luaL_getmetafield(state, index, name) != LUA_TNIL;
  if (has) lua_pop(state, 1);
  return has;
}

/// An address differs from run to run, so a table or a function shows as its type.
void hide_address(lua_State* state, int index) {
  if ((!lua_istable(state, index) && !lua_isfunction(state, index)) || has_metafield(state, index, "__tostring"))
    return;
  lua_pushstring(state, luaL_typename(state, index));
  lua_replace(state, index);
}

int to_text(lua_State* state) {
  lua_settop(state, 1);
  hide_address(state, 1);
  return call_wrapped(state);
}

int format_text(lua_State* state) {
  const std::string_view format = bytes_at(state, 1);
  int argument = 1;
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
    at = format.find_first_not_of("-+ #.0123456789", at + 1);
    if (at == std::string_view::npos) break;
    if (format[at] == 'p') return luaL_error(state, "%%p is not allowed here");
    if (format[at] != '%') ++argument;
    if (format[at] == 's' && argument <= lua_gettop(state)) hide_address(state, argument);
  }
  return call_wrapped(state);
}

/// These two would show when the garbage was collected.
int set_plain_metatable(lua_State* state) {
  lua_settop(state, 2);
  for (const char* name : {"__gc", "__mode"}) {
    if (!lua_istable(state, 2)) break;
    lua_pushstring(state, name);
    if (lua_rawget(state, 2), lua_toboolean(state, -1) != 0) return luaL_error(state, "%s is not allowed here", name);
    lua_pop(state, 1);
  }
  return call_wrapped(state);
}

/// The error that says the instructions are spent cannot be caught.
int call_protected(lua_State* state) {
  const int results = call_wrapped(state);
  Sandbox::of(state).spend(0);
  return results;
}

/// Nor handled.
int handle_unless_spent(lua_State* state) {
  if (Sandbox::of(state).instructions_left() <= 0) return 1;
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_insert(state, 1);
  return lua_call(state, 1, 1), 1;
}

int call_with_handler(lua_State* state) {
  luaL_checktype(state, 2, LUA_TFUNCTION);
  lua_pushvalue(state, 2);
  lua_pushcclosure(state, handle_unless_spent, 1);
  lua_replace(state, 2);
  return call_protected(state);
}

int repeat_text(lua_State* state) {
  const bool is_empty = bytes_at(state, 1).empty() && (lua_isnoneornil(state, 3) || bytes_at(state, 3).empty());
  if (!is_empty) return call_wrapped(state);
  luaL_checkinteger(state, 2);
  return lua_pushliteral(state, ""), 1;
}

enum class Searcher { find, match, gmatch, gsub };

template <Searcher Kind> int search_text(lua_State* state) {
  if (lua_isstring(state, 2) == 0) return luaL_argerror(state, 2, "give the pattern as text");
  Search search{bytes_at(state, 1), bytes_at(state, 2)};
  search.anchored = Kind != Searcher::gmatch && search.pattern.starts_with('^');
  search.pattern.remove_prefix(search.anchored ? 1 : 0);
  if ((Kind == Searcher::find && lua_toboolean(state, 4) != 0) || !might_be_dear(search)) return call_wrapped(state);

  const lua_Integer first = Kind == Searcher::gsub ? 1 : luaL_optinteger(state, 3, 1);
  search.start = std::max<lua_Integer>(first >= 0 ? first - 1 : std::ssize(search.text) + first, 0);
  if (Kind == Searcher::gmatch) search.most_matches = LUA_MAXINTEGER;
  if (Kind == Searcher::gsub) search.most_matches = luaL_optinteger(state, 4, LUA_MAXINTEGER);
  Sandbox& sandbox = Sandbox::of(state);
  sandbox.spend(steps_of(search, sandbox.instructions_left()), "this pattern takes too long on so much text");
  return call_wrapped(state);
}

void spend_on_places(lua_State* state, lua_Integer first, lua_Integer last) {
  const double places = static_cast<double>(last) - static_cast<double>(first);
  Sandbox::of(state).spend(static_cast<std::int64_t>(std::clamp(places, 0.0, 0x1p60)));
}

int move_items(lua_State* state) {
  spend_on_places(state, luaL_checkinteger(state, 2), luaL_checkinteger(state, 3));
  return call_wrapped(state);
}

/// Memory bounds the length of a list, but not what its __len claims.
template <int ArgumentsWithPlace> int shift_items(lua_State* state) {
  if (lua_gettop(state) >= ArgumentsWithPlace && lua_isnumber(state, 2) != 0 && has_metafield(state, 1, "__len"))
    spend_on_places(state, lua_tointeger(state, 2), luaL_len(state, 1));
  return call_wrapped(state);
}

bool goes_before(lua_State* state, int list, lua_Integer one, lua_Integer other) {
  const int top = lua_gettop(state);
  const bool has_order = lua_toboolean(state, 2) != 0;
  if (has_order) lua_pushvalue(state, 2);
  lua_geti(state, list, one);
  lua_geti(state, list, other);
  if (has_order) lua_call(state, 2, 1);
  const bool before = (has_order ? lua_toboolean(state, -1) : lua_compare(state, -2, -1, LUA_OPLT)) != 0;
  lua_settop(state, top);
  return before;
}

/// Merges each pair of sorted runs of that width.
void merge_runs(lua_State* state, int from, int to, lua_Integer count, lua_Integer width) {
  for (lua_Integer first = 1; first <= count; first += 2 * width) {
    const lua_Integer middle = first + width;
    const lua_Integer last = std::min(middle + width - 1, count);
    for (lua_Integer place = first, left = first, right = middle; place <= last; ++place) {
      const bool takes_left = left < middle && (right > last || !goes_before(state, from, right, left));
      lua_geti(state, from, takes_left ? left++ : right++);
      lua_seti(state, to, place);
    }
  }
}

/// Lua's sort picks pivots by the clock, so equal items could land either way. Histories rest on the order of this
/// one's comparisons, where the user's function is no strict order, so it is not the C++ library's.
int sort_stably(lua_State* state) {
  luaL_argexpected(state, lua_istable(state, 1) || lua_isuserdata(state, 1) != 0, 1, "table");
  const lua_Integer count = luaL_len(state, 1);
  lua_settop(state, 2);
  lua_newtable(state);
  int from = 1;
  int to = 3;
  for (lua_Integer width = 1; width < count; width *= 2, std::swap(from, to)) {
    spend_on_places(state, 0, count);
    merge_runs(state, from, to, count, width);
  }
  if (from != 1) merge_runs(state, from, 1, count, count); // one run, so a copy
  return 0;
}

/// Opens a library, and leaves it on the stack.
void open_without(lua_State* state, const luaL_Reg& library, std::initializer_list<const char*> names) {
  luaL_requiref(state, library.name, library.func, 1);
  for (const char* name : names) {
    lua_pushnil(state);
    lua_setfield(state, -2, name);
  }
}

} // namespace

void open_standard_library(lua_State* state) {
  open_without(state, {LUA_GNAME, luaopen_base}, {"dofile", "loadfile", "load", "collectgarbage", "warn"});
  wrap_functions(state, {{"tostring", to_text},
                         {"setmetatable", set_plain_metatable},
                         {"pcall", call_protected},
                         {"xpcall", call_with_handler}});
  open_without(state, {LUA_STRLIBNAME, luaopen_string}, {"dump"});
  wrap_functions(state, {{"format", format_text},
                         {"rep", repeat_text},
                         {"find", binding<search_text<Searcher::find>>},
                         {"match", binding<search_text<Searcher::match>>},
                         {"gmatch", binding<search_text<Searcher::gmatch>>},
                         {"gsub", binding<search_text<Searcher::gsub>>}});
  open_without(state, {LUA_TABLIBNAME, luaopen_table}, {});
  wrap_functions(state, {{"move", move_items}, {"insert", shift_items<3>}, {"remove", shift_items<2>}});
  set_functions(state, {{"sort", sort_stably}});
  // The last five are relics of Lua 5.2 that would call the C library.
  open_without(state, {LUA_MATHLIBNAME, luaopen_math}, {"randomseed", "cosh", "sinh", "tanh", "log10", "pow"});
  open_without(state, {LUA_UTF8LIBNAME, luaopen_utf8}, {});
}

} // namespace clashlab::lua
