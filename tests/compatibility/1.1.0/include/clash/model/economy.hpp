// What the `economy` slot supplies. One unit of food feeds a thousand people for a turn.
// All money is in province.cash, province.bounty_fund, merchant.cash and civ.treasury.
#pragma once

#include <clash/model/realm.hpp>

namespace clash {

namespace square {
inline constexpr Field<Square, Per<Sector>> workers{
    "workers", "People at work in each sector", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Square, Per<Sector>> developed{
    "developed",
    "Capital on the sites of each sector; war and riots may destroy some",
    {.unit = "bundles", .range = not_negative}};
inline constexpr Field<Square, Per<Sector>> site_adjustment{
    "site_adjustment", "Sites gained by chance or lost to depletion", {.unit = "sites"}};
inline constexpr Field<Square, Per<Direction, int>> roads{
    "roads",
    "Road toward each neighbour: -1 none, 0 planned or ruined, then better",
    {.range = {-1, 3}, .initial = Per<Direction, int>::all(-1)}};
inline constexpr Field<Square, double> capacity{
    "capacity", "People whom the square could feed", {.unit = "thousands", .range = not_negative, .initial = 10}};
inline constexpr Field<Square, double> wage{
    "wage", "Food that a newcomer's work would buy, per head", {.range = not_negative, .initial = 1}};
} // namespace square

namespace province {
inline constexpr Field<Province, double> cash{
    "cash", "Cash that its households hold", {.unit = "cash", .range = not_negative}};
inline constexpr Field<Province, Per<Good>> output{"output", "What it made this turn", {.range = not_negative}};
inline constexpr Field<Province, Per<Good>> price{
    "price", "What each good sold for", {.unit = "cash", .range = not_negative, .initial = Per<Good>::all(1)}};
inline constexpr Field<Province, double> income{
    "income", "What its output sold for", {.unit = "cash", .range = not_negative}};
inline constexpr Field<Province, double> wealth{
    "wealth", "Its output at fixed prices, to compare across turns and models", {.range = not_negative}};
inline constexpr Field<Province, double> farm_share{
    "farm_share", "Share of its workers who farm", {.range = zero_to_one, .initial = 0.75}};
inline constexpr Field<Province, double> rent_share{
    "rent_share", "Share of income that sites earn", {.range = zero_to_one, .initial = 0.25}};
inline constexpr Field<Province, double> profit_share{
    "profit_share", "Share of income that capital earns", {.range = zero_to_one, .initial = 0.15}};
inline constexpr Field<Province, double> food_per_head{
    "food_per_head", "Food eaten, where 1 is enough", {.range = not_negative, .initial = 1}};
inline constexpr Field<Province, double> life_level{
    "life_level", "Real income per head, against the mean of its civ", {.range = not_negative, .initial = 1}};
inline constexpr Field<Province, Per<Infra>> infrastructure{
    "infrastructure", "How well it is provided with each kind", {.range = zero_to_one}};
inline constexpr Field<Province, double> tax_income{
    "tax_income", "Tax that reached the treasury this turn", {.unit = "cash", .range = not_negative}};
inline constexpr Field<Province, double> research_effort{
    "research_effort", "Services that the state bought for research this turn", {.range = not_negative}};
inline constexpr Field<Province, double> harvest{
    "harvest", "Multiplies farm output", {.range = {0, 10}, .shares = Shares::multiply}};
inline constexpr Field<Province, double> productivity{
    "productivity", "Multiplies all output", {.range = {0, 10}, .shares = Shares::multiply}};
inline constexpr Field<Province, double> investment{
    "investment", "Multiplies what households invest", {.range = {0, 2}, .shares = Shares::multiply}};
inline constexpr Field<Province, double> corruption{
    "corruption", "Multiplies the tax that officials keep", {.range = {0, 10}, .shares = Shares::multiply}};
inline constexpr Field<Province, double> tax_evasion{
    "tax_evasion", "Share of the tax due that is not paid", {.range = zero_to_one, .shares = Shares::add}};
inline constexpr Field<Province, double> forage{
    "forage", "Food that armies take from its market", {.range = not_negative, .shares = Shares::add}};
} // namespace province

namespace civ {
inline constexpr Field<Civ, double> army_food{
    "army_food", "Food bought for the army this turn", {.range = not_negative}};
inline constexpr Field<Civ, double> army_equipment{
    "army_equipment", "Equipment bought for the army this turn", {.unit = "bundles", .range = not_negative}};
inline constexpr Field<Civ, double> tax_income{"tax_income", "Tax that reached the treasury this turn",
                                               sum(province::tax_income, province::civ)};
inline constexpr Field<Civ, double> income{"income", "What its output sold for", sum(province::income, province::civ)};
inline constexpr Field<Civ, double> wealth{"wealth", "Its output at fixed prices",
                                           sum(province::wealth, province::civ)};
} // namespace civ

inline constexpr auto economy_fields = fields_of(
    square::workers, square::developed, square::site_adjustment, square::roads, square::capacity, square::wage,
    province::cash, province::output, province::price, province::income, province::wealth, province::farm_share,
    province::rent_share, province::profit_share, province::food_per_head, province::life_level,
    province::infrastructure, province::tax_income, province::research_effort, province::harvest,
    province::productivity, province::investment, province::corruption, province::tax_evasion, province::forage,
    civ::army_food, civ::army_equipment, civ::tax_income, civ::income, civ::wealth);

} // namespace clash
