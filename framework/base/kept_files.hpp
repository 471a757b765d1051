// The files that a scenario names. Each is read once and kept, so that a save can carry it.
#pragma once

#include <map>

#include "base/files.hpp"

namespace clashlab {

class Archive;

/// A copy shares the contents.
class Files {
public:
  struct Opened {
    Place start;
    const std::string& bytes;
  };
  /// An edition and an absolute path.
  using Key = std::pair<int, std::string>;

  /// Where a path leads, from the folder of the file that it was written in.
  static fs::path locate(const std::string& path, const Place& place);

  Opened open(const std::string& path, const Place& place, std::size_t most_bytes = most_file_bytes);
  /// Unless it has that file already.
  void keep(Key key, std::string bytes);

  /// What has been read of the file that a value names; null if it names none.
  const std::string* held(const Node& path) const;
  /// Whether a file of this edition now holds something else.
  bool changed_on_disk(int edition) const;
  /// The number that a save gives to what this process read first.
  int next_edition() const { return kept.empty() ? 1 : std::max(kept.rbegin()->first.first, 0) + 1; }

  std::map<Key, std::shared_ptr<const std::string>> kept;
};

/// Those that this process read are stored from `first_edition` up.
void pack_files(Archive& archive, const Files& files, int first_edition);
Files unpack_files(const Archive& archive);

} // namespace clashlab
