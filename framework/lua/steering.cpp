// Levers and look-ahead, for players, models and expressions.
#include "lua/setup.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

/// So that an endless look ends as an endless loop does.
constexpr std::int64_t instructions_for_a_turn = 2'000;

/// While a model is being constructed, the game is not yet whole.
Steering& steering_of(lua_State* state) {
  const Sandbox& sandbox = Sandbox::of(state);
  if (sandbox.slot != nullptr) sandbox.slot->require_serial("use levers or look ahead");
  return sandbox.game.steering();
}

Slot& acting(lua_State* state, const char* what) {
  Slot* slot = Sandbox::of(state).slot;
  if (slot == nullptr) throw bad_input("an expression cannot {}", what);
  return *slot;
}

int civ_at(lua_State* state, int index) {
  if (const auto row = row_at(state, index); row && row->table->spec.name == "civ") return row->row;
  throw bad_input("expected a civ, not {}", culprit(state, index));
}

int push_lever_value(lua_State* state, double value) {
  if (value == CLASH_UNSET) {
    lua_pushnil(state);
  } else {
    lua_pushnumber(state, value);
  }
  return 1;
}

double lever_value_at(lua_State* state, int index) {
  if (lua_type(state, index) == LUA_TNUMBER) return lua_tonumber(state, index);
  if (lua_isnil(state, index) || describe(state, index) == "auto") return CLASH_UNSET;
  throw bad_input("a lever takes a number, or nil to unset it, not {}", culprit(state, index));
}

/// ([CIV,] NAME) reads it, and ([CIV,] NAME, VALUE) sets it.
int use_lever(lua_State* state, int future) {
  Steering& game = steering_of(state);
  const bool names_civ = lua_type(state, 1) != LUA_TSTRING;
  const int civ = names_civ ? civ_at(state, 1) : game.own_civ(acting(state, "ask for a lever without its civ"));
  const int value = names_civ ? 3 : 2;
  const std::string name = text_at(state, value - 1);
  if (lua_gettop(state) < value) return push_lever_value(state, game.lever(future, civ, name));
  game.set_lever(acting(state, "set a lever"), future, civ, name, lever_value_at(state, value));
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

int own_future(lua_State* state) {
  if (lua_istable(state, 1)) throw bad_input("call a future's functions with a dot, as future.play(10)");
  return static_cast<int>(lua_tointeger(state, lua_upvalueindex(1)));
}

int future_lever(lua_State* state) { return use_lever(state, own_future(state)); }

int future_play(lua_State* state) {
  const int future = own_future(state);
  const int turns = whole_in(text_at(state, 1), "the number of turns", 0, 1e9);
  Sandbox::of(state).spend(instructions_for_a_turn * (std::int64_t{turns} + 1), "does it look too far ahead?");
  steering_of(state).play(future, turns);
  return 0;
}

int future_eval(lua_State* state) {
  const int future = own_future(state);
  lua_pushnumber(state, steering_of(state).evaluate(future, text_at(state, 1)));
  return 1;
}

/// Of one civ or, with none, a column of all.
int future_score(lua_State* state) {
  const std::vector<double>& scores = steering_of(state).scores(own_future(state));
  if (lua_gettop(state) > 0) {
    const int civ = civ_at(state, 1);
    if (civ < 0 || civ >= std::ssize(scores)) return 0; // it was born after this turn began
    lua_pushnumber(state, scores[civ]);
    return 1;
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

std::span<const luaL_Reg> steering_functions() {
  static const std::array<luaL_Reg, 3> all{
      {{"lever", binding<real_lever>}, {"levers", binding<list_levers>}, {"look_ahead", binding<look_ahead>}}};
  return all;
}

} // namespace clashlab::lua
