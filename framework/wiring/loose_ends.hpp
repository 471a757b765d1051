// Where models that are joined by name miss each other. None of it stops a game, so each is a warning.
#pragma once

#include "base/json.hpp"
#include "session/session.hpp"

namespace clashlab::wiring {

struct LooseEnd {
  std::string check;   ///< unwritten, unshared, unsent, untaken, frozen, place, redeclared, stale, empty or compared
  std::string name;    ///< by which `silence` knows it
  std::string slot;    ///< that it is about
  std::string nearest; ///< the name that may have been meant
  std::string place;
  std::string message;

  bool operator==(const LooseEnd&) const = default;
};
using LooseEnds = std::vector<LooseEnd>;

/// Of a session that has begun, but for those that its scenario silences.
LooseEnds loose_ends(Session& session);

/// A line for each, and one on how to silence them.
std::string warnings_text(const LooseEnds& ends);
Json warnings_json(const LooseEnds& ends);

/// To come back from a worker.
Names flattened(const LooseEnds& ends);
LooseEnds unflattened(const Names& parts);

} // namespace clashlab::wiring
