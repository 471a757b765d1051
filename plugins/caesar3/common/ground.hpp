// The pictures of bare ground, from which a player can read the seeds.
#pragma once

#include "city.hpp"

namespace caesar3 {

/// For each tile, the number of the picture that the game draws when it lays out the whole map.
/// 0 for meadow, and for a tile that is not clear.
std::vector<int> ground_pictures(const City& city);

} // namespace caesar3
