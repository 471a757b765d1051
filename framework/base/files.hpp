// Reading and writing whole files.
#pragma once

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

} // namespace clashlab
