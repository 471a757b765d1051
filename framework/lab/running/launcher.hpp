// Which shard of an experiment a process is to play: as typed, or as mpirun or Slurm tells it.
#pragma once

#include "base/files.hpp"

namespace clashlab::lab {

struct Shard {
  int number = 1;
  int count = 1;

  /// "K/N".
  static Shard parse(const std::string& text);
};

/// From the launcher's variables. A launch that would play a run twice, or never, is bad input.
class Launch {
public:
  /// The shards go in `folder`, which also remembers their job array, so that a part of it can be submitted again.
  Launch(fs::path folder, bool overwrite);

  Shard shard() const;
  fs::path shard_folder() const { return folder_ / fmt::format("shard-{}", shard().number); }
  /// Once this shard has been accepted.
  void remember() const;

private:
  /// The elements of a job array, and the processes in each.
  struct Array {
    int first = 0;
    int step = 1;
    int count = 1;
    int tasks = 1;

    int last() const { return first + (count - 1) * step; }
    bool has(int element) const { return element >= first && element <= last() && (element - first) % step == 0; }
    std::string text() const;
  };

  void read_array(bool overwrite);
  std::optional<Array> remembered() const;

  fs::path folder_;
  Array array_;
  int element_ = 0;
  int task_ = 0;
  bool is_new_array_ = false;
};

} // namespace clashlab::lab
