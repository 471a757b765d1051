// Who writes and who reads each link, in either arm, as the bindings say.
#pragma once

#include "lab/explain/blocking.hpp"

namespace clashlab::lab {

struct Wiring {
  struct Ends {
    Names writers; ///< for news, all who may send any
    Names readers;
    std::string doc;
  };

  std::map<Link, Ends> links;
  Names varied;               ///< the slots that differ between the arms
  bool has_script = false;    ///< which may read anything
  std::vector<Block> through; ///< under the games' own names

  /// A link of `through` that neither arm has is bad input.
  static Wiring of(const MakeGame& make, const std::vector<Block>& through);
  std::string packed() const;
  static Wiring unpack(std::string bytes);
};

} // namespace clashlab::lab
