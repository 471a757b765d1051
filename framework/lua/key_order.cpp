// `pairs` and `next` in a fixed order. Lua's own follows addresses and a seed that differ from run to run.
#include <algorithm>
#include <forward_list>

#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

/// Up to this many keys, `next` notices a key that is added in the middle of a walk. Lua leaves that undefined.
constexpr lua_Integer few_keys = 128;

struct SortKey {
  enum class Kind { number, text, boolean, thing };

  Kind kind = Kind::number;
  long double number = 0; ///< wide enough for any integer and any float
  std::string_view text = {};
  std::string_view table = {};
  std::int32_t id = 0;

  auto operator<=>(const SortKey&) const = default;
};

/// Of the value on top of the stack. The names of the game's things are kept in `names`.
SortKey sort_key(lua_State* state, std::forward_list<std::string>& names) {
  switch (lua_type(state, -1)) {
  case LUA_TNUMBER:
    return {SortKey::Kind::number, lua_isinteger(state, -1) != 0 ? static_cast<long double>(lua_tointeger(state, -1))
                                                                 : lua_tonumber(state, -1)};
  case LUA_TSTRING: return {SortKey::Kind::text, 0, bytes_at(state, -1)};
  case LUA_TBOOLEAN: return {SortKey::Kind::boolean, static_cast<long double>(lua_toboolean(state, -1))};
  case LUA_TUSERDATA: return {SortKey::Kind::thing, 0, names.emplace_front(describe(state, -1))};
  case LUA_TLIGHTUSERDATA: {
    const auto [table, row] = *row_at(state, -1);
    return {SortKey::Kind::thing, 0, names.emplace_front(row_name(*table, row)), table->spec.name, table->ids[row]};
  }
  default: throw bad_input("a table with a {} as a key has no fixed order", luaL_typename(state, -1));
  }
}

/// Pushes a list of the keys of the table at index 1, in order. The key at index 2, if any, is among them.
void push_sorted_keys(lua_State* state) {
  std::forward_list<std::string> names;
  std::vector<std::pair<SortKey, lua_Integer>> keys;
  lua_newtable(state);
  const int found = lua_gettop(state);
  const auto note_key = [&] {
    keys.emplace_back(sort_key(state, names), std::ssize(keys) + 1);
    lua_pushvalue(state, -1);
    lua_rawseti(state, found, std::ssize(keys));
  };
  for (lua_pushnil(state); lua_next(state, 1) != 0; note_key()) lua_pop(state, 1);
  lua_pushvalue(state, 2);
  if (!lua_isnil(state, 2) && lua_rawget(state, 1) == LUA_TNIL) {
    lua_pushvalue(state, 2);
    note_key();
  }
  Sandbox::of(state).spend(8 * std::ssize(keys));
  std::sort(keys.begin(), keys.end());
  lua_createtable(state, static_cast<int>(keys.size()), 0);
  for (std::size_t place = 0; place < keys.size(); ++place) {
    if (place > 0 && keys[place].first == keys[place - 1].first)
      throw bad_input("a table with two keys that both read {} has no fixed order", keys[place].first.text);
    lua_rawgeti(state, found, keys[place].second);
    lua_rawseti(state, -2, static_cast<lua_Integer>(place) + 1);
  }
  lua_replace(state, found);
  lua_settop(state, found);
}

/// Pushes the first key after `place` that the table still has, and its value; or else nil.
/// `push_key(place)` pushes a key and is true, or past the last pushes nil.
template <class PushKey>
int push_entry_after(lua_State* state, int table, lua_Integer& place, const PushKey& push_key) {
  while (push_key(place + 1)) {
    ++place;
    lua_pushvalue(state, -1);
    if (lua_rawget(state, table) != LUA_TNIL) return 2;
    lua_pop(state, 2);
    Sandbox::of(state).spend(1);
  }
  return 1;
}

// What `next` remembers of each table, for as long as the table lives: its keys in order, and the place of each.
constexpr const char* known_keys = "sorted keys";
constexpr const char* known_places = "places of keys";
constexpr int keys_index = 3;
constexpr int places_index = 4;

