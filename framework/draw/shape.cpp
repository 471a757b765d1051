#include "draw/shape.hpp"

#include <clash/grid.hpp>

#include "base/error.hpp"

namespace clashlab {

void Shape::check() const {
  if (width < 1 || height < 1 || width > longest_side || height > longest_side || width * height > most_squares)
    throw bad_input("a world of {}x{} is past the limits: 1 to {} a side, and {} squares", width, height, longest_side,
                    most_squares);
  if (wrap < CLASH_WRAP_NONE || wrap > CLASH_WRAP_XY) throw bad_input("wrap must be none, x or xy");
  if (hex && wrap == CLASH_WRAP_XY && height % 2 != 0)
    throw bad_input("hexes that wrap from north to south need an even height, not {}, for their rows to meet", height);
}

clash::Grid Shape::grid() const {
  return {width, height, static_cast<clash::Wrap>(wrap), hex ? clash::Grid::hexes : clash::Grid::squares};
}

} // namespace clashlab
