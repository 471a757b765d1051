// A world to an archive and back. The descriptions go along, so it opens without any plugin.
#pragma once

#include <set>

#include "base/archive.hpp"
#include "world/world.hpp"

namespace clashlab {

/// Writes states of a world. Whatever is the same as in an earlier state is stored only once.
class SnapshotWriter {
public:
  explicit SnapshotWriter(Archive& archive) : archive_{archive} {}
  void write(const World& world, const std::string& name);

private:
  std::string store(std::string_view bytes);

  Archive& archive_;
  std::set<std::uint64_t> stored_;
};

/// Replaces the rows of `world`. A field that the snapshot lacks takes its default; one that the
/// world lacks is added to it; one that has been renamed is found by its former names.
void read_snapshot(const Archive& archive, const std::string& name, World& world);

} // namespace clashlab
