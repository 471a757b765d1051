// One walker's whole outing: out to a destination, about at "random", and home.
#pragma once

#include <functional>

#include "streets.hpp"

namespace caesar3 {

struct Walk {
  int direction = 0; ///< in which it looked for a destination
  Tile start = {};
  std::optional<Tile> destination = {};
  Route outbound = {};
  Route random = {};
  std::optional<Route> home = {}; ///< none where the game leaves the walker without a plan
};

/// Stands in for the byte of the junction that a walker is on.
using Whim = std::function<int()>;

/// The walk of one who leaves `building` in its next direction; none if no road touches it.
std::optional<Walk> plan_walk(const Streets& streets, const Building& building, Walker walker, const Whim& whim = {});

/// A building's direction after it has sent a walker.
constexpr int following(int direction) { return (direction + 2) % 8; }

} // namespace caesar3
