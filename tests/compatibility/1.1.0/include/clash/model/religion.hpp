// What the `religion` slot supplies: faiths and their shares.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

CLASH_ENUM(Creed, polytheism, monotheism);

namespace religion {
inline constexpr Field<Religion, Text> name{"name", "What it is called"};
inline constexpr Field<Religion, Creed> kind{"kind", "Whether it has many gods or one"};
inline constexpr Field<Religion, Civ> civ{"civ",
                                          "The civ that a polytheism belongs to; a monotheism belongs to the world"};
inline constexpr Field<Religion, Religion> parent{"parent", "The religion that it split from"};
inline constexpr Field<Religion, double> sacrifice{
    "sacrifice", "A polytheism's taste for human sacrifice", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Religion, double> sky{
    "sky", "How far a polytheism looks to the sky", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Religion, double> nature{
    "nature", "How far a polytheism looks to nature", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Religion, double> evilness{
    "evilness", "How cruel a polytheism's gods are", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Religion, double> tolerance{
    "tolerance", "How well it bears other faiths", {.range = zero_to_one, .initial = 0.5}};
inline constexpr Field<Religion, double> individualism{
    "individualism", "How far a monotheism speaks to the single soul", {.range = zero_to_one, .initial = 0.5}};
} // namespace religion

namespace religion_attitude {
inline constexpr Field<ReligionAttitude, Religion> religion{
    "religion", "Whose view this is", {.on_remove = OnRemove::go_too}};
inline constexpr Field<ReligionAttitude, Religion> other{"other", "Of whom", {.on_remove = OnRemove::go_too}};
inline constexpr Field<ReligionAttitude, double> attitude{"attitude", "From hatred to love", {.range = {-1, 1}}};
} // namespace religion_attitude

namespace faith {
inline constexpr Field<Faith, Province> province{"province", "Where", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Faith, Religion> religion{"religion", "Which religion", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Faith, Per<Rank>> share{"share", "Share of each class that follows it", {.range = zero_to_one}};
} // namespace faith

namespace province {
inline constexpr Field<Province, Religion> religion{"religion", "The religion with the most followers"};
inline constexpr Field<Province, List<Faith>> faiths{"faiths", "The religions that are followed here",
                                                     inverse(faith::province)};
} // namespace province

inline constexpr auto religion_fields =
    fields_of(religion::name, religion::kind, religion::civ, religion::parent, religion::sacrifice, religion::sky,
              religion::nature, religion::evilness, religion::tolerance, religion::individualism,
              religion_attitude::religion, religion_attitude::other, religion_attitude::attitude, faith::province,
              faith::religion, faith::share, province::religion, province::faiths);

} // namespace clash
