#include "base/file_lock.hpp"

#include <cstring>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.hpp"

namespace clashlab {
namespace {

/// Of the first byte only, which SQLite never locks. A disk that has no locks is used without them.
bool lock_first_byte(int descriptor) {
  struct flock first {};
  first.l_type = F_WRLCK;
  first.l_len = 1;
  return fcntl(descriptor, F_OFD_SETLK, &first) == 0 || (errno != EAGAIN && errno != EACCES);
}

/// A draft of NAME is .NAME.NUMBER.draft.
bool is_draft_of(const fs::path& file, const std::string& name) {
  const std::string number = file.stem().extension();
  const std::string rest = file.stem().stem();
  return file.extension() == ".draft" && number.size() > 1 &&
         number.find_first_not_of("0123456789", 1) == std::string::npos &&
         (name.empty() ? rest.starts_with('.') : rest == "." + name);
}

} // namespace

std::unique_ptr<FileLock> FileLock::take(const fs::path& path, const fs::path& subject) {
  for (;;) {
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666);
    if (descriptor < 0) throw bad_input("cannot write {}: {}", subject.string(), std::strerror(errno));
    std::unique_ptr<FileLock> lock{new FileLock{path, descriptor}};
    if (!lock_first_byte(descriptor)) return nullptr;
    lock->held_ = lock->is_at_its_path(); // its last holder may have removed it meanwhile
    if (lock->held_) return lock;
  }
}

FileLock::~FileLock() {
  if (held_ && is_at_its_path()) ::unlink(path_.c_str());
  ::close(descriptor_);
}

bool FileLock::is_at_its_path() const {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor_, &opened) == 0 && lstat(path_.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

void clear_dead_drafts(const fs::path& folder, const std::string& name) {
  std::error_code unlisted;
  for (const fs::path& file : fs::directory_iterator{folder.empty() ? "." : folder, unlisted}) {
    try {
      if (is_draft_of(file.filename(), name)) FileLock::take(file, file);
    } catch (const Error&) {
      continue; // it is another user's
    }
  }
}

} // namespace clashlab
