// Pictures of a city, seen from above with the north corner at the top left.
#pragma once

#include "common/roaming.hpp"
#include "draw/picture.hpp"

namespace caesar3 {

/// A rectangle of tiles, both corners included.
struct Area {
  Tile first;
  Tile last;
};

/// Each tile with its seed, whether houses merge there, and the way that a first walker looks.
clashlab::draw::Picture chart_tiles(const City& city, Area area);

/// A panel for each walk, cropped to where the walks go.
clashlab::draw::Picture chart_walks(const City& city, const Building& building, const std::vector<Walk>& walks);

} // namespace caesar3
