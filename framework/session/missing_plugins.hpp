#pragma once

#include "host/game.hpp"

namespace clashlab {

/// The ids that a save or a tape names in these slots, and that the catalog cannot load.
Names missing_plugins(Catalog& catalog, const std::vector<SlotConfig>& slots);

} // namespace clashlab
