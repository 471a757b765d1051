// The SDK's geometry, on every small map of squares and of hexes, and on large ones at random.
#include <cmath>
#include <random>

#include <clash/neighbourhood.hpp>
#include <clash/paths.hpp>

#include "draw/tiles.hpp"
#include "support/catch.hpp"

namespace {

using clash::Direction;
using clash::Grid;
using clash::Square;
using clash::Wrap;

/// Catch2 is slow to count assertions, so each law gives one answer for a square.
template <class Law> void holds_everywhere(const Law& law) {
  for (const Grid::Kind kind : {Grid::squares, Grid::hexes})
    for (const Wrap wrap : clash::every<Wrap>)
      for (const int width : {1, 2, 3, 4, 7})
        for (const int height : {1, 2, 3, 5, 6, 8}) {
          if (kind == Grid::hexes && wrap == Wrap::xy && height % 2 == 1) continue;
          const Grid grid{width, height, wrap, kind};
          int square = 0;
          while (square < grid.size() && law(grid, Square{square})) ++square;
          CAPTURE(kind, wrap, width, height);
          REQUIRE(square == grid.size());
        }
}

template <class Law> void holds_for_all_pairs(const Law& law) {
  holds_everywhere([&](const Grid& grid, Square from) {
    for (int to = 0; to < grid.size(); ++to)
      if (!law(grid, from, Square{to})) return false;
    return true;
  });
}

/// By cube coordinates, to the nearest copy of `to` over the edges that meet.
int cube_distance(const Grid& grid, Square from, Square to) {
  const auto slant = [](int x, int y) { return x - (y - (y & 1)) / 2; };
  int least = INT32_MAX;
  for (const int east : {-2, -1, 0, 1, 2})
    for (const int south : {-1, 0, 1}) {
      if ((east != 0 && grid.wrap == Wrap::none) || (south != 0 && grid.wrap != Wrap::xy)) continue;
      const int y = grid.y(to) + south * grid.height;
      const int q = slant(grid.x(to) + east * grid.width, y) - slant(grid.x(from), grid.y(from));
      const int r = y - grid.y(from);
      least = std::min(least, std::max({std::abs(q), std::abs(r), std::abs(q + r)}));
    }
  return least;
}

} // namespace

TEST_CASE("a neighbourhood is the squares within its radius, in the same order") {
  for (const int radius : {0, 1, 2, 3, 5, 20})
    holds_everywhere([&](const Grid& grid, Square centre) {
      std::vector<Square> near;
      grid.within(centre, std::min(radius, grid.width + grid.height), [&](Square square) {
        if (square != centre) near.push_back(square);
      });
      clash::Neighbourhood around{grid, radius};
      return std::ranges::equal(around.of(centre), near) && std::ssize(near) <= around.most();
    });
}

TEST_CASE("odd rows of hexes lie half a hex to the east") {
  const Grid grid{5, 4, Wrap::none, Grid::hexes};
  const auto beside = [&](int x, int y) {
    std::vector<std::pair<int, int>> places;
    for (const Square square : grid.neighbours(grid.at(x, y))) places.emplace_back(grid.x(square), grid.y(square));
    return places;
  };
  using Places = std::vector<std::pair<int, int>>;
  CHECK(beside(2, 2) == Places{{2, 1}, {3, 2}, {2, 3}, {1, 3}, {1, 2}, {1, 1}});
  CHECK(beside(2, 1) == Places{{3, 0}, {3, 1}, {3, 2}, {2, 2}, {1, 1}, {2, 0}});
  CHECK(beside(0, 0) == Places{{1, 0}, {0, 1}});
  CHECK(grid.sides(grid.at(2, 2)).size() == 6);
  CHECK(grid.distance(grid.at(0, 0), grid.at(4, 3)) == 6);
}

TEST_CASE("a step is undone by the opposite one, and is what lies around") {
  holds_everywhere([](const Grid& grid, Square from) {
    return std::ranges::all_of(clash::every<Direction>, [&](Direction way) {
      const Square to = grid.step(from, way);
      const bool exists = std::ranges::count(grid.directions(), way) == 1;
      if (to != grid.around(from)[way] || (to && !exists) || (!to && exists && grid.wrap == Wrap::xy)) return false;
      return !to || grid.step(to, opposite(way)) == from;
    });
  });
}

