#include "base/files.hpp"

#include <cerrno>
#include <cstring>
#include <unistd.h>

#include <clash/encoding.hpp>

#include "base/file_guard.hpp"

namespace clashlab {

std::string read_file(const fs::path& path, std::size_t most_bytes) {
  if (file_guard) file_guard(path, FileUse::reading);
  const auto too_large = [&] { return bad_input("{} is over the limit of {} MB", path.string(), most_bytes >> 20); };
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(path, unknown);
  if (!unknown && size > most_bytes) throw too_large();
  std::string bytes;
  bytes.reserve(unknown ? 0 : size);
  if (fs::is_directory(path, unknown)) throw bad_input("cannot read {}: it is a folder", path.string());
  if (fs::is_character_file(path, unknown)) throw bad_input("cannot read {}: it is a device", path.string());
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.c_str(), "rb"), std::fclose};
  std::array<char, 1 << 16> block{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (bytes.size() > most_bytes) throw too_large();
  }
  if (!file || std::ferror(file.get()) != 0) throw bad_input("cannot read {}: {}", path.string(), std::strerror(errno));
  return bytes;
}

Place start_of(const fs::path& path) {
  return {std::make_shared<Source>(Source{path.string(), fs::absolute(path).lexically_normal().parent_path()}), 1};
}

Node read_yaml_file(const fs::path& path) {
  return parse_yaml(clash::decoded(read_file(path, most_yaml_bytes)), start_of(path));
}

AtomicFile::AtomicFile(fs::path target) : target_{std::move(target)} {
  if (file_guard) file_guard(target_, FileUse::writing);
  clear_dead_drafts(target_.parent_path(), target_.filename());
  // A process on another machine may have this one's number.
  for (int number = getpid(); !draft_; ++number)
    draft_ = FileLock::take(target_.parent_path() / fmt::format(".{}.{}.draft", target_.filename().string(), number),
                            target_);
  if (::ftruncate(draft_->descriptor(), 0) != 0) fail();
}

void AtomicFile::write(std::string_view bytes) {
  waiting_ += bytes;
  if (waiting_.size() > 1 << 16) flush();
}

void AtomicFile::flush() {
  for (std::string_view rest = waiting_; !rest.empty();) {
    const ssize_t written = ::write(draft_->descriptor(), rest.data(), rest.size());
    if (written < 0 && errno != EINTR) fail();
    rest.remove_prefix(std::max<ssize_t>(written, 0));
  }
  waiting_.clear();
}

void AtomicFile::commit() {
  flush();
  std::error_code absent;
  if (const auto old = fs::status(target_, absent); fs::exists(old) && !fs::is_regular_file(old))
    throw bad_input("cannot write {}: it is not a plain file", target_.string());
  if (::fsync(draft_->descriptor()) != 0 || ::rename(path().c_str(), target_.c_str()) != 0) fail();
}

void AtomicFile::fail() const { throw bad_input("cannot write {}: {}", target_.string(), std::strerror(errno)); }

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile draft{path};
  draft.write(bytes);
  draft.commit();
}

} // namespace clashlab
