// What the `ruler` slot supplies: characters, and intentions.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace character {
inline constexpr Field<Character, Text> name{"name", "What he or she is called"};
inline constexpr Field<Character, Civ> civ{"civ", "Whom he or she serves"};
inline constexpr Field<Character, Culture> culture{"culture", "The culture of birth"};
inline constexpr Field<Character, Religion> religion{"religion", "The faith held"};
inline constexpr Field<Character, Rank> rank{"rank", "The class of birth"};
inline constexpr Field<Character, double> age{
    "age", "How old", {.unit = "years", .range = not_negative, .initial = 25}};
inline constexpr Field<Character, double> administration{
    "administration", "Skill against corruption", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Character, double> generalship{
    "generalship", "Skill in battle", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Character, double> charisma{
    "charisma", "Hold on the people", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Character, double> learning{
    "learning", "Care for research", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Character, double> ambition{
    "ambition", "Hunger for power", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Character, double> loyalty{
    "loyalty", "Faithfulness to the ruler", {.range = zero_to_one, .initial = 0.5}};
} // namespace character

namespace relation {
inline constexpr Field<Relation, Civ> civ{"civ", "Whose view this is", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Relation, Civ> other{"other", "Of whom", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Relation, bool> war{"war", "Whether they are at war"};
inline constexpr Field<Relation, bool> allied{"allied", "Whether they are allies"};
inline constexpr Field<Relation, int> truce_until{
    "truce_until", "The turn before which neither may declare war", {.range = not_negative}};
} // namespace relation

namespace civ {
inline constexpr Field<Civ, Character> ruler{"ruler", "Who rules it"};
inline constexpr Field<Civ, Per<Policy>> wishes{
    "wishes", "The policy that the ruler would choose", {.range = {0, 100}, .initial = {25, 50, 0, 0, 50, 0}}};
inline constexpr Field<Civ, Per<Spending>> budget{
    "budget", "How the state's spending is shared", {.range = zero_to_one, .initial = {0.45, 0.15, 0.4}}};
inline constexpr Field<Civ, double> savings_goal{
    "savings_goal", "What the ruler wants left in the treasury", {.unit = "cash", .range = not_negative}};
inline constexpr Field<Civ, Per<Sector>> sector_priority{"sector_priority",
                                                         "Weights for investment that the state directs",
                                                         {.range = not_negative, .initial = Per<Sector>::all(1)}};
inline constexpr Field<Civ, Per<Tech>> research_priority{
    "research_priority", "Weights for the fields of research", {.range = not_negative, .initial = Per<Tech>::all(1)}};
inline constexpr Field<Civ, bool> at_war{"at_war", "Whether it is at war with anyone",
                                         any(relation::war, relation::civ)};
} // namespace civ

namespace province {
inline constexpr Field<Province, Character> administrator{"administrator", "Who governs it"};
inline constexpr Field<Province, double> tax_rate{
    "tax_rate", "Share of receipts taken as tax", {.range = zero_to_one, .initial = 0.1}};
inline constexpr Field<Province, double> bounty_grant{
    "bounty_grant", "What the treasury gave this turn to lure immigrants", {.unit = "cash", .range = not_negative}};
inline constexpr Field<Province, double> bounty_fund{"bounty_fund",
                                                     "What is left to lure immigrants; the population slot pays it out",
                                                     {.unit = "cash", .range = not_negative}};
inline constexpr Field<Province, double> bounty_per_head{
    "bounty_per_head", "What a thousand immigrants are paid", {.unit = "cash", .range = not_negative}};
} // namespace province

namespace task_force {
inline constexpr Field<TaskForce, Character> general{"general", "Who leads it"};
} // namespace task_force

inline constexpr auto ruler_fields =
    fields_of(character::name, character::civ, character::culture, character::religion, character::rank, character::age,
              character::administration, character::generalship, character::charisma, character::learning,
              character::ambition, character::loyalty, relation::civ, relation::other, relation::war, relation::allied,
              relation::truce_until, civ::ruler, civ::wishes, civ::budget, civ::savings_goal, civ::sector_priority,
              civ::research_priority, civ::at_war, province::administrator, province::tax_rate, province::bounty_grant,
              province::bounty_fund, province::bounty_per_head, task_force::general);

} // namespace clash
