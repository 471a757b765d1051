// The two arms of a question, as games that are played turn by turn beside each other.
#pragma once

#include "session/play.hpp"

namespace clashlab::lab {

/// The game of arm 0 or 1 on one seed, constructed and not yet begun.
using MakeGame = std::function<std::unique_ptr<Session>(int arm)>;

inline bool is_over(const Session& game) { return game.stopped() || game.turn() >= game.scenario().turns; }
inline void play_a_turn(Session& game) { play(game, {std::min(game.turn() + 1, game.scenario().turns)}); }
inline double value_of(Session& game, int metric) {
  return game.lua().number(game.scenario().metrics[metric].expression);
}

} // namespace clashlab::lab
