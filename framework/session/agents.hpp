// Agents: the rows of anyone's table that stand on a square.
#pragma once

#include "world/world.hpp"

namespace clashlab {

/// Where its rows stand: its field `square`, or else its only reference to a square. Null if there is neither.
Column* place_of(const Table& table);
/// Whether a map draws its rows without being asked. The standard tables have marks of their own.
bool holds_agents(const Table& table);
/// What colours its rows until the user chooses: its first enum or word, or else its civ. It may be null.
Column* usual_colouring(const Table& table);
/// Its field `size`, if that is in squares or tiles. Each row is then a block of so many a side, which lies south and
/// east of its place. Hexes have no blocks.
Column* size_of(const Table& table);

/// Whether any square has a value of its own, or anything stands on one.
bool has_map(const World& world);

} // namespace clashlab
