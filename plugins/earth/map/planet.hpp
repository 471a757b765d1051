// The planet as it takes shape, and the tools that its stages share.
#pragma once

#include <functional>

#include <clash/survey.hpp>

namespace earth {
using namespace clash;

struct Settings {
  double land_share = 1510.0 / 4000;
  int continents = 4;
  double temperature = 0;
  double wetness = 1;
  double age = 4.5;
  double relief_share = 0.095;
  double ruggedness = 1;
  double inland_reach = 22;
  double river_share = 0.1;
  double swamp_share = 0.015;
};

template <class Cell = double> using Layer = Scratch<Square, Cell>;

/// Lengths are in leagues: a league is one square of an 80x50 map. A larger map shows a
/// planet more closely, so continents and deserts keep their share of it.
struct Planet {
  Grid grid;
  Settings settings;
  std::function<double()> uniform;

  double league = std::sqrt(grid.size() / 4000.0); ///< in squares
  Layer<Terrain> terrain{grid.size(), Terrain::ocean};
  Layer<> crust{grid.size()};       ///< how high it floats; above 0 is land
  Layer<> uplift{grid.size()};      ///< how hard plates push it up
  Layer<> inland{grid.size()};      ///< leagues from the sea
  Layer<> elevation{grid.size()};   ///< metres
  Layer<> temperature{grid.size()}; ///< degrees Celsius
  Layer<> rainfall{grid.size()};    ///< millimetres a year
  Layer<> flow{grid.size()};        ///< all the rain that drains through it
  Layer<Direction> downstream{grid.size()};
  Layer<int> river{grid.size()}; ///< from 0 for none to 3
  std::vector<Square> land = {};

  RowRange<Square> squares() const { return {0, grid.size()}; }
  bool is_land(Square square) const { return terrain[square] != Terrain::ocean; }
  bool is_relief(Square square) const {
    return terrain[square] == Terrain::hills || terrain[square] == Terrain::mountains;
  }
  /// Degrees from the equator, north or south.
  double latitude(int y) const { return std::abs(90 - 180 * (y + 0.5) / grid.height); }
  double between(double low, double high) const { return low + (high - low) * uniform(); }
  /// So many squares, as a share of the land.
  std::size_t of_land(double share) const { return std::lround(share * static_cast<double>(land.size())); }
};

/// Noise with ever finer and fainter detail, down to the size of a few squares.
class Fractal {
public:
  Fractal(const Planet& planet, double leagues, double fading = 0.5) : grid_{planet.grid}, fading_{fading} {
    constexpr std::size_t most_octaves = 6;
    octaves_.emplace_back(grid_, leagues * planet.league, planet.uniform);
    for (int shrink = 2; leagues * planet.league >= 2 * shrink && octaves_.size() < most_octaves; shrink *= 2)
      octaves_.emplace_back(grid_, leagues * planet.league / shrink, planet.uniform);
  }

  double operator[](Square square) const {
    double total = 0;
    double weight = 1;
    for (const Noise& octave : octaves_) {
      total += weight * octave(grid_.x(square), grid_.y(square));
      weight *= fading_;
    }
    return total;
  }

private:
  Grid grid_;
  double fading_;
  std::vector<Noise> octaves_;
};

constexpr double squared(double value) { return value * value; }
/// 1 at the centre, and a quarter at `width` from it.
constexpr double bell(double distance, double width) { return 1 / squared(1 + squared(distance / width)); }
/// From 0 at `from` to 1 at `to`, and level beyond them.
constexpr double ramp(double value, double from, double to) {
  return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// The `count` squares that score highest, in row order.
template <class Squares> std::vector<Square> highest(const Squares& among, std::size_t count, const Layer<>& score) {
  std::vector<Square> best;
  best.reserve(among.size());
  for (const Square square : among) best.push_back(square);
  count = std::min(count, best.size());
  std::nth_element(best.begin(), best.begin() + static_cast<std::ptrdiff_t>(count), best.end(),
                   [&](Square a, Square b) {
                     return std::pair{score[a], a} > std::pair{score[b], b};
                   });
  best.resize(count);
  std::sort(best.begin(), best.end());
  return best;
}

} // namespace earth
