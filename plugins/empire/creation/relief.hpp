// Fractal height fields on a torus, by midpoint displacement.
#pragma once

#include <bit>
#include <numeric>
#include <vector>

#include <clash/luck.hpp>

#include "common/terms.hpp"

namespace empire {

/// How far midpoints stray in each pass, from coarse to fine, for sides of 16 to 256.
using Roughness = std::array<std::array<int, 8>, 5>;

inline constexpr Roughness terrain_roughness{{{14, 18, 8, 2},
                                              {28, 14, 18, 8, 2},
                                              {20, 28, 14, 18, 8, 2},
                                              {28, 20, 28, 14, 18, 8, 2},
                                              {20, 20, 18, 16, 14, 12, 8, 2}}};
inline constexpr Roughness ore_roughness{
    {{4, 4, 4, 2}, {4, 4, 4, 4, 2}, {4, 4, 4, 4, 4, 2}, {8, 8, 8, 8, 4, 4, 2}, {8, 8, 8, 8, 8, 4, 4, 2}}};

/// A square field of side 2^passes. Beyond 256 the coarsest roughness repeats.
inline std::vector<int> height_field(int passes, const Roughness& roughness, Dice& dice) {
  const int side = 1 << passes;
  std::vector<int> heights(static_cast<std::size_t>(side) * side);
  const auto at = [&](int x, int y) -> int& { return heights[y % side * side + x % side]; };
  const int listed = std::min(passes, 8);
  for (int pass = 0, gap = side; pass < passes; ++pass, gap /= 2) {
    const int rough = roughness[listed - 4][std::max(0, pass - (passes - listed))];
    const auto stray = [&] { return dice.below(rough) - (rough + 1) / 2; };
    for (int y = 0; y < side; y += gap)
      for (int x = 0; x < side; x += gap) {
        const int corner = at(x, y), east = at(x + gap, y), south = at(x, y + gap), far = at(x + gap, y + gap);
        at(x + gap / 2, y) = (corner + east + 1) / 2 + stray();
        at(x, y + gap / 2) = (corner + south + 1) / 2 + stray();
        at(x + gap / 2, y + gap / 2) = (corner + east + south + far + 2) / 4 + stray();
      }
  }
  return heights;
}

/// All squares from the highest down, with ties in random order. A map of another shape samples the field.
inline std::vector<Square> highest_first(const Grid& grid, const Roughness& roughness, Dice& dice) {
  constexpr int most_passes = 12; // or a long strip would take gigabytes
  const auto longest = static_cast<unsigned>(std::max(grid.width, grid.height));
  const int passes = std::clamp<int>(std::bit_width(longest - 1), 4, most_passes);
  const std::vector<int> field = height_field(passes, roughness, dice);
  const int side = 1 << passes;
  std::vector<std::pair<int, Square>> ranked;
  ranked.reserve(grid.size());
  for (int y = 0; y < grid.height; ++y)
    for (int x = 0; x < grid.width; ++x)
      ranked.emplace_back(field[y * side / grid.height * side + x * side / grid.width], grid.at(x, y));
  dice.shuffle(ranked);
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<Square> squares;
  squares.reserve(ranked.size());
  for (const auto& entry : ranked) squares.push_back(entry.second);
  return squares;
}

} // namespace empire