void push_known(lua_State* state, const char* what) {
  lua_getfield(state, LUA_REGISTRYINDEX, what);
  lua_pushvalue(state, 1);
  lua_rawget(state, -2);
  lua_remove(state, -2);
}

void remember(lua_State* state, const char* what, int index) {
  lua_getfield(state, LUA_REGISTRYINDEX, what);
  lua_pushvalue(state, 1);
  lua_pushvalue(state, index);
  lua_rawset(state, -3);
  lua_pop(state, 1);
}

/// From 1; 0 for nil, and for a key that is not known.
lua_Integer place_of_key(lua_State* state, int index) {
  lua_pushvalue(state, index);
  lua_rawget(state, places_index);
  const lua_Integer place = lua_tointeger(state, -1);
  lua_pop(state, 1);
  return place;
}

bool knows_every_key(lua_State* state) {
  std::int64_t count = 0;
  bool knows = true;
  for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1), ++count)
    knows = knows && place_of_key(state, -2) != 0;
  Sandbox::of(state).spend(count);
  return knows;
}

bool known_order_will_do(lua_State* state) {
  if (lua_isnil(state, keys_index)) return false;
  if (lua_isnil(state, 2)) return knows_every_key(state);
  return place_of_key(state, 2) != 0 && (luaL_len(state, keys_index) > few_keys || knows_every_key(state));
}

void learn_order(lua_State* state) {
  lua_settop(state, 2);
  push_sorted_keys(state);
  lua_createtable(state, 0, static_cast<int>(lua_rawlen(state, keys_index)));
  for (lua_Integer place = 1; lua_rawgeti(state, keys_index, place) != LUA_TNIL; ++place) {
    lua_pushinteger(state, place);
    lua_rawset(state, places_index);
  }
  remember(state, known_keys, keys_index);
  remember(state, known_places, places_index);
}

void require_lua_table(lua_State* state, const char* function) {
  if (!lua_istable(state, 1))
    throw bad_input("{} takes a Lua table, not {}{}", function, culprit(state, 1),
                    lua_isuserdata(state, 1) != 0 ? "; for the rows of a game table use rows()" : "");
}

int next_in_order(lua_State* state) {
  require_lua_table(state, "next");
  lua_settop(state, 2);
  if (lua_rawequal(state, 2, 2) == 0) throw bad_input("NaN is no key");
  push_known(state, known_keys);
  push_known(state, known_places);
  if (!known_order_will_do(state)) learn_order(state);
  lua_Integer place = place_of_key(state, 2);
  return push_entry_after(state, 1, place,
                          [&](lua_Integer at) { return lua_rawgeti(state, keys_index, at) != LUA_TNIL; });
}

// The upvalues of a walk are the table, the place reached, and then its keys as they were, in one of three forms.
constexpr int walked_table = lua_upvalueindex(1);
constexpr int walked_place = lua_upvalueindex(2);
constexpr int walked_keys = lua_upvalueindex(3);
/// Up to this many names are upvalues themselves.
constexpr int few_names = 32;

bool push_listed_key(lua_State* state, lua_Integer place) { return lua_rawgeti(state, walked_keys, place) != LUA_TNIL; }

/// The keys are from 1 to a count.
bool push_counted_key(lua_State* state, lua_Integer place) {
  const bool is_key = place > 0 && place <= lua_tointeger(state, walked_keys);
  is_key ? lua_pushinteger(state, place) : lua_pushnil(state);
  return is_key;
}

/// A count, and then the names.
bool push_named_key(lua_State* state, lua_Integer place) {
  const bool is_key = place > 0 && place <= lua_tointeger(state, walked_keys);
  is_key ? lua_pushvalue(state, walked_keys - static_cast<int>(place)) : lua_pushnil(state);
  return is_key;
}

