// `clashlab empire host`: a game of Empire that people dial in to.
#pragma once

#include "session/session.hpp"

namespace clashlab::dialin {

struct Hosting {
  fs::path folder;
  std::string address;
  int port;
  SessionOptions options;

  /// For a new game. `recipe` is the flags that made it, which a restart may repeat or leave out, but not change.
  std::function<std::unique_ptr<Session>(const SessionOptions&)> open;
  std::string recipe;
  std::optional<int> people; ///< how many countries wait for founders; by default all
  int seconds_a_turn;

  bool new_passwords;
  std::function<std::string(const std::string& which)> ask_password;
  std::function<void(int port, bool on_loopback)> ready;
};

/// Until a signal ends it.
void run_host(const Hosting& hosting);

} // namespace clashlab::dialin
