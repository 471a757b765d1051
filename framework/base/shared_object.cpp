#include "base/shared_object.hpp"

#include <dlfcn.h>
#include <link.h>
#include <map>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <gelf.h>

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
  refuse_unloadable(path, bytes);
  if (from_copy || path_is_taken) handle_.reset(open_copy(path, bytes));
  // A library that finds others by $ORIGIN loads only from where it lies.
  if (!handle_ && !path_is_taken) handle_.reset(open_object(path, fs::absolute(path)));
  if (handle_) return;
  const char* why = dlerror();
  throw bad_input("cannot load {}{}: {}", path.string(), path_is_taken ? " beside its earlier build" : "",
                  why != nullptr ? why : "no copy of it could be made");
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
