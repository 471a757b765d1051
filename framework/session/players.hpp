// A player is a model that plays one civ. It sets that civ's levers, gives its orders, and writes nothing else
// but its own row of the fields of `civ` that it declares.
#pragma once

#include "host/game.hpp"

namespace clashlab {

/// Holds `model`, which may be null, to those rules, and sets the levers that the scenario gives the slot.
std::unique_ptr<Model> seat_player(Slot& slot, std::unique_ptr<Model> model);
/// The lever by which a model that plays every civ is told to leave one alone; null if there is none.
const Lever* autopilot_of(const Game& game);
/// By name or id, or CLASH_NO_ROW. Of several with one name it is the oldest, so a newborn takes no player.
int civ_called(World& world, const std::string& name);
/// The row of the civ that the slot plays. If there is none, that is bad input.
int civ_played_by(const Slot& slot);
/// Bad input unless each player has a civ, and no civ has two.
void check_seats(const Game& game);
/// The same for one player, before it joins.
void check_seat(World& world, const SlotConfig& player, const std::vector<SlotConfig>& all);

/// The rows of the civs with the highest score.
std::vector<int> winners_of(const std::vector<double>& scores);

} // namespace clashlab
