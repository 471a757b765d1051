// What the `research` slot supplies. Ten levels are about one doubling of knowledge; a game of 500
// turns goes from 0 to about 60.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace civ {
inline constexpr Field<Civ, Per<Tech>> tech{
    "tech", "Its level in each field", {.unit = "levels", .range = not_negative}};
inline constexpr Field<Civ, double> tech_level{
    "tech_level", "The mean of its levels", {.unit = "levels", .range = not_negative}};
inline constexpr Field<Civ, double> research_points{
    "research_points", "Points that it earned this turn", {.unit = "points", .range = not_negative}};
inline constexpr Field<Civ, double> inventiveness{
    "inventiveness", "Multiplies the research points that it earns", {.range = {0, 10}, .shares = Shares::multiply}};
} // namespace civ

namespace tag {
inline constexpr Field<Tag, Civ> civ{"civ", "Whose", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Tag, Tech> field{"field", "Which field"};
inline constexpr Field<Tag, double> modifier{
    "modifier", "Multiplies the cost of projects with this tag", {.range = not_negative, .initial = 1}};
inline constexpr Field<Tag, int> finished{
    "finished", "How many projects with this tag it has finished", {.range = not_negative}};
} // namespace tag

namespace project {
inline constexpr Field<Project, Text> name{"name", "What it is called"};
inline constexpr Field<Project, double> cost{
    "cost", "What it costs before modifiers", {.unit = "points", .range = not_negative}};
inline constexpr Field<Project, Per<Tech, bool>> tags{"tags", "The fields that it belongs to"};
inline constexpr Field<Project, int> tag_number{
    "tag_number", "How many projects of its tags a civ is expected to have by then", {.range = not_negative}};
inline constexpr Field<Project, std::array<Project, 2>> prerequisites{"prerequisites", "What must be finished first"};
inline constexpr Field<Project, std::array<Word, 2>> situations{"situations",
                                                                "What in the game changes its cost or forbids it"};
inline constexpr Field<Project, std::array<Word, 2>> effects{"effects", "What finishing it does"};
} // namespace project

namespace progress {
inline constexpr Field<Progress, Civ> civ{"civ", "Whose", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Progress, Project> project{"project", "On what", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Progress, double> points{
    "points", "Points put into it", {.unit = "points", .range = not_negative}};
inline constexpr Field<Progress, bool> done{"done", "Whether it is finished"};
} // namespace progress

namespace unlock {
inline constexpr Field<Unlock, Civ> civ{"civ", "To whom", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Unlock, Word> what{
    "what", "A unit type, sea_travel, paved_roads or monotheism, which it may have whatever its levels"};
} // namespace unlock

inline constexpr auto research_fields =
    fields_of(civ::tech, civ::tech_level, civ::research_points, civ::inventiveness, tag::civ, tag::field, tag::modifier,
              tag::finished, project::name, project::cost, project::tags, project::tag_number, project::prerequisites,
              project::situations, project::effects, progress::civ, progress::project, progress::points, progress::done,
              unlock::civ, unlock::what);

} // namespace clash
