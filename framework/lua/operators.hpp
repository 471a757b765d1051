// The last bit of the C library's pow depends on the CPU, and Lua calls it even while compiling. So the source is
// rewritten to call ours: a ^ b becomes POWER(a, b).
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <lua.hpp>

namespace clashlab::lua {

/// A chunk that takes POWER, and returns the source as a function with its lines unmoved.
/// Nothing, if the source has no need of it. It must compile.
std::optional<std::string> with_own_power(std::string_view source);

/// What ^ gives for two numbers.
double power(double base, double exponent);

/// Pushes POWER.
void push_power_function(lua_State* state);

} // namespace clashlab::lua
