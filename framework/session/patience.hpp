// A question or a rewinding may replay a whole game, so whoever asked for it may give it up on the way.
#pragma once

#include "session/play.hpp"

namespace clashlab {

struct Patience {
  /// Without it, the replay always runs to its end.
  std::function<bool()> has_run_out = {};

  void check() const {
    if (has_run_out && has_run_out()) throw Error{Status::interrupted, "interrupted"};
  }
  /// A replay that checks before each turn.
  Play replay_to(int turn) const {
    return {turn, Play::AtStop::go_on, [this] { return check(), false; }};
  }
};

} // namespace clashlab
