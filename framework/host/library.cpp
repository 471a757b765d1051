#include "host/library.hpp"

#include <cstring>

namespace clashlab {

Library::Library(std::shared_ptr<const SharedObject> loaded) : code{std::move(loaded)} {
  const fs::path& path = code->path;
  const auto entry = reinterpret_cast<const clash_model* (*)()>(code->symbol("clash_entry"));
  if (entry == nullptr)
    throw bad_input("{} is not a Clashlab plugin: the symbol clash_entry is missing", path.string());
  const clash_model* given = entry();
  if (given == nullptr || given->size < offsetof(clash_model, id))
    throw bad_input("{} describes no model", path.string());
  if (given->abi > CLASH_ABI_VERSION)
    throw bad_input(
        "{} was built for plugin ABI {}, which is newer than this program's {}; upgrade Clashlab, or rebuild the plugin",
        path.string(), given->abi, CLASH_ABI_VERSION);
  std::memcpy(&model, given, std::min<std::size_t>(given->size, sizeof model));
  if (model.id == nullptr || model.construct == nullptr)
    throw bad_input("{} gives no id or no constructor", path.string());
  if (model.slot == nullptr) model.slot = "";
  if (model.summary == nullptr) model.summary = "";
}

} // namespace clashlab
