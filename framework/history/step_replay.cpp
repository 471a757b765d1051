#include "history/step_replay.hpp"

#include "session/look_ahead.hpp"

namespace clashlab {

StepReplay::StepReplay(const Session::State& start, const SessionOptions& options)
    : scratch_{start, {options.catalog}} {
  scratch_.steering().begin_turn();
}

void StepReplay::move_to(const Session::State& start) {
  scratch_.restore(start);
  scratch_.steering().begin_turn(); // so that a step which looks ahead sees what it saw
}

Game& StepReplay::set_up(const WorldImage& before) {
  before.refill(world());
  scratch_.game().resume();
  return scratch_.game();
}

bool StepReplay::step(const std::string& slot) {
  Game& game = scratch_.game();
  game.enter(slot);
  try {
    game.call(*game.find(slot), Call::step);
  } catch (const Error&) {
    return false;
  }
  return true;
}

} // namespace clashlab
