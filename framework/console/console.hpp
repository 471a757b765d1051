// The Deity's console.
#pragma once

#include "session/session.hpp"

namespace clashlab {

/// Reads commands from standard input until it ends. An error never ends the sitting; but if the
/// commands came through a pipe, the gravest is the status.
Status run_console(std::unique_ptr<Session> session);

} // namespace clashlab
