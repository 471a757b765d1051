// What the `military` slot supplies: units, task forces, and who holds each square.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace task_force {
inline constexpr Field<TaskForce, Civ> civ{"civ", "Whom it serves; none for rebels"};
inline constexpr Field<TaskForce, Square> square{"square", "Where it stands"};
inline constexpr Field<TaskForce, int> recon{
    "recon", "Radius of the zone that it sees", {.unit = "squares", .range = not_negative}};
inline constexpr Field<TaskForce, double> supply{
    "supply", "Share of its needs that are met", {.range = zero_to_one, .initial = 1}};
} // namespace task_force

namespace reserve {
inline constexpr Field<Reserve, Province> province{"province", "Where its units wait", {.on_remove = OnRemove::go_too}};
} // namespace reserve

namespace unit {
inline constexpr Field<Unit, Word> type{"type", "What sort of unit it is"};
inline constexpr Field<Unit, Civ> civ{"civ", "Whom it serves; none for rebels"};
inline constexpr Field<Unit, Domain> domain{"domain", "Where it moves"};
inline constexpr Field<Unit, double> soldiers{"soldiers", "People in it", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Unit, Per<Domain>> combat{
    "combat", "Combat value against each domain", {.range = not_negative, .initial = {1, 0, 0}}};
inline constexpr Field<Unit, int> recon{
    "recon", "Radius of the zone that it sees", {.unit = "squares", .range = not_negative, .initial = 1}};
inline constexpr Field<Unit, Province> home{"home", "The province that supports it"};
inline constexpr Field<Unit, TaskForce> task_force{
    "task_force", "The task force that it is in, unless it is in reserve", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Unit, Reserve> reserve{
    "reserve", "The reserve that it is in, unless it is in the field", {.on_remove = OnRemove::go_too}};
} // namespace unit

namespace task_force {
inline constexpr Field<TaskForce, List<Unit>> units{"units", "Its units", inverse(unit::task_force)};
inline constexpr Field<TaskForce, double> soldiers{"soldiers", "People in it", sum(unit::soldiers, unit::task_force)};
} // namespace task_force

namespace reserve {
inline constexpr Field<Reserve, List<Unit>> units{"units", "Its units", inverse(unit::reserve)};
} // namespace reserve

namespace square {
inline constexpr Field<Square, List<TaskForce>> task_forces{"task_forces", "The task forces that stand here",
                                                            inverse(task_force::square)};
inline constexpr Field<Square, double> military_power{
    "military_power", "What its people and their task forces could put up in defence", {.range = not_negative}};
inline constexpr Field<Square, bool> front_line{"front_line", "Whether it lies open to an enemy"};
inline constexpr Field<Square, int> foreign_neighbours{
    "foreign_neighbours", "Land squares beside it that its civ does not hold", {.range = {0, 8}}};
} // namespace square

namespace province {
inline constexpr Field<Province, List<Unit>> units{"units", "The units that it supports", inverse(unit::home)};
inline constexpr Field<Province, double> soldiers{"soldiers", "People in the units that it supports",
                                                  sum(unit::soldiers, unit::home)};
inline constexpr Field<Province, double> garrison{
    "garrison", "Soldiers of its civ who stand in it", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Province, double> desertion{"desertion",
                                                   "Share of the soldiers it supports who go home each turn",
                                                   {.range = zero_to_one, .shares = Shares::add}};
} // namespace province

namespace civ {
inline constexpr Field<Civ, double> soldiers{"soldiers", "People in its units", sum(unit::soldiers, unit::civ)};
inline constexpr Field<Civ, double> military_power{
    "military_power", "What its army is worth in battle", {.range = not_negative}};
inline constexpr Field<Civ, double> war_losses{
    "war_losses", "Soldiers whom it lost this turn", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Civ, double> morale{"morale",
                                           "Multiplies the losses that its armies bear before they break",
                                           {.range = {0, 10}, .shares = Shares::multiply}};
} // namespace civ

inline constexpr auto military_fields = fields_of(
    task_force::civ, task_force::square, task_force::recon, task_force::supply, reserve::province, unit::type,
    unit::civ, unit::domain, unit::soldiers, unit::combat, unit::recon, unit::home, unit::task_force, unit::reserve,
    task_force::units, task_force::soldiers, reserve::units, square::task_forces, square::military_power,
    square::front_line, square::foreign_neighbours, province::units, province::soldiers, province::garrison,
    province::desertion, civ::soldiers, civ::military_power, civ::war_losses, civ::morale);

} // namespace clash
