#include "roaming.hpp"

#include <algorithm>
#include <utility>

namespace caesar3 {
namespace {

/// The ways on from one tile.
struct Junction {
  std::array<bool, 8> open{};
  int exits = 0;

  Junction(const Streets& streets, Tile tile, int back) {
    std::array<bool, 8> around{};
    for (int direction = 0; direction < 8; direction += 2) {
      around[direction] = open[direction] = streets.is_exit(tile.toward(direction));
      around[direction + 1] = streets.is_paved(tile.toward(direction + 1));
      exits += open[direction] ? 1 : 0;
    }
    // A wide road is walked along, not across.
    if (exits == 3 && longest_arc(around) >= 5) narrow(around, open[0] && open[4] ? 2 : 0);
    if (exits == 4 && longest_arc(around) >= 8) narrow(around, back % 4 == 0 ? 2 : 0);
  }

  static int longest_arc(const std::array<bool, 8>& around) {
    int longest = 0;
    for (int i = 0, run = 0; i < 16; ++i) {
      run = around[i % 8] ? run + 1 : 0;
      longest = std::max(longest, run);
    }
    return longest;
  }

  /// Paved diagonals are left open, so a walker who came in on one can keep to it.
  void narrow(const std::array<bool, 8>& around, int closed) {
    open = around;
    open[closed] = open[closed + 4] = false;
    exits = 2;
  }
};

/// A walker in the random phase.
class Roamer {
public:
  Roamer(const Streets& streets, const Walk& walk, const Whim& whim)
      : streets_{streets}, whim_{whim}, start_{walk.start}, tile_{walk.start}, aimless_{!walk.destination} {
    for (const Tile next : walk.outbound) heading_ = std::exchange(tile_, next).bearing(next);
  }

  Route roam(int steps) {
    Route route;
    for (int step = 1; step <= steps; ++step) {
      back_ = (heading_ + 4) % 8;
      const Junction junction{streets_, tile_, back_};
      if (junction.exits == 0) break;
      heading_ = choose(junction, step);
      tile_ = tile_.toward(heading_);
      route.push_back(tile_);
    }
    return route;
  }

private:
  static constexpr int misses_between_aims = 5;

  int choose(const Junction& junction, int step) {
    if (junction.exits == 1) return static_cast<int>(std::ranges::find(junction.open, true) - junction.open.begin());
    if (junction.exits == 2) return settle(junction, aimless_ && misses_left_ == 0 ? aim() : heading_);

    const int proposal = (step + (whim_ ? whim_() : streets_.city().at(tile_).random)) & 6;
    if (allows(junction, proposal)) return proposal;
    return settle(junction, aimless_ && --misses_left_ <= 0 ? aim() : proposal);
  }

  bool allows(const Junction& junction, int direction) const { return junction.open[direction] && direction != back_; }

  /// Quarter turns, which the game wraps in a way that puts a diagonal heading back on the grid.
  int settle(const Junction& junction, int direction) const {
    while (!allows(junction, direction)) {
      direction += 2 * sense_;
      if (direction > 6) direction = 0;
      if (direction < 0) direction = 6;
    }
    return direction;
  }

  /// One who found no destination now and then turns to the road that leads most nearly to the start.
  int aim() {
    misses_left_ = misses_between_aims;
    back_ = -1;
    const int bearing = tile_.bearing(start_);
    for (int eighths = 0; eighths < 8; ++eighths)
      for (const int sense : {1, -1}) {
        const int direction = (bearing + 8 + sense * eighths) % 8;
        if (direction % 2 == 1 || !streets_.is_road(tile_.toward(direction))) continue;
        sense_ = sense;
        return direction;
      }
    sense_ = 1;
    return 0;
  }

  const Streets& streets_;
  const Whim& whim_;
  Tile start_;
  Tile tile_;
  bool aimless_;
  int heading_ = 0;
  int back_ = 0;
  int sense_ = 1; ///< clockwise
  int misses_left_ = 0;
};

std::optional<Tile> destination_of(const Streets& streets, const Building& building) {
  const City& city = streets.city();
  const Tile mark = building.north.toward(building.next_direction, 8);
  return streets.nearest_road({std::clamp(mark.x, 0, city.width - 1), std::clamp(mark.y, 0, city.height - 1)}, 1, 6);
}

/// Follows the path as far as the budget and the gatehouses allow. Returns whether it was cut short.
bool set_out(const Streets& streets, Walk& walk, int steps) {
  if (!walk.destination) return false;
  for (const Tile next : streets.path(walk.start, *walk.destination).value_or(Route{})) {
    if (streets.is_gatehouse(next)) return true;
    walk.outbound.push_back(next);
    if (std::ssize(walk.outbound) == steps) return true;
  }
  return false;
}

} // namespace

std::optional<Walk> plan_walk(const Streets& streets, const Building& building, Walker walker, const Whim& whim) {
  const Habits habit = habits(walker);
  const std::optional<Tile> doorstep = streets.doorstep(building);
  const std::optional<Tile> nearest = streets.nearest_road(building.north, building.size, 2);
  const std::optional<Tile> start = habit.starts_nearest ? nearest : doorstep;
  if (!doorstep || !start) return std::nullopt;

  Walk walk{building.next_direction, *start, destination_of(streets, building)};
  const bool cut_short = set_out(streets, walk, habit.steps);
  const int spent = cut_short ? static_cast<int>(walk.outbound.size()) : 0;
  walk.random = Roamer{streets, walk, whim}.roam(habit.steps - spent);
  if (cut_short && habit.gets_lost) return walk;

  const Route& last = walk.random.empty() ? walk.outbound : walk.random;
  const Tile end = last.empty() ? walk.start : last.back();
  walk.home = habit.returns && nearest ? streets.path(end, *nearest).value_or(Route{}) : Route{};
  return walk;
}

} // namespace caesar3
