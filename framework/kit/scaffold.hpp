// A new plugin project, from the templates in share/clashlab/templates.
#pragma once

#include "host/catalog.hpp"

namespace clashlab::kit {

struct Project {
  std::string id;   ///< FAMILY.NAME; for a player in Lua, NAME will do
  std::string slot; ///< which a player ignores
  bool lua = false;
  bool player = false;
};

/// Returns the project's README, which says what to do next. A folder that is not empty is bad input.
std::string scaffold(const Project& wanted, const fs::path& folder, Catalog& catalog);
/// The same for a whole game in Lua.
std::string scaffold_game(const std::string& name, const fs::path& folder, Catalog& catalog);

} // namespace clashlab::kit
