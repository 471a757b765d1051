// Cheapest paths over the map.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include <clash/field.hpp>
#include <clash/grid.hpp>
#include <clash/inline.hpp>

namespace clash {

/// Dijkstra's search. Keep one and use it again: a search then costs only what it reaches.
class Paths {
public:
  /// Spreads from the sources up to a total cost of `limit`. `cost(from, to, direction)` is that of
  /// one step, or `unbounded` where there is no way. Returns the first square that `is_goal`, or none.
  template <class Cost, class Goal>
  Square search(const Grid& grid, std::span<const Square> sources, double limit, const Cost& cost,
                const Goal& is_goal) {
    begin(grid, sources);
    while (!open_.empty()) {
      const auto [so_far, index] = take_nearest();
      const Square from{index};
      if (so_far > cost_[index]) continue;
      reached_.push_back(from);
      if (is_goal(from)) return from;
      const Per<Direction, Square> around = grid.around(from);
      for (const Direction direction : every<Direction>) {
        const Square to = around[direction];
        if (!to || cost_[to.index] <= so_far) continue;
        const double total = so_far + cost(from, to, direction);
        if (total <= limit && total < cost_[to.index]) offer(to, total, from);
      }
    }
    return {};
  }

  template <class Cost> void spread(const Grid& grid, std::span<const Square> sources, double limit, const Cost& cost) {
    search(grid, sources, limit, cost, [](Square) { return false; });
  }

  /// Nearest first.
  std::span<const Square> reached() const { return reached_; }
  /// `unbounded` for a square that was not reached.
  double cost_to(Square square) const { return cost_[square.index]; }
  /// One step back toward the source; none at the source.
  Square came_from(Square square) const { return from_[square.index]; }

  /// From the source to `goal`, both included; empty if it was not reached.
  std::vector<Square> route_to(Square goal) const;

private:
  using Entry = std::pair<double, int>; // ties go to the lower square, in every standard library

  void begin(const Grid& grid, std::span<const Square> sources);
  void offer(Square square, double total, Square from);
  Entry take_nearest();

  std::vector<double> cost_;
  std::vector<Square> from_;
  std::vector<Square> reached_;
  std::vector<Entry> open_;
};

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/paths.hpp>
#endif
