// Shared libraries, loaded so that a rebuilt one can be loaded beside the old.
#pragma once

#include <mutex>

#include "base/files.hpp"

namespace clashlab {

/// The folder that holds bin/, lib/ and share/, wherever it has been moved.
fs::path installation();

class SharedObject {
public:
  /// The file as it is now; one that has not changed is loaded once in a process. With `from_copy`, it may be
  /// overwritten while it is in use. A file that is truncated or foreign is bad input.
  static std::shared_ptr<const SharedObject> load(const fs::path& path, bool from_copy);
  /// The file that this thread is loading, if any. An exception from a static initialiser cannot be caught,
  /// so only the program's terminate handler can report it.
  static const fs::path* being_loaded();

  /// Null if it has none.
  void* symbol(const char* name) const;
  bool changed_on_disk() const;

  const fs::path path;
  std::uint64_t fingerprint = 0;
  std::string contents; ///< of the file as it was then, if it was loaded `from_copy`
  /// For calls that set the library's own globals.
  mutable std::mutex mutex;

private:
  SharedObject(fs::path file, bool from_copy, bool path_is_taken);

  std::string version_;
  std::unique_ptr<void, int (*)(void*)> handle_;
};

} // namespace clashlab
