// The levers of a game, whichever models have declared them.
#pragma once

#include "host/game.hpp"

namespace clashlab {

/// Each once, in the order of the slots.
std::vector<const Lever*> levers_of(const std::vector<Slot*>& slots);
std::vector<const Lever*> levers_of(const Game& game);
/// A name that is not among them is bad input.
const Lever& find_lever(const std::vector<const Lever*>& levers, const std::string& name);

/// A number in its range, or "auto" for CLASH_UNSET.
double lever_value(const Lever& lever, std::string_view text);
void set_lever(const Lever& lever, int civ, double value);

} // namespace clashlab
