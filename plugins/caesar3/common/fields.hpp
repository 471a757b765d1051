// The tables and fields that the Caesar III models share. A square is a tile, and a turn a game day.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

#include "city.hpp"

namespace caesar3 {

struct Structure : clash::Row<Structure> {
  using Row::Row;
  static constexpr clash::Table table{"building", "A house or other building of a Caesar III city"};
};

CLASH_ENUM(Heading, ne, se, sw, nw);

namespace field {
using clash::Field;
using clash::Square;

inline constexpr Field<Square, int> random{
    "random", "The tile's random byte; its last three bits are the seed", {.range = {0, 255}}};
inline constexpr Field<Square, bool> road{"paved", "Whether a road runs over the tile"};
inline constexpr Field<Square, Cover> cover{"cover", "What is on the tile, besides a road or a building"};
inline constexpr Field<Square, Structure> building{"building", "The building that stands on the tile"};

inline constexpr Field<Structure, Type> type{"type", "What sort of building it is"};
inline constexpr Field<Structure, Square> north{"north", "Its north tile, which has the least x and y"};
inline constexpr Field<Structure, int> size{"size", "Its side", {.unit = "tiles", .range = {1, 5}, .initial = 1}};
inline constexpr Field<Structure, int> residents{
    "residents", "People who live in it; a small tent with none is a vacant lot", {.range = {0, 32767}}};
inline constexpr Field<Structure, bool> merged{"merged", "Whether it was four small houses"};
inline constexpr Field<Structure, bool> lane_along_x{"lane_along_x", "Which way the road through an arch runs"};
inline constexpr Field<Structure, Heading> next_direction{"next_direction", "Where its next walker looks for a road"};
} // namespace field

} // namespace caesar3
