// Levers and look-ahead, for players, models and expressions.
#include "lua/setup.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

/// So that an endless look ends as an endless loop does.
constexpr std::int64_t instructions_for_a_turn = 2'000;

Steering& steering_of(lua_State* state) { return Sandbox::of(state).game.steering(); }

Slot& acting(lua_State* state, const char* what) {
  Slot* slot = Sandbox::of(state).slot;
  if (slot == nullptr) throw bad_input("an expression cannot {}", what);
  slot->require_serial(what);
  return *slot;
}

int civ_at(lua_State* state, int index) {
  if (const auto row = row_at(state, index); row && row->table->spec.name == "civ") return row->row;
  throw bad_input("expected a civ, not {}", describe(state, index));
}

int push_lever_value(lua_State* state, double value) {
  value == CLASH_UNSET ? lua_pushnil(state) : lua_pushnumber(state, value);
  return 1;
}

/// ([CIV,] NAME) reads it, and ([CIV,] NAME, VALUE) sets it.
int use_lever(lua_State* state, int future) {
  const int name = lua_type(state, 1) == LUA_TSTRING ? 1 : 2;
  if (lua_istable(state, 1)) throw bad_input("call a future's functions with a dot, as future.lever(me, \"tax\", 0.2)");
  const int civ =
      name == 2 ? civ_at(state, 1) : steering_of(state).own_civ(acting(state, "ask for a lever without its civ"));
  if (lua_gettop(state) <= name)
    return push_lever_value(state, steering_of(state).lever(future, civ, text_at(state, name)));
  const bool unset =
      lua_isnil(state, name + 1) || (lua_type(state, name + 1) == LUA_TSTRING && text_at(state, name + 1) == "auto");
  steering_of(state).set_lever(acting(state, "set a lever"), future, civ, text_at(state, name),
                               unset ? CLASH_UNSET : luaL_checknumber(state, name + 1));
  return 0;
}

int real_lever(lua_State* state) {
  if (const Slot* slot = Sandbox::of(state).slot; slot != nullptr && !slot->config.is_player())
    throw bad_input("only a player has `lever`; a model reads one through setup.lever");
  return use_lever(state, CLASH_REAL);
}

int list_levers(lua_State* state) {
  lua_newtable(state);
  lua_Integer place = 0;
  for (const Lever* lever : steering_of(state).levers()) {
    lua_createtable(state, 0, 4);
    lua_pushstring(state, lever->name.c_str());
    lua_setfield(state, -2, "name");
    lua_pushstring(state, lever->doc.c_str());
    lua_setfield(state, -2, "doc");
    lua_pushnumber(state, lever->min);
    lua_setfield(state, -2, "min");
    lua_pushnumber(state, lever->max);
    lua_setfield(state, -2, "max");
    lua_rawseti(state, -2, ++place);
  }
  return 1;
}

int last_turn(lua_State* state) { return lua_pushinteger(state, steering_of(state).last_turn()), 1; }

int own_future(lua_State* state) {
  if (lua_istable(state, 1)) throw bad_input("call a future's functions with a dot, as future.play(10)");
  return static_cast<int>(lua_tointeger(state, lua_upvalueindex(1)));
}

int future_lever(lua_State* state) { return use_lever(state, own_future(state)); }

int future_play(lua_State* state) {
  const int future = own_future(state);
  const int turns = whole_in(text_at(state, 1), "the number of turns", 0, 1e9);
  Sandbox::of(state).spend(instructions_for_a_turn * (std::int64_t{turns} + 1), "does it look too far ahead?");
  return steering_of(state).play(future, turns), 0;
}

int future_eval(lua_State* state) {
  const int future = own_future(state);
  return lua_pushnumber(state, steering_of(state).evaluate(future, text_at(state, 1))), 1;
}

/// Of one civ or, with none, a list of all.
int future_score(lua_State* state) {
  const std::vector<double>& scores = steering_of(state).scores(own_future(state));
  if (lua_gettop(state) > 0) {
    const int civ = civ_at(state, 1);
    return civ >= 0 && civ < std::ssize(scores) ? (lua_pushnumber(state, scores[civ]), 1) : 0;
  }
  std::ranges::copy(scores, push_numbers(state, static_cast<int>(scores.size())).begin());
  return 1;
}

int look_ahead(lua_State* state) {
  Slot& slot = acting(state, "look ahead");
  if ((slot.roles & CLASH_LOOKS_AHEAD) == 0) throw bad_input("add setup.looks_ahead()");
  Sandbox::of(state).spend(instructions_for_a_turn, "does it look ahead too often?");
  const int future = steering_of(state).look_ahead(slot, static_cast<std::uint32_t>(luaL_optinteger(state, 1, 0)));
  if (future == CLASH_REAL) return 0;
  static const std::array<luaL_Reg, 5> functions{{{"lever", binding<future_lever>},
                                                  {"play", binding<future_play>},
                                                  {"eval", binding<future_eval>},
                                                  {"score", binding<future_score>},
                                                  {nullptr, nullptr}}};
  lua_newtable(state);
  lua_pushinteger(state, future);
  luaL_setfuncs(state, functions.data(), 1);
  return 1;
}

int lever_of_civ(lua_State* state) {
  const auto& values = *static_cast<const Column*>(lua_touserdata(state, lua_upvalueindex(1)));
  return push_lever_value(state, values.get(lua_isnil(state, 1) ? CLASH_NO_ROW : civ_at(state, 1)));
}

} // namespace

void push_lever(lua_State* state, Column& values) {
  lua_pushlightuserdata(state, &values);
  lua_pushcclosure(state, binding<lever_of_civ>, 1);
}

std::span<const luaL_Reg> yielding_globals() {
  static const std::array<luaL_Reg, 4> all{{{"lever", binding<real_lever>},
                                            {"levers", binding<list_levers>},
                                            {"look_ahead", binding<look_ahead>},
                                            {"last_turn", binding<last_turn>}}};
  return all;
}

} // namespace clashlab::lua