TEST_CASE("distance is the length of the shortest path, and the same both ways") {
  holds_everywhere([](const Grid& grid, Square from) {
    clash::Paths paths;
    paths.spread(grid, std::array{from}, clash::unbounded, [](Square, Square, Direction) { return 1.0; });
    return std::ssize(paths.reached()) == grid.size() && std::ranges::all_of(paths.reached(), [&](Square to) {
             return paths.cost_to(to) == grid.distance(from, to) && grid.distance(to, from) == grid.distance(from, to);
           });
  });
}

TEST_CASE("within visits once each square that is no further than the radius") {
  holds_everywhere([](const Grid& grid, Square centre) {
    for (const int radius : {0, 1, 2, 3, 4, 9, 20}) {
      std::vector<int> visits(grid.size());
      grid.within(centre, radius, [&](Square square) { ++visits[square.index]; });
      for (int square = 0; square < grid.size(); ++square)
        if (visits[square] != (grid.distance(centre, Square{square}) <= radius ? 1 : 0)) return false;
    }
    return true;
  });
}

TEST_CASE("an offset leads to its square, and offsets subtract") {
  holds_for_all_pairs([](const Grid& grid, Square from, Square to) {
    const clash::Offset way = grid.offset(from, to);
    return grid.shifted(from, way) == to && std::ranges::all_of(grid.directions(), [&](Direction first) {
             const Square next = grid.step(from, first);
             return !next || grid.shifted(next, grid.between(grid.toward(first), way)) == to;
           });
  });
}

TEST_CASE("a straight line is step after step, and sides are 1 apart") {
  holds_everywhere([](const Grid& grid, Square from) {
    for (const Direction way : grid.side_directions()) {
      Square at = from;
      for (int steps = 1; steps < 6 && at; ++steps) {
        at = grid.step(at, way);
        const Grid::Line line = grid.line(grid.toward(way, steps));
        if (at && at != grid.shifted(from, grid.toward(way, steps))) return false;
        if (std::abs(std::hypot(line.x, line.y) - steps) > 1e-12) return false;
      }
    }
    return true;
  });
}

TEST_CASE("on large maps of hexes, distances and rings are those of cube coordinates") {
  std::mt19937_64 bits{21};
  const auto below = [&](int count) { return static_cast<int>(bits() % count); };
  for (int round = 0; round < 500; ++round) {
    const Grid grid{1 + below(3000), 2 + 2 * below(1500), static_cast<Wrap>(below(3)), Grid::hexes};
    const Square from{below(grid.size())};
    const Square to{below(grid.size())};
    const Square corner = grid.at(below(2) * (grid.width - 1), below(std::min(grid.height, 4)));
    const int radius = below(12);
    CAPTURE(grid.width, grid.height, grid.wrap, from.index, to.index, corner.index, radius);
    REQUIRE(grid.distance(from, to) == cube_distance(grid, from, to));
    REQUIRE(grid.shifted(from, grid.offset(from, to)) == to);
    int visits = 0;
    int farthest = 0;
    grid.within(corner, radius, [&](Square square) {
      ++visits;
      farthest = std::max(farthest, cube_distance(grid, corner, square));
    });
    REQUIRE(farthest <= radius);
    if (grid.wrap == Wrap::xy && std::min(grid.width, grid.height) > 2 * radius)
      REQUIRE(visits == 1 + 3 * radius * (radius + 1));
  }
}

TEST_CASE("tiles touch in a picture only if they are neighbours") {
  std::mt19937_64 bits{22};
  const auto below = [&](int count) { return static_cast<int>(bits() % count); };
  for (int round = 0; round < 60; ++round) {
    const clashlab::Shape shape{1 + below(7), 1 + below(7), CLASH_WRAP_NONE, round % 4 != 0};
    const clashlab::draw::Tiles tiles{shape, 2 + below(31)};
    const Grid grid = shape.grid();
    int faults = 0;
    for (int tile = 0; tile < grid.size(); ++tile)
      if (tiles.at(tiles.middle(tile).x, tiles.middle(tile).y) != tile) ++faults;
    for (int y = 0; y < tiles.height(); ++y)
      for (int x = 0; x < tiles.width(); ++x)
        for (const int other : {tiles.at(x + 1, y), tiles.at(x, y + 1)})
          if (const int tile = tiles.at(x, y);
              tile >= 0 && other >= 0 && grid.distance(Square{tile}, Square{other}) > 1)
            ++faults;
    CAPTURE(shape.width, shape.height, shape.hex, tiles.size());
    REQUIRE(faults == 0);
  }
}
