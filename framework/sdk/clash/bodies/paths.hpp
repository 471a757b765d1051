#pragma once

#include <clash/paths.hpp>

namespace clash {

CLASH_INLINE std::vector<Square> Paths::route_to(Square goal) const {
  std::vector<Square> route;
  for (Square at = goal; at && cost_to(at) < unbounded; at = came_from(at)) route.push_back(at);
  std::reverse(route.begin(), route.end());
  return route;
}

CLASH_INLINE void Paths::begin(const Grid& grid, std::span<const Square> sources) {
  for (const Square square : reached_) cost_[square.index] = unbounded;
  for (const Entry& entry : open_) cost_[entry.second] = unbounded;
  reached_.clear();
  open_.clear();
  cost_.resize(grid.size(), unbounded);
  from_.resize(grid.size());
  for (const Square source : sources)
    if (source && cost_[source.index] > 0) offer(source, 0, {});
}

CLASH_INLINE void Paths::offer(Square square, double total, Square from) {
  cost_[square.index] = total;
  from_[square.index] = from;
  open_.emplace_back(total, square.index);
  std::push_heap(open_.begin(), open_.end(), std::greater{});
}

CLASH_INLINE Paths::Entry Paths::take_nearest() {
  std::pop_heap(open_.begin(), open_.end(), std::greater{});
  const Entry nearest = open_.back();
  open_.pop_back();
  return nearest;
}

} // namespace clash
