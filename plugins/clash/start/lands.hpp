// The landmasses, and how many civs each should hold.
#pragma once

#include <queue>

#include <clash/plugin.hpp>

namespace clash_start {
using namespace clash;

struct Landmass {
  std::vector<Square> squares;
  std::vector<Square> seats;
  double yield = 0;
  int quota = 0; ///< civs, with those that are seated already
};

struct Lands {
  std::vector<Landmass> masses;
  Scratch<Square, int> mass_of; ///< -1 at sea
  int area = 0;

  /// `yields` is above 0 on land, and 0 at sea.
  Lands(const Grid& grid, const Scratch<Square>& yields) : mass_of{grid.size(), -1} {
    for (const Square square : RowRange<Square>{0, grid.size()})
      if (yields[square] > 0 && mass_of[square] < 0) flood(grid, yields, square);
  }

  /// Seats go by highest average yield. Empty land takes two civs at once, so that each has someone to meet.
  void share_out(int civs) {
    std::priority_queue<std::pair<double, int>> bids;
    const auto bid = [&](int place) {
      const Landmass& mass = masses[place];
      if (mass.quota < std::ssize(mass.squares)) bids.emplace(mass.yield / std::max(2, mass.quota + 1), place);
    };
    for (int place = 0; place < std::ssize(masses); ++place) bid(place);
    Landmass* lonely = nullptr;
    while (civs > 0 && !bids.empty()) {
      const int place = bids.top().second;
      bids.pop();
      Landmass& mass = masses[place];
      if (mass.quota == 0 && civs == 1) {
        if (lonely == nullptr) lonely = &mass;
        continue;
      }
      const int granted = mass.quota == 0 && mass.squares.size() > 1 ? 2 : 1;
      mass.quota += granted;
      civs -= granted;
      bid(place);
    }
    if (civs > 0 && lonely != nullptr) ++lonely->quota;
  }

private:
  void flood(const Grid& grid, const Scratch<Square>& yields, Square first) {
    const int place = static_cast<int>(masses.size());
    Landmass& mass = masses.emplace_back();
    mass.squares.push_back(first);
    mass_of[first] = place;
    for (std::size_t done = 0; done < mass.squares.size(); ++done) {
      mass.yield += yields[mass.squares[done]];
      for (const Square next : grid.neighbours(mass.squares[done]))
        if (yields[next] > 0 && mass_of[next] < 0) {
          mass_of[next] = place;
          mass.squares.push_back(next);
        }
    }
    area += static_cast<int>(mass.squares.size());
  }
};

} // namespace clash_start
