// A small map of who holds what at the end of a run.
#pragma once

#include "world/world.hpp"

namespace clashlab::lab {

struct Thumbnail {
  int width = 0;
  int height = 0;
  std::vector<int> terrain;
  std::vector<int> civ; ///< a place in `names`, or -1
  Names names;
  bool hex = false;

  static std::string packed(World& world);
  static Thumbnail unpack(std::string bytes);
};

} // namespace clashlab::lab
