// Where the squares or hexes of a grid lie in a picture.
#pragma once

#include "draw/shape.hpp"

namespace clashlab::draw {

/// All tiles are the same in pixels, so a hex is regular only to the nearest one.
class Tiles {
public:
  struct Pixel {
    int x;
    int y;
  };

  /// `size` is the pixels across one.
  Tiles(const Shape& shape, int size);

  int size() const { return size_; }
  int width() const { return shape_.width * size_ + indent(shape_.height > 1 ? 1 : 0); }
  int height() const { return shape_.height * pitch_ + tip_; }
  Pixel middle(int tile) const;
  /// -1 where there is none.
  int at(int x, int y) const;

private:
  int indent(int row) const { return shape_.hex && row % 2 != 0 ? size_ / 2 : 0; }

  Shape shape_;
  int size_;
  int pitch_; // from row to row
  int tip_;   // how far a row of hexes reaches into the next
};

} // namespace clashlab::draw
