#include "host/catalog.hpp"

#include <dlfcn.h>
#include <link.h>
#include <set>

namespace clashlab {

fs::path installation() {
  // This code is in bin/clashlab, or in the test fixture's library in lib/.
  Dl_info info{};
  link_map* object = nullptr;
  dladdr1(reinterpret_cast<void*>(&installation), &info, reinterpret_cast<void**>(&object), RTLD_DL_LINKMAP);
  const bool in_library = object != nullptr && object->l_name[0] != '\0';
  return fs::canonical(in_library ? object->l_name : "/proc/self/exe").parent_path().parent_path();
}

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

std::unique_ptr<Model> Catalog::construct(Slot& slot) {
  if (is_script(slot.config.use) && scripted) return scripted(slot);
  return construct_plugin(library(slot.config.use, slot.config.place), slot);
}

std::shared_ptr<const Library> Catalog::library(const std::string& use, const Place& place) {
  if (!is_path(use)) return by_id(use);
  if (!place.from_save()) return load(Files::locate(use, place));
  // Loading a library runs it, so a save, which anyone may have made, cannot choose the file.
  try {
    return by_id(fs::path{use}.stem());
  } catch (const Error&) {
    throw bad_input(
        "a save does not load the library {} by its path; if you trust it, give its folder with --plugin-path", use);
  }
}

std::shared_ptr<const Library> Catalog::by_id(const std::string& id) {
  std::error_code unreadable;
  for (const fs::path& folder : folders_)
    for (const std::string& name : {id + ".so", "lib" + id + ".so"})
      if (fs::exists(folder / name, unreadable)) return load(folder / name);
  Names known{"none"};
  Names complaints;
  for (const auto& [name, found] : all(complaints)) {
    if (name == id) return found;
    known.push_back(name);
  }
  throw bad_input("there is no model '{}'{}", id,
                  is_near(id, known) ? suggestion(id, known)
                                     : "; `clashlab models` lists them, and --plugin-path adds a folder");
}

std::shared_ptr<const Library> Catalog::load(const fs::path& path) {
  std::shared_ptr<const Library>& known = loaded_[path];
  if (!known) known = std::make_shared<Library>(path);
  return known;
}

std::map<std::string, std::shared_ptr<const Library>> Catalog::all(Names& complaints) {
  std::map<std::string, std::shared_ptr<const Library>> found;
  for (const fs::path& folder : folders_) {
    std::error_code unreadable;
    for (const fs::path& file : std::set<fs::path>{fs::directory_iterator{folder, unreadable}, {}}) {
      if (file.extension() != ".so") continue;
      try {
        const auto each = load(file);
        found.emplace(each->model.id, each);
      } catch (const Error& error) {
        complaints.emplace_back(error.what());
      }
    }
  }
  return found;
}

Names Catalog::fingerprints() const {
  Names all;
  for (const auto& [path, library] : loaded_)
    if (library) all.push_back(hex(library->fingerprint));
  return all;
}

} // namespace clashlab
