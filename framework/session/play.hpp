// The one loop that plays turns, whoever asks for them.
#pragma once

#include "session/session.hpp"

namespace clashlab {

struct Play {
  /// What to do where the script says `stop`.
  enum class AtStop {
    end,
    end_unless_there, ///< a game that stands at a stop goes on, as at the console
    go_on             ///< as in a replay, since its history may have gone on
  };

  int to_turn;
  AtStop at_stop = AtStop::end;
  /// Asked before each turn; true ends the play.
  std::function<bool()> until = {};
  /// Called where the game stands at first, and then after each turn. `last` says that no turn will follow.
  std::function<void(bool last)> observe = {};
};

void play(Session& session, const Play& how);

/// To the scenario's last turn.
inline void play_out(Session& session, std::function<void(bool last)> observe = {}) {
  play(session, {.to_turn = session.scenario().turns, .observe = std::move(observe)});
}

} // namespace clashlab
