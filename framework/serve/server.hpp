// `clashlab serve`: the page, its guards, and the messages between it and the engine.
#pragma once

#include "session/session.hpp"

namespace clashlab::serve {

struct ServerOptions {
  std::string source; ///< a scenario or a save to open; "" for none
  std::vector<Setting> settings;
  int port = 0;
  /// Makes a new catalog at each call.
  std::function<SessionOptions()> session;
  /// Is given the page's address, once that can be opened.
  std::function<void(const std::string&)> ready;
};

/// Until a signal ends it, and what is unsaved has been saved. This process must have one thread.
void run_server(const ServerOptions& options);

} // namespace clashlab::serve
