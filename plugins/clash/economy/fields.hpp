// The fields of clash.economy beyond the standard ones.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace economy {
using namespace clash;

inline constexpr Field<Province, Per<Good>> consumption_field{
    "consumption", "What its households and the state used this turn", {.range = not_negative}};
inline constexpr Field<Province, Per<Good>> backlog_field{
    "backlog", "Exports that were paid for and that it has yet to make good", {.range = not_negative}};
inline constexpr Field<Province, Per<Infra>> stock_field{
    "infrastructure_stock", "What stands of each kind of infrastructure", {.unit = "bundles", .range = not_negative}};
inline constexpr Field<Province, double> road_works_field{
    "road_works", "What is laid by for its next stretch of road", {.unit = "bundles", .range = not_negative}};

} // namespace economy
