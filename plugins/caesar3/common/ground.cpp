#include "ground.hpp"

namespace caesar3 {
namespace {

/// The first picture of a block whose north tile is this one; the rest follow row by row.
int first_picture(const Cell& north, int side) {
  const int base = north.alternate ? 476 : 306;
  switch (side) {
  case 4: return base + 42;
  case 3: return base + 24 + 9 * (north.random & 1);
  case 2: return base + 8 + 4 * (north.random & 3);
  default: return base + seed_of(north.random);
  }
}

} // namespace

std::vector<int> ground_pictures(const City& city) {
  std::vector<int> pictures(city.size());
  const auto unpainted = [&](Tile tile) { return city.at(tile).is_clear() && pictures[city.place(tile)] == 0; };
  const auto paint = [&](Tile north, int side) {
    for (int i = 0; i < side * side; ++i)
      pictures[city.place({north.x + i % side, north.y + i / side})] = first_picture(city.at(north), side) + i;
  };

  for (int place = 0; place < city.size(); ++place)
    if (city.cells[place].random < 16 && unpainted(city.tile(place))) paint(city.tile(place), 1);
  for (int place = 0; place < city.size(); ++place)
    for (int side = 4; side >= 1; --side)
      if (city.all_of(city.tile(place), side, unpainted)) paint(city.tile(place), side);
  // Meadow takes part in both passes, and is then painted over.
  for (int place = 0; place < city.size(); ++place)
    if (city.cells[place].has(terrain::meadow)) pictures[place] = 0;
  return pictures;
}

} // namespace caesar3
