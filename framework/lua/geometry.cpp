// The SDK's neighbourhoods and distance, for Lua.
#include <clash/neighbourhood.hpp>

#include "lua/groups.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

clash::Grid grid_of(lua_State* state) { return Sandbox::of(state).game.shape().grid(); }

clash::Square square_at(lua_State* state, int index) {
  const auto row = row_at(state, index);
  if (!row || row->table->spec.name != "square" || row->row < 0)
    throw bad_input("expected a square, not {}", culprit(state, index));
  return clash::Square{row->row};
}

clash::Steps steps_at(lua_State* state, int index) {
  if (lua_isnoneornil(state, index)) return clash::Steps::any;
  if (lua_type(state, index) == LUA_TSTRING && bytes_at(state, index) == "sides") return clash::Steps::sides;
  throw bad_input(R"(expected "sides", for steps that cross no corner, or nothing; not {})", culprit(state, index));
}

clash::Neighbourhood& neighbourhood(lua_State* state, lua_Integer wanted, clash::Steps steps) {
  constexpr int most_kept = 1 << 20; // squares
  const clash::Grid grid = grid_of(state);
  const bool is_box = !grid.is_hex() && steps == clash::Steps::any;
  const int farthest = is_box ? std::max(grid.width, grid.height) : grid.width + grid.height;
  const auto radius = static_cast<int>(std::clamp<lua_Integer>(wanted, 0, farthest));
  Sandbox::of(state).spend(std::int64_t{radius} * radius);
  auto& known = Sandbox::of(state).neighbourhoods;
  const auto found = known.find({radius, steps});
  if (found != known.end() && found->second.grid() == grid) return found->second;
  std::int64_t kept = 0;
  for (const auto& [key, each] : known) kept += each.most();
  if (kept > most_kept || found != known.end()) known.clear();
  return known.try_emplace({radius, steps}, grid, radius, steps).first->second;
}

int neighbours(lua_State* state) {
  const clash::Square centre = square_at(state, 1);
  // 1.0 passed over a third argument, so only a slip of the finger is refused.
  const bool has_steps = lua_type(state, 3) == LUA_TSTRING &&
                         (bytes_at(state, 3) == "sides" || is_near(bytes_at(state, 3), Names{"sides"}));
  const clash::Steps steps = has_steps ? steps_at(state, 3) : clash::Steps::any;
  const std::span<const clash::Square> near = neighbourhood(state, luaL_optinteger(state, 2, 1), steps).of(centre);
  const std::span<std::int32_t> rows = push_selection(state, *row_at(state, 1)->table, static_cast<int>(near.size()));
  std::ranges::transform(near, rows.begin(), &clash::Square::index);
  return 1;
}

/// A column of all the squares. Squares that are listed stand for how often each is, and that is pushed.
std::span<const double> map_at(lua_State* state, int index) {
  const int size = grid_of(state).size();
  if (const Selection* listed = selection_at(state, index); listed != nullptr && listed->table->spec.name == "square") {
    Selection& rows = require_selection(state, index);
    return push_sums(state, rows, [](int) { return 1; });
  }
  const auto column = numbers_at(state, index);
  if (column && std::ssize(*column) == size) return *column;
  throw bad_input("expected a number for each square, as square.pop, or some squares, as unit.square; not {}",
                  culprit(state, index));
}

auto by_square(std::span<const double> values) {
  return [values](clash::Square square) { return values[square.index]; };
}

int push_map(lua_State* state, const clash::Scratch<clash::Square>& values) {
  for (int at = 0; double& each : push_numbers(state, grid_of(state).size())) each = values[clash::Square{at++}];
  return 1;
}

/// (COLUMN or SQUARES [, RADIUS [, "sides"]])
template <bool Mean> int gather_around(lua_State* state) {
  const lua_Integer radius = luaL_optinteger(state, 2, 1);
  if (radius < 0) throw bad_input("a radius must be 0 or more, not {}", radius);
  const clash::Neighbourhood& around = neighbourhood(state, radius, steps_at(state, 3));
  const std::span<const double> values = map_at(state, 1);
  Sandbox::of(state).spend(std::ssize(values) * around.most() / 2, "is the radius too large?");
  return push_map(state, Mean ? mean_around(around, by_square(values)) : sum_around(around, by_square(values)));
}

/// (COLUMN, SHARE [, OPEN] [, "sides"])
int diffuse(lua_State* state) {
  const double share = luaL_checknumber(state, 2);
  const bool has_open = lua_type(state, 3) == LUA_TUSERDATA;
  const clash::Steps steps = steps_at(state, has_open ? 4 : 3);
  if (!has_open && lua_gettop(state) > 3) throw bad_input(R"(write diffuse(COLUMN, SHARE [, OPEN] [, "sides"]))");
  const std::span<const double> values = map_at(state, 1);
  const std::span<const double> open = has_open ? map_at(state, 3) : std::span<const double>{};
  Sandbox::of(state).spend(4 * std::ssize(values));
  const auto is_open = [&](clash::Square square) { return !has_open || open[square.index] != 0; };
  return push_map(state, clash::diffuse(grid_of(state), by_square(values), share, steps, is_open));
}

int distance(lua_State* state) {
  return lua_pushinteger(state, grid_of(state).distance(square_at(state, 1), square_at(state, 2))), 1;
}

} // namespace

std::span<const luaL_Reg> neighbourhood_functions() {
  static const std::array<luaL_Reg, 4> all{{{"sum_around", binding<gather_around<false>>},
                                            {"count_around", binding<gather_around<false>>},
                                            {"mean_around", binding<gather_around<true>>},
                                            {"diffuse", binding<diffuse>}}};
  return all;
}

void open_geometry(lua_State* state) {
  lua_pushglobaltable(state);
  set_functions(state, {{"neighbours", binding<neighbours>}, {"distance", binding<distance>}});
}

} // namespace clashlab::lua
