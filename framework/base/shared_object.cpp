#include "base/shared_object.hpp"

#include <dlfcn.h>
#include <link.h>
#include <map>
#include <set>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <gelf.h>

#include "base/imports.hpp"
#include "base/math.hpp"

namespace clashlab {
namespace {

thread_local const fs::path* file_being_loaded = nullptr;

/// Tells one state of a file from another; empty if it is not there.
std::string version_of(const fs::path& path) {
  struct stat file {};
  if (::stat(path.c_str(), &file) != 0) return "";
  return fmt::format("{} {} {} {}.{}", file.st_dev, file.st_ino, file.st_size, file.st_ctim.tv_sec,
                     file.st_ctim.tv_nsec);
}

Dl_info own_object(link_map** object) {
  Dl_info info{};
  dladdr1(reinterpret_cast<void*>(&installation), &info, reinterpret_cast<void**>(object), RTLD_DL_LINKMAP);
  return info;
}

/// The loader dies of a bus error on a library that is cut short. The table of sections comes last.
void refuse_unloadable(const fs::path& path, std::string& bytes) {
  if (!bytes.starts_with(ELFMAG)) throw bad_input("{} is not a shared library", path.string());
  elf_version(EV_CURRENT);
  const std::unique_ptr<Elf, int (*)(Elf*)> elf{elf_memory(bytes.data(), bytes.size()), elf_end};
  link_map* object = nullptr;
  const auto* ours = static_cast<const ElfW(Ehdr)*>(own_object(&object).dli_fbase);
  GElf_Ehdr header{};
  if (gelf_getehdr(elf.get(), &header) == nullptr || header.e_machine != ours->e_machine ||
      header.e_shoff > bytes.size() || std::size_t{header.e_shnum} * header.e_shentsize > bytes.size() - header.e_shoff)
    throw bad_input("{} is truncated, or is a library for another kind of machine", path.string());
}

void* open_object(const fs::path& path, const std::string& name) {
  file_being_loaded = &path;
  void* handle = dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL); // bound lazily, a missing symbol would end a game
  file_being_loaded = nullptr;
  return handle;
}

/// The loader knows a library by its name, so the descriptor stays open, lest a later copy get the same one.
void* open_copy(const fs::path& path, std::string_view bytes) {
  const int copy = memfd_create(path.filename().c_str(), MFD_CLOEXEC);
  void* handle = ::write(copy, bytes.data(), bytes.size()) == std::ssize(bytes)
                     ? open_object(path, fmt::format("/proc/{}/fd/{}", getpid(), copy)) // as a debugger can read it
                     : nullptr;
  if (handle == nullptr) ::close(copy);
  return handle;
}

/// The program exports our pow, and the histories of plugins that call std::pow rest on it. Any other
/// program has the C library's, which differs in the last bit for about one of these in fifty.
bool plugins_find_our_pow() {
  static const bool same = [] {
    const auto found = reinterpret_cast<double (*)(double, double)>(dlsym(RTLD_DEFAULT, "pow"));
    for (int base = 1; base <= 2000; ++base)
      if (found == nullptr || found(base, 0.37) != math::pow(base, 0.37)) return false;
    return true;
  }();
  return same;
}

Error other_pow(const fs::path& plugin, const std::string& how) {
  return bad_input("{} calls the C library's pow {}, so here its games would not be those of clashlab; "
                   "start this program with LD_PRELOAD={}",
                   plugin.string(), how, (installation() / "lib/libclashlab_fixture.so").string());
}

/// The libraries that a plugin has brought in are not ours to bind.
void refuse_pow_among(const Names& libraries, const fs::path& plugin) {
  static auto& cleared = *new std::set<std::string>; // under the lock of `load`
  std::set<std::string> seen;
  for (Names waiting = libraries; !waiting.empty(); waiting.erase(waiting.begin())) {
    const std::unique_ptr<void, int (*)(void*)> loaded{dlopen(waiting[0].c_str(), RTLD_NOLOAD | RTLD_LAZY), dlclose};
    link_map* object = nullptr;
    if (!loaded || dlinfo(loaded.get(), RTLD_DI_LINKMAP, &object) != 0 || !fs::exists(object->l_name) ||
        cleared.contains(object->l_name) || !seen.insert(object->l_name).second)
      continue;
    const Imports imports{read_file(object->l_name, SIZE_MAX)};
    if (contains(imports.symbols, "pow")) throw other_pow(plugin, "through " + waiting[0]);
    waiting.insert(waiting.end(), imports.libraries.begin(), imports.libraries.end());
  }
  cleared.merge(seen);
}

} // namespace

fs::path installation() {
  static const fs::path folder = [] { // this code is in bin/clashlab, or in lib/libclashlab.so
    link_map* object = nullptr;
    own_object(&object);
    const bool in_library = object != nullptr && object->l_name[0] != '\0';
    return fs::canonical(in_library ? object->l_name : "/proc/self/exe").parent_path().parent_path();
  }();
  return folder;
}

SharedObject::SharedObject(fs::path file, bool from_copy, bool path_is_taken)
    : path{std::move(file)}, version_{version_of(path)}, handle_{nullptr, dlclose} {
  std::string bytes = read_file(path);
  fingerprint = hash_of(bytes);
  if (from_copy) contents = bytes;
  refuse_unloadable(path, bytes);
  const Imports imports{plugins_find_our_pow() ? std::string_view{} : bytes};
  // It is bound before it is loaded, as its static initialisers may call pow too.
  const bool calls_pow = contains(imports.symbols, "pow");
  if (calls_pow) bytes = imports.bound(std::move(bytes), "pow", reinterpret_cast<void*>(&math::pow));
  if (from_copy || path_is_taken || calls_pow) handle_.reset(open_copy(path, bytes));
  const bool is_copy = handle_ != nullptr;
  // A library that finds others by $ORIGIN loads only from where it lies.
  if (!handle_ && !path_is_taken) handle_.reset(open_object(path, fs::absolute(path)));
  if (!handle_) {
    const char* why = dlerror();
    throw bad_input("cannot load {}{}: {}", path.string(), path_is_taken ? " beside its earlier build" : "",
                    why != nullptr ? why : "no copy of it could be made");
  }
  if (calls_pow && !is_copy) throw other_pow(path, "and loads only from where it lies");
  refuse_pow_among(imports.libraries, path);
}

std::shared_ptr<const SharedObject> SharedObject::load(const fs::path& path, bool from_copy) {
  static std::mutex guard;
  // Never freed: unloading libraries while the process ends is more dangerous than useful.
  static auto& latest = *new std::map<fs::path, std::shared_ptr<const SharedObject>>;
  const std::lock_guard lock{guard};
  std::shared_ptr<const SharedObject>& known = latest[path];
  if (!known || known->version_ != version_of(path)) known.reset(new SharedObject{path, from_copy, known != nullptr});
  return known;
}

const fs::path* SharedObject::being_loaded() { return file_being_loaded; }

void* SharedObject::symbol(const char* name) const { return dlsym(handle_.get(), name); }

bool SharedObject::changed_on_disk() const { return version_of(path) != version_; }

} // namespace clashlab
