// Who lives where and who holds what. The `start` slot lays this out, and several slots change it.
// To conquer, split or secede, write only square.province or province.civ, and give a new row its
// parent: each model divides its own stocks in `init`. A province keeps its seat among its squares.
// Whoever takes the last province of a civ clears civ.alive. People outside provinces are natives.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace square {
inline constexpr Field<Square, double> pop{
    "pop", "People who live here, without soldiers in the field", {.unit = "thousands", .range = not_negative}};
inline constexpr Field<Square, Province> province{"province", "The province that it belongs to"};
inline constexpr Field<Square, bool> city{"city", "Whether it is urban"};
} // namespace square

namespace province {
inline constexpr Field<Province, Text> name{"name", "What it is called"};
inline constexpr Field<Province, Civ> civ{"civ", "Who rules it"};
inline constexpr Field<Province, Square> seat{"seat", "The square that it is ruled from"};
inline constexpr Field<Province, Province> parent{"parent", "The province that it was split or settled from"};
inline constexpr Field<Province, int> founded{
    "founded", "The turn in which its civ settled or conquered it", {.range = not_negative}};
inline constexpr Field<Province, List<Square>> squares{"squares", "Its squares", inverse(square::province)};
inline constexpr Field<Province, int> area{"area", "How many squares it has", count(square::province)};
inline constexpr Field<Province, double> pop{"pop", "People who live in it", sum(square::pop, square::province)};
} // namespace province

namespace square {
inline constexpr Field<Square, Civ> civ{"civ", "Who rules it", look_up(square::province, province::civ)};
} // namespace square

namespace civ {
inline constexpr Field<Civ, Text> name{"name", "What it is called"};
inline constexpr Field<Civ, bool> alive{"alive", "Whether it is still in the game", {.initial = true}};
inline constexpr Field<Civ, Civ> parent{"parent", "The civ that it broke from"};
inline constexpr Field<Civ, int> founded{"founded", "The turn in which it arose", {.range = not_negative}};
inline constexpr Field<Civ, Province> capital{"capital", "Where its ruler sits"};
inline constexpr Field<Civ, Square> origin{"origin", "The square that it calls 0,0"};
inline constexpr Field<Civ, Culture> culture{"culture", "Its ruling culture"};
inline constexpr Field<Civ, Religion> religion{"religion", "Its state religion"};
inline constexpr Field<Civ, double> treasury{"treasury", "Cash that the state holds", {.unit = "cash"}};
inline constexpr Field<Civ, List<Province>> provinces{"provinces", "Its provinces, in the order of their numbers",
                                                      inverse(province::civ)};
inline constexpr Field<Civ, int> area{"area", "How many squares it holds", sum(province::area, province::civ)};
inline constexpr Field<Civ, double> pop{"pop", "People whom it rules", sum(province::pop, province::civ)};
} // namespace civ

inline constexpr auto realm_fields =
    fields_of(square::pop, square::province, square::city, province::name, province::civ, province::seat,
              province::parent, province::founded, province::squares, province::area, province::pop, square::civ,
              civ::name, civ::alive, civ::parent, civ::founded, civ::capital, civ::origin, civ::culture, civ::religion,
              civ::treasury, civ::provinces, civ::area, civ::pop);

} // namespace clash
