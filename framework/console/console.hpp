// The Deity's console.
#pragma once

#include "session/session.hpp"

namespace clashlab {

using OpenSession = std::function<std::unique_ptr<Session>(const SessionOptions&)>;

/// Reads commands from standard input until it ends, and answers for people or, with `json`, for a program.
/// An error never ends the sitting; but if the commands came through a pipe, the gravest is the status.
Status run_console(const OpenSession& open, SessionOptions options, bool json);

} // namespace clashlab
