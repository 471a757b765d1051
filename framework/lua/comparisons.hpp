// Comparisons with text that can never hold, which Lua answers with false and no complaint.
#pragma once

#include "lua/tokens.hpp"
#include "world/world.hpp"

namespace clashlab::lua {

/// Where the token `at` is the sign in .FIELD == "text", and no field of that name can hold the text: why. Else "".
std::string fault_in_comparison(const World& world, const std::vector<Token>& tokens, std::size_t at);

struct VainComparison {
  int line; ///< from 0
  std::string why;
};

/// A model has tables of its own, so this looks only at what are surely rows: of `for r in rows(T)`, and a player's
/// civ.
std::vector<VainComparison> vain_comparisons(const World& world, std::string_view source);

} // namespace clashlab::lua
