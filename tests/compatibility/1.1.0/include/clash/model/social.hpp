// What the `social` slot supplies: cultures, classes, attitudes and unrest.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

CLASH_ENUM(Family, nuclear, extended, clan);

CLASH_ENUM(Action, protest, riot, evade_tax, preach, desert);

namespace culture {
inline constexpr Field<Culture, Text> name{"name", "What it is called"};
inline constexpr Field<Culture, Civ> civ{"civ", "The civ that it arose in; none for natives"};
inline constexpr Field<Culture, Culture> parent{"parent", "The culture that it split from"};
inline constexpr Field<Culture, double> traditionalism{
    "traditionalism", "Love of the old ways", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Culture, double> rigidity{
    "rigidity", "How hard it is to change class", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Culture, double> authority{
    "authority", "Acceptance of authority", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Culture, double> education{
    "education", "Regard for learning", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Culture, double> nationalism{
    "nationalism", "Pride in the nation", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Culture, double> provincialism{
    "provincialism", "Care for the province before the state", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Culture, double> humanism{
    "humanism", "Regard for other people", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Culture, Family> family{"family", "The shape of the family"};
inline constexpr Field<Culture, int> physique{
    "physique", "Physical traits; equal numbers look alike", {.range = not_negative}};
inline constexpr Field<Culture, int> language{
    "language", "Equal numbers understand each other", {.range = not_negative}};
} // namespace culture

namespace culture_attitude {
inline constexpr Field<CultureAttitude, Culture> culture{
    "culture", "Whose view this is", {.on_remove = OnRemove::go_too}};
inline constexpr Field<CultureAttitude, Culture> other{"other", "Of whom", {.on_remove = OnRemove::go_too}};
inline constexpr Field<CultureAttitude, double> attitude{"attitude", "From hatred to love", {.range = {-1, 1}}};
} // namespace culture_attitude

namespace square {
inline constexpr Field<Square, std::array<Culture, 3>> cultures{"cultures",
                                                                "Its three largest cultures, the largest first"};
inline constexpr Field<Square, std::array<double, 3>> culture_shares{
    "culture_shares", "Their shares of the people; the rest are too few to track", {.range = zero_to_one}};
} // namespace square

namespace social_class {
inline constexpr Field<SocialClass, Civ> civ{"civ", "Where", {.on_remove = OnRemove::go_too}};
inline constexpr Field<SocialClass, Rank> rank{"rank", "Which class"};
inline constexpr Field<SocialClass, double> share{"share", "Its share of the civ's people", {.range = zero_to_one}};
inline constexpr Field<SocialClass, double> life_level{
    "life_level", "Its share of the civ's earnings", {.range = zero_to_one}};
inline constexpr Field<SocialClass, Per<Rank>> attitudes{
    "attitudes", "What it thinks of each class, from hatred to love", {.range = {-1, 1}}};
inline constexpr Field<SocialClass, double> unrest{
    "unrest", "Share of it that is in open protest", {.range = zero_to_one}};
} // namespace social_class

namespace demography {
inline constexpr Field<Demography, Province> province{"province", "Where", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Demography, Culture> culture{"culture", "Of which culture"};
inline constexpr Field<Demography, Religion> religion{"religion", "Of which religion"};
inline constexpr Field<Demography, Per<Rank>> people{
    "people", "How many in each class", {.unit = "thousands", .range = not_negative}};
} // namespace demography

namespace agent {
inline constexpr Field<Agent, Civ> civ{"civ", "Where", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Agent, Culture> culture{"culture", "Of which culture", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Agent, Rank> rank{"rank", "Of which class"};
inline constexpr Field<Agent, Religion> religion{"religion", "Of which religion", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Agent, double> people{"people", "How many", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Agent, double> unrest{"unrest", "Share of them who are in open protest", {.range = zero_to_one}};
inline constexpr Field<Agent, Per<Action>> triggers{"triggers",
                                                    "The unrest above which they take each action; 1 for never",
                                                    {.range = zero_to_one, .initial = Per<Action>::all(1)}};
} // namespace agent

namespace province {
inline constexpr Field<Province, Culture> culture{"culture", "The culture with the most people"};
inline constexpr Field<Province, Per<Rank>> classes{
    "classes", "Share of its people in each class", {.range = zero_to_one, .initial = {0.02, 0.07, 0.89, 0.01, 0.01}}};
inline constexpr Field<Province, double> unrest{
    "unrest", "Share of its people in open protest", {.range = zero_to_one}};
inline constexpr Field<Province, double> hardship{
    "hardship", "How hard life feels", {.range = zero_to_one, .initial = 0.25}};
inline constexpr Field<Province, double> legitimacy{
    "legitimacy", "How far its people accept their rulers", {.range = zero_to_one, .initial = 0.7}};
inline constexpr Field<Province, double> signal{
    "signal", "How strongly word from the capital arrives", {.range = zero_to_one, .initial = 1}};
inline constexpr Field<Province, double> discontent{
    "discontent", "Adds to the hardship that people feel", {.range = {-1, 1}, .shares = Shares::add}};
} // namespace province

namespace civ {
inline constexpr Field<Civ, double> cohesion{
    "cohesion", "How well its people pull together", {.range = zero_to_one, .initial = 0.5}};
} // namespace civ

inline constexpr auto social_fields = fields_of(
    culture::name, culture::civ, culture::parent, culture::traditionalism, culture::rigidity, culture::authority,
    culture::education, culture::nationalism, culture::provincialism, culture::humanism, culture::family,
    culture::physique, culture::language, culture_attitude::culture, culture_attitude::other,
    culture_attitude::attitude, square::cultures, square::culture_shares, social_class::civ, social_class::rank,
    social_class::share, social_class::life_level, social_class::attitudes, social_class::unrest, demography::province,
    demography::culture, demography::religion, demography::people, agent::civ, agent::culture, agent::rank,
    agent::religion, agent::people, agent::unrest, agent::triggers, province::culture, province::classes,
    province::unrest, province::hardship, province::legitimacy, province::signal, province::discontent, civ::cohesion);

} // namespace clash
