// A new plugin project, from the templates in share/clashlab/templates.
#pragma once

#include "host/catalog.hpp"

namespace clashlab::kit {

/// Returns the project's README, which says what to do next. A folder that is not empty is bad input.
std::string scaffold(const std::string& id, const std::string& slot, bool lua, const fs::path& folder,
                     Catalog& catalog);

} // namespace clashlab::kit
