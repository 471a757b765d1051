// The land itself. The host fills in the size and the coordinates, and the `map` slot the rest.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace world {
inline constexpr Field<World, int> turn{"turn", "The last turn played", {.range = not_negative}};
inline constexpr Field<World, int> width{"width", "Squares from west to east", {.range = not_negative}};
inline constexpr Field<World, int> height{"height", "Squares from north to south", {.range = not_negative}};
inline constexpr Field<World, Wrap> wrap{"wrap", "Which edges of the map meet"};
} // namespace world

namespace square {
inline constexpr Field<Square, int> x{"x", "Column, from 0 in the west", {.range = not_negative}};
inline constexpr Field<Square, int> y{"y", "Row, from 0 in the north", {.range = not_negative}};
inline constexpr Field<Square, Terrain> terrain{"terrain", "The lie of the land"};
inline constexpr Field<Square, bool> river{"river", "Whether a river runs here"};
inline constexpr Field<Square, Per<Direction, int>> rivers{
    "rivers", "Size of the river from the centre toward each neighbour", {.range = {0, 3}}};
inline constexpr Field<Square, bool> coast{"coast", "Whether this is land beside the sea"};
inline constexpr Field<Square, int> site_type{
    "site_type", "Which variety of its terrain this is; 0 is the usual one", {.range = not_negative}};
inline constexpr Field<Square, Per<Sector>> sites{
    "sites", "Places to work in each sector, with what rivers and fish add", {.unit = "sites", .range = not_negative}};
inline constexpr Field<Square, double> fish{
    "fish", "Farm sites that a sea square gives to the land beside it", {.unit = "sites", .range = not_negative}};
inline constexpr Field<Square, Special> special{"special", "What the special sites yield"};
inline constexpr Field<Square, double> move_cost{
    "move_cost", "Cost of entering, without roads", {.unit = "moves", .range = not_negative, .initial = 1}};
inline constexpr Field<Square, double> defence{
    "defence", "Divides the losses of a defender", {.range = {0.1, 10}, .initial = 1}};
inline constexpr Field<Square, int> start_order{
    "start_order",
    "Place among the start positions that the map proposes, from 1; 0 for none",
    {.range = not_negative}};
} // namespace square

inline constexpr auto land_fields =
    fields_of(world::turn, world::width, world::height, world::wrap, square::x, square::y, square::terrain,
              square::river, square::rivers, square::coast, square::site_type, square::sites, square::fish,
              square::special, square::move_cost, square::defence, square::start_order);

} // namespace clash
