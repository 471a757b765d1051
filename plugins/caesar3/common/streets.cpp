#include "streets.hpp"

#include <algorithm>
#include <limits>

namespace caesar3 {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();
// The game's own limits.
constexpr int last_rank = 10;
constexpr int too_far = 997;
constexpr std::size_t too_many_steps = 500;

/// The tiles that touch the sides of some footprints, each clockwise from its north corner.
std::vector<Tile> sides_of(std::initializer_list<Tile> corners, int size) {
  std::vector<Tile> tiles;
  for (const auto [x, y] : corners) {
    for (int i = 0; i < size; ++i) tiles.push_back({x + i, y - 1});
    for (int i = 0; i < size; ++i) tiles.push_back({x + size, y + i});
    for (int i = size - 1; i >= 0; --i) tiles.push_back({x + i, y + size});
    for (int i = size - 1; i >= 0; --i) tiles.push_back({x - 1, y + i});
  }
  return tiles;
}

} // namespace

Streets::Streets(City city)
    : city_{std::move(city)}, rank_(city_.size(), last_rank), distance_(city_.size(), unreached) {
  rank_networks();
}

bool Streets::is_granary_cross(Tile tile) const {
  const Building& building = city_.building_at(tile);
  return building.type == Type::granary && (tile.x == building.north.x + 1 || tile.y == building.north.y + 1);
}

bool Streets::joins_roads(Tile tile) const {
  const Building& building = city_.building_at(tile);
  const bool lane = building.type == Type::triumphal_arch &&
                    (building.lane_along_x ? tile.y == building.north.y + 1 : tile.x == building.north.x + 1);
  return is_paved(tile) || is_granary_cross(tile) || lane || building.type == Type::gatehouse ||
         building.type == Type::warehouse;
}

bool Streets::is_walkable(Tile tile) const {
  return joins_roads(tile) || city_.at(tile).has(terrain::garden | terrain::rubble) ||
         city_.building_at(tile).type == Type::fort_ground;
}

int Streets::distance(Tile tile) const { return city_.holds(tile) ? distance_[city_.place(tile)] : unreached; }

/// Spreads along the grid over `open` tiles, noting distances, and lists the tiles that it reached.
template <class Open, class Stop>
std::vector<Tile> Streets::flood(Tile from, const Open& open, const Stop& stop) const {
  std::vector<Tile> reached{from};
  distance_[city_.place(from)] = 0;
  for (std::size_t next = 0; next < reached.size() && !stop(reached[next]); ++next)
    for (int direction = 0; direction < 8; direction += 2) {
      const Tile beside = reached[next].toward(direction);
      if (distance(beside) != unreached || !open(beside)) continue;
      distance_[city_.place(beside)] = distance(reached[next]) + 1;
      reached.push_back(beside);
    }
  return reached;
}

void Streets::rank_networks() {
  std::vector<std::vector<Tile>> networks;
  const auto joins = [&](Tile tile) { return joins_roads(tile); };
  for (int place = 0; place < city_.size(); ++place)
    if (city_.cells[place].has(terrain::road) && distance_[place] == unreached)
      networks.push_back(flood(city_.tile(place), joins, [](Tile) { return false; }));
  std::ranges::fill(distance_, unreached);

  std::ranges::stable_sort(networks, std::greater{}, [](const auto& network) { return network.size(); });
  for (int rank = 0; rank < std::min(last_rank, static_cast<int>(networks.size())); ++rank)
    for (const Tile tile : networks[rank]) rank_[city_.place(tile)] = rank;
}

std::optional<Tile> Streets::nearest_road(Tile north, int size, int radius) const {
  for (int margin = 1; margin <= radius; ++margin)
    for (int y = north.y - margin; y < north.y + size + margin; ++y)
      for (int x = north.x - margin; x < north.x + size + margin; ++x)
        if (is_road({x, y})) return Tile{x, y};
  return std::nullopt;
}

std::optional<Tile> Streets::best_road(const std::vector<Tile>& candidates) const {
  std::optional<Tile> best;
  for (const Tile tile : candidates)
    if (is_road(tile) && !is_gatehouse(tile) && (!best || rank_[city_.place(tile)] < rank_[city_.place(*best)]))
      best = tile;
  return best;
}

std::optional<Tile> Streets::doorstep(const Building& building) const {
  const Tile north = building.north;
  switch (building.type) {
  case Type::granary:
    for (int direction = 0; direction < 8; direction += 2)
      if (const Tile door = Tile{north.x + 1, north.y + 1}.toward(direction, 2); is_road(door)) return door;
    return std::nullopt;
  case Type::warehouse:
    if (const auto door = best_road(sides_of({north}, 1))) return door;
    return best_road(sides_of({north}, 3));
  case Type::hippodrome: return best_road(sides_of({north, {north.x + 5, north.y}, {north.x + 10, north.y}}, 5));
  default: return best_road(sides_of({north}, building.size));
  }
}

/// Of the eight neighbours, the one nearest the origin; a tie goes to the one that points at it.
Tile Streets::step_back(Tile tile, Tile origin) const {
  Tile best = tile.toward(tile.bearing(origin));
  for (int direction = 0; direction < 8; ++direction)
    if (distance(tile.toward(direction)) < distance(best)) best = tile.toward(direction);
  return best;
}

std::optional<Route> Streets::path(Tile from, Tile to) const {
  const std::vector<Tile> reached = flood(
      from, [&](Tile tile) { return is_walkable(tile); },
      [&](Tile tile) { return tile == to || distance(tile) >= too_far; });

  std::optional<Route> route;
  if (distance(to) < too_far) {
    route.emplace();
    for (Tile tile = to; tile != from; tile = step_back(tile, from)) route->push_back(tile);
    std::ranges::reverse(*route);
    if (route->size() >= too_many_steps) route.reset();
  }
  for (const Tile tile : reached) distance_[city_.place(tile)] = unreached;
  return route;
}

} // namespace caesar3
