// The economy draws the weather, and the population model names it as the cause of a famine.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash_family {

inline constexpr clash::Field<clash::Province, double> weather_field{
    "weather", "What this turn's weather multiplied its harvest by", {.range = {0, 2}, .initial = 1}};

} // namespace clash_family
