#include "session/missing_plugins.hpp"

namespace clashlab {

Names missing_plugins(Catalog& catalog, const std::vector<SlotConfig>& slots) {
  Names missing;
  for (const SlotConfig& slot : slots) {
    if (!slot.place.from_save() || slot.use == "none" || Catalog::is_path(slot.use)) continue;
    try {
      catalog.library(slot.use, slot.place);
    } catch (const Error&) {
      if (!contains(missing, slot.use)) missing.push_back(slot.use);
    }
  }
  return missing;
}

} // namespace clashlab