template <bool (*PushKey)(lua_State*, lua_Integer)> int next_pair(lua_State* state) {
  lua_Integer place = lua_tointeger(state, walked_place);
  if (lua_gettop(state) != 2) lua_settop(state, 2);
  PushKey(state, place);
  const bool goes_on = lua_rawequal(state, 1, walked_table) != 0 && lua_rawequal(state, 2, 3) != 0;
  if (!goes_on && !lua_isnil(state, 1)) return next_in_order(state); // in Lua it is `next`, and may be used so
  const int results = push_entry_after(state, walked_table, place, [&](lua_Integer at) { return PushKey(state, at); });
  lua_pushinteger(state, place);
  lua_copy(state, -1, walked_place);
  lua_pop(state, 1);
  return results;
}

// Most tables are lists or small records, which need no list of their keys. Each of these two has Lua's first key and
// value at 3 and 4. It pushes the walk, or else is false.

bool push_walk_of_list(lua_State* state) {
  lua_Integer count = 0;
  do {
    if (lua_isinteger(state, 3) == 0 || lua_tointeger(state, 3) != ++count) return false;
    lua_settop(state, 3);
  } while (lua_next(state, 1) != 0);
  Sandbox::of(state).spend(8 * count);
  lua_pushvalue(state, 1);
  for (const lua_Integer each : {lua_Integer{0}, count}) lua_pushinteger(state, each);
  return lua_pushcclosure(state, binding<next_pair<push_counted_key>>, 3), true;
}

bool push_walk_of_record(lua_State* state) {
  luaL_checkstack(state, 2 * few_names + LUA_MINSTACK, nullptr);
  struct Name {
    const char* text;
    std::size_t length;
    int index;
  };
  std::array<Name, few_names> names; // NOLINT(cppcoreguidelines-pro-type-member-init): filled up to `count`
  int count = 0;
  do {
    const int index = 3 + count;
    if (count == few_names || lua_type(state, index) != LUA_TSTRING) return false;
    Name& name = names[count++];
    name.text = lua_tolstring(state, name.index = index, &name.length);
    lua_copy(state, index, index + 1);
  } while (lua_next(state, 1) != 0);
  Sandbox::of(state).spend(8 * std::int64_t{count});
  std::sort(names.begin(), names.begin() + count, [](const Name& a, const Name& b) {
    if (*a.text != *b.text) return static_cast<unsigned char>(*a.text) < static_cast<unsigned char>(*b.text);
    return std::string_view{a.text, a.length} < std::string_view{b.text, b.length};
  });
  lua_pushvalue(state, 1);
  for (const int each : {0, count}) lua_pushinteger(state, each);
  for (int at = 0; at < count; ++at) lua_pushvalue(state, names[at].index);
  return lua_pushcclosure(state, binding<next_pair<push_named_key>>, 3 + count), true;
}

/// The table is at index 1, and nil at 2.
void push_walk(lua_State* state) {
  lua_pushnil(state);
  if (lua_next(state, 1) != 0 && (lua_type(state, 3) == LUA_TSTRING ? push_walk_of_record : push_walk_of_list)(state))
    return;
  lua_settop(state, 2);
  lua_pushvalue(state, 1);
  lua_pushinteger(state, 0);
  push_sorted_keys(state);
  lua_pushcclosure(state, binding<next_pair<push_listed_key>>, 3);
}

int pairs_in_order(lua_State* state) {
  lua_settop(state, 1);
  if (luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL) return lua_settop(state, 1), call_wrapped(state);
  require_lua_table(state, "pairs");
  lua_pushnil(state);
  push_walk(state);
  lua_pushvalue(state, 1);
  lua_pushnil(state);
  return 3;
}

} // namespace

void open_key_order(lua_State* state) {
  for (const char* known : {known_keys, known_places}) {
    lua_newtable(state);
    lua_newtable(state);
    lua_pushliteral(state, "k");
    lua_setfield(state, -2, "__mode");
    lua_setmetatable(state, -2);
    lua_setfield(state, LUA_REGISTRYINDEX, known);
  }
  lua_pushglobaltable(state);
  wrap_functions(state, {{"pairs", binding<pairs_in_order>}});
  set_functions(state, {{"next", binding<next_in_order>}});
}

} // namespace clashlab::lua
