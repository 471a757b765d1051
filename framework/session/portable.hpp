// A part of a scenario that stands alone. For a whole one there is Session::write_scenario.
#pragma once

#include "base/kept_files.hpp"

namespace clashlab {

/// If the value names any of the files, copies them to `folder`, and names the copies from the working folder.
Node with_files_copied(Node value, const Files& files, const fs::path& folder);

} // namespace clashlab
