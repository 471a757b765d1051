// Spares games that have the same map from each making it.
//
// A map is what the first `create` of a game writes. It follows from the model's code, its parameters and files, the
// seed and the columns that it binds, so a game in which all these are the same takes a copy. That needs a model that
// remembers nothing of `create`: a bundled one, or one that has no other call. And it must have written only what it
// binds.
#pragma once

#include "session/session.hpp"

namespace clashlab {

class SharedMaps {
public:
  /// They lie in memory that processes forked later share. A later map may take an earlier one's place.
  /// The bundled plugins are those of the installation, unless a folder is given.
  explicit SharedMaps(fs::path bundled_plugins = {});
  SharedMaps(const SharedMaps&) = delete;
  ~SharedMaps();

  /// In place of `session.begin()`. Returns whether the map was there already.
  bool begin(Session& session);

private:
  fs::path bundled_plugins_;
  char* memory_; // null if the system gave none
};

} // namespace clashlab
