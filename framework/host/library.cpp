#include "host/library.hpp"

#include <cstring>
#include <vector>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/library_info.hpp>
#include <boost/dll/shared_library.hpp>

namespace clashlab {
namespace {

/// The loader dies of a bus error on a library that is cut short, so its tables are read first.
void refuse_damaged(const fs::path& path, std::string_view bytes) {
  if (!bytes.starts_with("\177ELF")) throw bad_input("{} is not a shared library", path.string());
  try {
    boost::dll::library_info{path}.symbols();
  } catch (const std::exception&) {
    throw bad_input("{} is truncated, or is a library for another kind of machine", path.string());
  }
}

/// Boost wraps the loader's own words in others that mislead.
std::string loader_message(std::string_view what) {
  constexpr std::string_view opening = "dlerror system message: ";
  const std::size_t start = what.find(opening);
  if (start == std::string_view::npos) return std::string{what};
  what.remove_prefix(start + opening.size());
  return std::string{what.substr(0, what.rfind("): "))};
}

/// An exception from a static initialiser cannot be caught, only reported.
class InitialiserGuard {
public:
  explicit InitialiserGuard(const fs::path& path) : usual_{std::set_terminate(report)} { loading = path.c_str(); }
  ~InitialiserGuard() { std::set_terminate(usual_); }

private:
  [[noreturn]] static void report() {
    std::fprintf(stderr, "%s threw an exception while it was being loaded\n", loading);
    std::_Exit(static_cast<int>(Status::bad_input));
  }

  static inline const char* loading = "";
  std::terminate_handler usual_;
};

std::shared_ptr<boost::dll::shared_library> load(const fs::path& path) {
  const InitialiserGuard guard{path};
  try {
    // Bound lazily, a missing symbol would end the process in mid-game.
    return std::make_shared<boost::dll::shared_library>(path, boost::dll::load_mode::rtld_now |
                                                                  boost::dll::load_mode::rtld_local);
  } catch (const std::exception& error) {
    throw bad_input("cannot load {}: {}", path.string(), loader_message(error.what()));
  }
}

} // namespace

Library::Library(fs::path file) : path{std::move(file)} {
  const std::string bytes = read_file(path);
  refuse_damaged(path, bytes);
  fingerprint = hash_of(bytes);
  const auto library = load(path);
  handle_ = library;
  if (!library->has("clash_entry"))
    throw bad_input("{} is not a Clashlab plugin: the symbol clash_entry is missing", path.string());
  const clash_model* given = library->get<const clash_model*()>("clash_entry")();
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
