// What clash.religion remembers beyond the standard fields.
#pragma once

#include <clash/plugin.hpp>

namespace clash_religion {
using namespace clash;

inline constexpr Field<Religion, double> zeal_field{
    "zeal", "The fervour of a young faith, which adds to its appeal and fades", {.range = zero_to_one}};
inline constexpr Field<ReligionAttitude, int> apart_field{
    "apart", "How long since their followers met", {.unit = "turns", .range = not_negative}};

} // namespace clash_religion
