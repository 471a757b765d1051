// What the `population` slot supplies, beside square.pop, square.city and new provinces.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace migration {
inline constexpr Field<Migration, Square> from{"from", "The square that they left"};
inline constexpr Field<Migration, Square> to{"to", "The square whose pop now includes them"};
inline constexpr Field<Migration, double> people{"people", "How many", {.unit = "thousands", .range = not_negative}};
} // namespace migration

namespace province {
inline constexpr Field<Province, double> health{"health", "How well its people resist disease", {.range = zero_to_one}};
inline constexpr Field<Province, double> births{
    "births", "People born this turn", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Province, double> deaths{
    "deaths", "People who died this turn, other than in war", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Province, double> fertility{
    "fertility", "Multiplies the birth rate", {.range = {0, 10}, .shares = Shares::multiply}};
inline constexpr Field<Province, double> mortality{
    "mortality", "Adds to the share of people who die in a turn", {.range = {-1, 1}, .shares = Shares::add}};
} // namespace province

inline constexpr auto population_fields =
    fields_of(migration::from, migration::to, migration::people, province::health, province::births, province::deaths,
              province::fertility, province::mortality);

} // namespace clash
