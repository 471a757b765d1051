// What the ruler remembers, beside the standard fields.
#pragma once

#include <clash/plugin.hpp>

namespace clash_ruler {
using namespace clash;

CLASH_ENUM(Office, none, ruler, administrator, general, rebel);

namespace own {
inline constexpr Field<Character, Office> office{"office", "The post held"};
inline constexpr Field<Character, Province> rising{"rising", "The province that he leads in revolt"};

inline constexpr Field<Relation, int> war_began{
    "war_began", "The turn in which their war began; -1 in peace", {.range = {-1, unbounded}, .initial = -1}};
inline constexpr Field<Relation, double> weariness{"weariness", "How tired it is of this war", {.range = {0, 10}}};
inline constexpr Field<Relation, int> provinces_won{
    "provinces_won", "Provinces that it has taken from the other in this war", {.range = not_negative}};
inline constexpr Field<Relation, int> tribute_turns{
    "tribute_turns", "Turns for which it must still pay the other", {.range = not_negative}};
inline constexpr Field<Relation, double> closeness{
    "closeness", "1 with a common border, less across open land or a strait, 0 out of reach", {.range = zero_to_one}};
inline constexpr Field<Relation, double> kin{
    "kin", "Share of the other's border people who are of its own culture", {.range = zero_to_one}};
inline constexpr Field<Relation, double> border_edge{
    "border_edge", "How far its border squares outmatch those that face them", {.range = {-1, 1}}};
inline constexpr Field<Relation, double> purchases{
    "purchases", "What its merchants buy from the other in a turn", {.unit = "cash", .range = not_negative}};
inline constexpr Field<Relation, double> war_score{"war_score", "How tempting a war looked when it was last weighed"};

inline constexpr Field<Civ, double> free_land{
    "free_land", "How much land it can still settle, where 1 is plenty", {.range = zero_to_one}};
inline constexpr Field<Civ, double> exposure{"exposure", "How open its front line lies", {.range = zero_to_one}};
inline constexpr Field<Civ, List<Relation>> relations{"relations", "Its views of other civs", inverse(relation::civ)};
inline constexpr Field<Civ, List<Character>> court{"court", "The characters who serve it", inverse(character::civ)};
inline constexpr Field<Civ, List<TaskForce>> commands{"commands", "Its task forces", inverse(task_force::civ)};
} // namespace own

} // namespace clash_ruler
