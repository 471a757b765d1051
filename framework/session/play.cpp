#include "session/play.hpp"

namespace clashlab {

void play(Session& session, const Play& how) {
  for (bool first = true;; first = false) {
    const bool stops = how.at_stop == Play::AtStop::end || (how.at_stop == Play::AtStop::end_unless_there && !first);
    const bool last = session.turn() >= how.to_turn || (how.until && how.until()) || (stops && session.stopped());
    if (how.observe) how.observe(last);
    if (last) return;
    session.play_turn();
  }
}

} // namespace clashlab
