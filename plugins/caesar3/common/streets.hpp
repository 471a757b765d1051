// Where a walker may go: roads, their networks, and the game's way of finding a path.
#pragma once

#include "city.hpp"

namespace caesar3 {

/// Tiles in the order entered, without the one started from.
using Route = std::vector<Tile>;

class Streets {
public:
  explicit Streets(City city);

  const City& city() const { return city_; }
  bool is_road(Tile tile) const { return city_.at(tile).has(terrain::road); }
  bool is_paved(Tile tile) const { return city_.at(tile).has(terrain::road | terrain::ramp); }
  bool is_gatehouse(Tile tile) const { return city_.building_at(tile).type == Type::gatehouse; }
  /// Whether a roaming walker may choose to step here.
  bool is_exit(Tile tile) const { return (is_paved(tile) || is_granary_cross(tile)) && !is_gatehouse(tile); }

  /// Scans ever larger squares around a footprint, each row by row, so "nearest" leans to the north.
  std::optional<Tile> nearest_road(Tile north, int size, int radius) const;
  /// The road at a building's side that joins it to the largest network.
  std::optional<Tile> doorstep(const Building& building) const;
  /// The shortest way along the grid, with its corners then cut. Not for two threads at once.
  std::optional<Route> path(Tile from, Tile to) const;

private:
  bool is_granary_cross(Tile tile) const;
  bool joins_roads(Tile tile) const;
  bool is_walkable(Tile tile) const;
  std::optional<Tile> best_road(const std::vector<Tile>& candidates) const;
  void rank_networks();
  template <class Open, class Stop> std::vector<Tile> flood(Tile from, const Open& open, const Stop& stop) const;
  int distance(Tile tile) const;
  Tile step_back(Tile tile, Tile origin) const;

  City city_;
  std::vector<int> rank_;             ///< of each tile's network, from 0 for the largest
  mutable std::vector<int> distance_; ///< scratch for `flood`; all `unreached` between calls
};

} // namespace caesar3
