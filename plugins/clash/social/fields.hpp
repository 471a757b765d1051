// What clash.social keeps beyond the standard fields.
#pragma once

#include <clash/plugin.hpp>

#include "rules.hpp"

namespace clash_social {
using namespace clash;

CLASH_ENUM(Cause, hunger, taxes, poverty, discrimination, troubles, policy, remoteness, foreign_rule, faith);

/// The two greatest grievances, in words.
inline std::string chief_causes(Per<Cause> grievances) {
  static constexpr Per<Cause, const char*> words{{"hunger", "taxes", "poverty", "discrimination", "recent troubles",
                                                  "unwanted policies", "a distant capital", "foreign rule",
                                                  "an alien state religion"}};
  const auto next = [&] {
    double* greatest = std::ranges::max_element(grievances);
    *greatest = -1;
    return words.values[greatest - grievances.begin()];
  };
  const char* first = next();
  return sentence(first, " and ", next());
}

inline constexpr Field<Province, double> shock_field{
    "shock", "What recent events add to its hardship", {.range = {-1, 1}}};
inline constexpr Field<Province, Per<Cause>> grievances_field{
    "grievances", "What each cause adds to its people's hardship, or takes from legitimacy", {.range = zero_to_one}};
inline constexpr Field<Province, double> cohesion_field{
    "cohesion", "How well its people pull together", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Province, double> sermons_field{
    "sermons", "Share of its clergy who preach against the state", {.range = zero_to_one}};
inline constexpr Field<Province, int> revolt_rest_field{
    "next_revolt", "The first turn in which it may revolt again", {.range = not_negative}};
inline constexpr Field<Province, int> riot_rest_field{
    "next_riot_news", "The first turn in which a riot there is news again", {.range = not_negative}};
inline constexpr Field<Province, List<Demography>> groups_field{"groups", "Its people, by culture and religion",
                                                                inverse(demography::province)};

inline constexpr Field<Culture, double> people_field{
    "people", "How many of it live in provinces", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Culture, double> strain_field{
    "strain", "Share of its recent past spent at war or under foreign rule", {.range = zero_to_one}};

inline constexpr Field<CultureAttitude, int> apart_field{
    "apart", "How long since the two met", {.unit = "turns", .range = not_negative}};
inline constexpr Field<CultureAttitude, int> trade_field{
    "trading_until", "The turn in which their trade is no longer felt", {.range = not_negative}};

inline constexpr Field<Agent, Per<Action>> acting_field{
    "acting", "How many of them took each action this turn", {.unit = "thousands", .range = not_negative}};

} // namespace clash_social
