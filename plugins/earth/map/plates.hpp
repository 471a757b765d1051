// Plates: where the crust floats high enough to be land, and where collisions push it up.
#pragma once

#include "planet.hpp"

namespace earth {

/// A place or a motion, in leagues.
struct Vector {
  double x = 0;
  double y = 0;

  Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
  Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
  double dot(Vector other) const { return x * other.x + y * other.y; }
  double length() const { return std::sqrt(dot(*this)); }
};

class Plates {
public:
  /// Each continent grows from one plate by gathering others; oceanic plates fill the gaps.
  explicit Plates(const Planet& planet)
      : planet_{planet}, size_{planet.grid.width / planet.league, planet.grid.height / planet.league} {
    const int continents = planet.settings.continents;
    const int continental = std::max(22, 2 * continents);
    radius_ =
        std::sqrt(std::max(0.05, planet.settings.land_share) * size_.x * size_.y / continental / std::numbers::pi);
    for (int continent = 0; continent < continents; ++continent) add(open_place(0.2), continent);
    while (std::ssize(plates_) < continental) gather();
    for (int count = 0; count < 10; ++count) add(open_place(0), oceanic);
  }

  /// Thick near a continent's plates, and torn where two continents would meet.
  double crust(Vector place) const {
    std::array<double, most_continents> mass{};
    for (const Plate& plate : plates_)
      if (plate.continent != oceanic) mass[plate.continent] += bell(way(place, plate.centre).length(), 1.35 * radius_);
    std::partial_sort(mass.begin(), mass.begin() + 2, mass.end(), std::greater{});
    return std::min(1.0, std::sqrt(mass[0])) - 1.2 * squared(ratio(mass[1], mass[0]));
  }

  /// A ridge along each border at which plates close in, the higher the faster they do.
  double uplift(Vector place, double width) const {
    const auto nearer = [&](const Plate& a, const Plate& b) { return spread(place, a) < spread(place, b); };
    const Plate& own = *std::min_element(plates_.begin(), plates_.end(), nearer);
    const Vector to_own = way(place, own.centre);
    double highest = 0;
    for (const Plate& other : plates_) {
      const Vector apart = way(place, other.centre) - to_own;
      const double closing = (own.drift - other.drift).dot(apart);
      if (closing <= 0) continue;
      const double to_border = (spread(place, other) - to_own.dot(to_own)) / (2 * apart.length());
      highest = std::max(highest, std::sqrt(std::sqrt(closing / apart.length())) * bell(to_border, width));
    }
    return highest;
  }

  static constexpr int most_continents = 24;

private:
  static constexpr int oceanic = -1;

  struct Plate {
    Vector centre;
    Vector drift;
    int continent;
  };

  Vector way(Vector from, Vector to) const {
    Vector gap = to - from;
    if (planet_.grid.wrap != Wrap::none && 2 * std::abs(gap.x) > size_.x) gap.x -= std::copysign(size_.x, gap.x);
    return gap;
  }

  double spread(Vector place, const Plate& plate) const {
    const Vector gap = way(place, plate.centre);
    return gap.dot(gap);
  }

  Vector any_heading(double length) const {
    const Vector heading{planet_.between(-1, 1), planet_.between(-1, 1)};
    const double stretch = ratio(length, heading.length());
    return {heading.x * stretch, heading.y * stretch};
  }

  void add(Vector centre, int continent) {
    plates_.push_back({centre, any_heading(planet_.between(0.3, 1)), continent});
  }

  /// How far it is to the nearest plate, counting those of other continents as nearer.
  double room_at(Vector place, int continent) const {
    const double to_side = planet_.grid.wrap == Wrap::none ? std::min(place.x, size_.x - place.x) : unbounded;
    double room = 1.4 * std::min({place.y, size_.y - place.y, to_side});
    for (const Plate& plate : plates_)
      room = std::min(room, way(place, plate.centre).length() * (plate.continent == continent ? 1 : 0.5));
    return room;
  }

  /// The roomiest of a few random places, away from the poles by a share of the map.
  Vector open_place(double margin) const {
    if (plates_.empty()) return {size_.x / 2, size_.y * planet_.between(0.4, 0.6)};
    Vector best;
    for (int tries = 0; tries < 10; ++tries) {
      const Vector place{planet_.between(0, size_.x), size_.y * planet_.between(margin, 1 - margin)};
      if (tries == 0 || room_at(place, oceanic) > room_at(best, oceanic)) best = place;
    }
    return best;
  }

  /// Adds a plate beside one that is there already, so large continents tend to grow larger.
  void gather() {
    Plate best{};
    double most_room = -unbounded;
    for (int tries = 0; tries < 40 && most_room < 1.5 * radius_; ++tries) {
      const Plate& host = plates_[static_cast<std::size_t>(planet_.uniform() * static_cast<double>(plates_.size()))];
      Vector place = host.centre + any_heading(1.8 * radius_);
      if (planet_.grid.wrap != Wrap::none) place.x -= size_.x * std::floor(place.x / size_.x);
      if (const double room = room_at(place, host.continent); room > most_room) {
        most_room = room;
        best = {place, {}, host.continent};
      }
    }
    add(best.centre, best.continent);
  }

  const Planet& planet_;
  Vector size_;
  double radius_ = 0;
  std::vector<Plate> plates_;
};

/// 1 at the poles, and at the sides of a map that does not wrap; 0 a few leagues in.
inline double rim(const Planet& planet, Square square) {
  const Grid& grid = planet.grid;
  int to_edge = std::min(grid.y(square), grid.height - 1 - grid.y(square));
  if (grid.wrap == Wrap::none) to_edge = std::min({to_edge, grid.x(square), grid.width - 1 - grid.x(square)});
  return squared(ramp(to_edge / planet.league, 4, 0));
}

inline void drift_plates(Planet& planet) {
  const Plates plates{planet};
  const Fractal bend_x{planet, 18, 0.55}, bend_y{planet, 18, 0.55}, shore{planet, 11, 0.65}, peaks{planet, 5, 0.7};
  const double range_width = 3.2 / std::sqrt(std::sqrt(planet.league));
  for (const Square square : planet.squares()) {
    const Vector place{(planet.grid.x(square) + 0.5) / planet.league + 3.4 * bend_x[square],
                       (planet.grid.y(square) + 0.5) / planet.league + 3.4 * bend_y[square]};
    const double uplift = plates.uplift(place, range_width);
    planet.uplift[square] = (uplift + 0.15) * (1 + 0.14 * peaks[square]);
    planet.crust[square] = plates.crust(place) + 0.17 * planet.settings.ruggedness * shore[square] + 0.2 * uplift -
                           0.8 * rim(planet, square);
  }
}

} // namespace earth
