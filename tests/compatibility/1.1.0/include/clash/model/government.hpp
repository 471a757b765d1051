// What the `government` slot supplies: class power and policy.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace social_class {
inline constexpr Field<SocialClass, double> power{"power", "Its share of political power", {.range = zero_to_one}};
inline constexpr Field<SocialClass, Per<Policy>> wishes{
    "wishes", "The policy that it wants", {.range = {0, 100}, .initial = {25, 50, 0, 0, 50, 0}}};
inline constexpr Field<SocialClass, double> influence{
    "influence", "Adds to the power that it tends toward", {.range = {-1, 1}, .shares = Shares::add}};
} // namespace social_class

namespace civ {
inline constexpr Field<Civ, Per<Policy>> policy{
    "policy", "What was agreed; a tax of 100 is a rate of 40%", {.range = {0, 100}, .initial = {25, 50, 0, 0, 50, 0}}};
inline constexpr Field<Civ, double> ruler_power{
    "ruler_power", "The ruler's share of political power", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Civ, Word> government{"government", "What its form of government is called"};
} // namespace civ

inline constexpr auto government_fields = fields_of(social_class::power, social_class::wishes, social_class::influence,
                                                    civ::policy, civ::ruler_power, civ::government);

} // namespace clash
