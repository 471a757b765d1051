// Colours that readers with any common kind of colour blindness can tell apart.
#pragma once

#include <algorithm>
#include <array>

#include "draw/picture.hpp"

namespace clashlab::draw {

/// The colours of Okabe and Ito, then of Paul Tol's muted scheme.
inline constexpr std::array category_colours{rgb(0xd55e00), rgb(0x0072b2), rgb(0xe69f00), rgb(0x009e73), rgb(0xcc79a7),
                                             rgb(0x56b4e9), rgb(0xf0e442), rgb(0x882255), rgb(0x332288), rgb(0x999933),
                                             rgb(0x44aa99), rgb(0xaa4499), rgb(0x117733), rgb(0xcc6677)};

/// Stops of the viridis scale, whose lightness rises evenly.
inline constexpr std::array ramp_colours{rgb(0x440154), rgb(0x414487), rgb(0x2a788e),
                                         rgb(0x22a884), rgb(0x7ad151), rgb(0xfde725)};

/// In the order of clash::Terrain.
inline constexpr std::array terrain_colours{rgb(0xa9c9e0), rgb(0x9cc069), rgb(0xcdcb84), rgb(0xf0dfae),
                                            rgb(0xb9bcae), rgb(0xf7f9fb), rgb(0x4f8a52), rgb(0x1f6647),
                                            rgb(0x6d9c95), rgb(0xab8f63), rgb(0x6b5a52)};

inline constexpr Colour sea_colour = terrain_colours[0];
inline constexpr Colour blank_colour = rgb(0xe9e6de);
/// Of an agent whose field is false, or names nothing.
inline constexpr Colour none_colour = rgb(0x8a929c);
inline constexpr Colour river_colour = rgb(0x2b6cb8);

/// Past the end of the list, the same colours come again, lighter and then darker.
inline Colour category_colour(std::size_t place) {
  const std::size_t round = place / category_colours.size() % 3;
  return mix(category_colours[place % category_colours.size()], rgb(round == 1 ? 0xffffff : 0), round == 0 ? 0 : 0.4);
}

inline Colour ramp_colour(double share) {
  const double place = std::clamp(share, 0.0, 1.0) * (ramp_colours.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(place), ramp_colours.size() - 2);
  return mix(ramp_colours[below], ramp_colours[below + 1], place - static_cast<double>(below));
}

} // namespace clashlab::draw
