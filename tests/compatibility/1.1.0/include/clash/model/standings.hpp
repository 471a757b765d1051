// What a model that watches the race between civs reports. The fields are standard so that the
// stacks' metrics stand when its slot is `none`; no rule of the game reads them.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace world {
inline constexpr Field<World, int> lead_changes{
    "lead_changes", "How often the lead has changed hands since the opening", {.range = not_negative}};
inline constexpr Field<World, double> runaway_leader{
    "runaway_leader", "Rank correlation of the contenders' early and present standings", {.range = {-1, 1}}};
inline constexpr Field<World, double> survival{
    "survival", "Share of the contenders that are alive", {.range = zero_to_one, .initial = 1}};
inline constexpr Field<World, double> fairness{"fairness",
                                               "1 if all contenders started with equal land, 0 if one had it all",
                                               {.range = zero_to_one, .initial = 1}};
} // namespace world

inline constexpr auto standings_fields =
    fields_of(world::lead_changes, world::runaway_leader, world::survival, world::fairness);

} // namespace clash
