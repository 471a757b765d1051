// Joining the parts of an experiment that were played apart.
#pragma once

#include "lab/running/store.hpp"

namespace clashlab::lab {

class Shards {
public:
  /// Each folder is a shard, or holds shards. Missing and foreign ones are bad input.
  explicit Shards(const Names& given);

  /// Of the whole.
  Plan plan;

  bool includes(const fs::path& folder) const;
  void copy_into(Store& whole) const;

private:
  std::vector<fs::path> folders_;
};

} // namespace clashlab::lab
