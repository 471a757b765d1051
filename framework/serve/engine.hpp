// The process that plays. The server starts it, and runs no model itself, so it always answers.
//
// After each change the engine forks a standby, which only waits. If the engine crashes, or is killed for hanging,
// the standby takes its place with all the games, their undos and the libraries as they were loaded. It then plays
// on to the turns that had been reached, which it reads from memory that they share.
#pragma once

#include <atomic>
#include <sys/types.h>

#include "serve/workbench.hpp"

namespace clashlab::serve {

/// The first letter of a line from the engine. The server sends it lines of a request's number, a space and a form.
enum class Tidings : char {
  alive = 'A',
  state = 'S',    ///< JSON for every page
  reply = 'R',    ///< JSON for the page that asked
  failure = 'F',  ///< in place of a reply: a form with a `message`, and the exit `status` that it would give
  question = 'Q', ///< before a reply: a form of `title`, `word`s and `report`
  download = 'D', ///< before a reply: a form with the `path`
  took_over = 'T' ///< a form with the new `process`, `who` was at work in the old, and its `request_taken`
};

/// A line that lacks it was cut short by a crash.
inline constexpr char end_of_tidings = '\x1e';

/// Shared by the server, the engine and its standby.
struct Logbook {
  std::atomic<int> request_taken;
  std::atomic<int> branch_at_work; ///< 0 for none
  std::atomic<int> failures_in_a_row;
  std::array<std::atomic<int>, most_branches> turns_reached; ///< in the order of the branches
  std::array<char, 200> model_at_work;
  std::atomic<int> turn_at_work;

  /// To begin a sentence: "In turn 31, economy (mine.economy)", or "The game".
  std::string who_is_at_work() const;
};

struct EngineProcess {
  pid_t process;
  int socket;
  const Logbook* logbook;
};

/// This process must have one thread. It becomes the parent of each standby that takes over.
EngineProcess start_engine(const std::function<SessionOptions()>& options);

} // namespace clashlab::serve
