// The size of a grid, what it is made of, and which of its edges meet.
#pragma once

#include <clash/abi.h>

namespace clash {
struct Grid;
}

namespace clashlab {

struct Shape {
  static constexpr int longest_side = 16'384;
  static constexpr int most_squares = 9'000'000;

  int width = 80;
  int height = 50;
  int wrap = CLASH_WRAP_X;
  bool hex = false;

  clash::Grid grid() const;
  /// Past the limits is bad input.
  void check() const;
};

} // namespace clashlab
