// Sums by group: sum_by(province.civ, province.pop).
#pragma once

#include <algorithm>

#include <clash/groups.hpp>

#include "lua/values.hpp"

namespace clashlab::lua {

/// Pushes a column over the whole table of `groups`: for each row, the total of the values at the places that name it.
template <class ValueOf> std::span<double> push_sums(lua_State* state, Selection& groups, const ValueOf& value_of) {
  Sandbox::of(state).spend(groups.size() / 2);
  const std::span<double> sums = push_numbers(state, groups.table->count);
  std::ranges::fill(sums, 0);
  clash::detail::add_by_group(
      groups.size(), [&](int place) { return groups.at(place); }, value_of, sums.data());
  return sums;
}

} // namespace clashlab::lua
