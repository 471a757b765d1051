// Whom `why` credits with a change.
#pragma once

#include "session/session.hpp"

namespace clashlab {

struct Author {
  std::string slot = deity_slot;
  std::string model = "an edit";

  /// For an Observer's call. With no slot it is the Deity, or else the person who dialled in to play a civ.
  static Author of(const Slot* slot, Session& session);
};

} // namespace clashlab
