// Turns a map of diamonds or hexagons, whose odd rows lie half a tile to the east, into one of squares.
//
// Rows of such tiles interlock, so they are only half a tile apart. On a grid twice as wide, tile (x, y) has the
// square (2x + y % 2, y), and those squares lie as the black ones of a chessboard. Each white one is then given to a
// tile beside it, so that tiles touch as they did.
#pragma once

#include "sheet.hpp"

namespace file_family {

enum class Stagger {
  iso,     ///< diamonds: they touch along four sides and at four corners
  hex,     ///< each touches those to its east and west, but not those to its north and south
  iso_hex, ///< the other way round
};

class Unstaggering {
public:
  Unstaggering(const Sheet& tiles, Stagger stagger) : tiles_{tiles}, stagger_{stagger} {}

  Sheet sheet() const {
    Sheet squares{.width = 2 * tiles_.width, .height = tiles_.height, .wrap = tiles_.wrap, .notes = tiles_.notes};
    squares.tiles.reserve(2 * tiles_.tiles.size());
    for (int y = 0; y < squares.height; ++y)
      for (int x = 0; x < squares.width; ++x) {
        const bool own = x % 2 == y % 2;
        const Tile& tile = own ? *at(x, y) : filling(x, y);
        squares.tiles.push_back(own ? tile : Tile{tile.terrain, tile.river}); // one special, one start
      }
    return squares;
  }

private:
  /// The tile whose own square that is; null off the map.
  const Tile* at(int x, int y) const {
    const int width = 2 * tiles_.width;
    if (tiles_.wrap != Wrap::none) x = (x + width) % width;
    if (tiles_.wrap == Wrap::xy && tiles_.height % 2 == 0) y = (y + tiles_.height) % tiles_.height;
    return x < 0 || x >= width || y < 0 || y >= tiles_.height ? nullptr : &tiles_.tiles[y * tiles_.width + x / 2];
  }

  static bool is_land(const Tile* tile) { return tile != nullptr && tile->terrain != Terrain::ocean; }

  const Tile& filling(int x, int y) const {
    const Tile* west = at(x - 1, y) != nullptr ? at(x - 1, y) : at(x + 1, y);
    const Tile* north = at(x, y - 1) != nullptr ? at(x, y - 1) : at(x, y + 1);
    // Land that touches only at a corner must stay joined.
    const bool isthmus = is_land(at(x, y - 1)) && is_land(at(x, y + 1)) && !is_land(west) && !is_land(at(x + 1, y));
    const bool upright = stagger_ == Stagger::iso_hex || (stagger_ == Stagger::iso && isthmus);
    return upright && north != nullptr ? *north : *west;
  }

  const Sheet& tiles_;
  Stagger stagger_;
};

} // namespace file_family
