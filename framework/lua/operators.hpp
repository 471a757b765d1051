// Two of Lua's operators ask no metamethod where we need one, so the source is rewritten to call ours:
//
//   a == b   becomes   GUARD | a == GUARD | b   since Lua answers `column == 5` with false
//   a ^ b    becomes   POWER(a, b)              since the last bit of the C library's pow depends on the CPU
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <lua.hpp>

namespace clashlab::lua {

/// A chunk that takes GUARD and POWER, and returns the source as a function with its lines unmoved.
/// Nothing, if the source has neither operator. It must compile.
std::optional<std::string> with_own_operators(std::string_view source);

/// What ^ gives for two numbers.
double power(double base, double exponent);

/// Pushes GUARD and POWER.
void push_operators(lua_State* state);

} // namespace clashlab::lua
