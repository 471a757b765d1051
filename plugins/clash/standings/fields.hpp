// All that the standings remember and report.
#pragma once

#include <clash/data_model.hpp>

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
inline constexpr Field<World, int> lead_changes_field{
    "lead_changes", "How often the lead has changed hands since the opening", {.range = not_negative}};
inline constexpr Field<World, double> runaway_field{
    "runaway_leader", "Rank correlation of the contenders' early and present standings", {.range = {-1, 1}}};
inline constexpr Field<World, double> survival_field{
    "survival", "Share of the contenders that are alive", {.range = zero_to_one, .initial = 1}};
inline constexpr Field<World, double> fairness_field{"fairness",
                                                     "1 if all contenders started with equal land, 0 if one had it all",
                                                     {.range = zero_to_one, .initial = 1}};

} // namespace standings
