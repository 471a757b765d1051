// Ctrl-C as something to ask about between turns.
#pragma once

#include <csignal>

namespace clashlab {

/// While one lives, the first SIGINT or SIGTERM is only noted. A second ends the process as usual.
/// SIGHUP is noted any number of times, as a terminal that closes and its shell each send one.
class Interrupt {
public:
  Interrupt() {
    noted = 0;
    struct sigaction note {};
    note.sa_handler = [](int) { noted = 1; };
    sigaction(SIGHUP, nullptr, &usual_hangup_);
    if (usual_hangup_.sa_handler != SIG_IGN) sigaction(SIGHUP, &note, nullptr); // nohup asks to go on
    note.sa_flags = SA_RESETHAND;
    sigaction(SIGINT, &note, &usual_interrupt_);
    sigaction(SIGTERM, &note, &usual_terminate_);
  }
  Interrupt(const Interrupt&) = delete;

  ~Interrupt() {
    sigaction(SIGHUP, &usual_hangup_, nullptr);
    sigaction(SIGINT, &usual_interrupt_, nullptr);
    sigaction(SIGTERM, &usual_terminate_, nullptr);
  }

  explicit operator bool() const { return noted != 0; }

private:
  static inline volatile std::sig_atomic_t noted = 0;
  struct sigaction usual_hangup_ {};
  struct sigaction usual_interrupt_ {};
  struct sigaction usual_terminate_ {};
};

} // namespace clashlab
