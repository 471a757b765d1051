// What the standings remember.
#pragma once

#include <clash/data_model.hpp>
#include <clash/model/standings.hpp>

namespace standings {
using namespace clash;

inline constexpr Field<Civ, bool> contender_field{"contender", "Whether it was alive when the standings began"};
inline constexpr Field<Civ, double> start_land_field{
    "start_land", "Farm sites that lay in reach of its start", {.unit = "sites", .range = not_negative}};
inline constexpr Field<Civ, double> score_field{
    "standing", "What the standings rank it by; 0 once it has fallen", {.range = not_negative}};
inline constexpr Field<Civ, double> early_score_field{
    "early_standing", "Its standing when the opening ended", {.range = not_negative}};

inline constexpr Field<World, int> began_field{
    "standings_began", "The turn in which the contenders were entered", {.range = not_negative}};
inline constexpr Field<World, Civ> leader_field{"leader", "The civ that is ahead"};

} // namespace standings
