// What a search with a Lua pattern will cost. Lua's matcher backtracks in C, where the count of instructions
// cannot stop it, and its cost cannot be told from the pattern alone. So a search that might be dear is walked
// through here first, to count its steps. The answer always comes from Lua.
#pragma once

#include <cstdint>
#include <string_view>

namespace clashlab::lua {

struct Search {
  std::string_view text;
  std::string_view pattern; ///< without its ^, if it is `anchored`
  bool anchored = false;
  std::size_t start = 0;
  std::int64_t most_matches = 1;
};

/// False only if it ends within seconds on any text of that length.
bool might_be_dear(const Search& search);
/// The steps that it takes; it stops counting once they are past `limit`.
std::int64_t steps_of(const Search& search, std::int64_t limit);

} // namespace clashlab::lua
