// Named, compressed parts in one SQLite file: the container of saves and tapes.
#pragma once

#include "base/packing.hpp"
#include "base/sqlite.hpp"

namespace clashlab {

class Archive {
public:
  static constexpr int format_version = 1;

  /// To write. The file appears, whole, at `commit`. With no path it stays in memory.
  static Archive create(const std::string& kind, const fs::path& path = {});
  /// To read. Anything but a sound file of that kind is bad input.
  static Archive open(const std::string& kind, const fs::path& path);
  static bool looks_like_one(const fs::path& path);

  void put(const std::string& part, std::string_view bytes);
  void commit();

  std::string get(const std::string& part) const;
  Unpacker unpack(const std::string& part) const { return Unpacker{get(part), in_memory_}; }
  const std::string& name() const { return database_->name(); }
  /// Then it is this process's own work, and can be trusted.
  bool in_memory() const { return in_memory_; }
  /// Tells one file's contents from another's.
  std::uint64_t checksum() const { return checksum_; }

private:
  Archive() = default;
  void verify(const std::string& kind);

  std::unique_ptr<AtomicFile> file_;
  std::unique_ptr<Database> database_;
  std::uint64_t checksum_ = 0;
  bool in_memory_ = false;
};

} // namespace clashlab
