// Reading and writing whole files.
#pragma once

#include <map>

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
  AtomicFile(const AtomicFile&) = delete;
  ~AtomicFile();

  const fs::path& path() const { return path_; }
  void write(std::string_view bytes);
  void commit();

private:
  void flush();
  [[noreturn]] void fail() const;

  fs::path target_;
  fs::path path_;
  int descriptor_;
  std::string waiting_;
};

void write_file(const fs::path& path, std::string_view bytes);

/// Makes a folder for results. If it holds earlier ones, that is bad input unless `overwrite`.
void claim_folder(const fs::path& folder, bool overwrite);

/// The files that a scenario names. Each is read once and kept, so that a save can carry it.
class Files {
public:
  struct Opened {
    Place start;
    const std::string& bytes;
  };

  /// Where a path leads, from the folder of the file that it was written in.
  static fs::path locate(const std::string& path, const Place& place);

  Opened open(const std::string& path, const Place& place, std::size_t most_bytes = most_file_bytes);

  /// What has been read of the file that a value names; null if it names none.
  const std::string* held(const Node& path) const;
  /// The number that a save gives to what this process has read.
  int next_edition() const { return kept.empty() ? 1 : kept.rbegin()->first.first + 1; }

  /// By edition and absolute path.
  std::map<std::pair<int, std::string>, std::string> kept;
};

} // namespace clashlab
