#include "history/step_replay.hpp"

namespace clashlab {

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
