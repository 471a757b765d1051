#include "host/catalog.hpp"

#include <set>
#include <strings.h>

namespace clashlab {

Catalog::Catalog(const std::vector<fs::path>& folders) {
  for (const fs::path& folder : folders) {
    if (!fs::is_directory(folder)) throw bad_input("the plugin path {} is not a folder", folder.string());
    folders_.push_back(fs::absolute(folder));
  }
  const char* listed = std::getenv("CLASHLAB_PLUGIN_PATH");
  for (const std::string& folder : split(listed != nullptr ? listed : "", ':'))
    if (!folder.empty()) folders_.push_back(fs::absolute(folder));
  folders_.push_back(installation() / "lib/clashlab/plugins");
}

bool Catalog::is_script(std::string_view use) {
  return use.size() >= 4 && strncasecmp(&*(use.end() - 4), ".lua", 4) == 0;
}

std::unique_ptr<Model> Catalog::construct(Slot& slot) {
  if (is_script(slot.config.use) && scripted) return scripted(slot);
  return construct_plugin(library(slot.config.use, slot.config.place), slot);
}

std::shared_ptr<const Library> Catalog::library(const std::string& use, const Place& place) {
  if (!is_path(use)) return by_id(use, std::min(place.edition(), 0));
  if (!place.from_save()) return load(Files::locate(use, place), place.edition());
  // Loading a library runs it, so a save, which anyone may have made, cannot choose the file.
  try {
    return by_id(fs::path{use}.stem(), 0);
  } catch (const Error&) {
    throw bad_input(
        "a save does not load the library {} by its path; if you trust it, give its folder with --plugin-path", use);
  }
}

std::shared_ptr<const Library> Catalog::by_id(const std::string& id, int edition) {
  std::error_code unreadable;
  for (const fs::path& folder : folders_)
    for (const std::string& name : {id + ".so", "lib" + id + ".so"})
      if (fs::exists(folder / name, unreadable)) return load(folder / name, edition);
  Names known{"none"};
  Names complaints;
  for (const auto& [name, found] : all(complaints)) {
    if (name == id) return load(found->code->path, edition);
    known.push_back(name);
  }
  throw bad_input("there is no model '{}'{}", id,
                  is_near(id, known) ? suggestion(id, known)
                                     : "; `clashlab models` lists them, and --plugin-path adds a folder");
}

std::shared_ptr<const Library> Catalog::load(const fs::path& path, int edition) {
  const std::lock_guard lock{mutex_};
  if (const auto known = loaded_.find({edition, path}); known != loaded_.end()) return known->second;
  const auto library = std::make_shared<Library>(SharedObject::load(path, loads_copies));
  return loaded_[{edition, path}] = library;
}

std::map<std::string, std::shared_ptr<const Library>> Catalog::all(Names& complaints) {
  std::map<std::string, std::shared_ptr<const Library>> found;
  for (const fs::path& folder : folders_) {
    std::error_code unreadable;
    for (const fs::path& file : std::set<fs::path>{fs::directory_iterator{folder, unreadable}, {}}) {
      if (file.extension() != ".so") continue;
      try {
        const auto each = load(file, 0);
        found.emplace(each->model.id, each);
      } catch (const Error& error) {
        complaints.emplace_back(error.what());
      }
    }
  }
  return found;
}

Names Catalog::fingerprints() const {
  const std::lock_guard lock{mutex_};
  Names all;
  for (const auto& [key, library] : loaded_) all.push_back(hex(library->code->fingerprint));
  return all;
}

bool Catalog::changed_on_disk(int edition) const {
  const std::lock_guard lock{mutex_};
  return std::any_of(loaded_.begin(), loaded_.end(), [&](const auto& each) {
    return each.first.first == edition && each.second->code->changed_on_disk();
  });
}

} // namespace clashlab
