// Fair starts: far apart, each with room of its own to grow.
#pragma once

#include <optional>
#include <vector>

#include <clash/luck.hpp>

#include "common/terms.hpp"

namespace empire {

/// A designation for each square, before it is written to the world.
struct Land {
  Grid grid;
  std::vector<Designation> sectors;

  bool is_wild(Square square) const { return square && sectors[square.index] == Designation::wilderness; }
  Square east_of(Square square) const { return grid.step(square, Direction::e); }
  bool fits_start(Square origin) const {
    return is_wild(origin) && is_wild(east_of(origin)) && east_of(origin) != origin;
  }

  std::vector<Square> wilderness() const {
    std::vector<Square> all;
    for (int index = 0; index < grid.size(); ++index)
      if (is_wild(Square{index})) all.emplace_back(index);
    return all;
  }
};

struct Fairness {
  int distance, near, reachable, reach;

  bool asks_nothing() const { return distance <= 2 && near == 0 && reachable <= 2; }
  Fairness eased() const { return {std::max(2, distance * 4 / 5), near * 4 / 5, reachable * 4 / 5, reach}; }
};

/// The land that each start can call its own. The first square of each is its origin.
using Claims = std::vector<std::vector<Square>>;

class Starts {
public:
  Starts(const Land& land, const Fairness& fairness) : land_{land}, fairness_{fairness}, wild_{land.wilderness()} {}

  /// One try at adding `count` starts, at a distance from the `fixed` ones too.
  std::optional<Claims> place(int count, std::vector<Square> fixed, Dice& dice) const {
    std::vector<bool> claimed(land_.grid.size());
    Claims claims;
    for (int country = 0; country < count; ++country) {
      const Square origin = draw_origin(fixed, dice);
      if (!origin) return std::nullopt;
      fixed.push_back(origin);
      claims.push_back({origin, land_.east_of(origin)});
      for (const Square square : claims.back()) claimed[square.index] = true;
    }
    for (std::vector<Square>& claim : claims)
      if (!grow(claim, claimed)) return std::nullopt;
    return claims;
  }

private:
  static constexpr int draws = 100;

  Square draw_origin(const std::vector<Square>& others, Dice& dice) const {
    for (int draw = 0; draw < draws && !wild_.empty(); ++draw) {
      const Square origin = wild_[dice.below(static_cast<int>(wild_.size()))];
      const auto crowds = [&](Square other) {
        return squared_distance(land_.grid, origin, other) < fairness_.distance * fairness_.distance;
      };
      if (land_.fits_start(origin) && wild_neighbours(origin) >= fairness_.near &&
          std::none_of(others.begin(), others.end(), crowds))
        return origin;
    }
    return {};
  }

  /// Of the ten around the pair of sanctuaries.
  int wild_neighbours(Square origin) const {
    int count = -2;
    for (int down = -1; down <= 1; ++down)
      for (int across = -1; across <= 2; ++across)
        count += land_.is_wild(land_.grid.at(land_.grid.x(origin) + across, land_.grid.y(origin) + down)) ? 1 : 0;
    return count;
  }

  bool grow(std::vector<Square>& claim, std::vector<bool>& claimed) const {
    const auto enough = [&] { return static_cast<int>(claim.size()) >= fairness_.reachable; };
    for (std::size_t next = 0; next < claim.size() && !enough(); ++next)
      for (const Square beside : land_.grid.neighbours(claim[next])) {
        if (enough() || claimed[beside.index] || !land_.is_wild(beside)) continue;
        if (land_.grid.distance(claim.front(), beside) > fairness_.reach) continue;
        claimed[beside.index] = true;
        claim.push_back(beside);
      }
    return enough();
  }

  const Land& land_;
  Fairness fairness_;
  std::vector<Square> wild_;
};

} // namespace empire
