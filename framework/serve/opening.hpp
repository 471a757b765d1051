// From a recipe to a game that has begun.
#pragma once

#include "serve/branch.hpp"

namespace clashlab::serve {

std::unique_ptr<Session> open_game(const Workshop& workshop, const Recipe& recipe);
/// At turn 0, from the files as they are now. A game that came in a save begins from what `played` holds of it.
std::unique_ptr<Session> begin_again(const Workshop& workshop, const Recipe& recipe, Session& played);

} // namespace clashlab::serve
