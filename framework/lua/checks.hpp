// Two checks that the sandbox writes into compiled Lua. Lua's own hook would more than double the time of every
// instruction, and it has none for `column == 5`, which it answers with false.
//
//   where a function or a loop's turn begins    FUEL = FUEL - n; if FUEL <= 0 then _ = #GUARD end
//   before a == b                               _ = GUARD == a, GUARD == b
//
// n is the fewest instructions that can run before the next such charge. GUARD is a userdata, so Lua asks its __eq
// only if the other value is one too.
#pragma once

#include <string>
#include <string_view>

namespace clashlab::lua {

/// Of a chunk with checks, as lua_setupvalue numbers them. The first is _ENV.
inline constexpr int fuel_upvalue = 2;
inline constexpr int guard_upvalue = 3;
inline constexpr int square_upvalue = 4;

/// From one dump to another, with the same lines and names. It may throw bytecode::TooLarge.
/// If nothing can change the globals, `square(x, y)` calls an upvalue, which is much quicker than the table's __call.
std::string with_checks(std::string_view dump, bool has_fixed_globals);

/// Whether all that it does with _ENV is to read globals by name.
bool only_reads_globals(std::string_view dump);

} // namespace clashlab::lua
