// The game's random numbers: two independent shift registers of 31 bits.
#pragma once

#include <algorithm>

#include "city.hpp"

namespace caesar3 {

struct Generator {
  std::uint32_t a = 0x54657687; ///< as when the game starts up
  std::uint32_t b = 0x72641663;

  constexpr void draw() {
    for (int shift = 0; shift < 31; ++shift)
      for (std::uint32_t* bits : {&a, &b}) *bits = *bits >> 1 | ((*bits ^ *bits >> 4) & 1) << 30;
  }
};

/// Gives each tile its byte as the game does for a new map: one draw for every cell of the file's
/// square, border and all. A map too large for the game gets a larger square.
inline void scatter_bytes(City& city, Generator generator) {
  const int across = std::max(City::file_side, city.width);
  const int down = std::max(City::file_side, city.height);
  const Tile corner{(across - city.width) / 2, (down - city.height) / 2};
  for (int y = 0; y < corner.y + city.height; ++y)
    for (int x = 0; x < across; ++x) {
      generator.draw();
      const Tile tile{x - corner.x, y - corner.y};
      if (!city.holds(tile)) continue;
      Cell& cell = city.cells[city.place(tile)];
      cell.random = static_cast<int>(generator.a & 0xFF);
      cell.alternate = cell.random % 2 == 1;
    }
}

} // namespace caesar3
