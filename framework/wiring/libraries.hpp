// Which build of a plugin plays.
#pragma once

#include "session/session.hpp"

namespace clashlab::wiring {

bool is_bundled(const Model& model);

/// The user's plugins of which the session's history has played another build than the present one.
Names rebuilt_plugins(Session& session);

} // namespace clashlab::wiring
