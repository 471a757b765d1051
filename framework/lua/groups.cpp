#include "lua/groups.hpp"

namespace clashlab::lua {
namespace {

Selection& groups_at(lua_State* state, int index) {
  if (selection_at(state, index) == nullptr)
    throw bad_input("groups are a column of references, as province.civ, not {}", culprit(state, index));
  return require_selection(state, index);
}

int sum_by(lua_State* state) {
  Selection& groups = groups_at(state, 1);
  const std::span<const double> values = sample_at(state, 2);
  if (std::ssize(values) != groups.size())
    throw bad_input("these columns have {} and {} rows, so they do not pair up", groups.size(), values.size());
  return push_sums(state, groups, [&](int place) { return values[place]; }), 1;
}

int count_by(lua_State* state) {
  if (lua_gettop(state) > 1)
    throw bad_input("count_by takes only the groups; to count some rows, choose them with where");
  return push_sums(state, groups_at(state, 1), [](int) { return 1; }), 1;
}

} // namespace

std::span<const luaL_Reg> group_functions() {
  static const std::array<luaL_Reg, 2> all{{{"sum_by", binding<sum_by>}, {"count_by", binding<count_by>}}};
  return all;
}

} // namespace clashlab::lua
