// The kinds of events and orders that a model sends and takes.
#pragma once

#include <set>

#include "host/slot.hpp"

namespace clashlab::wiring {

/// Events or orders, with the words for what is done with them.
struct Channel {
  const char* table;
  const char* sends;
  const char* takes;
};
inline constexpr std::array<Channel, 2> channels{{{"event", "raises", "hears"}, {"order", "gives", "obeys"}}};

struct Kinds {
  std::set<std::string> sent;
  std::set<std::string> taken;
  /// It binds the table that way and names no kind, so it may mean any.
  bool sends_any = false;
  bool takes_any = false;
};

Kinds kinds_of(const Slot& slot, const Channel& channel);

} // namespace clashlab::wiring
