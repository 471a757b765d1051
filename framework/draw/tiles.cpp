#include "draw/tiles.hpp"

#include <cmath>

namespace clashlab::draw {

Tiles::Tiles(const Shape& shape, int size)
    : shape_{shape}, size_{size}, pitch_{shape.hex ? static_cast<int>(std::lround(size * 0.866)) : size},
      tip_{shape.hex ? pitch_ / 3 : 0} {}

Tiles::Pixel Tiles::middle(int tile) const {
  const int row = tile / shape_.width;
  return {tile % shape_.width * size_ + indent(row) + size_ / 2, row * pitch_ + (pitch_ + tip_) / 2};
}

int Tiles::at(int x, int y) const {
  int row = y / pitch_;
  if (const int down = y % pitch_; down < tip_) {
    const int off_middle = std::abs(2 * ((x - indent(row) + size_) % size_) + 1 - size_); // in half pixels
    if ((2 * down + 1) * size_ < 2 * tip_ * off_middle) --row;
  }
  const int across = x - indent(row);
  const bool inside = row >= 0 && row < shape_.height && across >= 0 && across < shape_.width * size_;
  return inside ? row * shape_.width + across / size_ : -1;
}

} // namespace clashlab::draw
