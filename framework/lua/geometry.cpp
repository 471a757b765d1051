// The SDK's neighbours and distance, for Lua.
#include <clash/grid.hpp>

#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

clash::Grid grid_of(lua_State* state) { return Sandbox::of(state).game.shape().grid(); }

clash::Square square_at(lua_State* state, int index) {
  const auto row = row_at(state, index);
  if (!row || row->table->spec.name != "square" || row->row < 0)
    throw bad_input("expected a square, not {}", describe(state, index));
  return clash::Square{row->row};
}

int neighbours(lua_State* state) {
  const clash::Grid grid = grid_of(state);
  const clash::Square centre = square_at(state, 1);
  const int farthest = grid.is_hex() ? grid.width + grid.height : std::max(grid.width, grid.height);
  const auto radius = static_cast<int>(std::clamp<lua_Integer>(luaL_optinteger(state, 2, 1), 0, farthest));
  std::vector<std::int32_t> rows;
  Sandbox::of(state).spend(std::int64_t{radius} * radius);
  grid.within(centre, radius, [&](clash::Square square) {
    if (square != centre) rows.push_back(square.index);
  });
  return push_selection(state, *row_at(state, 1)->table, rows), 1;
}

int distance(lua_State* state) {
  return lua_pushinteger(state, grid_of(state).distance(square_at(state, 1), square_at(state, 2))), 1;
}

} // namespace

void open_geometry(lua_State* state) {
  lua_pushglobaltable(state);
  set_functions(state, {{"neighbours", binding<neighbours>}, {"distance", binding<distance>}});
}

} // namespace clashlab::lua
