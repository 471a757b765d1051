// A file that shows that a process is at work. However that process ends, the lock ends with it.
#pragma once

#include <filesystem>
#include <memory>

namespace clashlab {

class FileLock {
public:
  /// Makes the file if need be. Null if it is held; bad input that names `subject` if it cannot be made.
  static std::unique_ptr<FileLock> take(const std::filesystem::path& path, const std::filesystem::path& subject);

  FileLock(const FileLock&) = delete;
  /// Removes the file.
  ~FileLock();

  const std::filesystem::path& path() const { return path_; }
  /// Open for writing.
  int descriptor() const { return descriptor_; }

private:
  FileLock(std::filesystem::path path, int descriptor) : path_{std::move(path)}, descriptor_{descriptor} {}
  bool is_at_its_path() const;

  std::filesystem::path path_;
  int descriptor_;
  bool held_ = false;
};

/// Removes the drafts that dead processes left in a folder: those of one file, or with no name of any.
void clear_dead_drafts(const std::filesystem::path& folder, const std::string& name = {});

} // namespace clashlab
