#include "wiring/libraries.hpp"

#include "wiring/checks.hpp"

namespace clashlab::wiring {
namespace {

bool supersedes(const fs::path& file, const Model& model) {
  try {
    return fs::is_regular_file(file) && fs::last_write_time(file) > fs::last_write_time(model.library) &&
           hash_of(read_file(file)) != model.fingerprint;
  } catch (const std::runtime_error&) {
    return false; // what cannot be read could not have played either
  }
}

/// Empty if there is none.
fs::path newer_build(const Slot& slot) {
  for (const fs::path& folder : slot.game.catalog().folders())
    for (const char* prefix : {"", "lib"})
      if (const fs::path file = folder / (prefix + slot.config.use + ".so"); supersedes(file, *slot.model))
        return file.lexically_normal();
  return {};
}

} // namespace

bool is_bundled(const Model& model) {
  std::error_code absent;
  return fs::equivalent(model.library.parent_path(), installation() / "lib/clashlab/plugins", absent);
}

Names rebuilt_plugins(Session& session) {
  Names rebuilt;
  for (const auto& slot : session.game().slots()) {
    const Model* model = slot->model.get();
    if (model == nullptr || model->library.empty() || is_bundled(*model) || contains(rebuilt, model->id)) continue;
    const auto is_a_build = [&](const auto& build) { return build.first == model->id; };
    if (std::ranges::count_if(session.fingerprints(), is_a_build) > 1) rebuilt.push_back(model->id);
  }
  return rebuilt;
}

void find_stale_libraries(const Game& game, LooseEnds& ends) {
  for (const auto& slot : game.slots()) {
    const SlotConfig& config = slot->config;
    if (!slot->model || slot->model->library.empty() || Catalog::is_path(config.use)) continue;
    const fs::path newer = newer_build(*slot);
    const fs::path played = slot->model->library.lexically_normal();
    if (newer.empty() || newer == played) continue;
    ends.push_back({"stale", "stale:" + config.name, config.name, "", config.place.text(),
                    fmt::format("{} plays {}, which comes first on the plugin path, but {} is newer", config.name,
                                played.string(), newer.string())});
  }
}

} // namespace clashlab::wiring
