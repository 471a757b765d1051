// Reading and writing whole files.
#pragma once

#include "base/file_lock.hpp"
#include "base/node.hpp"

namespace clashlab {

namespace fs = std::filesystem;

inline constexpr std::size_t most_file_bytes = 256 << 20;

std::string read_file(const fs::path& path, std::size_t most_bytes = most_file_bytes);
Node read_yaml_file(const fs::path& path);
/// Line 1 of a file.
Place start_of(const fs::path& path);

/// A file under construction. The file that it replaces stays whole until `commit`.
class AtomicFile {
public:
  explicit AtomicFile(fs::path target);

  const fs::path& path() const { return draft_->path(); }
  void write(std::string_view bytes);
  void commit();

private:
  void flush();
  [[noreturn]] void fail() const;

  fs::path target_;
  std::unique_ptr<FileLock> draft_;
  std::string waiting_;
};

void write_file(const fs::path& path, std::string_view bytes);

} // namespace clashlab
